// node freeze.mjs FOLDER: starts QuickJS with runner.ts in it, and saves it there.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { buildSync } from "esbuild";
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { newQuickJSWASMModuleFromVariant } from "quickjs-emscripten-core";
import { save, start, withCountedSteps } from "../../engine/freeze.mjs";

// Room for some hundreds of calls inside each other, which a browser's own stack has too.
const STACK_BYTES = 128 * 1024;
const LANDMARK = "Here is the mailbox.";

const wasm = withCountedSteps(
    "node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm",
);
const started = await start(wasm, () => newQuickJSWASMModuleFromVariant(variant));
const { engine, exports, imports, memory } = started;

const context = engine.newRuntime({ maxStackSizeBytes: STACK_BYTES }).newContext();
const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL("runner.ts", import.meta.url))],
    bundle: true,
    globalName: "runner",
    target: "es2022",
    write: false,
});
const run = (code) => context.unwrapResult(context.evalCode(code));
const runner = run(`(() => { ${outputFiles[0].text}; return runner; })`);
const loaded = context.unwrapResult(context.callFunction(runner, context.undefined));

// The engine does not say where its buffers lie, so the mailbox is found by what is written in it.
const mark = run(`(runner, text) => [...text].forEach((letter, i) =>
    new Uint16Array(runner.MAILBOX)[i] = letter.charCodeAt(0))`);
context.unwrapResult(context.callFunction(mark, loaded, loaded, context.newString(LANDMARK)));
const mailbox = Buffer.from(memory.buffer).indexOf(LANDMARK, 0, "utf16le");
assert.ok(mailbox > 0);

// The module's names are shortened. Its last three functions set, grow and tell the stack.
const nameOf = (functions, fits) => Object.keys(functions).find((name) => fits(functions[name]));
const [setStack, , tellStack] = Object.keys(exports).slice(-3);
const stack = exports[tellStack]();
exports[setStack](stack - 16);
assert.equal(exports[tellStack](), stack - 16);

// Each call leaves its result, of a few bytes, unfreed until the next restart.
const call = nameOf(exports, (one) => one === engine.module._QTS_Call);
const serve = context.getProp(loaded, "serve");
save(process.argv[2], wasm, started, {
    serve: [call, context.ctx.value, serve.value, context.undefined.value, 0, 0],
    resetStack: [setStack, stack],
    resize: nameOf(imports.a, (one) => String(one).includes(".grow(")),
    mailbox,
});
