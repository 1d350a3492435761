// The page around the program. It starts the program as the link asks, answers its calls, and
// shows its error if it ends with one.
/* global createFlappy */
import { Address, wholeLink } from "./address.js";
import { connectDevices, copyText } from "./devices.js";
import { hasWebGl, replaceWhenLost } from "./graphics.js";
import { commandLine, inLinkWords, readLink } from "./link.js";
import { listenForDrops, showToCopy } from "./sharing.js";
import { SETTINGS_FILE, forgetFile, keepFile, loadFiles, setSettingsAside } from "./storage.js";
import { TextBox } from "./text_box.js";
import { showWorksheet } from "./worksheet.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} heading @param {string} message */
function showProblem(heading, message) {
    element("heading").textContent = heading;
    element("message").textContent = message;
    element("canvas").hidden = true;
    element("problem").hidden = false;
}

/** @param {string} message */
const showFailure = (message) => showProblem("Flappy cannot go on", message);

/** @param {string} message */
const showBadLink = (message) => showProblem("This link has a mistake in it", message);

/** @param {string} message */
function showBadSettings(message) {
    showProblem("The settings saved in this browser cannot be read", message);
    element("leave").hidden = true;
    element("reset").hidden = false;
    element("reset").addEventListener("click", () => {
        setSettingsAside();
        location.reload();
    });
}

/** @param {number} status @param {string} errors */
function showError(status, errors) {
    const badInput = 2;
    const message = inLinkWords(errors);
    if (message.startsWith(SETTINGS_FILE)) {
        showBadSettings(message.replace(/^[^:]*:(\d+):/, "Line $1:"));
    } else {
        (status === badInput ? showBadLink : showFailure)(message);
    }
}

/** A page that is hidden or closing gets no frames, so it is given one more, to save in. */
function waitForFrame(/** @type {() => void} */ wake) {
    const lastChances = ["visibilitychange", "pagehide"];
    const onWake = () => {
        cancelAnimationFrame(request);
        lastChances.forEach((event) => removeEventListener(event, onWake));
        wake();
    };
    const request = requestAnimationFrame(onWake);
    lastChances.forEach((event) => addEventListener(event, onWake));
}

/** @param {import("./link.js").Link} link */
function start(link) {
    const address = new Address(link);
    let output = "";
    let errors = "";
    const program = {
        // These are Emscripten's.
        arguments: commandLine(link),
        canvas: element("canvas"),
        FS: /** @type {import("./storage.js").Files} */ ({}), // it fills this in
        preRun: () => loadFiles(program.FS),
        stdin: () => null,
        print: (/** @type {string} */ line) => (output += `${line}\n`),
        printErr(/** @type {string} */ line) {
            console.warn(line);
            errors = line.startsWith("flappy: ") ? line : `${errors}\n${line}`; // keeps the latest
        },
        quit: (/** @type {number} */ _status, /** @type {Error} */ cause) =>
            cause.name === "ExitStatus" || showFailure(cause.message),

        // These are for src/platform/web/os.c.
        keep: (/** @type {string} */ draft, /** @type {string} */ path) =>
            keepFile(program.FS, draft, path),
        forget: forgetFile,
        copy: copyText,
        showToCopy,
        dropped: /** @type {import("./sharing.js").Drop | null} */ (null),
        link: wholeLink,
        setAddress(/** @type {string} */ query) {
            address.show(query);
            element("sheets").hidden = new URLSearchParams(query).get("lesson") !== "";
        },
        setMode: (/** @type {string} */ query) => address.showMode(query),
        textBox: new TextBox(/** @type {HTMLInputElement} */ (element("typing"))),
        hasWebGl,
        isClosing: false,
        canvasIsNew: false,
        waitForFrame,
        finish(/** @type {number} */ status) {
            if (status !== 0) {
                showError(status, errors);
            } else if (link.command === "worksheet") {
                showWorksheet(output, link, commandLine(link).includes("--key"));
            } else {
                address.leave(); // a page cannot close, so it goes to the title
            }
        },
    };
    if (link.command !== "worksheet") {
        connectDevices();
        listenForDrops(program);
    }
    addEventListener("pagehide", () => (program.isClosing = true));
    replaceWhenLost(program.canvas, (canvas) => Object.assign(program, { canvas, canvasIsNew: true }));
    // @ts-ignore: Emscripten defines it, in the script before this one.
    createFlappy(program);
}

addEventListener("error", (event) => showFailure(event.message));

// The game takes Tab, so the link on the lessons' menu has a key of its own.
addEventListener("keydown", (event) => {
    const link = document.getElementById("sheets");
    if (event.code === "KeyP" && !event.ctrlKey && !event.metaKey && link && !link.hidden) {
        link.click();
    }
});

// Going back may bring back a page whose program has ended.
addEventListener("pageshow", (event) => event.persisted && location.reload());

try {
    start(readLink(location.search, location.hash));
} catch (error) {
    showBadLink(/** @type {Error} */ (error).message);
}
