#!/usr/bin/env node
// Code that goes wrong is reported, and costs neither the tab nor the text.
import assert from "node:assert/strict";
import { test } from "../ports/browser.mjs";
import { Lab, SOLUTIONS, handoutWith } from "./lab.mjs";

const INCLUDES = "#include <assert.h>\n#include <stdlib.h>\n#include <string.h>\n";

// For each file: a function's body, its result, and words of its hint.
const ACCIDENTS = [
    {
        point_in_rect: ["for (;;) {}", "timeout", /endless loop/],
        rects_hit: ["return !rects_hit(b, a);", "crash", /endless recursion/],
        rects_overlap: ["int *p = NULL; return p[3];", "crash", /bad pointer/],
        point_in_circle: ['for (;;) puts("more");', "timeout", /floods/],
        circles_hit: ["*(char *)malloc(2000000000) = 1; return true;", "crash", /out of memory/],
        circle_hits_rect: ["int *p; *p = 1; return true;", "crash", /bad pointer/],
        snap_x: ["int zero = 0; return 1 / zero;", "crash", /by zero/],
        sweep_x: ["assert(dx > 1e9); return 0;", "crash", /assert/],
    },
    {
        point_in_rect: [
            "char *m = malloc(1 << 26); for (;;) memset(m, 1, 1 << 26);",
            "timeout",
            /endless loop/,
        ],
        rects_hit: ["volatile char big[1 << 24]; big[0] = 1; return true;", "crash", /crashed/],
        rects_overlap: [
            "memset(malloc(1 << 20), 1, 1 << 20); return true;",
            "crash",
            /out of memory/,
        ],
        point_in_circle: ["exit(3);", "crash", /exit\(3\)/],
        circles_hit: ["return getchar();", "timeout", /keyboard/],
    },
];

// It is right only if nothing can be reached.
const REACHING = `FILE *written = fopen("/tmp/note", "w"), *read = fopen("/usr/include/stdint.h", "r");
    return !written && !read && !getenv("HOME") && system("true") != 0 &&
           p.x >= r.x && p.x <= r.x + r.w && p.y >= r.y && p.y <= r.y + r.h;`;

test("accidents are reported, and nothing outside can be reached", async (tab) => {
    const lab = await Lab.open(tab);
    for (const accidents of ACCIDENTS) {
        const entries = Object.entries(accidents);
        const source = handoutWith(
            Object.fromEntries(entries.map(([name, [body]]) => [name, body])),
            INCLUDES,
        );
        await lab.load(source);
        for (const [name, [, result, words]] of entries) {
            await lab.choose(name);
            assert.equal((await lab.results())[name], result, name);
            assert.match(await lab.text("#verdict .hint"), words);
        }
        await lab.choose("point_in_rect");
        assert.deepEqual(await lab.shades(), ["no-answer", "untried"]);
        assert.equal(await lab.code(), source);
    }
    await lab.load(handoutWith({ point_in_rect: REACHING }, INCLUDES));
    assert.equal((await lab.results()).point_in_rect, "pass");
});

test("a huge array, pasted spaces and a wrong helper cost no right function its mark", async (tab) => {
    const lab = await Lab.open(tab);
    await lab.load(
        SOLUTIONS.replace("bool rects_hit", "char big[200000000];\n$&")
            .replace("bool down = a.y <= b.y + b.h", "big[0] = 1; bool down = a.y <= b.y + b.h")
            .replace("return across && down;", "return across && down")
            .replace("return p.x", "return\u00a0p.x"),
    );
    const unpassed = Object.entries(await lab.results()).filter(([, is]) => is && is !== "pass");
    assert.deepEqual(unpassed, [["rects_hit", "compile-error"]]);
    await lab.choose("sweep_x");
    assert.match(await lab.text("#verdict .hint"), /passes with a right rects_hit/);
});
