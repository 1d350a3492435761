#!/usr/bin/env node
// The page where schools put it: on plain http, in another site's frame, and without good graphics.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { EASY, FLOATING, IS_FIREFOX, SCHOOL, eventually, linux, stored, test } from "./browser.mjs";

const server = createServer((request, response) => {
    const course = `<!DOCTYPE html><link rel="icon" href="data:,"><textarea></textarea>
        <iframe src="http://localhost:${port}/flappy.html?embed=1" allow="gamepad 'none'"
                width="560" height="320"></iframe>`;
    response.setHeader("Content-Type", "text/html");
    response.end(request.url.startsWith("/flappy.html") ? readFileSync(process.env.PAGE) : course);
});
await once(server.listen(0, "127.0.0.1").unref(), "listening");
const { port } = server.address();
const SITE = `http://${SCHOOL}:${port}`;

test("it plays in another site's frame, which may not use controllers", async (tab) => {
    await tab.page.goto(`${SITE}/course`);
    tab.frame = await tab.page.waitForFrame((frame) => frame.url().includes("flappy.html"));
    await tab.loaded();
    await tab.page.mouse.click(...(await tab.page.$eval("iframe", (frame) =>
        [frame.offsetLeft + 10, frame.offsetTop + 10])));
    await tab.playUntilCrash();
    await tab.screenshot("framed");
});

test("over plain http, Copy puts a whole link on the clipboard", async (tab) => {
    await tab.visit("shapes=rect:0,0,4,4+rect:5,2,1,1&lesson=boxes&embed=1", `${SITE}/flappy.html`);
    assert.equal(await tab.evaluate("isSecureContext"), false);
    await tab.press("c");
    await tab.page.goto(`${SITE}/course`);
    await tab.page.focus("textarea");
    await tab.press("Control+v");
    const link = new URL(await tab.until(`document.querySelector("textarea").value`));
    assert.equal(link.origin + link.pathname, `${SITE}/flappy.html`);
    assert.equal(link.searchParams.get("shapes"), "rect:0,0,4,4 rect:5,2,1,1");
    assert.equal(link.searchParams.get("embed"), null);
});

test("Share copies a link, which Linux reads, and which opens as a race", async (tab) => {
    await tab.visit(`${EASY}&embed=1`, `${SITE}/flappy.html`);
    await tab.playUntilCrash();
    const hash = /^hash (\w+)/m.exec(await tab.until(stored("last.replay")))[1];
    await tab.press("c");
    await tab.page.goto(`${SITE}/course`);
    await tab.page.focus("textarea");
    await tab.press("Control+v");
    const line = await tab.until(`document.querySelector("textarea").value`);
    assert.equal(JSON.parse(linux("replay", line, "--verify")).hash, hash);
    const link = line.split(" ").at(-1);
    assert.ok(link.startsWith(`${SITE}/flappy.html#play=flpy`), link);
    await tab.leaveBy(() => tab.page.goto(link));
    await tab.onScreen("Get ready");
    // Outside a text field, Firefox sends no paste for Shift+Insert.
    for (const paste of IS_FIREFOX ? ["Control+v"] : ["Control+v", "Shift+Insert"]) {
        await tab.reach("", () => tab.press("Escape"));
        await tab.press(paste);
        await tab.onScreen("Get ready");
    }
    await tab.leaveBy(() => tab.evaluate(`void setTimeout(() => location.assign("${link.slice(0, -1)}"))`));
    await tab.until(`message.textContent.includes("cut short")`);
});

test("a dropped file opens, and with no clipboard Share shows the text", async (tab) => {
    await tab.visit("");
    await tab.evaluate(() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["pipes.gap = 130"], "<b>Wide.ini"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
        document.execCommand = () => false;
    });
    await tab.frames(10);
    await tab.reach("Get ready", () => tab.press("Tab"));
    await tab.press("c");
    const line = await tab.until("share.open && document.activeElement.value");
    assert.match(line, /^Flappy, <b>Wide\. Try this mode: flpy\w+$/);
    assert.match(linux("config", "--preset", line), /^gap = 130/m);
    await tab.screenshot("text-to-copy");
    await tab.press("Escape");
    await tab.until("!share.open");
});

test("it plays without WebGL", async (tab) => {
    await tab.visit("");
    assert.ok(await tab.evaluate(`canvas.getContext("2d") !== null`));
    await tab.playUntilCrash();
    await tab.showsAPicture("no-webgl");
}, { webGl: false });

test("when WebGL is taken away, the run pauses and is drawn again", async (tab, _, context) => {
    await tab.visit(FLOATING);
    if (!(await tab.evaluate(`canvas.getContext("webgl") !== null`))) {
        return context.skip("this browser has no WebGL here");
    }
    await tab.takeOff();
    for (const comesBack of [true, false]) {
        await eventually(() => tab.keepFlying());
        await tab.evaluate((hasWebGl) => {
            const graphics = document.getElementById("canvas").getContext("webgl");
            const original = HTMLCanvasElement.prototype.getContext;
            HTMLCanvasElement.prototype.getContext = function (kind, options) {
                return hasWebGl || kind === "2d" ? original.call(this, kind, options) : null;
            };
            graphics.getExtension("WEBGL_lose_context").loseContext();
        }, comesBack);
        await tab.onScreen("Paused");
        await tab.showsAPicture(comesBack ? "webgl-again" : "webgl-gone");
    }
    await eventually(() => tab.keepFlying());
    await tab.page.mouse.click(320, 200); // the new canvas takes clicks
    await tab.frames(3);
    await tab.reach("Paused", () => tab.press("p"));
    await tab.reach("", () => tab.press("Escape"));
    assert.equal((await tab.until(stored("last.replay"))).match(/^flap /gm).length, 2);
});
