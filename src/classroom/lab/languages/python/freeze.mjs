// node freeze.mjs FOLDER: starts Pyodide with runner.py in it, and saves it there.
import { loadPyodide } from "pyodide";
import { read, save, start, withCountedSteps } from "../../engine/freeze.mjs";

const MODULES = {
    shapes: "../../../../../assets/exercises/shapes.py",
    plain_words: "plain_words.py",
    probes: "probes.py",
    runner: "runner.py",
};

// What has been freed still holds old bytes, which would not pack.
function clearFreeMemory({ memory, exports }) {
    const blocks = [];
    const end = exports.sbrk(0);
    for (let size = 1 << 20; size >= 64; size /= 4) {
        for (let block; (block = exports.malloc(size)) + size < end || exports.free(block);) {
            new Uint8Array(memory.buffer).fill(0, block, block + size);
            blocks.push(block);
        }
    }
    blocks.forEach((block) => exports.free(block));
    const stack = [exports.emscripten_stack_get_end() + 16, exports.emscripten_stack_get_current()];
    new Uint8Array(memory.buffer).fill(0, ...stack);
}

const wasm = withCountedSteps("node_modules/pyodide/pyodide.asm.wasm");
const started = await start(wasm, () => loadPyodide({ env: { PYTHONHASHSEED: "0" } }));
const { engine, exports, memory } = started;
for (const [name, path] of Object.entries(MODULES)) {
    engine.FS.writeFile(`${name}.py`, read(path, import.meta.url));
}
engine.FS.writeFile("mailbox.json", read("../../engine/mailbox.json", import.meta.url));
const [serve, mailbox] = engine.runPython("import runner; runner.settle()").toJs();

// Where Node has one, Python calls C through a small module of its own, which the page will not have.
const words = new Uint32Array(memory.buffer);
const trampolineOffset = words[exports._PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET.value / 4];
words[(exports._PyRuntime.value + trampolineOffset) / 4] = 0;

exports.PyGILState_Ensure();
clearFreeMemory(started);
save(process.argv[2], wasm, started, {
    serve: ["PyObject_CallNoArgs", serve],
    resetStack: ["_emscripten_stack_restore", exports.emscripten_stack_get_current()],
    resize: "emscripten_resize_heap",
    mailbox,
});
