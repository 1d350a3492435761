// What each lab costs: its size, its waits, and its memory over an hour's checks. Each check is of a new
// text, with a typical wrong answer in it. Then it marks a class, in which each student has two of
// those. CHECKS says how many checks there are, and LANGUAGES which labs. PAUSE is the seconds
// between checks, in which the browser collects its garbage: 30 is a student's pace.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";
import { setTimeout } from "node:timers/promises";
import { ANSWERS } from "../../tests/lab/answers.mjs";
import { ENDINGS, EXTRAS, IDEAS, asset, written } from "../../tests/lab/ideas.mjs";
import { Lab, SOLUTIONS, WINDOW, addressOf, pathOf, scratchFile } from "../../tests/lab/lab.mjs";
import { launch } from "../../tests/ports/launch.mjs";

const CHECKS = Number(process.env.CHECKS || 120);
const PAUSE = Number(process.env.PAUSE || 0);
const LANGUAGES = (process.env.LANGUAGES || "c python javascript").split(" ");
const STUDENTS = 30;
const LIMITS = {
    c: { page: 35, first: 15, later: 2, memory: 1000 },
    python: { page: 15, first: 12, later: 1, memory: 500 },
    javascript: { page: 6, first: 3, later: 1, memory: 300 },
};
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
async function timeTheStart(lab, language) {
    const start = performance.now();
    const since = () => (performance.now() - start) / 1000;
    const arriving = lab.page.goto(addressOf(language));
    await lab.page.waitForSelector(".cm-focused");
    await lab.page.keyboard.type("1");
    await lab.until(`document.querySelector(".cm-content").textContent.includes("return 1")`);
    const typed = since();
    await lab.page.click("#check");
    await verdict(lab);
    const checked = since();
    await arriving;
    await lab.settled();
    return { typed, checked };
}

// In C, those that are a single function.
function wrongAnswers(language) {
    const answers =
        language === "c"
            ? ANSWERS.filter(
                  ({ list, code }) => list === "wrong.txt" && code.match(/^\}/gm).length === 1,
              ).map(({ exercise, code }) => [exercise, /\n([^]*)^\}/m.exec(code)[1]])
            : IDEAS.filter(({ result }) => result === "fail").map(({ exercise, bodies }) => [
                  exercise,
                  bodies[language],
              ]);
    return answers.filter(([name]) => !EXTRAS.includes(name));
}

const firstLine = (language, count) =>
    ({
        c: `#include <stdlib.h> // ${count}\n`,
        python: `import math  # ${count}\n`,
        javascript: `// ${count}\n`,
    })[language];

async function timeAClass(lab, language, answers) {
    const right = language === "c" ? SOLUTIONS : asset("answers", language);
    const files = Array.from({ length: STUDENTS }, (_, i) => {
        const two = [i, i + Math.floor(answers.length / 2)].map((at) =>
            answers.at(at % answers.length),
        );
        const text = firstLine(language, i) + written(language, Object.fromEntries(two), right);
        return scratchFile(`kiwi${100 + i}.${ENDINGS[language]}`, text);
    });
    lab.page.setDefaultTimeout(0);
    await lab.page.click("#switch-view");
    await lab.pick("#class-files", ...files);
    const toMarks = await secondsFor(() => lab.until("!report.hidden"));
    return { toMarks, toHints: toMarks + (await secondsFor(() => lab.until("marking.hidden"))) };
}

async function timeACheck(lab, language, [name, body], count) {
    await lab.page.click(`#step-${name}`);
    await lab.settled();
    await lab.paste(firstLine(language, count) + written(language, { [name]: body }));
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

async function measure(browser, language) {
    const loadBefore = loadavg()[0];
    const limits = LIMITS[language];
    const lab = new Lab({ page: await browser.newPage() });
    await lab.page.setViewport(WINDOW);
    const { typed, checked } = await timeTheStart(lab, language);
    const answers = wrongAnswers(language);
    const checks = [];
    for (let i = 0; i < CHECKS; i++) {
        checks.push(await timeACheck(lab, language, answers[i % answers.length], i));
        await setTimeout(1000 * PAUSE);
    }
    const memory = peakBytes(browser);
    const { toMarks, toHints } = await timeAClass(lab, language, answers);
    console.log(
        `${language}: ${await browser.version()}, ${availableParallelism()} cores, ${CHECKS} checks; ` +
            `load ${loadBefore.toFixed(1)} before and ${loadavg()[0].toFixed(1)} after`,
    );
    print("Page", statSync(pathOf(language)).size / MB, "MB", limits.page);
    print("First key in the editor", typed, "s", 3);
    print("First verdict", checked, "s", limits.first);
    printSpread(
        "Later verdicts",
        checks.map(({ toVerdict }) => toVerdict),
        limits.later,
    );
    printSpread(
        "Their hints",
        checks.map(({ toHint }) => toHint),
        5,
    );
    print("The tab's peak memory", memory / MB, "MB", limits.memory);
    print(`Marks for ${STUDENTS} students`, toMarks, "s", 60);
    print("Their hints", toHints, "s", 300);
}

for (const language of LANGUAGES) {
    const browser = await launch();
    try {
        await measure(browser, language);
    } finally {
        await browser.close();
    }
}
