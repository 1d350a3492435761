#!/usr/bin/env node
// A teacher's evening: the lab marks an export as `flappy check --report` does.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { IS_FIREFOX, test } from "../ports/browser.mjs";
import { Lab, SCRATCH, SOLUTIONS, flappyCheck, handoutWith, scratchFile } from "./lab.mjs";

// It leaves out the code that counts a program's steps, so only ending the worker can stop it.
const UNCOUNTED_LOOP =
    '__attribute__((no_sanitize("coverage"))) static void spin(void) { for (;;) {} }\n';

const FIXTURES = "tests/fixtures/exports";

const MOODLE = {
    "Zoë Ångström_11_assignsubmission_file_/exercises.c": SOLUTIONS,
    "Bo <i>Lee_12_assignsubmission_file_/work/exercises.c": handoutWith(
        {
            point_in_rect:
                "return p.x >= r.x && p.x < RIGHT(r) && p.y >= r.y && p.y <= r.y + r.h; // <b>",
        },
        '#include "mine.h"\n',
    ),
    "Bo <i>Lee_12_assignsubmission_file_/work/mine.h": "#define RIGHT(r) (r.x + r.w)\n",
    "Cy Dunn_13_assignsubmission_file_/essay.docx": "not C",
};

function makeExport(folder, files) {
    for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(SCRATCH, folder, path)), { recursive: true });
        scratchFile(join(folder, path), text);
    }
    execFileSync("zip", ["-qr", `../${folder}.zip`, "."], { cwd: join(SCRATCH, folder) });
    return join(SCRATCH, folder);
}

// A zip's entries bear the time, so it is compared unpacked. The desktop has a hidden list too.
const reportIn = (folder) =>
    readdirSync(join(SCRATCH, folder))
        .filter((file) => !file.startsWith("."))
        .map((file) => {
            const path = join(SCRATCH, folder, file);
            const bytes = file.endsWith(".zip")
                ? execFileSync("unzip", ["-p", path])
                : readFileSync(path);
            return [file, bytes.toString()];
        });

const REPORT = `document.getElementById("report-page").contentDocument`;
const marked = (lab, name) =>
    lab.until(
        `marking.hidden && !report.hidden && document.getElementById("report-heading").textContent === "Marks for ${name}" && ${REPORT}.querySelector("table")`,
    );
const csv = async (lab) =>
    (await lab.downloaded(() => lab.page.click("#download-csv"))).bytes.toString();

async function givesTheDesktopsReport(lab) {
    flappyCheck("export.zip", "--report", "desktop");
    await lab.pick("#class-files", join(SCRATCH, "export.zip"));
    await marked(lab, "export.zip");
    await lab.tab.screenshot("lab-class");
    assert.equal(await csv(lab), readFileSync(join(SCRATCH, "desktop/marks.csv"), "utf8"));
    const { name, bytes } = await lab.downloaded(() => lab.page.click("#download-report"));
    execFileSync("unzip", ["-q", scratchFile(name, bytes), "-d", join(SCRATCH, "lab")]);
    assert.equal(reportIn("desktop").length, 8);
    assert.deepEqual(reportIn("lab"), reportIn("desktop"));
    const linked = await lab.downloaded(() =>
        lab.page.evaluate(`${REPORT}.querySelector("[href='feedback.zip']").click()`),
    );
    assert.deepEqual(linked.bytes, readFileSync(join(SCRATCH, "lab/feedback.zip")));
}

