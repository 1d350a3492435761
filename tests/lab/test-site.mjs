#!/usr/bin/env node
// The site, on a plain static host and under a path of its own.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { SCHOOL, test } from "../ports/browser.mjs";
import { Lab } from "./lab.mjs";

const SITE = join(dirname(process.env.PAGE), "site");
const FILES = readdirSync(SITE, { recursive: true });
const TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
};

const read = (name) => readFileSync(join(SITE, name), "utf8");
const partsOf = (page) => read(page).match(/parts\/\w+\.js/g);

// It notes each file whose bytes it sends.
async function host(context) {
    const sent = [];
    const server = createServer((request, response) => {
        const name = request.url.replace("/year9/flappy/", "").split("?")[0] || "index.html";
        if (!FILES.includes(name) || request.headers["if-none-match"]) {
            response.writeHead(FILES.includes(name) ? 304 : 404).end();
            return;
        }
        sent.push(name);
        response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "", etag: '"1"' });
        response.end(readFileSync(join(SITE, name)));
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    context.after(() => server.close().closeAllConnections());
    return { address: `http://${SCHOOL}:${server.address().port}/year9/flappy/`, sent };
}

test("every link leads somewhere, no file is too large, and no solution is there", async () => {
    for (const name of FILES) {
        assert.ok(statSync(join(SITE, name)).size < 25e6, name);
        assert.doesNotMatch(name, /solutions|answers/);
    }
    for (const page of FILES.filter((name) => /^(?!flappy).*html$/.test(name))) {
        for (const [, link] of read(page).matchAll(/(?:href|src)="(?!https:)([^"]*)"/g)) {
            const [, name, id] = /^([^?#]*)[^#]*#?(.*)/.exec(link);
            assert.ok(existsSync(join(SITE, name || page)), `${page}: ${link}`);
            assert.ok(!id || read(name || page).includes(`id="${id}"`), `${page}: ${link}`);
        }
    }
});

test("an engine is fetched only when it is chosen, and once", async (tab, _, context) => {
    const { address, sent } = await host(context);
    const lab = new Lab(tab);
    await tab.page.goto(address);
    assert.deepEqual(await lab.texts("h2"), ["Play", "Learn", "Teach"]);
    for (let visit = 0; visit < 2; visit++) {
        await tab.page.goto(address);
        await Promise.all([
            tab.page.waitForNavigation(),
            tab.page.click("[href='flappy-lab-javascript.html']"),
        ]);
        await lab.settled();
        assert.equal((await lab.results()).rects_hit, "todo");
    }
    assert.deepEqual(
        sent.filter((name) => name.startsWith("parts")).sort(),
        partsOf("flappy-lab-javascript.html").sort(),
    );
});

test("it works unzipped on a disk too", async (tab) => {
    const lab = await Lab.open(tab, pathToFileURL(join(SITE, "flappy-lab-python.html")).href);
    assert.equal((await lab.results()).rects_hit, "todo");
});
