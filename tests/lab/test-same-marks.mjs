#!/usr/bin/env node
// Every typical answer gets the same result in the lab as from `flappy check`. A search for a
// mistake takes seconds, so hints are compared for a sample, and Firefox takes a third of the files.
// ANSWERS=all compares everything.
import assert from "node:assert/strict";
import { IS_FIREFOX, test } from "../ports/browser.mjs";
import { ANSWER_FILES } from "./answers.mjs";
import { Lab, flappyCheck, scratchFile } from "./lab.mjs";

const TAKES_ALL = process.env.ANSWERS === "all";
const FILES = ANSWER_FILES.filter((_, i) => TAKES_ALL || !IS_FIREFOX || i % 3 === 0);
const FILES_TO_A_SAMPLED_HINT = 4;

const bare = (text) => text.replaceAll("`", "");

async function compareHint(lab, desktop) {
    const where = `${desktop.file}, ${desktop.exercise}`;
    await lab.choose(desktop.exercise);
    const shown = async (selector) => (await lab.texts(`#verdict ${selector}`))[0] ?? null;
    const line = await shown(".hint .line");
    assert.equal(line, desktop.line && `Line ${desktop.line}`, where);
    assert.equal(await shown(".expected dd"), desktop.expected, where);
    assert.equal(await shown(".got dd"), desktop.got, where);
    if (desktop.result !== "compile-error") {
        // Each compiler has its own words for those.
        const hint = (await shown(".hint")).slice(line?.length);
        assert.equal(bare(desktop.hint).slice(0, hint.length), hint, where);
    }
}

test("the typical answers get the desktop's marks", async (tab) => {
    FILES.forEach(({ name, source }) => scratchFile(name, source));
    const output = flappyCheck("--json", ...FILES.map(({ name }) => name));
    const marks = output.trim().split("\n").map(JSON.parse);
    const lab = await Lab.open(tab);
    for (const [i, { name, source, answered }] of FILES.entries()) {
        const desktop = marks.filter(({ file }) => file === name);
        assert.ok(desktop.length >= answered.length, name);
        // The exercise that is open gets its search, so one that needs none is opened if there is one.
        const quiet = desktop.find(({ result }) => result !== "fail") ?? desktop[0];
        await lab.page.click(`#step-${quiet.exercise}`);
        await lab.load(source);
        const results = await lab.results();
        for (const { exercise, result } of desktop) {
            assert.equal(results[exercise], result, `${name}, ${exercise}`);
        }
        const hinted = desktop.filter(({ hint }) => hint);
        const sample =
            i % FILES_TO_A_SAMPLED_HINT ? [] : hinted.slice(i % hinted.length).slice(0, 1);
        for (const mark of TAKES_ALL ? hinted : sample) {
            await compareHint(lab, mark);
        }
    }
});
