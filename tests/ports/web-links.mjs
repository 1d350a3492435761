#!/usr/bin/env node
// Links into the page, and the address that follows the screen.
import assert from "node:assert/strict";
import { IS_FIREFOX, eventually, linux, test } from "./browser.mjs";

const LESSONS = linux("lesson", "--list").match(/^\S+/gm);

const addressSays = (tab, key, value) =>
    tab.until(`new URLSearchParams(location.search).get("${key}") === ${JSON.stringify(value)}`);
const lessonTitle = (tab) => tab.evaluate(`document.title.split(", page")[0]`);
const move = (tab, way) => tab.leaveBy(() => tab.evaluate(`void setTimeout(() => history.${way}())`));

test("a link opens each lesson, by its name or its number", async (tab) => {
    const titles = [];
    for (const name of LESSONS) {
        await tab.visit(`lesson=${name}&utm_source=mail`);
        await tab.showsAPicture(`lesson-${name}`);
        titles.push(await lessonTitle(tab));
    }
    assert.equal(new Set(titles).size, LESSONS.length);
    await tab.visit("lesson=2");
    assert.equal(await lessonTitle(tab), titles[1]);
    await tab.visit("Lesson=2&shapes=rect:0,0,4,4+rect:5,2,1,1&theme=dark");
    assert.equal(await lessonTitle(tab), titles[1]);
    await tab.showsAPicture("shapes");
});

test("keys that are not ours are ignored, and stay in the address", async (tab) => {
    await tab.visit("embed=1&key=abc&page=home&%3Cb%3E=%25&seed=3");
    await tab.reach("Get ready", () => tab.press("Enter"));
    await addressSays(tab, "<b>", "%");
    await tab.visit("forcedownload=0&lesson=boxes&embed=1");
    await tab.press("PageDown");
    await addressSays(tab, "page", "2");
    await addressSays(tab, "embed", "1");
});

test("a site's key with the name of one of ours never stops the page", async (tab) => {
    await tab.visit("embed=1&page=home&theme=boost");
    await tab.press("ArrowUp");
    await tab.reach("Lessons", () => tab.press("Enter"));
    await tab.until(`location.search === "?lesson&embed=1&theme=boost"`);
    await tab.visit("theme=dark&seed=3");
    await tab.reach("Get ready", () => tab.press("Enter"));
});

test("the link to the worksheets covers nothing on the lessons' menu", async (tab) => {
    for (const [width, height] of [[1920, 1080], [1366, 650], [844, 390], [390, 844]]) {
        await tab.page.setViewport({ width, height });
        await tab.visit("lesson");
        await tab.until("!sheets.hidden");
        const link = await (await tab.page.$("#sheets")).boundingBox();
        assert.ok(link.y + link.height <= height);
        const behind = async (state) => {
            await tab.evaluate(`sheets.hidden = true, canvas.style.visibility = "${state}"`);
            return Buffer.from(await tab.page.screenshot({ clip: link, captureBeyondViewport: false }));
        };
        await tab.evaluate(`document.body.style.background = "#f6f3ec"`);
        assert.ok((await behind("visible")).equals(await behind("hidden")), `${width}x${height}`);
    }
});

test("a reload keeps the lesson, its page, its theme and its shapes", async (tab) => {
    await tab.visit("shapes=rect:0,0,4,4+circle:5,2,1");
    await tab.press("t");
    await addressSays(tab, "theme", "dark");
    const query = await tab.evaluate("location.search");
    assert.match(query, /shapes=rect:0,0,4,4\+circle:5,2,1/);
    const before = await tab.screenshot("before-reload");
    await tab.reload();
    assert.ok(Buffer.from(before).equals(await tab.screenshot("after-reload")));
});

test("Back and Forward move between a lesson's pages, and skip a change of theme", async (tab) => {
    await tab.visit("lesson=2");
    await tab.press("PageDown");
    await tab.press("t");
    await tab.press("PageDown");
    await addressSays(tab, "page", "3");
    await move(tab, "back");
    await addressSays(tab, "page", "2");
    await move(tab, "back");
    await tab.until("!/page=[23]/.test(location.search)");
    await addressSays(tab, "theme", "dark");
    await addressSays(tab, "lesson", LESSONS[1]);
    await move(tab, "forward");
    await addressSays(tab, "page", "2");
});

test("Back keeps the listings' language, and does not give an answer away", async (tab) => {
    await tab.visit("lesson=boxes&page=4&shapes=rect:0,0,2,2%2Brect:2,0,2e%2B0,2");
    await tab.press("PageDown");
    await tab.press("l");
    await tab.press("Tab");
    await tab.press("ArrowRight");
    for (let i = 0; i < 3; i++) {
        await tab.press("PageDown"); // the question, its answer, and the next lesson
    }
    await addressSays(tab, "lesson", "pairs");
    for (const page of ["6", "5", "4"]) {
        await move(tab, "back");
        await addressSays(tab, "page", page);
        await addressSays(tab, "shapes", "rect:0,0,2.1,2 rect:2,0,2,2");
        await addressSays(tab, "code", "python");
    }
});

