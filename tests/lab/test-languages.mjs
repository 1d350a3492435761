#!/usr/bin/env node
// The labs for Python and JavaScript.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { IS_FIREFOX, test } from "../ports/browser.mjs";
import { ENDINGS, EXTRAS, IDEAS as ALL_IDEAS, asset, written } from "./ideas.mjs";
import { Lab, addressOf, flappyCheck, scratchFile, serve } from "./lab.mjs";
import { FAULTS, FAULTY_FILES, PRYING } from "./script-faults.mjs";

const SCRIPTS = ["python", "javascript"];
const IDEAS = ALL_IDEAS.filter((_, i) => !IS_FIREFOX || i % 3 === 0);

// Each idea is one student's. Their names sort as the ideas do.
const classIn = (language) =>
    IDEAS.map(({ exercise, bodies }, i) =>
        scratchFile(
            `kiwi${100 + i}.${ENDINGS[language]}`,
            written(language, { [exercise]: bodies[language] }),
        ),
    );

const cellsOf = (line) => line.match(/"([^"]|"")*"|[^,]+|(?<=,)(?=,)/g);

function assertMarks(csv, language) {
    const [headings, ...rows] = csv.trim().split("\n").map(cellsOf);
    for (const [i, { exercise, result, placed }] of IDEAS.entries()) {
        const row = rows.find(([file]) => file.includes(`kiwi${100 + i}.`));
        const where = `${language}, ${row.join()}`;
        assert.equal(row[headings.indexOf(exercise)], result, where);
        const blamed = /Line \d+ is: (.*)/.exec(row[headings.indexOf("notes")])?.[1];
        if (placed || (blamed && result === "fail")) {
            assert.match(blamed ?? "", /FAULT/, where);
        }
    }
}

const REPORT = `document.getElementById("report-page").contentDocument`;

async function markedClass(lab, paths) {
    await lab.pick("#class-files", ...paths);
    await lab.until("marking.hidden && !report.hidden");
    return (await lab.downloaded(() => lab.page.click("#download-csv"))).bytes.toString();
}

test("the same ideas get the same marks in all three languages", async (tab) => {
    const inC = classIn("c");
    assertMarks(flappyCheck("--csv", ...inC), "c");
    for (const language of SCRIPTS) {
        const pryers = [1, 2].map((me) =>
            scratchFile(
                `pryer${me}.${ENDINGS[language]}`,
                written(language, { point_in_rect: PRYING[language].replaceAll("ME", me) }),
            ),
        );
        const right = scratchFile(`right.${ENDINGS[language]}`, asset("answers", language));
        const stray = scratchFile("stray.c", readFileSync(inC[0]));
        await tab.page.goto(`${addressOf(language)}?mark`);
        const lab = new Lab(tab);
        await lab.until("loading.hidden");
        const csv = await markedClass(lab, [...classIn(language), ...pryers, right, stray]);
        assertMarks(csv, language);
        assert.match(
            csv,
            /pryer1.\w+",1,.*\n.*pryer2.\w+",1,.*\n.*right.\w+",8,.*pass,pass,pass\n/,
        );
        assert.match(csv, /stray.c is C, which flappy-lab.html marks/);
        const cells = await lab.page.evaluate(
            `[...${REPORT}.querySelectorAll(".marks tbody tr")].slice(1).map((row) => row.textContent)`,
        );
        for (const [i, { mistake }] of IDEAS.entries()) {
            assert.ok(cells[i].includes(mistake?.replaceAll("-", " ") ?? ""), cells[i]);
        }
    }
});

// Each job on this takes seconds, so it is still under way when the next is asked for.
const SLOW = "for (let i = 0; i < 3000; i++) {}\nreturn a.x < b.x;";

