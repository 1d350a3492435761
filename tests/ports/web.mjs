#!/usr/bin/env node
// Tests the page in headless Chromium, beside the Linux program. Leaves pictures in $SCREENSHOTS.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, beforeEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Browser } from "./browser.mjs";

const { FLAPPY, PAGE, SCREENSHOTS } = process.env;
const ADDRESS = pathToFileURL(PAGE).href;
// With these, one flap scores a point or two before the bird meets the ground.
const EASY = "seed=1&set=bird.gravity=25&set=bird.flap_speed=20&set=pipes.gap=1000&set=pipes.speed=400";

const browser = await new Browser().open();
const linux = (...words) => execFileSync(FLAPPY, words, { encoding: "utf8" });
const stored = (name) => `localStorage["/libsdl/flappy/${name}"]`;
const screenshot = (name, from = browser) => from.screenshot(join(SCREENSHOTS, `web-${name}.png`));
const onScreen = (name) => browser.until(`document.title === "Flappy${name && ` - ${name}`}"`);

async function visit(query, using = browser) {
    await using.evaluate("window.isOld = true");
    await using.send("Page.navigate", { url: `${ADDRESS}?${query}` });
    await loaded(using);
}

async function loaded(using = browser) {
    await using.until("!window.isOld && (canvas.width !== 300 || !problem.hidden)");
    await using.frames(5);
}

async function setScreen(width, height, deviceScaleFactor, mobile = false) {
    const screen = { width, height, deviceScaleFactor, mobile };
    await browser.send("Emulation.setDeviceMetricsOverride", screen);
    await browser.send("Emulation.setTouchEmulationEnabled", { enabled: mobile });
}

async function playUntilCrash() {
    await browser.press("Space");
    await onScreen("Get ready");
    await browser.press("Space");
    await onScreen("Game over");
}

beforeEach(() => setScreen(1024, 640, 1));

afterEach(async () => {
    await browser.evaluate(`location.protocol === "file:" && localStorage.clear()`);
    const events = browser.events.splice(0);
    const of = (method) => events.filter((event) => event.method === method).map((e) => e.params);
    const fetched = of("Network.requestWillBeSent").map(({ request }) => request.url);
    assert.deepEqual(fetched.filter((url) => !url.startsWith(ADDRESS) && !/^data:/.test(url)), []);
    assert.equal(of("Runtime.exceptionThrown")[0]?.exceptionDetails.exception.description, undefined);
});

after(() => browser.close());

test("the page is at most 4 MB", () => {
    assert.ok(statSync(PAGE).size <= 4e6);
});

test("real keys play a run that Linux repeats, and the best outlasts a reload", async () => {
    await visit(EASY);
    await playUntilCrash();
    await sleep(1000);
    await screenshot("game-over");
    await browser.press("KeyI");
    await onScreen("Inspector");
    await screenshot("inspector");

    const replay = join(tmpdir(), "web.replay");
    writeFileSync(replay, await browser.evaluate(stored("last.replay")));
    assert.ok(JSON.parse(linux("replay", replay, "--verify")).score > 0);

    // A game that had forgotten the best would save the same score as a new one.
    await visit(EASY);
    await screenshot("title");
    await browser.evaluate("localStorage.clear()");
    await playUntilCrash();
    assert.deepEqual(await browser.evaluate("Object.keys(localStorage)"), ["/libsdl/flappy/last.replay"]);
});

test("runs match Linux bit for bit, over many settings", async () => {
    await visit("lesson=boxes");
    for (let i = 1; i <= 40; i++) {
        const words = ["sim", "--autopilot", "--seconds=10", `--seed=${i}`];
        words.push(`--set=bird.gravity=${900 + 13.7 * i}`, `--set=game.tick_rate=${23 + 7 * i}`);
        words.push(`--set=collision.method=${i % 2 ? "swept" : "discrete"}`);
        words.push(`--set=collision.shape=${i % 4 < 2 ? "box" : "circle"}`);
        const line = await browser.evaluate(`new Promise((print) =>
            createFlappy({arguments: ${JSON.stringify(words)}, print, printErr: print, finish() {}}))`);
        assert.equal(line, linux(...words).trim());
    }
});

test("Tab opens the tuner, and what it saves outlasts a reload", async () => {
    await visit("");
    await browser.press("Tab");
    await onScreen("Get ready");
    await browser.press("ArrowRight");
    await browser.press("F2");
    await screenshot("tuner");
    const saved = await browser.until(stored("flappy.ini"));
    assert.notEqual(saved, linux("config"));

    await visit("");
    await browser.press("Tab");
    await browser.evaluate("localStorage.clear()");
    await browser.press("F2");
    assert.equal(await browser.until(stored("flappy.ini")), saved);
});

