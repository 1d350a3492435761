#!/usr/bin/env node
// Whatever a link's query holds, it is read or refused, and gives the program only our options.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { test } from "node:test";

// Node would take the .js file for a script, and not for a module.
const { commandLine, joinKeys, pairsOf, queryOf, readLink } = await import(
    `data:text/javascript;base64,${readFileSync("packaging/web/link.js", "base64")}`);

const OURS = "lesson shapes page theme edges code hide-code hide-verdict no-zoom worksheet key seed preset set".split(" ");
const junk = fc.string({ unit: fc.constantFrom(..."a1 -=&+%2,:#?\0é😀"), maxLength: 5 });
const key = fc.oneof(fc.constantFrom(...OURS), fc.mixedCase(fc.constantFrom(...OURS)), junk);
const value = fc.oneof(fc.constantFrom("dark", " Light", "no", "--help", "%26record=x"), junk);
const queries = fc.array(fc.tuple(key, value), { maxLength: 4 })
    .map((pairs) => pairs.map((pair) => pair.join("=")).join("&"));

const forEachLink = (check) => fc.assert(fc.property(queries, (query) => {
    let link;
    try {
        link = readLink(query);
    } catch (refusal) {
        return assert.match(refusal.message, /a lesson or the game, but not both/);
    }
    check(link, query);
}), { seed: 1, numRuns: 5000 });

test("every key is ours or the site's, and only ours become options", () => forEachLink((link, query) => {
    assert.equal(link.ours.length + link.foreign.length, pairsOf(query).length);
    const words = commandLine(link);
    for (const option of words.slice(1, words.indexOf("--"))) {
        assert.match(option, new RegExp(`^--(${OURS.join("|")})(=|$)`));
    }
}));

test("on any screen, the address reads back as that screen", () => forEachLink((link) => {
    const screens = [[], [["seed", "7"]], [["lesson", ""]], [["lesson", "boxes"], ["page", "2"]]];
    for (const ours of link.command === "worksheet" ? [] : [link.ours, ...screens]) {
        assert.deepEqual(readLink(queryOf(joinKeys(ours, link.foreign))).ours, ours);
    }
}));
