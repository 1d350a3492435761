// What the page's tests share: a fresh profile for each test, and ways to wait for the game. They
// leave pictures in $SCREENSHOTS.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test as nodeTest } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ADDRESS, PATIENCE_MILLISECONDS, launch } from "./launch.mjs";

export { ADDRESS, IS_FIREFOX, SCHOOL } from "./launch.mjs";

const { BROWSER, FLAPPY, SCREENSHOTS } = process.env;

// With these, one flap scores a point or two before the bird meets the ground.
export const EASY =
    "seed=1&set=bird.gravity=25&set=bird.flap_speed=20&set=pipes.gap=1000&set=pipes.speed=400";
// With these, one flap scores within three seconds, and the bird floats on for half a minute.
export const FLOATING =
    "seed=1&set=bird.gravity=1&set=bird.flap_speed=10&set=pipes.gap=1000&set=pipes.speed=1000";

export const linux = (...words) => execFileSync(FLAPPY, words, { encoding: "utf8" });
export const stored = (name) => `localStorage["/libsdl/flappy/${name}"]`;

// Returns what `look` gives as soon as that is true. A look may fail while a page loads.
export async function eventually(look, what = look) {
    for (const deadline = Date.now() + PATIENCE_MILLISECONDS; Date.now() < deadline; await sleep(30)) {
        const value = await look().catch(() => false);
        if (value) {
            return value;
        }
    }
    throw new Error(`never true: ${what}`);
}

class Tab {
    complaints = []; // errors that the page threw or logged
    logged = []; // its other messages

    constructor(page) {
        this.page = page;
        this.frame = page.mainFrame();
        page.setDefaultTimeout(PATIENCE_MILLISECONDS);
        page.on("pageerror", (error) => this.complaints.push(error.message));
        page.on("console", (line) => (line.type() === "error" ? this.complaints : this.logged).push(line.text().slice(0, 200)));
    }

    evaluate(...what) {
        return this.frame.evaluate(...what);
    }

    until(expression) {
        return eventually(() => this.evaluate(expression), expression);
    }

    onScreen(name) {
        return this.until(`document.title === "Flappy${name && ` - ${name}`}"`);
    }

    async frames(count) {
        for (let i = 0; i < count; i++) {
            await this.evaluate("new Promise(requestAnimationFrame)");
        }
    }

    async loaded() {
        await this.until(`!window.isOld && (!document.getElementById("canvas")
            ? document.querySelector("[data-shapes]") !== null : canvas.width !== 300 || !problem.hidden)`);
        await this.frames(3);
    }

    // Does something that loads a page, and waits for that page.
    async leaveBy(action) {
        await this.evaluate("window.isOld = true");
        await action();
        await this.loaded();
    }

    visit(query, address = ADDRESS) {
        return this.leaveBy(() => this.page.goto(`${address}?${query}`));
    }

    reload() {
        return this.leaveBy(() => this.evaluate("void setTimeout(() => location.reload())"));
    }

    // `keys` is such as "Tab" or "Control+s".
    async press(keys) {
        const each = keys.split("+");
        for (const key of each) {
            await this.page.keyboard.down(key);
        }
        for (const key of each.reverse()) {
            await this.page.keyboard.up(key);
        }
        await this.frames(3).catch(() => {}); // the key may have left the page
    }

    // The game ignores input that comes just after a change of screen, so this tries until it works.
    reach(screen, action) {
        return eventually(async () => {
            const isThere = (await this.evaluate("document.title")) === `Flappy${screen && ` - ${screen}`}`;
            return isThere || (await action(), await this.frames(3), false);
        }, `on the screen '${screen}'`);
    }

    async takeOff() {
        await this.reach("Get ready", () => this.press("Enter"));
        await this.press("w");
    }

    takeOffBy(flap) {
        return this.reach("Playing", async () =>
            (await this.evaluate("document.title")) === "Flappy - Get ready" ? flap() : this.keepFlying());
    }

    // A busy machine can stall a frame, which pauses the game.
    async keepFlying() {
        const title = await this.evaluate("document.title");
        if (title === "Flappy - Paused") {
            await this.press("p");
        }
        return title === "Flappy - Playing";
    }

    // For four seconds, not counting pauses.
    async flyAWhile() {
        let flown = 0;
        await eventually(async () => {
            const start = Date.now();
            await this.frames(5);
            flown += (await this.keepFlying()) ? Date.now() - start : 0;
            return flown >= 4000;
        });
    }

    async playUntilCrash() {
        await this.takeOff();
        await this.reach("Game over", () => this.keepFlying());
    }

    screenshot(name) {
        return this.page.screenshot({ path: join(SCREENSHOTS, `${BROWSER}-${name}.png`) });
    }

    // A blank page packs into a few kilobytes.
    showsAPicture(name) {
        return eventually(async () => (await this.screenshot(name)).length > 8000, `${name} is drawn`);
    }
}

let browser;
after(async () => (await browser)?.close());

// The body is given a tab, and a way to open another. No tab may throw or log an error.
export function test(name, body, { skip, ...ownBrowser } = {}) {
    nodeTest(name, { skip }, async (context) => {
        const isShared = Object.keys(ownBrowser).length === 0;
        const using = await (isShared ? (browser ??= launch()) : launch(ownBrowser));
        const profile = await using.createBrowserContext();
        const tabs = [];
        const openTab = async () => tabs[tabs.push(new Tab(await profile.newPage())) - 1];
        try {
            await body(await openTab(), openTab, context);
            assert.deepEqual(tabs.flatMap((tab) => tab.complaints), []);
        } finally {
            await (isShared ? profile : using).close();
        }
    });
}
