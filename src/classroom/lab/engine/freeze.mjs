// An engine is started once, while the page is built, and its memory is saved. The page wakes it
// from that, without the JavaScript that came with it. So it starts at once, and students' code has
// no way out to the page. engine.ts is the other side.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const PAGE_BYTES = 65536;
const instantiate = WebAssembly.instantiate;

/** The engine, with a call to env.log_execution in every function and every loop. */
export function withCountedSteps(path) {
    const flags = ["--all-features", "--log-execution", "-o", "-"];
    return execFileSync("wasm-opt", [path, ...flags], { maxBuffer: Infinity });
}

/** Runs the engine's own loader, but has it load `wasm`. */
export async function start(wasm, load) {
    const started = {};
    WebAssembly.instantiate = async (_, imports) => {
        const env = new Proxy({}, { get: (_, name) => imports.env?.[name] ?? (() => {}) });
        const made = await instantiate(wasm, { ...imports, env });
        const { exports } = made.instance;
        const memory = [...Object.values(exports), ...Object.values(imports.a ?? {})].find(
            (one) => one instanceof WebAssembly.Memory,
        );
        Object.assign(started, { imports, exports, memory, atFirst: memory.buffer.slice(0) });
        return made;
    };
    return Object.assign(started, { engine: await load() });
}

/**
 * `frozen` is the most of engine.ts's Frozen. Of the memory, it saves only the pages that are in use, as
 * they differ from a new one's.
 */
export function save(folder, wasm, { memory, atFirst }, frozen) {
    const pageOf = (buffer, i) =>
        new Uint8Array(buffer.slice(i * PAGE_BYTES, (i + 1) * PAGE_BYTES));
    const pageCount = memory.buffer.byteLength / PAGE_BYTES;
    const usedPages = [...Array(pageCount).keys()].filter((i) =>
        pageOf(memory.buffer, i).some(Boolean),
    );
    const changes = usedPages.map((i) => {
        const fresh = pageOf(atFirst, i);
        return pageOf(memory.buffer, i).map((byte, at) => byte ^ fresh[at]);
    });
    mkdirSync(folder, { recursive: true });
    const files = {
        "engine.json": JSON.stringify({ ...frozen, pageCount, usedPages }),
        memory: Buffer.concat(changes),
        "engine.wasm": wasm,
    };
    for (const [name, contents] of Object.entries(files)) {
        writeFileSync(join(folder, `${name}.gz`), gzipSync(contents, { level: 9 }));
    }
}

export const read = (path, from) => readFileSync(new URL(path, from), "utf8");
