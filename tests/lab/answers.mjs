// Makes C files of the typical answers in tests/answers.
import { readFileSync, readdirSync } from "node:fs";
import { SOLUTIONS } from "./lab.mjs";

const INCLUDES =
    '#include "exercises.h"\n#include <math.h>\n#include <stdio.h>\n#include <stdlib.h>\n';
const HEADINGS = new Map(
    [...SOLUTIONS.matchAll(/^(?:bool|double) (\w+)\(.*/gm)].map(([line, name]) => [name, line]),
);

// Where an answer calls an exercise other than itself, it gets the solution.
const solved = (text, except) =>
    text.replace(/\b\w+(?=\()/g, (name) =>
        HEADINGS.has(name) && name !== except ? `solved_${name}` : name,
    );

// Lists of bodies. File N has the Nth answer to each exercise.
function filesOfBodies(text) {
    const files = [];
    const counts = {};
    for (const [, name, body] of text.matchAll(/^(\w+) \|.*\n((?: .*\n)+)/gm)) {
        const place = (counts[name] = (counts[name] ?? -1) + 1);
        files[place] ??= { source: INCLUDES + solved(SOLUTIONS), answered: [] };
        files[place].source += `${HEADINGS.get(name)}\n${solved(body, name)}}\n`;
        files[place].answered.push(name);
    }
    return files;
}

// Lists of whole functions, each under a line that starts with "==".
function filesOfFunctions(text) {
    return text
        .split(/^== /m)
        .slice(1)
        .map((answer) => ({
            source: INCLUDES + answer.slice(answer.indexOf("\n") + 1),
            answered: [answer.split(" ")[0]],
        }));
}

export const ANSWER_FILES = readdirSync("tests/answers").flatMap((list) => {
    const text = readFileSync(`tests/answers/${list}`, "utf8");
    const files = /^== /m.test(text) ? filesOfFunctions(text) : filesOfBodies(text);
    return files.map((file, i) => ({ ...file, name: list.replace(".txt", `-${i + 1}.c`) }));
});
