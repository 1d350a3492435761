#!/usr/bin/env node
// A student's hour, with real keys and clicks. The compiler takes a while to start, so each test
// goes through several things on one page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { IS_FIREFOX, eventually, linux, test } from "../ports/browser.mjs";
import {
    GAME_TITLE,
    HANDOUT,
    Lab,
    SCRATCH,
    SOLUTIONS,
    WINDOW,
    flappyCheck,
    handoutWith,
    scratchFile,
    serve,
} from "./lab.mjs";

const RIGHT_POINT = "p.x >= r.x && p.x <= r.x + r.w && p.y >= r.y && p.y <= r.y + r.h";

async function passesAndMovesOn(lab) {
    assert.match(await lab.text("#statement"), /^Is the point in the rect\?/);
    await lab.tab.press("Escape");
    await lab.tab.press("Tab");
    assert.equal(await lab.page.evaluate("document.activeElement.id"), "check");
    await lab.choose("point_in_rect");
    await lab.tab.press("Tab");
    assert.ok(await lab.page.evaluate("editor.contains(document.activeElement)"));
    await lab.tab.press("Control+z");
    await lab.page.click("#header");
    assert.equal(
        await lab.text("#reading-text"),
        readFileSync("assets/exercises/exercises.h", "utf8"),
    );
    await lab.page.click("#close-reading");
    await lab.choose("point_in_rect");
    await lab.page.keyboard.type(RIGHT_POINT); // over the TODO, which is selected from the start
    await lab.check();
    assert.equal(await lab.text("#passed-words"), "1 of 8 pass");
    assert.deepEqual(await lab.shades(), ["right-hit", "right-miss"]);
    await lab.page.click("#next");
    assert.equal(await lab.text("#title"), "2. rects_hit");
}

async function showsTheMistake(lab) {
    const slip = "a.x < b.x + b.w && b.x <= a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h";
    await lab.answer("rects_hit", slip);
    assert.equal((await lab.results()).rects_hit, "fail");
    assert.equal((await lab.texts(".cm-lintRange-error")).join(""), `return ${slip};`);
    assert.deepEqual(await lab.shades(), ["false-miss", "right-hit", "right-miss"]);
    assert.deepEqual(await lab.texts("#verdicts output"), ["false", "true"]);
    await lab.tab.screenshot("lab-light");
}

// It notes the count at each moment, and whether the hint is still being sought.
async function givesEveryVerdictBeforeAHint(lab) {
    const source = await lab.page.evaluate(`localStorage["flappy-lab/exercises.c"]`);
    await lab.page.evaluate(`window.seen = [];
        new MutationObserver(() => seen.push(
            [document.getElementById("passed-words").textContent, !!verdict.querySelector(".searching")].join(),
        )).observe(student, { childList: true, subtree: true })`);
    await lab.paste(`${source}// again\n`);
    await lab.page.click("#step-rects_hit");
    await lab.check();
    const seen = await lab.page.evaluate("seen.filter((now, i) => now !== seen[i - 1])");
    assert.deepEqual(seen.slice(-3), ["Checking…,true", "1 of 8 pass,true", "1 of 8 pass,false"]);
}

async function stepsThroughTheRun(lab) {
    await lab.page.click("#step-on");
    while (await lab.page.$("#step-on[aria-disabled=false]")) {
        await lab.tab.press("Enter");
    }
    assert.match(await lab.text(".step-line"), /return a.x < b.x/);
    assert.match(
        await lab.text(".step-note"),
        /^rects_hit returns false. The right answer is true/,
    );
    await lab.tab.press("ArrowLeft");
    assert.match(await lab.text(".step-note b"), /^a.x < b.x \+ b.w is false: (\d+) < \1$/);
    await lab.tab.screenshot("lab-step");
}

