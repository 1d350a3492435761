// Runs each JavaScript listing, alone and as it is copied, on the lines that cases.c prints.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

// A result as a flat list, however it is nested.
const numbers = (value) =>
    value && typeof value === "object" ? Object.values(value).flatMap(numbers) : [value];

const agree = (got, expected) =>
    got === expected || (typeof got === "number" && Math.abs(got - expected) < 1e-9);

const [listings, cases] = process.argv.slice(2).map((path) => readFileSync(path, "utf8"));
const functions = {};
for (const [, name, text] of listings.matchAll(/^@(\w+)\.mjs \d+\n([^@]*)/gm)) {
    functions[name] = runInNewContext(`${text}\n${name}`);
}
const lines = cases.trim().split("\n");
for (const line of lines) {
    const [name, args, expected] = JSON.parse(line);
    const result = functions[name](...args);
    const got = numbers(name.startsWith("frame_") ? args[0] : result);
    if (!numbers(expected).every((value, i) => agree(got[i], value))) {
        throw new Error(`JavaScript gives ${got} for ${line}`);
    }
}
console.log(`ok    ${lines.length} cases in JavaScript`);
