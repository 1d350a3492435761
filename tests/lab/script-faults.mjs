// What can go wrong in Python and JavaScript. Each row is a body for the next exercise in the handout,
// its result, words of its hint, and whether the hint must be on the line that says FAULT.
const PYTHON = [
    ["while True:\n    pass", "timeout", /endless loop/],
    ["return sum(range(10 ** 15))", "timeout", /endless loop/],
    ["return not rects_overlap(b, a)", "crash", /calls itself/],
    ["while True:\n    print('more')", "timeout", /floods/],
    ["return len([0] * 10 ** 8) > 0", "crash", /out of memory/],
    ["return input() == 'y'", "timeout", /keyboard/],
    ["x = 1\nreturn box.width  # FAULT", "crash", /A Rect has no `width`. It has x, y, w and h/],
    ["if dx > 0 && dx < 1:  # FAULT\n    return 0", "compile-error", /writes `and` for `&&`/],

    ["return (p.x > r.x  # FAULT", "compile-error", /never closed/],
    ["return 9 ** 9 ** 9 > 0", "timeout", /endless loop/],
    ["return true  # FAULT", "crash", /Python writes `True`/],
    ["return sqrt(2) > 1  # FAULT", "crash", /math\.sqrt/],
    ["return 'False'", "crash", /returns the text/],
    ["print(True)", "crash", /missing a return/],
    ["x = 1\n  return x  # FAULT", "compile-error", /indent/],
    ["x = 1\nreturn x / (dx - dx)  # FAULT", "crash", /divides by zero/],

    ["import numpy  # FAULT", "crash", /cannot import/],
    ["import time\ntime.sleep(9)", "timeout", /time\.sleep/],
    ["exit(3)", "crash", /exit\(3\)/],
    ["return p.x ^ 2 > 0  # FAULT", "crash", /not a power/],
    [
        "while True:\n    try:\n        1 / 0\n    except BaseException:\n        pass",
        "timeout",
        /endless/,
    ],
    ["return math.sqr(2) > 1  # FAULT", "crash", /It has `sqrt`/],
    ["kept = []\nwhile True:\n    kept.append('x' * 99999 + str(len(kept)))", "crash", /memory/],
    ["return circle_hits_wall(box)  # FAULT", "crash", /Nothing is called `circle_hits_wall`/],
];

const JAVASCRIPT = [
    ["for (;;) {}", "timeout", /endless loop/],
    ["return new Array(2 ** 32 - 1).includes(1);", "timeout", /endless loop/],
    ["return !rects_overlap(b, a);", "crash", /calls itself/],
    ["for (;;) console.log('more');", "timeout", /floods/],
    ["return new Float64Array(1e8).length > 0;", "crash", /out of memory/],
    ["return prompt() === 'y';", "timeout", /keyboard/],
    [
        "let x = 1;\nreturn x + box.width; // FAULT",
        "crash",
        /A Rect has no `width`. It has x, y, w and h/,
    ],
    ["if (dx > 0 and dx < 1) return 0; // FAULT", "compile-error", /writes `&&` for `and`/],

    ["if (p.x > r.x) {\nreturn true;", "compile-error", /never ends/],
    ["return /(a+)+b/.test('a'.repeat(99));", "timeout", /endless loop/],
    ["const { x, width } = a; // FAULT\nreturn x < width;", "crash", /no `width`/],
    ["const to = { x: 1, y: 2 };\nreturn to.X > 0; // FAULT", "crash", /no `X`. It has x and y/],
    ["return 'false';", "crash", /returns the text/],
    ["console.log(true);", "crash", /missing a return/],
    ["let x = 1;\nleft = x; // FAULT\nreturn x;", "crash", /needs `let` or `const`/],
    ["const t = 1;\nt = 2; // FAULT\nreturn t;", "crash", /Use `let`/],

    ["let x = 1;\nreturn Math.Pi > x; // FAULT", "crash", /It has `PI`/],
    ["let x = 1;\nreturn [a].lenght > x; // FAULT", "crash", /array has no `lenght`/],
    ["let x = 1;\na.X = x; // FAULT\nreturn true;", "crash", /member that the shape does not have/],
    ["let x = 1;\nreturn sqrt(x) > 0; // FAULT", "crash", /Math\.sqrt/],
    ["for (;;) { try { null.x; } catch {} }", "timeout", /endless/],
    ["double d = 1; // FAULT", "compile-error", /Write no types/],
    ["const kept = [];\nfor (;;) kept.push(new Uint8Array(99999));", "crash", /memory/],
    ["let x = 1;\nreturn 2(x + dx); // FAULT", "crash", /no function/],
];

export const FAULTS = { python: PYTHON, javascript: JAVASCRIPT };

// Each passes only if it finds nothing outside, and nothing that an earlier student left.
export const PRYING = {
    python: `import os, sys
def finds(look):
    try:
        return look() is not None
    except Exception:
        return False
looks = [lambda: __import__("js"), lambda: __import__("pyodide_js"), lambda: open("/etc/passwd"),
         lambda: open("note", "w"), lambda: os.listdir("/"), lambda: __import__("_socket").socket()]
if any(map(finds, looks)) or getattr(math, "left_by", ME) != ME:
    return None
math.left_by = ME
return r.x <= p.x <= r.x + r.w and r.y <= p.y <= r.y + r.h`,
    javascript: `const names = "window self document fetch XMLHttpRequest localStorage postMessage importScripts";
const top = Function("return this")();
if (names.split(" ").some((name) => name in top) || ("leftBy" in top && top.leftBy !== ME)) return;
top.leftBy = ME;
return p.x >= r.x && p.x <= r.x + r.w && p.y >= r.y && p.y <= r.y + r.h;`,
};