async function movesTheFailingCase(lab) {
    const failing = await lab.text("#live-input");
    assert.equal(failing, await lab.text("#verdict .input dd"));
    const { x, y, width, height } = await (await lab.page.$(".shape.moving")).boundingBox();
    await lab.page.mouse.move(x + width / 2, y + height / 2);
    await lab.page.mouse.down();
    await lab.page.mouse.move(x, y + height / 2, { steps: 4 });
    await lab.page.mouse.up();
    assert.deepEqual(await lab.texts("#verdicts output"), ["true", "true"]);
    await lab.page.click("#put-back");
    assert.equal(await lab.text("#live-input"), failing);
    await lab.tab.press("Tab");
    await lab.tab.press("Tab");
    await lab.tab.press("ArrowRight");
    assert.deepEqual(await lab.texts("#verdicts output"), ["false", "false"]);
}

async function marksCompileErrorsAndShowsOutput(lab) {
    await lab.answer("rects_overlap", "a.width > 0");
    assert.match(await lab.text("#verdict .hint"), /width is called w/);
    assert.ok((await lab.texts(".cm-lintRange-error")).join("").includes("return a.width > 0;"));
    assert.equal((await lab.results()).point_in_rect, "pass");
    await lab.answer("circles_hit", 'printf("<b>r is %g", a.r) < 0');
    assert.match(await lab.text("#verdict .printed dd"), /^<b>r is \d/);
    assert.match(await lab.text("#live-printed"), /^<b>r is \d/);
    await lab.answer("point_in_circle", 'printf("r is %g", c.r), TODO');
    assert.equal(await lab.text("#live-printed"), "r is 2");
}

// Chromium alone can be told where to save it.
async function savesToTheDisk(lab) {
    const session = await lab.page.browser().target().createCDPSession();
    await session.send("Browser.setDownloadBehavior", {
        behavior: "allow",
        downloadPath: join(SCRATCH, "downloads"),
        browserContextId: lab.page.browserContext().id,
    });
    await lab.tab.press("Control+s");
    assert.equal(
        await eventually(() => readFile(join(SCRATCH, "downloads/exercises.c"), "utf8")),
        await lab.page.evaluate(`localStorage["flappy-lab/exercises.c"]`),
    );
}

async function keepsItsPlaceWhenAnotherTabSaves(lab, openTab) {
    await lab.choose("sweep_x");
    const otherTab = await openTab();
    await otherTab.page.goto(lab.page.url(), { waitUntil: "domcontentloaded" });
    await otherTab.page.evaluate(`{
        const key = "flappy-lab/exercises.c";
        localStorage[key] = localStorage[key].replace("double snap_x", "// from afar\\n$&");
    }`);
    await otherTab.page.close();
    await lab.page.bringToFront();
    await lab.until(`editor.textContent.includes("from afar")`);
    await lab.page.keyboard.type("-1");
    assert.match(await lab.code(), /from afar\n[^]*double dx\) \{\n {4}return -1;\n}\n\/\/ again/);
    assert.match(await lab.text("#passed-words"), /passed before/);
    await lab.check();
}

async function fitsAndIsLabelled(lab) {
    const size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]";
    assert.deepEqual(await lab.page.evaluate(size), [WINDOW.width, WINDOW.height]);
    const unnamed = await lab.page.$$eval(
        "button, input, progress, [role=textbox], [role=application]",
        (all) =>
            all
                .filter((node) => node.checkVisibility() && !node.labels?.length && !node.ariaLabel)
                .filter((node) => !node.hasAttribute("aria-labelledby") && !node.textContent.trim())
                .map((node) => node.outerHTML),
    );
    assert.deepEqual(unnamed, []);
    await lab.page.click("#theme");
    await lab.tab.screenshot("lab-dark");
    await lab.page.setViewport({ width: 1024, height: 600 });
    assert.deepEqual(await lab.page.evaluate(size), [1024, 600]);
    assert.ok(await lab.page.evaluate("verdict.getBoundingClientRect().bottom <= 600"));
    const comments = await lab.page.evaluate(
        `getComputedStyle(document.querySelector(".tok-comment")).fontSize`,
    );
    assert.ok(parseFloat(comments) >= 12);
    await lab.tab.screenshot("lab-small");
    await lab.page.setViewport({ width: 380, height: 700 });
    assert.ok((await lab.page.evaluate(size))[0] <= 380);
    await lab.tab.screenshot("lab-narrow");
    await lab.page.setViewport(WINDOW);
}

