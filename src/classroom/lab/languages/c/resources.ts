// A page on file:// cannot fetch its neighbours. @yowasp/clang asks for its files with fetch, and
// keeps the function that it finds when it is loaded, so this must be imported before it.

import type { PackedFiles } from "../../checker/packed";

let resources: PackedFiles = {};

export function provideResources(given: PackedFiles): void {
    resources = given;
}

globalThis.fetch = (address) => {
    const name = (address as URL).pathname.slice(1);
    const stream = resources[name]?.stream().pipeThrough(new DecompressionStream("gzip"));
    return stream
        ? Promise.resolve(new Response(stream, { headers: { "content-type": "application/wasm" } }))
        : Promise.reject(new Error(`the page has no ${name}`));
};
