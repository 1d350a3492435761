// What the lab costs a student: its size, its waits, and its memory over an hour's checks. Each
// check is of a new text, with a typical wrong answer in it. CHECKS says how many there are.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";
import { ANSWERS } from "../../tests/lab/answers.mjs";
import { Lab, WINDOW, handoutWith } from "../../tests/lab/lab.mjs";
import { ADDRESS, launch } from "../../tests/ports/launch.mjs";

const CHECKS = Number(process.env.CHECKS || 120); // one every half minute
const MB = 1e6;

function readProcess(id, file) {
    try {
        return readFileSync(`/proc/${id}/${file}`, "utf8");
    } catch {
        return ""; // it has ended
    }
}

function family(id) {
    const children = readdirSync("/proc").filter(
        (other) => /^\d+$/.test(other) && readProcess(other, "status").includes(`\nPPid:\t${id}\n`),
    );
    return [id, ...children.flatMap(family)];
}

// The most that any one of the browser's processes has ever held. That one is the tab's.
const peakBytes = (browser) =>
    Math.max(
        ...family(browser.process().pid).map(
            (id) => 1024 * Number(/VmHWM:\s*(\d+)/.exec(readProcess(id, "status"))?.[1] ?? 0),
        ),
    );

async function secondsFor(action) {
    const start = performance.now();
    await action();
    return (performance.now() - start) / 1000;
}

const verdict = (lab) =>
    lab.until(`verdict.ariaBusy === "false" && verdict.dataset.result !== "todo"`);

// Both times are from the moment that the page is asked for.
async function timeTheStart(lab) {
    const start = performance.now();
    const since = () => (performance.now() - start) / 1000;
    const arriving = lab.page.goto(ADDRESS);
    await lab.page.waitForSelector(".cm-focused");
    await lab.page.keyboard.type("t");
    await lab.until(`document.querySelector(".cm-content").textContent.includes("return t;")`);
    const typed = since();
    await lab.page.keyboard.type("rue");
    await lab.page.click("#check");
    await verdict(lab);
    const checked = since();
    await arriving;
    await lab.settled();
    return { typed, checked };
}

// Those that are a single function.
function wrongAnswers() {
    return ANSWERS.filter(
        ({ list, code }) => list === "wrong.txt" && code.match(/^\}/gm).length === 1,
    ).map(({ exercise, code }) => ({ name: exercise, body: /\n([^]*)^\}/m.exec(code)[1] }));
}

async function timeACheck(lab, { name, body }, count) {
    await lab.page.click(`#step-${name}`);
    await lab.settled();
    await lab.page.keyboard.down("Control");
    await lab.page.keyboard.press("a");
    await lab.page.keyboard.up("Control");
    await lab.page.keyboard.sendCharacter(
        handoutWith({ [name]: body }, `#include <stdlib.h> // ${count}\n`),
    );
    await lab.page.click(`#step-${name}`);
    const toVerdict = await secondsFor(async () => {
        await lab.page.click("#check");
        await verdict(lab);
    });
    return {
        toVerdict,
        toHint:
            toVerdict +
            (await secondsFor(() => lab.until(`!document.querySelector(".searching")`))),
    };
}

function print(what, value, unit, limit) {
    const judged = limit ? `  ${value <= limit ? "within" : "OVER"} ${limit} ${unit}` : "";
    console.log(`${what.padEnd(28)}${value.toFixed(1).padStart(7)} ${unit.padEnd(2)}${judged}`);
}

function printSpread(what, values, limit) {
    const sorted = [...values].sort((a, b) => a - b);
    print(`${what}, median`, sorted[Math.floor(sorted.length / 2)], "s", limit);
    print(`${what}, slowest`, sorted.at(-1), "s", limit);
}

const loadBefore = loadavg()[0];
const browser = await launch();
try {
    const lab = new Lab({ page: await browser.newPage() });
    await lab.page.setViewport(WINDOW);
    const { typed, checked } = await timeTheStart(lab);
    const answers = wrongAnswers();
    const checks = [];
    for (let i = 0; i < CHECKS; i++) {
        checks.push(await timeACheck(lab, answers[i % answers.length], i));
    }
    console.log(
        `${await browser.version()}, ${availableParallelism()} cores, ${CHECKS} checks; ` +
            `load ${loadBefore.toFixed(1)} before and ${loadavg()[0].toFixed(1)} after`,
    );
    print("Page", statSync(process.env.PAGE).size / MB, "MB", 35);
    print("First key in the editor", typed, "s", 3);
    print("First verdict", checked, "s", 15);
    printSpread(
        "Later verdicts",
        checks.map(({ toVerdict }) => toVerdict),
        2,
    );
    printSpread(
        "Their hints",
        checks.map(({ toHint }) => toHint),
    );
    print("The tab's peak memory", peakBytes(browser) / MB, "MB", 1000);
} finally {
    await browser.close();
}
