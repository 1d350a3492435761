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

    ["return p.x > r.x\n    and p.y > r.y  # FAULT", "compile-error", /brackets around the whole/],
    ["return if a.x > b.x:  # FAULT\n    pass", "compile-error", /Take out the first `return`/],
    ["return a.x > b.x and < b.w  # FAULT", "compile-error", /both its sides/],
    ["return p.x in range(c.x, c.r)  # FAULT", "crash", /Only whole numbers/],
    ["return math.sqrt(-1 - a.r) > 0  # FAULT", "crash", /root of a negative/],
    ["return c[0] > 0  # FAULT", "crash", /no list/],
    ["max = dx\nreturn max(dx, 0)  # FAULT", "crash", /calls a number/],
    [
        '# a """ in a comment\nx = 1\n return (dx > 0 and  # FAULT\n    x)',
        "compile-error",
        /indent does/,
    ],
];

// Rows of the same form, but each has the whole text of its function, and of that one's helpers.
const PYTHON_FILE = [
    [
        "def within(low, x, high):  # FAULT\n    low <= x <= high\n\ndef point_in_rect(p, r):\n" +
            "    if within(r.x, p.x, r.x + r.w) and within(r.y, p.y, r.y + r.h):\n" +
            "        return True\n    return False",
        "fail",
        /within has no `return`, but point_in_rect needs/,
    ],
    ["def rects_hit(a, b):\n    return a.x < 1 +  # FAULT", "compile-error", /cannot read/],
    [
        "def rects_overlap(a, b):\n    return True\n\ndef rects_overlap(a, b):  # FAULT\n    return TODO",
        "todo",
        /two functions called rects_overlap/,
    ],
    [
        "def square(x):\n    return x * x\n\nNONE = square(0)\n\ndef point_in_circle(p, c):\n" +
            "    gap = square(p.x - c.x) + square(p.y - c.y) - square(c.r)\n    return gap <= NONE\n\n" +
            "def gap(:\n    pass",
        "pass",
    ],
    ["def circles_hit(a, b):\n    return TODO  # FAULT\n    return True", "todo", /still here/],
    [
        "def other():\n    def circle_hits_rect(c, r):  # FAULT\n        return True",
        "todo",
        /inside other code/,
    ],
    [
        "def snap_x(box, wall, dx):\n    moved = box  # FAULT\n    moved.x += dx\n" +
            "    if (moved.x < wall.x + wall.w and wall.x < moved.x + box.w\n" +
            "            and box.y < wall.y + wall.h and wall.y < box.y + box.h):\n" +
            "        return wall.x - box.w if dx > 0 else wall.x + wall.w\n    return box.x + dx",
        "fail",
        /hands on `box` itself/,
    ],
    [
        "def when(dx):\n    if dx > 0:\n        return 0\n\ndef sweep_x(box, wall, dx):\n    return when(dx)\n\n" +
            "def main():\n    print(rects_hit(Rect(0, 0, 1, 1), Rect(0, 0, 1, 1)))\n\n" +
            "c = rects_hit(Rect(0, 0, 1, 1), Rect(0, 0, 1, 1))\nprint(c)\nmain()",
        "crash",
        /same is so of a function that it calls/,
    ],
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
    ["let x = 1;\nleft = x; // FAULT\nreturn x;", "crash", /starts with `let` or `const`/],
    ["const t = 1;\nt = 2; // FAULT\nreturn t;", "crash", /Use `let`/],

    ["let x = 1;\nreturn Math.Pi > x; // FAULT", "crash", /It has `PI`/],
    ["let x = 1;\nreturn [a].lenght > x; // FAULT", "crash", /array has no `lenght`/],
    ["let x = 1;\na.X = x; // FAULT\nreturn true;", "crash", /member that the shape does not have/],
    ["let x = 1;\nreturn sqrt(x) > 0; // FAULT", "crash", /Math\.sqrt/],
    ["for (;;) { try { null.x; } catch {} }", "timeout", /endless/],
    ["double d = 1; // FAULT", "compile-error", /Write no types/],
    ["const kept = [];\nfor (;;) kept.push(new Uint8Array(99999));", "crash", /memory/],
    ["let x = 1;\nreturn 2(x + dx); // FAULT", "crash", /no function/],

    [
        "console.table(p);\nalert(1);\nconst [q] = structuredClone([p]);\n" +
            "return q.x >= r.x && q.x <= r.x + r.w && q.y >= r.y && q.y <= r.y + r.h;",
        "pass",
    ],
    ["const e = {};\ne.right = a.x + a.w;\nreturn e.rigth > b.x; // FAULT", "crash", /no `rigth`/],
    ["return if (a.x > b.x) {} // FAULT", "compile-error", /Take out the first `return`/],
    [
        "const r = {};\nif (Math.hypot(p.x - c.x, p.y - c.y) > c.r) r.apart = true;\nreturn !r.apart;",
        "pass",
    ],
    ["if (a.r) {\n    let d = 1;\n}\nreturn d > 0; // FAULT", "crash", /ends with its `{ }`/],
    ["return c.x > r.x && < r.w; // FAULT", "compile-error", /both its sides/],
    ["return structuredClone(box).width; // FAULT", "crash", /no `width`/],
    ["if (dx > 9) {\n    return\n    console.log(dx)\n}\nreturn 9;", "crash", /missing a return/],
];

const JAVASCRIPT_FILE = [
    [
        "const within = (low, x, high) => { low <= x && x <= high }; // FAULT\n" +
            "function point_in_rect(p, r) {\n" +
            "    return within(r.x, p.x, r.x + r.w) && within(r.y, p.y, r.y + r.h);\n}",
        "crash",
        /within has no `return`, but point_in_rect needs/,
    ],
    ["function rects_hit(a, b) {\n    return a.x => b.x; // FAULT\n}", "compile-error", /`>=`/],
    [
        "function rects_overlap(a, b) {\n    return // FAULT\n        a.x < b.x;\n}",
        "compile-error",
        /ends with its line/,
    ],
    [
        "class Arrow {\n    dx = 1;\n}\nfunction point_in_circle(p, c) {\n" +
            "    return new Arrow().x > 0; // FAULT\n}",
        "crash",
        /has no `x`. It has dx/,
    ],
    ["function circles_hit(a, b) {\n    return a.r.x > 0; // FAULT\n}", "crash", /of a number/],
    [
        "function circle_hits_rect(c, r) {\n    return Math.max([c.x, r.x]) > 0; // FAULT\n}",
        "crash",
        /`Math.max` takes numbers/,
    ],
    [
        "function snap_x(box, wall, dx) {\n    const moved = box; // FAULT\n    moved.x += dx;\n" +
            "    if (moved.x < wall.x + wall.w && wall.x < moved.x + box.w &&\n" +
            "        box.y < wall.y + wall.h && wall.y < box.y + box.h)\n" +
            "        return dx > 0 ? wall.x - box.w : wall.x + wall.w;\n    return box.x + dx;\n}",
        "fail",
        /hands on `box` itself/,
    ],
    [
        "function sweep_x(box, wall, dx) {\n    if (dx => 0) return 0; // FAULT\n    return 1;\n}\n" +
            "const c = rects_hit(new Rect(), new Rect());\nconsole.log(c);",
        "compile-error",
        /makes a function/,
    ],
];

export const FAULTS = { python: PYTHON, javascript: JAVASCRIPT };
export const FAULTY_FILES = { python: PYTHON_FILE, javascript: JAVASCRIPT_FILE };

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
