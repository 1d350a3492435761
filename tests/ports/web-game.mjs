#!/usr/bin/env node
// Playing in the page: keys, fingers, sound and pixels, and runs that match the Linux program's.
import assert from "node:assert/strict";
import { statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ADDRESS, EASY, IS_FIREFOX, eventually, linux, stored, test } from "./browser.mjs";

const gravityIn = (ini) => Number(/^gravity = (\S+)/m.exec(ini)[1]);

test("the page is at most 4 MB, and fetches nothing", async (tab) => {
    assert.ok(statSync(process.env.PAGE).size <= 4e6);
    const fetched = [];
    tab.page.on("request", (request) => fetched.push(request.url()));
    await tab.visit("");
    await tab.takeOff();
    assert.deepEqual(fetched.filter((url) => !url.startsWith(ADDRESS) && !/^data:/.test(url)), []);
});

test("real keys play a run that Linux repeats", async (tab) => {
    await tab.visit(EASY);
    await tab.showsAPicture("title");
    await tab.playUntilCrash();
    await tab.reach("Inspector", () => tab.press("i"));
    await tab.showsAPicture("inspector");
    const replay = join(tmpdir(), "web.replay");
    writeFileSync(replay, await tab.until(stored("last.replay")));
    assert.ok(JSON.parse(linux("replay", replay, "--verify")).score > 0);
});

test("runs match Linux bit for bit, over many settings", async (tab) => {
    await tab.visit("lesson=boxes");
    for (let i = 1; i <= 40; i++) {
        const words = ["sim", "--autopilot", "--seconds=10", `--seed=${i}`];
        words.push(`--set=bird.gravity=${900 + 13.7 * i}`, `--set=game.tick_rate=${23 + 7 * i}`);
        words.push(`--set=collision.method=${i % 2 ? "swept" : "discrete"}`);
        words.push(`--set=collision.shape=${i % 4 < 2 ? "box" : "circle"}`);
        const line = await tab.evaluate(`new Promise((print) =>
            createFlappy({arguments: ${JSON.stringify(words)}, print, printErr: print, finish() {}}))`);
        assert.equal(line, linux(...words).trim());
    }
});

test("F2, Ctrl+S and Cmd+S each save in the tuner, and leave slow motion off", async (tab) => {
    await tab.visit(EASY);
    await tab.reach("Get ready", () => tab.press("Tab"));
    await tab.screenshot("tuner");
    for (const keys of ["F2", "Control+s", "Meta+s", "Meta+s"]) {
        await tab.evaluate("localStorage.clear()");
        await tab.press(keys);
        assert.equal(gravityIn(await tab.until(stored("flappy.ini"))), 25, keys);
    }
    await tab.press("w");
    await tab.reach("Game over", () => tab.keepFlying());
    assert.match(await tab.until(stored("scores.txt")), /^best [1-9]/m); // slow motion sets no best
});

test("Shift and the wheel step a setting alike, whichever way the browser scrolls", async (tab) => {
    const gravities = [];
    for (const scroll of [{ deltaY: 100 }, { deltaX: 100 }]) {
        await tab.visit("");
        await tab.reach("Get ready", () => tab.press("Tab"));
        await tab.page.keyboard.down("Shift");
        await tab.evaluate(`canvas.dispatchEvent(new WheelEvent("wheel",
            {...${JSON.stringify(scroll)}, shiftKey: true, bubbles: true}))`);
        await tab.frames(3);
        await tab.page.keyboard.up("Shift");
        await tab.press("F2");
        gravities.push(gravityIn(await tab.until(stored("flappy.ini"))));
        await tab.evaluate("localStorage.clear()");
    }
    assert.notEqual(gravities[0], gravityIn(linux("config")));
    assert.equal(gravities[1], gravities[0]);
});

test("Space, Tab and Ctrl+S are the game's, while F5, F11 and Ctrl+R stay the browser's", async (tab) => {
    await tab.visit("");
    const taken = await tab.evaluate(() =>
        [
            ...["Space", "Tab", "F5", "F11"].map((code) => ({ code, key: code })),
            { code: "KeyS", key: "ы", keyCode: 83, ctrlKey: true },
            { code: "KeyR", key: "r", keyCode: 82, ctrlKey: true },
        ]
            .filter((key) => !document.body.dispatchEvent(
                new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true })))
            .map((key) => key.code));
    assert.deepEqual(taken, ["Space", "Tab", "KeyS"]);
});

