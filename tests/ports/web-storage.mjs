#!/usr/bin/env node
// What the page keeps in the browser's storage.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { EASY, FLOATING, eventually, linux, stored, test } from "./browser.mjs";

const store = (tab, name, text) => tab.evaluate(`${stored(name)} = ${JSON.stringify(text)}`);

// The settings in force, as the tuner saves them. The tuner must be open.
async function saveSettings(tab) {
    await tab.evaluate(`delete ${stored("flappy.ini")}`);
    await tab.press("F2");
    return tab.until(stored("flappy.ini"));
}

const openTuner = (tab) => tab.reach("Get ready", () => tab.press("Tab"));

test("a best outlasts a reload, is kept beside the next, and comes back after damage", async (tab) => {
    await tab.visit(EASY);
    await tab.playUntilCrash();
    const [best] = (await tab.until(stored("scores.txt"))).match(/^best [1-9].*/m);
    await tab.visit(`${EASY}&set=pipes.speed=450`);
    await tab.playUntilCrash();
    await tab.until(`${stored("scores.txt")}.includes("pipes.speed=450")`);
    assert.ok((await tab.evaluate(stored("scores.txt"))).includes(best));
    await store(tab, "scores.txt", "damaged");
    await tab.reload();
    assert.ok((await tab.evaluate(stored("scores.txt"))).includes(best));
});

test("a saved mode is found, and a run that leaves the table leaves the storage", async (tab) => {
    const settings = new URLSearchParams(EASY).getAll("set").join(" ");
    const runs = [...Array(20).keys()].map((i) => `run 1 99991231 1 ${i} mode${i} end\n`);
    await tab.visit("");
    await store(tab, "modes.txt", `flappy-modes 1\nmode ${settings} name Über/Mode end\n`);
    await store(tab, "runs.txt", `flappy-runs 1\n${runs.join("")}`);
    await store(tab, "run-19.replay", "the last in the table");
    await tab.visit(`seed=1&preset=${encodeURIComponent("über/mode")}`);
    await tab.playUntilCrash();
    await tab.until(`${stored("run-19.replay")} === undefined`);
    const [, course] = (await tab.evaluate(stored("runs.txt"))).match(/^run (?:\d+ ){3}(\d+)/m);
    assert.match(await tab.evaluate(stored(`run-${course}.replay`)), /pipes.gap=1000/);
});

test("the first release's settings open under the key that it used", async (tab) => {
    const ini = "tests/fixtures/v1/flappy.ini";
    await tab.visit("");
    await store(tab, "flappy.ini", readFileSync(ini, "utf8"));
    await tab.reload();
    await openTuner(tab);
    assert.equal(await saveSettings(tab), readFileSync(ini, "utf8"));
});

for (const how of ["reloaded", "closed"]) {
    test(`a paused run's best is saved when the page is ${how}`, async (tab, openTab) => {
        await tab.visit(FLOATING);
        await tab.takeOff();
        await tab.flyAWhile();
        await tab.reach("Paused", () => tab.press("p"));
        await (how === "closed" ? tab.page.close({ runBeforeUnload: true }) : tab.reload());
        const next = await openTab();
        await next.visit("");
        assert.match(await next.until(stored("scores.txt")), /^best [1-9]/m);
    });
}

test("what the tuner saves outlasts a reload of the link that set something else", async (tab) => {
    await tab.visit("preset=moon&set=bird.gravity=500&seed=7");
    await openTuner(tab);
    await tab.press("ArrowRight");
    const saved = await saveSettings(tab);
    assert.doesNotMatch(saved, /^gravity = 500\b/m);
    await tab.until(`/^\\?seed=7&preset=classic&set=/.test(location.search)`);
    await tab.reload();
    await openTuner(tab);
    assert.equal(await saveSettings(tab), saved);
});