test("a new check interrupts a search, and the marking of a class", async (tab) => {
    await tab.page.evaluateOnNewDocument(`window.interrupted = 0;
        window.Worker = class extends Worker {
            constructor(address) {
                super(address);
                this.addEventListener("message", ({ data }) => (interrupted += data.kind === "interrupted"));
            }
        }`);
    const lab = await Lab.open(tab, addressOf("javascript"));
    const slow = written("javascript", { rects_hit: SLOW });
    await lab.paste(slow);
    await lab.choose("rects_hit");
    await lab.tab.press("Control+Enter");
    await lab.until(`verdict.querySelector(".searching") && !/Checking/.test(rail.textContent)`);
    await lab.paste(asset("answers", "javascript"));
    await lab.check();
    assert.equal(await lab.text("#passed-words"), "8 of 8 pass");
    assert.equal(await lab.page.evaluate("interrupted"), 1);

    await lab.paste(written("javascript", { rects_hit: "return true;" }));
    await lab.page.click("#switch-view");
    await lab.pick("#class-files", scratchFile("kiwi.js", slow));
    await lab.until(`!report.hidden && /hints for kiwi/.test(marking.textContent)`);
    await lab.back();
    await lab.until("!student.hidden");
    await lab.check();
    assert.equal(await lab.text("#passed-words"), "0 of 8 pass");
    assert.ok(await lab.page.evaluate("interrupted > 1 && !marking.hidden"));
    await lab.page.click("#switch-view");
    await lab.page.click("#stop-marking");
    await lab.until(`/not been looked for yet: 1/.test(${REPORT}.body?.textContent)`);
    const { bytes } = await lab.downloaded(() => lab.page.click("#download-csv"));
    assert.match(bytes.toString(), /kiwi.js",0,todo,fail,/);
});

async function reportsRows(lab, source, rows) {
    await lab.paste(source);
    await lab.check();
    for (const [name, body, result, words] of rows) {
        await lab.choose(name);
        assert.equal((await lab.results())[name], result, body);
        if (words) {
            const hint = await lab.text("#verdict .hint");
            assert.match(hint, new RegExp(words.source.replaceAll("`", "")));
        }
        if (body.includes("FAULT")) {
            const line = Number((await lab.text("#verdict .hint .line")).split(" ")[1]);
            assert.ok(source.split("\n")[line - 1].includes(/.*FAULT/.exec(body)[0]), body);
        }
    }
    assert.equal(await lab.code(), source);
}

async function reportsEachFault(lab, language) {
    const names = Object.keys(await lab.results()).filter((name) => !EXTRAS.includes(name));
    const named = (faults) => names.map((name, i) => [name, ...faults[i]]);
    const count = IS_FIREFOX ? names.length : FAULTS[language].length;
    for (let first = 0; first < count; first += names.length) {
        const rows = named(FAULTS[language].slice(first));
        await reportsRows(lab, written(language, Object.fromEntries(rows)), rows);
    }
    const rows = named(FAULTY_FILES[language]);
    const top = language === "python" ? "from shapes import Rect\n\n" : "";
    await reportsRows(lab, top + rows.map(([, text]) => text).join("\n\n"), rows);
}

// Right functions that lean on statements outside them, beside one that cannot be read.
const OUTER_HELP = {
    python: `from shapes import Rect
def right_of(r):
    return r.x + r.w
Rect.right = property(right_of)
inside = lambda p, r: rects_hit(Rect(p.x, p.y, 0, 0), r)
def point_in_rect(p, r):
    return inside(p, r)
def rects_hit(a, b):
    return a.x <= b.right and b.x <= a.right and a.y <= b.y + b.h and b.y <= a.y + a.h
def snap_x(box, wall, dx):
    return 1 +
def circles_hit(a, b):  # FAULT
    if right_of(Rect(0, 0, 1, 1)) > 9:
        return True
`,
    javascript: `const end = (start, size) => start + size;
Rect.prototype.right = function () { return end(this.x, this.w); };
const geo = { inside: (p, r) => rects_hit(new Rect(p.x, p.y, 0, 0), r) };
function point_in_rect(p, r) {
    const table = {};
    table[p.x] = table["none" + p.y];
    return geo.inside(p, r);
}
function rects_hit(a, b) {
    return a.x <= b.right() && b.x <= a.right() && a.y <= b.y + b.h && b.y <= a.y + a.h;
}
function snap_x(box, wall, dx) {
    return 1 +;
}
function circles_hit(a, b) {
    if (end(0, 1) > 9) return true;
} // FAULT
`,
};

// Each slip in the handout, and the one exercise that it may cost.
const DAMAGE = [
    ['y + h\n    """', 'y + h\n    ""', "point_in_rect", /lost its partner/],
    ['"""1. Is', '""1. Is', "point_in_rect", /cannot read|lost its partner/],
    ["def rects_overlap", " def rects_overlap", "rects_overlap", /indent/],
    ['sqrt`.\n"""', "sqrt`.\n"],
];

async function survivesDamageToTheHandout(lab) {
    const right = `math.sqrt(1) and ${STRICT.replace("<", "<=").replaceAll("AND", "and")}`;
    const whole = asset("exercises", "python").replace(/(def rects_hit[^]*?)TODO/, `$1${right}`);
    for (const [before, after, name, words] of DAMAGE) {
        assert.ok(whole.includes(before));
        const rows = name ? [[name, after, "compile-error", words]] : [];
        await reportsRows(lab, whole.replace(before, after), [
            ...rows,
            ["rects_hit", after, "pass"],
        ]);
    }
}

const STRICT = "a.x < b.x + b.w AND b.x <= a.x + a.w AND a.y <= b.y + b.h AND b.y <= a.y + a.h";
const SLIPS = {
    python: `print("w is", a.w)\nwhile True: break\nhit = ${STRICT.replaceAll("AND", "and")}\nreturn hit`,
    javascript: `console.log("w is", a.w);\nfor (;;) break;\nconst hit = ${STRICT.replaceAll("AND", "&&")};\nreturn hit;`,
};

async function showsASlipAndFliesIt(lab, language) {
    await lab.paste(`${written(language, { rects_hit: SLIPS[language] })}\nKiwi Green\n`);
    await lab.choose("rects_hit");
    await lab.check();
    assert.match(await lab.text("#statement"), /^Do the rects hit\? Touching.* is a hit\.$/);
    assert.match(await lab.text("#verdict .bad-line"), /cannot read this line/);
    assert.match(await lab.text("#verdict .printed dd"), /^w is \d/);
    assert.deepEqual(await lab.shades(), ["false-miss", "right-hit", "right-miss"]);
    await lab.page.click("#step-on");
    assert.match(await lab.text(".step-note"), /^break runs$/);
    await lab.page.click("#step-on");
    await lab.page.click("#step-on");
    assert.match(await lab.text(".step-note"), /^hit = false$/i);
    await lab.tab.screenshot(`lab-${language}`);
    await lab.page.click("#show-mistake");
    await lab.reachInspector([]);
    await lab.back();
    await lab.until("!game.open");
}

// One page is opened from a disk and one over plain http, and the other way round in Firefox.
for (const language of SCRIPTS) {
    test(`a student's hour in ${language}`, async (tab, _, context) => {
        const isServed = (language === "python") === IS_FIREFOX;
        const address = isServed ? (await serve(context, language)).address : addressOf(language);
        const lab = await Lab.open(tab, address);
        await lab.page.evaluate(`localStorage["flappy-lab/exercises.c"] = "// in C"`);
        await reportsEachFault(lab, language);
        await reportsRows(lab, OUTER_HELP[language], [
            ["point_in_rect", "", "pass"],
            ["rects_hit", "", "pass"],
            ["circles_hit", "FAULT", "crash", /missing a return/],
        ]);
        if (language === "python") {
            await survivesDamageToTheHandout(lab);
        }
        await showsASlipAndFliesIt(lab, language);
        const { name, bytes } = await lab.downloaded(() => lab.page.click("#download"));
        assert.equal(name, `exercises.${ENDINGS[language]}`);
        await lab.page.reload();
        await lab.settled();
        assert.equal(await lab.code(), bytes.toString());
        await lab.page.click("#about");
        await lab.until(
            `/^(pyodide|@jitl.quickjs\\S*) \\d/m.test(reading.lastElementChild.textContent)`,
        );
        await lab.page.click("#close-reading");
        await lab.page.click("#start-over");
        await lab.page.click("#question-yes");
        await lab.until(`!localStorage["flappy-lab/${name}"]`);
        assert.equal(await lab.page.evaluate(`localStorage["flappy-lab/exercises.c"]`), "// in C");
    });
}
