// node pack-compiler.mjs FOLDER: fills it with @yowasp/clang's files, gzipped, less what C does not need.
import { createTar, parseTar } from "nanotar";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const FROM = "node_modules/@yowasp/clang/gen";

const NEEDED = [
    /^include\/wasm32-wasip1\/(?!c\+\+)/,
    /^include\/(_*(std|float)\w*|inttypes|iso646|limits|tgmath)\.h$/,
    /^lib\/.*\/(crt1-reactor\.o|libc\.a|libc-printscan-long-double\.a|libclang_rt\.builtins\.a)$/,
];

// The package wants an entry for each folder, with no slash at the end of its name.
function trimmed(tar) {
    const entries = parseTar(new Uint8Array(tar));
    const files = entries.filter(
        ({ type, name }) => type === "file" && NEEDED.some((one) => one.test(name)),
    );
    const folders = entries.filter(({ name }) =>
        files.some((file) => file.name.startsWith(`${name}/`)),
    );
    return createTar(
        [...folders, ...files].map(({ name, data }) => ({ name, data })),
        { attrs: { mtime: 0 } },
    );
}

const to = process.argv[2];
rmSync(to, { recursive: true, force: true });
mkdirSync(to, { recursive: true });
for (const name of readdirSync(FROM).filter((file) => file.startsWith("llvm"))) {
    const contents = readFileSync(join(FROM, name));
    const needed = name.endsWith(".tar") ? trimmed(contents) : contents;
    writeFileSync(join(to, `${name}.gz`), gzipSync(needed, { level: 9 }));
}
