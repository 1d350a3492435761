// Shows a marked class's pages, and hands them over as files.
import { zipSync } from "fflate";
import type { ReportFiles } from "../checker/types";
import { byId, element, onClick } from "./dom";
import { download } from "./files";
import { showNotice } from "./notices";

const CLASS_PAGE = "index.html";
const SPREADSHEET = "marks.csv";
// From any other system, the unzip command garbles a name that has an accent.
const AS_FROM_UNIX = { os: 3, attrs: 0o100644 << 16 };

export class Report {
    // The frame may run no script, so it is this page that follows its links.
    readonly #frame = byId("report-page", HTMLIFrameElement);
    #files: ReportFiles = {};
    #place = "";

    constructor() {
        this.#frame.addEventListener("load", this.#onLoad);
        addEventListener("pointermove", () => (this.#frame.inert = false));
        onClick("report-home", () => {
            this.#follow(CLASS_PAGE);
        });
        onClick("download-csv", () => {
            this.#follow(SPREADSHEET);
        });
        onClick("download-report", () => {
            download("report.zip", zipSync(this.#files, AS_FROM_UNIX).slice(), "application/zip");
        });
    }

    show(files: ReportFiles): void {
        this.#files = files;
        element("report").hidden = false;
        this.#follow(CLASS_PAGE);
    }

    clear(): void {
        this.#files = {};
        this.#frame.srcdoc = "";
        this.#frame.inert = false;
        element("report").hidden = true;
    }

    readonly #onLoad = () => {
        const page = this.#frame.contentDocument;
        if (page) {
            page.addEventListener("click", this.#onClick);
            // So that files are dropped on the lab, behind it. No pointer moves during a drag.
            page.addEventListener("dragenter", () => (this.#frame.inert = true));
            this.#goToPlace();
        } else if (CLASS_PAGE in this.#files) {
            element("report-home").hidden = false;
            showNotice(
                "class",
                "This site's frame keeps out the students' pages. Download the report, or open " +
                    "the lab in a tab of its own.",
            );
        }
    };

    readonly #onClick = (event: Event) => {
        const link = (event.target as Element).closest("a")?.getAttribute("href");
        if (link) {
            event.preventDefault();
            this.#follow(link);
        }
    };

    #follow(link: string): void {
        const [name = "", place = ""] = link.split("#");
        const bytes = this.#files[decodeURIComponent(name)];
        this.#place = place;
        if (bytes === undefined) {
            this.#goToPlace();
        } else if (!name.endsWith(".html")) {
            download(name, bytes, name.endsWith(".zip") ? "application/zip" : "text/csv");
        } else {
            this.#frame.srcdoc = new TextDecoder().decode(bytes);
            element("report-home").hidden = name === CLASS_PAGE;
        }
    }

    #goToPlace(): void {
        this.#frame.contentDocument?.getElementById(this.#place)?.scrollIntoView();
    }
}