test("a lesson can be done by touch, and its buttons stay where they were", async (tab) => {
    await tab.page.setViewport({ width: 1024, height: 640, hasTouch: true });
    await tab.visit("lesson=boxes");
    const { touchscreen } = tab.page;
    const tap = async (x, y) => (await touchscreen.tap(x, y), tab.frames(3));
    const xOfA = () => tab.evaluate(() => Number(/rect:(\d+)/.exec(location.search)?.[1]));
    const buttons = () => tab.page.screenshot({ clip: { x: 220, y: 536, width: 800, height: 48 } });
    const before = Buffer.from(await buttons());

    await touchscreen.touchStart(200, 320);
    await tab.frames(3);
    await touchscreen.touchMove(300, 320);
    await tab.frames(3);
    await touchscreen.touchEnd();
    await eventually(async () => (await xOfA()) === 220, "A is dragged");
    assert.ok(before.equals(await buttons()));

    await touchscreen.touchStart(194, 560);
    await eventually(async () => (await xOfA()) >= 225, "a held arrow repeats");
    await touchscreen.touchEnd();
    for (let page = 2; page <= 6; page++) {
        await tap(940, 612);
        await tab.onScreen(`Boxes, page ${page}`);
    }
    await tap(812, 438);
    await tab.screenshot("answer-by-touch");
    await tap(940, 612);
    await tab.onScreen("Every pair, page 1");
}, { skip: IS_FIREFOX && "it cannot be touched" });

test("leaving a lesson or the game leads to a title that plays", async (tab) => {
    for (const [link, key] of [["lesson=boxes", "Escape"], ["", "q"]]) {
        await tab.visit(link);
        await tab.evaluate("window.isOld = true");
        await tab.evaluate(`void (AudioContext.prototype.resume = () => Promise.reject(new Error("closed")))`);
        await tab.reach("", () => tab.press(key));
        if (key === "q") {
            await tab.press(key);
        }
        await tab.loaded();
        await tab.reach("Get ready", () => tab.press("Enter"));
        await addressSays(tab, "lesson", null);
    }
});

test("a bad link gets a message in a link's words, and its text stays text", async (tab) => {
    const markup = "<img src=x onerror=alert(1)>";
    const complaints = {
        "lesson=--list": "no lesson is called '--list'",
        "lesson=99": "no lesson is called '99'",
        "lesson=boxes&seed=3": "'seed'. It can open a lesson",
        "lesson=boxes&page=99": "'page' must be from 1",
        "lesson=boxes&shapes=circle:0,0,1+circle:1,1,1": "'lesson=pairs' takes",
        "seed=soon": "'soon'",
        "set=bird.gravity=lots": "'set': ",
        "preset=nonsense": "'nonsense'",
        "shapes=rect:1,2": "rect",
        [`lesson=${markup}`]: markup,
    };
    for (const [link, complaint] of Object.entries(complaints)) {
        await tab.visit(link);
        const message = await tab.until("message.innerText");
        assert.ok(message.includes(complaint), message);
        assert.doesNotMatch(message, /[^']--\w|^--|flappy[: ]|libsdl|\bfile\b/, link);
        assert.equal(await tab.evaluate("document.images.length"), 0);
    }
    await tab.screenshot("bad-link");
});

test("the lessons' menu offers the worksheets that Linux prints", async (tab) => {
    const questions = (html) => html.match(/data-(shapes|answer)="[^"]*"/g);
    const shown = async () => questions(await tab.evaluate("document.body.innerHTML"));
    await tab.visit("lesson");
    await tab.until("!sheets.hidden");
    await tab.showsAPicture("lessons");
    await tab.leaveBy(() => tab.press("p"));
    assert.deepEqual(await shown(), questions(linux("worksheet")));

    await tab.evaluate("document.forms[0].seed.select()");
    await tab.page.type("[name=seed]", "42");
    await tab.leaveBy(() => tab.page.click("[name=key]"));
    assert.deepEqual(await shown(), questions(linux("worksheet", "--seed=42", "--key")));
    assert.equal(await tab.evaluate("document.body.className"), "key");

    await tab.page.evaluateOnNewDocument("window.print = () => (window.printed = document.title)");
    await tab.evaluate("document.forms[0].seed.value = 43");
    await tab.leaveBy(() => tab.page.click("[name=paper]"));
    assert.match(await tab.until("window.printed"), /sheet 43/);
    await tab.screenshot("worksheet");
    if (!IS_FIREFOX) { // its PDFs pack their list of pages
        const pdf = Buffer.from(await tab.page.pdf({ format: "A4" })).toString("latin1");
        const sides = await tab.page.$$eval("section", (all) => all.length);
        assert.equal(pdf.match(/\/Type \/Page\b/g).length, sides);
    }
});