test("Space and Tab are the game's, while F5 and F11 stay the browser's", async () => {
    await visit("");
    const taken = await browser.evaluate(`["Space", "Tab", "F5", "F11"].filter((code) =>
        !canvas.dispatchEvent(new KeyboardEvent("keydown",
            {code, key: code, bubbles: true, cancelable: true})))`);
    assert.deepEqual(taken, ["Space", "Tab"]);
});

test("sound starts with the first key", async () => {
    const { identifier } = await browser.send("Page.addScriptToEvaluateOnNewDocument", {
        source: `const original = AudioNode.prototype.connect;
            AudioNode.prototype.connect = function (speaker) {
                this.addEventListener("audioprocess", ({outputBuffer}) =>
                    window.heard ||= outputBuffer.getChannelData(0).some((sample) => sample > 0.02));
                return original.call(this, speaker);
            }`,
    });
    await visit("");
    await browser.send("Page.removeScriptToEvaluateOnNewDocument", { identifier });
    assert.ok(!(await browser.evaluate("window.heard")));
    await browser.press("Space");
    await browser.until("window.heard");
});

test("it fills the page with one pixel for each of the screen's, through a resize", async () => {
    await setScreen(800, 500, 2);
    await visit("lesson=boxes");
    await browser.until("canvas.width === 1600 && canvas.height === 1000");
    await screenshot("high-dpi");
    await setScreen(600, 400, 1.5);
    await browser.until("canvas.width === 900 && canvas.height === 600");
    await browser.frames(5);
    await screenshot("resized");
});

test("a phone plays by touch, and a mouse by clicks", async () => {
    for (const [how, isPhone] of [["tap", true], ["click", false]]) {
        await setScreen(288, 512, 2, isPhone);
        await visit("");
        await browser[how](144, 203);
        await onScreen("Get ready");
        await browser[how](144, 300);
        await onScreen("Game over");
        await sleep(1000); // for the score to slide in
        await screenshot(how);
    }
});

test("a link opens each lesson, or a pair of shapes", async () => {
    const names = linux("lesson", "--list").match(/^\S+/gm);
    const links = names.map((name) => `lesson=${name}&utm_source=mail`);
    links.push("shapes=rect:0,0,4,4+circle:5,2,1&theme=dark");
    const pictures = new Set();
    for (const [i, link] of links.entries()) {
        await visit(link);
        assert.ok(await browser.evaluate("problem.hidden"), link);
        pictures.add(await screenshot(`lesson-${names[i] ?? "shapes"}`));
    }
    assert.equal(pictures.size, links.length);
});

test("a lesson copies its shapes to the clipboard", async () => {
    await visit("shapes=rect:0,0,4,4+rect:5,2,1,1&lesson=boxes");
    await browser.evaluate("navigator.clipboard.writeText = async (text) => (window.copied = text)");
    await browser.press("KeyC");
    assert.equal(await browser.until("window.copied"), "rect:0,0,4,4 rect:5,2,1,1");
});

test("a bad link gets a message, and its text stays text", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    const complaints = {
        "leson=boxes": "'leson'",
        "lesson=--list": "no lesson is called '--list'",
        "lesson=boxes&seed=3": "'seed'. It can open a lesson",
        "seed=soon": "'soon'",
        "shapes=rect:1,2": "rect",
        [`${markup.replaceAll("=", "%3D")}=1`]: markup,
        [`lesson=${markup}`]: markup,
    };
    for (const [link, complaint] of Object.entries(complaints)) {
        await visit(link);
        const message = await browser.until("message.innerText");
        assert.ok(message.includes(complaint), message);
        assert.equal(await browser.evaluate("document.images.length"), 0);
    }
    await screenshot("bad-link");
});

test("leaving a lesson or the game leads to a title that plays", async () => {
    for (const [link, keys] of [["lesson=boxes", ["Escape", "Escape"]], ["", ["KeyQ"]]]) {
        await visit(link);
        await browser.evaluate("window.isOld = true");
        for (const code of keys) {
            await browser.press(code).catch(() => {}); // the page may leave under it
        }
        await loaded();
        await browser.press("Space");
        await onScreen("Get ready");
    }
});

test("it plays in a browser without WebGL", async () => {
    const plain = await new Browser().open(["--disable-3d-apis"]);
    try {
        await visit("", plain);
        await plain.press("Space");
        await plain.until(`document.title === "Flappy - Get ready"`);
        await screenshot("no-webgl", plain);
    } finally {
        await plain.close();
    }
});
