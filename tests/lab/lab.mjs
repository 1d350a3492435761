// What the lab's tests and its benchmark share: using the page as a student does.
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { ADDRESS, PATIENCE_MILLISECONDS, SCHOOL } from "../ports/launch.mjs";

export const WINDOW = { width: 1366, height: 650 };
export const HANDOUT = readFileSync("assets/exercises/exercises.c", "utf8");
export const SOLUTIONS = readFileSync("docs/solutions/exercises.c", "utf8");
export const SCRATCH = mkdtempSync(join(tmpdir(), "lab-"));

export const GAME_TITLE = `document.querySelector("#game iframe")?.contentDocument.title`;

const inLanguage = (page, language) =>
    language === "c" ? page : page.replace(/\.html$/, `-${language}.html`);
export const pathOf = (language) => inLanguage(process.env.PAGE, language);
export const addressOf = (language) => inLanguage(ADDRESS, language);

export function scratchFile(name, contents) {
    writeFileSync(join(SCRATCH, name), contents);
    return join(SCRATCH, name);
}

// The handout, with these bodies for its functions.
export const handoutWith = (bodies, before = "") =>
    HANDOUT.replace(/(\w+)(\(.*\) \{\n {4})return TODO;/g, (stub, name, heading) =>
        name in bodies ? name + heading + bodies[name] : stub,
    ).replace("#include <stdio.h>\n", (line) => line + before);

export const flappyCheck = (...words) =>
    spawnSync(process.env.FLAPPY, ["check", ...words], { encoding: "utf8", cwd: SCRATCH }).stdout;

// Serves the page over plain http until the test ends, and notes what is asked for. At /framed it is
// inside a sandboxed frame.
export async function serve(context, language = "c") {
    const asked = [];
    const server = createServer((request, response) => {
        asked.push(request.url);
        response.setHeader("content-type", "text/html");
        const inner = request.url.replace("/framed", "/lab.html");
        response.end(
            inner === request.url
                ? readFileSync(pathOf(language))
                : `<link rel=icon href=data:,><iframe sandbox=allow-scripts width=1300 height=600 src="${inner}"></iframe>`,
        );
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    context.after(() => server.close().closeAllConnections());
    return { address: `http://${SCHOOL}:${server.address().port}/lab.html`, asked };
}

export class Lab {
    constructor(tab) {
        this.tab = tab;
        this.page = tab.page;
        this.page.setDefaultTimeout(180_000);
    }

    static async open(tab, address = ADDRESS) {
        const lab = new Lab(tab);
        await lab.page.setViewport(WINDOW);
        await lab.page.goto(address);
        await lab.settled();
        return lab;
    }

    until(expression) {
        return this.page.waitForFunction(expression, { polling: 50 });
    }

    // Until every check has ended, and the map is drawn.
    settled() {
        return this.until(
            `document.querySelectorAll("#steps[aria-busy=false], #picture[aria-busy=false]").length === 2`,
        );
    }

    text(selector) {
        return this.page.$eval(selector, (node) => node.textContent);
    }

    texts(selector) {
        return this.page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent));
    }

    results() {
        return this.page.$$eval(".step", (steps) =>
            Object.fromEntries(
                steps.map((step) => [step.id.slice("step-".length), step.dataset.result]),
            ),
        );
    }

    // A longer key shrinks the picture, whose map is then drawn again, so this waits as it reads.
    async shades() {
        const shades = await this.until(`picture.getAttribute("aria-busy") === "false" &&
            [...map.querySelectorAll("[data-shade]")].map((area) => area.dataset.shade).sort()`);
        return shades.jsonValue();
    }

    async choose(name) {
        await this.page.click(`#step-${name}`);
        await this.settled();
    }

    async check() {
        await this.tab.press("Control+Enter");
        await this.settled();
    }

    // Types over the TODO of an exercise, and checks it.
    async answer(name, expression) {
        await this.choose(name);
        await this.page.keyboard.type(expression);
        await this.check();
    }

    async pick(input, ...paths) {
        await (await this.page.$(input)).uploadFile(...paths);
    }

    // Opens a file in place of whatever is there.
    async load(source) {
        const isThere = `["exercises.c", "extra.c"].some((file) =>
            localStorage["flappy-lab/" + file] === ${JSON.stringify(source)})`;
        await this.pick("#open-file", scratchFile("opened.c", source));
        await this.until(`question.open || ${isThere}`);
        if (await this.page.evaluate("question.open")) {
            await this.page.click("#question-yes");
        }
        await this.until(isThere);
        await this.settled();
    }

    // Puts this text in the editor, and does not check it.
    async paste(source) {
        await this.page.focus(".cm-content");
        await this.page.keyboard.down("Control");
        await this.page.keyboard.press("a");
        await this.page.keyboard.up("Control");
        await this.page.evaluate(`document.activeElement.dispatchEvent(
            Object.assign(new Event("paste", { bubbles: true, cancelable: true }), {
                clipboardData: { getData: () => ${JSON.stringify(source)} },
            }),
        )`);
    }

    // Presses the first key on Get ready, and the second in flight. A busy machine can pause the game.
    async reachInspector(keys) {
        for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; await sleep(30)) {
            const title = await this.page.evaluate(GAME_TITLE);
            if (/Inspector/.test(title)) {
                return;
            }
            const key = /Paused/.test(title) ? "p" : keys[/Get ready/.test(title) ? 0 : 1];
            await (key && this.tab.press(key));
        }
        throw new Error("the inspector never opened");
    }

    back() {
        return this.page.evaluate("history.back()");
    }

    // The name and the bytes of the file that `action` downloads.
    async downloaded(action) {
        await this.page.evaluate(`{
            const create = (window.realCreate ??= URL.createObjectURL);
            URL.createObjectURL = (blob) => create(window.lastBlob = blob);
            HTMLAnchorElement.prototype.click = function () { window.lastName = this.download; };
            window.lastName = undefined;
        }`);
        await action();
        await this.until("window.lastName");
        const bytes = await this.page.evaluate(
            "lastBlob.arrayBuffer().then((all) => [...new Uint8Array(all)])",
        );
        return { name: await this.page.evaluate("lastName"), bytes: Buffer.from(bytes) };
    }

    async code() {
        return (await this.downloaded(() => this.page.click("#download"))).bytes.toString();
    }
}
