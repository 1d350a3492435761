// The ideas in ideas.txt, and students' files made of them.
import { readFileSync } from "node:fs";

export const ENDINGS = { c: "c", python: "py", javascript: "js" };
export const EXTRAS = ["first_hit", "bounce_x", "shadow_overlap"];

export const asset = (name, language) =>
    readFileSync(`assets/exercises/${name}.${ENDINGS[language]}`, "utf8");

// The handout, or another text, with these bodies for its functions.
export function written(language, bodies, text = undefined) {
    text ??= asset(EXTRAS.includes(Object.keys(bodies)[0]) ? "extra" : "exercises", language);
    for (const [name, body] of Object.entries(bodies)) {
        const whole = new RegExp(`(^\\w+ ${name}\\(.*\\n)(\\n*    .*\\n)+`, "m");
        const indented = `    ${body.trim().replaceAll("\n", "\n    ")}\n`;
        text = text.replace(whole, (_, heading) => heading + indented);
    }
    return text;
}

export const IDEAS = readFileSync("tests/lab/ideas.txt", "utf8")
    .split(/^== /m)
    .slice(1)
    .map((text) => {
        const [label, c, python, javascript] = text.split(/^--\n/m);
        const [exercise, result, mistake, placed] = label.split("|").map((part) => part.trim());
        return { exercise, result, mistake, placed, bodies: { c, python, javascript } };
    });