async function keepsTheWork(lab) {
    const { name, bytes } = await lab.downloaded(() => lab.page.click("#download"));
    assert.equal(name, "exercises.c");
    const desktop = flappyCheck("--json", scratchFile(name, bytes))
        .trim()
        .split("\n")
        .map(JSON.parse);
    await lab.page.reload();
    await lab.settled();
    assert.equal(await lab.code(), bytes.toString());
    assert.equal(await lab.page.evaluate("document.documentElement.dataset.theme"), "dark");
    const results = Object.values(await lab.results()).filter(Boolean);
    assert.deepEqual(
        results,
        desktop.map(({ result }) => result),
    );
}

async function asksBeforeALoss(lab) {
    const mine = await lab.code();
    await lab.answer("first_hit", "-1");
    await lab.choose("snap_x");
    await lab.page.click("#start-over");
    assert.deepEqual((await lab.text("#question-words")).match(/\w+\.c\b/g), ["extra.c"]);
    await lab.tab.press("Enter"); // on Cancel
    assert.equal(await lab.code(), mine);

    await lab.pick("#open-file", "assets/exercises/exercises.h");
    await lab.until(`/exercises.h has no answer/.test(notices.textContent)`);
    await lab.pick("#open-file", scratchFile("marks.csv", "file,passed,rects_hit\na.c,0,todo\n"));
    await lab.until(`/marks.csv has no answer/.test(notices.textContent)`);
    await lab.pick("#open-file", scratchFile("hello.c", "int main(void) {}\n"));
    await lab.until(`/hello.c has no answer/.test(notices.textContent)`);
    await lab.pick("#open-file", scratchFile("wide.c", Buffer.from(SOLUTIONS, "utf16le")));
    await lab.until(`/not UTF-8/.test(notices.textContent)`);
    await lab.pick(
        "#open-file",
        scratchFile(
            "notepad.c",
            Buffer.from(`\ufeff${SOLUTIONS.replaceAll("\n", "\r\n")}`, "utf16le"),
        ),
    );
    await lab.until("question.open");
    await lab.page.click("#question-yes");
    await lab.until(`document.getElementById("passed-words").textContent === "8 of 8 pass"`);
    assert.equal(await lab.code(), SOLUTIONS);
    await lab.page.focus(".cm-content");
    await lab.tab.press("Control+z");
    assert.equal(await lab.code(), mine);

    await lab.page.click("#start-over");
    await lab.page.click("#question-yes");
    await lab.until(`document.getElementById("passed-words").textContent === "0 of 8 pass"`);
    await lab.tab.press("Control+z");
    assert.equal(await lab.code(), HANDOUT);
    assert.equal(await lab.page.evaluate(`localStorage.getItem("flappy-lab/exercises.c")`), null);
}

async function showsTheLicences(lab) {
    await lab.page.click("#about");
    await lab.until(`document.getElementById("reading-text").textContent`);
    const text = await lab.text("#reading-text");
    for (const name of ["@yowasp/clang", "@codemirror/view", "fflate"]) {
        assert.match(text, new RegExp(`^${name} [\\d.]+`, "m"));
    }
}

test("a student's hour, from a disk", async (tab, openTab) => {
    const lab = await Lab.open(tab);
    await passesAndMovesOn(lab);
    await showsTheMistake(lab);
    await givesEveryVerdictBeforeAHint(lab);
    await stepsThroughTheRun(lab);
    await movesTheFailingCase(lab);
    await marksCompileErrorsAndShowsOutput(lab);
    await fitsAndIsLabelled(lab);
    if (!IS_FIREFOX) {
        await savesToTheDisk(lab);
        await keepsItsPlaceWhenAnotherTabSaves(lab, openTab);
    }
    await keepsTheWork(lab);
    await asksBeforeALoss(lab);
    await showsTheLicences(lab);
});

const CORNERS = `double xs[] = {a.x, a.x + a.w}, ys[] = {a.y, a.y + a.h};
    for (int i = 0; i < 4; i++)
        if (xs[i % 2] >= b.x && xs[i % 2] <= b.x + b.w && ys[i / 2] >= b.y && ys[i / 2] <= b.y + b.h)
            return true;
    return false;`;