test("a mode chosen on the title takes the place of the link's", async (tab) => {
    await tab.visit("preset=easy&set=bird.gravity=500&seed=7");
    await tab.press("ArrowDown");
    await tab.press("ArrowRight");
    await tab.press("ArrowRight");
    await tab.until(`/^\\?seed=7&preset=\\w+$/.test(location.search)`);
});

test("unsaved values in the tuner are kept as a mode, and are back after a reload", async (tab) => {
    await tab.visit("");
    await openTuner(tab);
    await tab.press("ArrowRight");
    await tab.reload();
    assert.match(await tab.evaluate(stored("modes.txt")), /pipes.speed=126 name tuned 1 end/);
    await openTuner(tab);
    assert.match(await saveSettings(tab), /^speed = 126\b/m);
});

test("a link's game takes nothing from the settings that this browser has saved", async (tab) => {
    await tab.visit("");
    await store(tab, "flappy.ini", "bird.gravity = 500\n");
    await tab.visit("seed=7&set=pipes.gap=120");
    await tab.screenshot("link-title");
    await openTuner(tab);
    const saved = await saveSettings(tab);
    assert.match(saved, /gravity = 1045\b/);
    assert.match(saved, /gap = 120\b/);
});

test("two tabs each save a mode under the name that was offered, and both are kept", async (tab, openTab) => {
    const tabs = [tab, await openTab()];
    for (const each of tabs) {
        await each.page.bringToFront();
        await each.visit("");
        await openTuner(each);
        await each.reach("Typing", () => each.press("F3"));
    }
    for (const [i, each] of tabs.entries()) {
        await each.page.bringToFront();
        await each.reach("Get ready", () => each.press("Enter"));
        await tabs[1].until(`${stored("modes.txt")}.includes("my mode ${i + 1} end")`);
    }
    assert.match(await tabs[1].evaluate(stored("modes.txt")), /my mode 1 end/);
});

test("saving in one tab leaves the settings of another alone", async (tab, openTab) => {
    await tab.visit("");
    await openTuner(tab);
    await tab.evaluate(`addEventListener("storage", () => (window.toldAt = performance.now()))`);
    const other = await openTab();
    await other.visit("set=bird.gravity=500");
    await openTuner(other);
    await saveSettings(other);
    await tab.page.bringToFront();
    // The game looks for edits four times a second.
    await tab.until("performance.now() > window.toldAt + 500");
    await tab.frames(3);
    assert.equal(await saveSettings(tab), linux("config"));
});

test("settings that cannot be read are explained, and can be set aside", async (tab) => {
    const broken = "[bird]\ngravity = lots\n";
    await tab.visit("");
    await store(tab, "flappy.ini", broken);
    await tab.reload();
    assert.match(await tab.until("message.innerText"), /^Line 2: .*lots/);
    await tab.screenshot("bad-settings");
    await tab.press("Tab");
    await tab.leaveBy(() => tab.press("Enter"));
    await tab.reach("Get ready", () => tab.press("Enter"));
    assert.equal(await tab.evaluate(stored("flappy-damaged.ini")), broken);
});

test("full storage is reported in a page's words, and the best is saved later", async (tab) => {
    await tab.page.evaluateOnNewDocument(() => {
        const original = Storage.prototype.setItem;
        Storage.prototype.setItem = function (...pair) {
            if (!window.hasRoom) {
                throw new DOMException("full", "QuotaExceededError");
            }
            original.apply(this, pair);
        };
    });
    const warnings = [];
    tab.page.on("console", (line) => warnings.push(line.text()));
    await tab.visit(EASY);
    await tab.playUntilCrash();
    await tab.screenshot("storage-full");
    const warning = await eventually(async () => warnings.find((line) => /cannot save/.test(line)));
    assert.match(warning, /Browser storage\/\S+: cannot save it: the storage is full/);
    await tab.evaluate("window.hasRoom = true");
    await tab.playUntilCrash();
    assert.match(await tab.until(stored("scores.txt")), /^best [1-9]/m);
});
