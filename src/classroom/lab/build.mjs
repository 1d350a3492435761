// node build.mjs FOLDER LANGUAGE PAGE [PARTS]: writes the lab for one language. FOLDER has what
// mk/lab.mk built for it. The page is one file, unless PARTS names a folder beside it to hold what it
// loads. Run it from the project's root.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const PART_BYTES = 768 * 1024;

// The packages that an engine was made from. The rest are found as they are bundled.
const ENGINE_PACKAGES = {
    c: [],
    python: ["node_modules/pyodide"],
    javascript: ["node_modules/@jitl/quickjs-wasmfile-release-sync"],
};

const [built, language, page, partsFolder] = process.argv.slice(2);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const read = (path) => readFileSync(path, "utf8");

const textFiles = {
    name: "text files",
    setup(bundler) {
        bundler.onLoad({ filter: /./ }, ({ path, suffix }) =>
            suffix === "?text" ? { contents: read(path), loader: "text" } : undefined,
        );
    },
};

async function bundle(entry, define = {}) {
    const { outputFiles, metafile } = await build({
        entryPoints: [here(entry)],
        bundle: true,
        minify: true,
        format: "iife", // a page on file:// cannot start a module worker
        target: "es2022",
        alias: { "@language": here(`languages/${language}`) },
        plugins: [textFiles],
        loader: { ".svg": "dataurl", ".ttf": "dataurl" },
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

// A part outside the page is a script, which unlike a fetch works from a disk too. Its name comes from
// its bytes, so a browser can keep it, and share it between the languages.
function partTag(name, base64) {
    if (!partsFolder) {
        return `<script type="application/octet-stream" data-file="${name}">${base64}</script>`;
    }
    const hash = createHash("sha256").update(base64).digest("hex").slice(0, 16);
    const path = `${partsFolder}/${hash}.js`;
    mkdirSync(join(dirname(page), partsFolder), { recursive: true });
    writeFileSync(join(dirname(page), path), `document.currentScript.text="${base64}"`);
    return `<script src="${path}" data-file="${name}"></script>`;
}

function parts(name, gzipped) {
    return Array.from({ length: Math.ceil(gzipped.length / PART_BYTES) }, (_, i) =>
        partTag(name, gzipped.subarray(i * PART_BYTES, (i + 1) * PART_BYTES).toString("base64")),
    );
}

const pack = (name, contents) => parts(name, gzipSync(contents, { level: 9 }));
const packBuilt = (name) => pack(name, readFileSync(join(built, name)));

const engine = readdirSync(join(built, language)).map((file) => ({
    name: file.replace(/\.gz$/, ""),
    gzipped: readFileSync(join(built, language, file)),
}));
// A gzip file ends with the size of what is in it.
const engineBytes = engine.reduce(
    (sum, { gzipped }) => sum + gzipped.readUInt32LE(gzipped.length - 4),
    0,
);

const worker = await bundle("worker/main.ts", {
    ENGINE_BYTES: String(engineBytes),
    "import.meta.url": '"file:///"',
});
const script = await bundle("page/main.ts");
const firstParts = packBuilt("checker.wasm");
const otherParts = [
    ...pack("worker.js", worker.text),
    ...engine.flatMap(({ name, gzipped }) => parts(name, gzipped)),
    ...packBuilt("game.html"),
    ...pack(
        "licences.txt",
        licences([...script.inputs, ...worker.inputs, ...ENGINE_PACKAGES[language]]),
    ),
];
const slots = {
    ICON: `data:image/svg+xml;base64,${readFileSync("assets/sprites/bird-level.svg", "base64")}`,
    SOURCES: partsFolder ? "'self' file:" : "",
    STYLE: (await bundle("styles/page.css")).text,
    SCRIPT: `const PART_COUNT = ${firstParts.length + otherParts.length};\n${script.text}`,
    FIRST_PARTS: firstParts.join("\n"),
    OTHER_PARTS: otherParts.join("\n"),
};
writeFileSync(
    page,
    read(here("page.html")).replace(/@([A-Z_]+)@/g, (_, name) => slots[name]),
);