const lastTold = (lab) => lab.tab.logged.findLast((line) => line.startsWith("flappy:"));

// The text is never checked first. The function takes any pipe that lies ahead for a hit.
async function fliesWhatIsInTheEditor(lab) {
    await lab.page.click("#fly");
    await lab.until(`/write rects_hit/.test(notices.textContent)`);
    await lab.paste(handoutWith({ rects_hit: "return a.x < b.x;" }));
    await lab.page.click("#fly");
    await lab.reachInspector([" ", " "]);
    assert.match(lastTold(lab), /said hit, but the library says miss/);
    await lab.tab.press("Control+Enter");
    await lab.until("!game.open");

    await lab.paste(handoutWith({ rects_hit: CORNERS }));
    await lab.page.click("#fly");
    await lab.reachInspector(["g"]);
    assert.match(lastTold(lab), /said miss, but the library says hit/);
    await lab.tab.screenshot("lab-dispute");
    await lab.back();
    await lab.until("!game.open");

    await lab.settled();
    await lab.page.click("#show-mistake");
    await lab.reachInspector([]);
    await lab.page.click("#leave-game");
    await lab.until("!game.open");
}

async function opensALesson(lab) {
    await lab.page.click("#lesson");
    await lab.until(`/Boxes/.test(${GAME_TITLE})`);
    await lab.page.click("#leave-game");
    await lab.until("!game.open");
    await lab.page.click("#see-it");
    await lab.until(`/Every pair/.test(${GAME_TITLE})`);
    await lab.page.click("#leave-game");
    await lab.until("!game.open");
}

async function warnsWhenStorageIsFull(lab) {
    await lab.page.evaluate(`for (let size = 1 << 24, i = 0; size > 0; ) {
        try { localStorage.setItem(i++, "x".repeat(size)); } catch { size >>= 1; }
    }`);
    await lab.choose("snap_x");
    await lab.page.keyboard.type("box.x + dx + 0.000000000000");
    assert.match(await lab.text("#notice-storage"), /cannot store your work/);
    assert.match(await lab.code(), /return box.x \+ dx \+ 0.0+;/);
}

test("a link's exercises, the game and the lessons, over plain http", async (tab, _, context) => {
    const { address, asked } = await serve(context);
    const lab = await Lab.open(tab, `${address}?embed=1&theme=dark&only=snap_x,Rects_Hit`);
    assert.deepEqual(Object.keys(await lab.results()), ["rects_hit", "snap_x"]);
    await fliesWhatIsInTheEditor(lab);
    await opensALesson(lab);
    await warnsWhenStorageIsFull(lab);
    assert.equal(asked.length, 1);
});

test("in a sandboxed frame it says what may not work", async (tab, _, context) => {
    const { address } = await serve(context);
    await tab.page.setViewport(WINDOW);
    await tab.page.goto(new URL("framed?worksheet", address).href);
    tab.frame = await eventually(async () => tab.page.mainFrame().childFrames()[0]);
    await tab.until(`/cannot store your work.*asks for a worksheet/.test(notices.textContent)`);
    await tab.evaluate(`document.querySelector(".cm-content").append("mine")`);
    await tab.until(`/Changed since/.test(document.body.innerText)`);
    await tab.evaluate("download.click()");
    await tab.until(`/If exercises.c does not arrive/.test(notices.textContent)`);
    await tab.evaluate(`document.getElementById("start-over").click()`);
    await tab.until(`/To keep your exercises.c/.test(question.textContent)`);
    tab.complaints.length = 0; // the browser logs that it blocked the download
});

test("each exercise links to a lesson that exists", async () => {
    const lessons = linux("lesson", "--list")
        .split("\n")
        .map((line) => line.split(" ")[0]);
    const linked = [
        ...readFileSync("src/classroom/lab/page/handouts.ts", "utf8").matchAll(/lesson: "(\w+)"/g),
    ];
    assert.ok(linked.length > 0);
    assert.deepEqual(
        linked.map(([, name]) => name).filter((name) => !lessons.includes(name)),
        [],
    );
});
