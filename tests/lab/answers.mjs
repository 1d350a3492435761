// The labelled answers in tests/answers, as C files. tests/support/answers.sh gives their format.
import { readFileSync, readdirSync } from "node:fs";

const INCLUDES = "#include <math.h>\n#include <stdio.h>\n#include <stdlib.h>\n";
const EXTRAS = ["first_hit", "bounce_x", "shadow_overlap"];

export const ANSWERS = readdirSync("tests/answers").flatMap((list) =>
    readFileSync(`tests/answers/${list}`, "utf8")
        .split(/^== /m)
        .slice(1)
        .map((text) => ({
            list,
            exercise: text.split(" ")[0],
            code: text.slice(text.indexOf("\n") + 1),
        })),
);

const functionsIn = (code) => code.match(/(?<=^\w[\w ]* )\w+(?=\()/gm) ?? [];

// Answers share a file where their functions have different names, as each file takes a while.
export const ANSWER_FILES = [];
for (const { list, exercise, code } of ANSWERS) {
    const header = EXTRAS.includes(exercise) ? "extra.h" : "exercises.h";
    const hasRoom = (file) =>
        file.list === list &&
        file.header === header &&
        !functionsIn(file.source).some((f) => functionsIn(code).includes(f));
    if (!ANSWER_FILES.some(hasRoom)) {
        const name = list.replace(".txt", `-${ANSWER_FILES.length + 1}.c`);
        ANSWER_FILES.push({
            list,
            header,
            name,
            source: `#include "${header}"\n${INCLUDES}`,
            answered: [],
        });
    }
    const file = ANSWER_FILES.find(hasRoom);
    file.source += code;
    file.answered.push(exercise);
}
