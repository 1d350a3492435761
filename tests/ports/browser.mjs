// Drives headless Chromium through its DevTools protocol, over a pipe.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const FLAGS = [
    "--headless",
    "--remote-debugging-pipe",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--enable-unsafe-swiftshader",
    ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
];

const KEYS = {
    Space: { key: " ", windowsVirtualKeyCode: 32 },
    Tab: { key: "Tab", windowsVirtualKeyCode: 9 },
    Escape: { key: "Escape", windowsVirtualKeyCode: 27 },
    ArrowRight: { key: "ArrowRight", windowsVirtualKeyCode: 39 },
    F2: { key: "F2", windowsVirtualKeyCode: 113 },
    KeyC: { key: "c", windowsVirtualKeyCode: 67 },
    KeyI: { key: "i", windowsVirtualKeyCode: 73 },
    KeyQ: { key: "q", windowsVirtualKeyCode: 81 },
};

export class Browser {
    events = [];
    #profile = mkdtempSync(join(tmpdir(), "chromium-"));
    #waiting = new Map();
    #lastId = 0;
    #child;
    #session;

    async open(flags = []) {
        this.#child = spawn("chromium", [...FLAGS, ...flags, `--user-data-dir=${this.#profile}`], {
            stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
        });
        let unread = "";
        this.#child.stdio[4].setEncoding("utf8").on("data", (text) => {
            const messages = (unread + text).split("\0");
            unread = messages.pop();
            messages.forEach((message) => this.#receive(JSON.parse(message)));
        });
        const { targetId } = await this.send("Target.createTarget", { url: "about:blank" });
        const attached = await this.send("Target.attachToTarget", { targetId, flatten: true });
        this.#session = attached.sessionId;
        for (const domain of ["Page", "Network", "Runtime"]) {
            await this.send(`${domain}.enable`);
        }
        await this.send("Emulation.setFocusEmulationEnabled", { enabled: true });
        return this;
    }

    async close() {
        this.#session = undefined;
        this.send("Browser.close");
        await once(this.#child, "exit");
        rmSync(this.#profile, { recursive: true, force: true, maxRetries: 5 });
    }

    #receive(message) {
        const promise = this.#waiting.get(message.id);
        if (!promise) {
            this.events.push(message);
        } else if (message.error) {
            promise.reject(new Error(message.error.message));
        } else {
            promise.resolve(message.result);
        }
    }

    send(method, params = {}) {
        const id = ++this.#lastId;
        const message = { id, method, params, sessionId: this.#session };
        this.#child.stdio[3].write(`${JSON.stringify(message)}\0`);
        return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
    }

    async evaluate(expression) {
        const how = { expression, awaitPromise: true, returnByValue: true };
        const { result, exceptionDetails } = await this.send("Runtime.evaluate", how);
        if (exceptionDetails) {
            throw new Error(result.description);
        }
        return result.value;
    }

    // Returns the expression's value as soon as it has a true one.
    async until(expression) {
        for (const deadline = Date.now() + 20_000; Date.now() < deadline; await sleep(50)) {
            const value = await this.evaluate(expression).catch(() => false); // while it loads
            if (value) {
                return value;
            }
        }
        throw new Error(`never true: ${expression}`);
    }

    async frames(count) {
        for (let i = 0; i < count; i++) {
            await this.evaluate("new Promise(requestAnimationFrame)");
        }
    }

    async press(code) {
        await this.send("Input.dispatchKeyEvent", { type: "rawKeyDown", code, ...KEYS[code] });
        await this.send("Input.dispatchKeyEvent", { type: "keyUp", code, ...KEYS[code] });
        await this.frames(3);
    }

    async tap(x, y) {
        await this.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
        await this.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
        await this.frames(3);
    }

    async click(x, y) {
        for (const type of ["mouseMoved", "mousePressed", "mouseReleased"]) {
            await this.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1 });
        }
        await this.frames(3);
    }

    async screenshot(file) {
        const { data } = await this.send("Page.captureScreenshot");
        writeFileSync(file, data, "base64");
        return data;
    }
}
