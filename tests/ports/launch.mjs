// Starts the browser that $BROWSER names, for the page in $PAGE.
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

const { BROWSER, PAGE } = process.env;

export const PATIENCE_MILLISECONDS = 60_000;
export const ADDRESS = pathToFileURL(PAGE).href;
export const IS_FIREFOX = BROWSER.startsWith("firefox");
// Both browsers take this name for 127.0.0.1, yet trust it no more than any site on plain http.
export const SCHOOL = "school.test";

export function launch({ webGl = true } = {}) {
    const firefox = {
        browser: "firefox",
        extraPrefsFirefox: {
            "network.dns.localDomains": SCHOOL,
            "network.proxy.type": 0,
            "webgl.disabled": !webGl,
        },
    };
    const chromium = {
        args: [
            "--disable-component-update",
            "--disable-quic",
            "--no-proxy-server",
            `--host-resolver-rules=MAP ${SCHOOL} 127.0.0.1`,
            webGl ? "--enable-unsafe-swiftshader" : "--disable-3d-apis",
            ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
        ],
    };
    return puppeteer.launch({
        executablePath: execFileSync("which", [BROWSER], { encoding: "utf8" }).trim(),
        defaultViewport: { width: 640, height: 400 },
        timeout: 2 * PATIENCE_MILLISECONDS,
        ...(IS_FIREFOX ? firefox : chromium),
    });
}
