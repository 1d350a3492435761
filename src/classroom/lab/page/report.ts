// Shows a marked class's pages, and hands them over as files.
import { zipSync } from "fflate";
import { byId, element, onClick } from "./dom";
import { download } from "./files";
import { type MarkedClass, keepReport, keptReport } from "./kept_report";
import { showNotice } from "./notices";
import { goTo, here, onPlace } from "./place";

const CLASS_PAGE = "index.html";
const SPREADSHEET = "marks.csv";
// From any other system, the unzip command garbles a name that has an accent.
const AS_FROM_UNIX = { os: 3, attrs: 0o100644 << 16 };

function partsOf(link: string): { name: string; anchor: string } {
    const [name = "", anchor = ""] = link.split("#");
    return { name: decodeURIComponent(name), anchor };
}

export class Report {
    // The frame may run no script, so it is this page that follows its links.
    readonly #frame = byId("report-page", HTMLIFrameElement);
    #marked: MarkedClass | undefined;
    #shown = { link: "", name: "", text: "" };
    /** It is neither kept by the browser nor downloaded. */
    #isUnsafe = false;

    constructor() {
        this.#frame.addEventListener("load", () => {
            if (this.#frame.contentDocument) {
                this.#shown.text = ""; // what was put in before it loaded is gone
                this.#draw();
            }
        });
        addEventListener("pointermove", () => (this.#frame.inert = false));
        addEventListener("beforeunload", (event) => {
            if (this.#isUnsafe) {
                event.preventDefault();
            }
        });
        onClick("report-home", () => {
            this.#follow(CLASS_PAGE);
        });
        onClick("download-csv", () => {
            this.#follow(SPREADSHEET);
        });
        onClick("download-report", () => {
            const zip = zipSync(this.#marked?.files ?? {}, AS_FROM_UNIX);
            download("report.zip", zip.slice(), "application/zip");
            this.#isUnsafe = false;
        });
        this.#marked = keptReport();
        onPlace(this.#draw);
    }

    /** With no class, it shows nothing and keeps nothing. */
    show(marked?: MarkedClass): void {
        this.#marked = marked;
        this.#isUnsafe = !keepReport(marked) && marked !== undefined;
        this.#frame.inert = false;
        this.#draw();
    }

    readonly #draw = () => {
        const files = this.#marked?.files ?? {};
        const wanted = here().link ?? CLASS_PAGE;
        const link = Object.hasOwn(files, partsOf(wanted).name) ? wanted : CLASS_PAGE;
        const { name, anchor } = partsOf(link);
        const text = new TextDecoder().decode(files[name]);
        element("report").hidden = !this.#marked;
        element("report-heading").textContent = this.#marked
            ? `Marks for ${this.#marked.name}`
            : "";
        element("report-home").hidden = name === CLASS_PAGE;
        if (text !== this.#shown.text) {
            this.#fillFrame(text);
        }
        if (link !== this.#shown.link) {
            const page = this.#frame.contentDocument;
            (page?.getElementById(anchor) ?? page?.documentElement)?.scrollIntoView();
        }
        this.#shown = { link, name, text };
    };

    // A frame that loaded each page would add steps of its own to the history, and lose its place
    // whenever more hints came.
    #fillFrame(text: string): void {
        const page = this.#frame.contentDocument;
        if (!page) {
            this.#frame.srcdoc = text;
            showNotice(
                "class",
                "This site's frame keeps out the students' pages. Download the report, or open " +
                    "the lab in a tab of its own.",
            );
            return;
        }
        const focused = page.activeElement?.getAttribute("href");
        const { documentElement } = new DOMParser().parseFromString(text, "text/html");
        documentElement.addEventListener("click", this.#onClick);
        // So that files are dropped on the lab, behind it. No pointer moves during a drag.
        documentElement.addEventListener("dragenter", () => (this.#frame.inert = true));
        page.documentElement.replaceWith(documentElement);
        [...page.links]
            .find((link) => link.getAttribute("href") === focused)
            ?.focus({ preventScroll: true });
    }

    readonly #onClick = (event: Event) => {
        const link = (event.target as Element).closest("a")?.getAttribute("href");
        if (link) {
            event.preventDefault();
            this.#follow(link.startsWith("#") ? this.#shown.name + link : link);
        }
    };

    #follow(link: string): void {
        const { name } = partsOf(link);
        const bytes = this.#marked?.files[name];
        if (name.endsWith(".html")) {
            this.#shown.link = ""; // so that it scrolls there, even if that is where it was
            goTo({ link });
        } else if (bytes) {
            download(name, bytes, name.endsWith(".zip") ? "application/zip" : "text/csv");
        }
    }
}