// All the fixtures in one zip with zip64 fields, with a file in UTF-16, names in Shift-JIS, and
// attempts that only their times tell apart.
async function findsTheDesktopsStudents(lab) {
    const answer = handoutWith({});
    const files = { "more/wide.c": Buffer.from(`\ufeff${SOLUTIONS}`, "utf16le") };
    for (const fixture of readdirSync(FIXTURES)) {
        const lines = readFileSync(join(FIXTURES, fixture), "utf8").split("\n");
        for (const path of lines.filter((line) => /^[^>#?]/.test(line))) {
            files[`${basename(fixture, ".txt")}/${path}`] = answer;
        }
    }
    const folder = makeExport("every", {
        ...files,
        "more/pear/mine.c": answer,
        "more/pear/my work.c": answer,
    });
    utimesSync(join(folder, "more/pear/mine.c"), new Date("2020-01-01"), new Date("2020-01-01"));
    for (const name of ["\x94\x5c\x93\x63", "\x94\x5c\x8e\x52"]) {
        writeFileSync(Buffer.from(`${folder}/more/${name}.c`, "latin1"), answer);
    }
    execFileSync("zip", ["-qr", "-fz", "../all.zip", "."], { cwd: folder });
    await lab.pick("#class-files", join(SCRATCH, "all.zip"));
    await marked(lab, "all.zip");
    const rows = await csv(lab);
    assert.equal(rows, `\ufeff${flappyCheck("all.zip", "--csv", "--only", "rects_hit,snap_x")}`);
    assert.match(rows, /pear\/my work.c",0,/);
    assert.match(rows, /wide.c",2,/);
}

async function opensAStudentsPage(lab) {
    await lab.page.evaluate(
        `[...${REPORT}.links].find((link) => link.text === "Bo <i>Lee").focus()`,
    );
    await lab.tab.press("Enter");
    await lab.until(`${REPORT}.querySelector("h1")?.textContent.includes("Bo <i>Lee")`);
    await lab.back();
    await marked(lab, "export.zip");
}

async function keepsTheMarks(lab) {
    const before = await csv(lab);
    const cut = readFileSync(join(SCRATCH, "export.zip")).subarray(0, 99);
    await lab.pick("#class-files", scratchFile("cut.zip", cut));
    await lab.until(`/Could not mark cut.zip: .*damaged/.test(notices.textContent)`);
    assert.equal(await csv(lab), before);
    await lab.page.evaluate(`for (const id of ["mark-again", "stop-marking"]) window[id].click()`);
    await marked(lab, "export.zip");
    assert.equal(await csv(lab), before);
    await lab.page.reload();
    await marked(lab, "export.zip");
    assert.equal(await csv(lab), before);
}

async function marksOnlyWhatIsTicked(lab) {
    await lab.page.click("#choices [value=rects_hit]");
    await lab.page.click("#choices [value=snap_x]");
    assert.match(
        await lab.page.$eval("#link", (link) => link.value),
        /\.html\?only=rects_hit,snap_x$/,
    );
    await lab.page.click("#mark-again");
    await marked(lab, "export.zip");
    assert.equal(
        await csv(lab),
        `\ufeff${flappyCheck("export.zip", "--csv", "--only", "rects_hit,snap_x")}`,
    );
}

// Only Chromium can be told to drop files.
async function takesADroppedFolder(lab) {
    const folder = makeExport("folders", {
        "ann/exercises.c": handoutWith({ rects_hit: "spin(); return true;" }, UNCOUNTED_LOOP),
        "ben/exercises.c": SOLUTIONS,
    });
    const session = await lab.page.createCDPSession();
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    const onTheLastReport = { x: 800, y: 400 };
    for (const type of ["dragEnter", "dragOver", "dragOver", "dragOver", "drop"]) {
        await session.send("Input.dispatchDragEvent", { type, ...onTheLastReport, data });
    }
    await marked(lab, "folders");
    assert.match(
        await csv(lab),
        /ann\/exercises.c",0,.*did not finish in time.*\n.*ben\/exercises.c",2,/,
    );
}

async function leavesNoMarksForTheNextStudent(lab, otherTab) {
    await otherTab.page.goto(lab.page.url());
    await otherTab.page.click("#start-over");
    await otherTab.page.click("#question-yes");
    await lab.until(`report.hidden && !${REPORT}.querySelector("table") && !sessionStorage.length`);
}

test("a teacher's evening", async (tab, openTab) => {
    makeExport("export", MOODLE);
    const lab = await Lab.open(tab);
    await lab.page.click("#switch-view");
    await givesTheDesktopsReport(lab);
    await opensAStudentsPage(lab);
    await marksOnlyWhatIsTicked(lab);
    await keepsTheMarks(lab);
    await lab.page.evaluate(`for (const box of choices.querySelectorAll("input"))
        box.checked = ["rects_hit", "snap_x"].includes(box.value)`);
    await findsTheDesktopsStudents(lab);
    if (!IS_FIREFOX) {
        await takesADroppedFolder(lab);
    }
    await leavesNoMarksForTheNextStudent(lab, await openTab());
});