test("sound starts with the first key", async (tab) => {
    await tab.page.evaluateOnNewDocument(() => {
        const original = AudioNode.prototype.connect;
        AudioNode.prototype.connect = function (speaker) {
            this.addEventListener("audioprocess", ({ outputBuffer }) =>
                (window.heard ||= outputBuffer.getChannelData(0).some((sample) => sample > 0.02)));
            return original.call(this, speaker);
        };
    });
    await tab.visit("");
    assert.ok(!(await tab.evaluate("window.heard")));
    await tab.takeOff();
    await eventually(async () => (await tab.press("Space"), tab.evaluate("window.heard")));
}, { skip: process.env.BROWSER !== "chromium" && "Firefox plays nothing without a sound card" });

test("it fills the page with one pixel for each of the screen's, through a resize", async (tab) => {
    await tab.page.setViewport({ width: 800, height: 500, deviceScaleFactor: 2 });
    await tab.visit("lesson=boxes");
    await tab.until("canvas.width === 1600 && canvas.height === 1000");
    await tab.showsAPicture("high-dpi");
    await tab.page.setViewport({ width: 600, height: 400, deviceScaleFactor: 1.5 });
    await tab.until("canvas.width === 900 && canvas.height === 600");
    await tab.showsAPicture("resized");
});

test("a click flaps", async (tab) => {
    await tab.visit(EASY);
    await tab.reach("Get ready", () => tab.press("Enter"));
    await tab.takeOffBy(() => tab.page.mouse.click(320, 200));
});

test("a tap flaps while another finger is down", async (tab) => {
    await tab.page.setViewport({ width: 360, height: 640, deviceScaleFactor: 2, hasTouch: true });
    await tab.visit(EASY);
    await tab.reach("Get ready", () => tab.press("Enter"));
    await tab.takeOffBy(() => tab.page.touchscreen.tap(180, 320));
    await tab.page.touchscreen.touchStart(120, 320);
    await tab.frames(3);
    await tab.page.touchscreen.tap(240, 320);
    await tab.reach("Game over", () => tab.keepFlying());
    await tab.showsAPicture("phone");
    assert.equal((await tab.until(stored("last.replay"))).match(/^flap /gm).length, 3);
});

test("a finger gets a real text box in the tuner, and what it types is used", async (tab) => {
    await tab.page.setViewport({ width: 360, height: 640, hasTouch: true });
    await tab.visit("");
    await tab.reach("Get ready", () => tab.press("Tab"));
    await tab.reach("Typing", () => tab.page.touchscreen.tap(320, 275)); // the first row's value
    await tab.until(`document.activeElement.id === "typing" && typing.value === "100"`);
    await tab.screenshot("typing");
    await tab.page.keyboard.type("50");
    await tab.reach("Get ready", () => tab.press("Enter"));
    await tab.until("typing.hidden");
    await tab.press("F2");
    assert.match(await tab.until(stored("flappy.ini")), /^speed = 60\b/m);
});

test("no option gives the picture a size that is not the page's", async (tab) => {
    await tab.visit("");
    await tab.reach("Options", () => tab.press("o"));
    for (const key of ["ArrowDown", "ArrowDown", "ArrowLeft"]) { // where a desktop has Window
        await tab.press(key);
    }
    assert.match(await tab.until(stored("options.ini")), /reduced_motion = on/);
    assert.deepEqual(await tab.evaluate("[canvas.width, canvas.height]"), [640, 400]);
});

test("a phone's buttons have no keys on them, even before the first touch", async (tab) => {
    await tab.page.setViewport({ width: 360, height: 640, hasTouch: true, isMobile: true });
    await tab.visit("");
    const clip = { x: 16, y: 596, width: 36, height: 34 }; // within the first button
    const button = async () => Buffer.from(await tab.page.screenshot({ clip, captureBeyondViewport: false }));
    await tab.frames(30);
    const untouched = await button();
    await tab.page.touchscreen.tap(180, 20);
    await tab.frames(3);
    assert.ok(untouched.equals(await button()));
    await tab.press("x");
    assert.ok(!untouched.equals(await button()));
}, { skip: IS_FIREFOX && "Firefox's driver cannot make it a phone" });
