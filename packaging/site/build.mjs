// node build.mjs FOLDER: writes the site's first page and its copy of the manual. mk/site.mk adds the
// game and the labs. Run it from the project's root.
import { buildSync } from "esbuild";
import { Marked } from "marked";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const folder = process.argv[2];
const read = (path) => readFileSync(path, "utf8");
const PAGES = readdirSync("docs").filter((name) => name.endsWith(".md"));

function writePage(name, title, body) {
    const page = `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="bird.svg">
<link rel="stylesheet" href="site.css">
<header><a href="index.html"><img src="bird.svg" alt="">Flappy</a></header>
<main>${body}</main>
`;
    writeFileSync(join(folder, name), page);
}

// Only the manual's own pages are on the site. The solutions, above all, are not.
const manual = new Marked({
    renderer: {
        heading({ tokens, depth, text }) {
            const id = text
                .toLowerCase()
                .replace(/[^\w -]/g, "")
                .replaceAll(" ", "-");
            return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
        },
        link({ href, tokens }) {
            const words = this.parser.parseInline(tokens);
            const isHere = /^(#|https:)/.test(href) || PAGES.includes(href.split("#")[0]);
            return isHere ? `<a href="${href.replace(".md", ".html")}">${words}</a>` : words;
        },
        codespan({ text }) {
            const query = /^(flappy\.html)?(\?[\w=&+:,.-]+)$/
                .exec(text)?.[2]
                .replaceAll("&", "&amp;");
            const words = text.replaceAll("&", "&amp;");
            return query ? `<a href="flappy.html${query}"><code>${words}</code></a>` : false;
        },
    },
});

writePage("index.html", "Flappy", read("packaging/site/index.html"));
for (const name of PAGES) {
    const text = read(join("docs", name));
    const title = `${/^# (.*)/.exec(text)[1]} - Flappy`;
    writePage(`${basename(name, ".md")}.html`, title, `<article>${manual.parse(text)}</article>`);
}
buildSync({
    entryPoints: ["packaging/site/site.css"],
    bundle: true,
    loader: { ".svg": "file", ".ttf": "file" },
    outdir: folder,
});
cpSync("docs/pictures", join(folder, "pictures"), { recursive: true });
cpSync("assets/sprites/bird-level.svg", join(folder, "bird.svg"));
cpSync("assets/fonts/OFL.txt", join(folder, "OFL.txt"));
cpSync("LICENSE", join(folder, "LICENCE.txt"));
