#!/usr/bin/env node
// The page where schools put it: on plain http, in another site's frame, and without good graphics.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { FLOATING, SCHOOL, eventually, stored, test } from "./browser.mjs";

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
