// node build.mjs FOLDER PAGE: writes the lab as one HTML file. FOLDER has what mk/lab.mk built for it.
// Run it from the project's root.
import { build } from "esbuild";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const PART_BYTES = 768 * 1024;

const [built, page] = process.argv.slice(2);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const read = (path) => readFileSync(path, "utf8");

async function bundle(entry, define = {}) {
    const { outputFiles, metafile } = await build({
        entryPoints: [here(entry)],
        bundle: true,
        minify: true,
        format: "iife", // a page on file:// cannot start a module worker
        target: "es2022",
        loader: { ".c": "text", ".h": "text", ".svg": "dataurl", ".ttf": "dataurl" },
        external: ["node:*"],
        legalComments: "none",
        metafile: true,
        write: false,
        define,
    });
    return { text: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

// Those of every npm package that is bundled, then those of what is compiled or packed.
function licences(inputs) {
    const packages = new Set(
        inputs.flatMap((path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
    );
    const ofPackages = [...packages].sort().map((folder) => {
        const { name, version, license } = JSON.parse(read(`${folder}/package.json`));
        const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
        // One that comes without its licence has a file here.
        const text = read(
            file ? `${folder}/${file}` : here(`licences/${name.replace(/\W+/g, "")}.txt`),
        );
        return `${name} ${version} (${license})\n\n${text}`;
    });
    return [read(join(built, "LICENCES.txt")), ...ofPackages].join(`\n\n${"=".repeat(80)}\n`);
}

function parts(name, gzipped) {
    return Array.from({ length: Math.ceil(gzipped.length / PART_BYTES) }, (_, i) => {
        const base64 = gzipped.subarray(i * PART_BYTES, (i + 1) * PART_BYTES).toString("base64");
        return `<script type="application/octet-stream" data-file="${name}">${base64}</script>`;
    });
}

const pack = (name, contents) => parts(name, gzipSync(contents, { level: 9 }));
const packBuilt = (name) => pack(name, readFileSync(join(built, name)));

const compiler = readdirSync(join(built, "compiler")).map((file) => ({
    name: file.replace(/\.gz$/, ""),
    gzipped: readFileSync(join(built, "compiler", file)),
}));
// A gzip file ends with the size of what is in it.
const compilerBytes = compiler.reduce(
    (sum, { gzipped }) => sum + gzipped.readUInt32LE(gzipped.length - 4),
    0,
);

const worker = await bundle("worker/main.ts", {
    COMPILER_BYTES: String(compilerBytes),
    "import.meta.url": '"file:///"',
});
const script = await bundle("page/main.ts");
const firstParts = packBuilt("checker.wasm");
const otherParts = [
    ...pack("worker.js", worker.text),
    ...compiler.flatMap(({ name, gzipped }) => parts(name, gzipped)),
    ...packBuilt("game.html"),
    ...pack("licences.txt", licences([...script.inputs, ...worker.inputs])),
];
const slots = {
    ICON: `data:image/svg+xml;base64,${readFileSync("assets/sprites/bird-level.svg", "base64")}`,
    STYLE: (await bundle("styles/page.css")).text,
    SCRIPT: `const PART_COUNT = ${firstParts.length + otherParts.length};\n${script.text}`,
    FIRST_PARTS: firstParts.join("\n"),
    OTHER_PARTS: otherParts.join("\n"),
};
writeFileSync(
    page,
    read(here("page.html")).replace(/@([A-Z_]+)@/g, (_, name) => slots[name]),
);
