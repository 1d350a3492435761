// A marked class, kept through a reload or a visit to another page. It is in this tab's own storage,
// which goes when the tab is closed, so that the next user of the computer does not find it.
import { LANGUAGE } from "@language/page";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { ReportFiles } from "../checker/types";
import { load } from "./storage";

const KEY = `flappy-lab/report/${LANGUAGE.key}`;

export interface MarkedClass {
    name: string;
    files: ReportFiles;
}

interface Kept {
    name: string;
    /** A letter for each byte. */
    zip: string;
    /** The last Start over before it. */
    erased: string | null;
}

/** False if there is no room for it. Given nothing, it forgets what was kept. */
export function keepReport(marked?: MarkedClass): boolean {
    try {
        sessionStorage.removeItem(KEY);
        if (marked) {
            const zip = strFromU8(zipSync(marked.files, { level: 1 }), true);
            const kept: Kept = { name: marked.name, zip, erased: load("erased") };
            sessionStorage.setItem(KEY, JSON.stringify(kept));
        }
        return true;
    } catch {
        return false;
    }
}

export function keptReport(): MarkedClass | undefined {
    try {
        const { name, zip, erased } = JSON.parse(sessionStorage.getItem(KEY) ?? "") as Kept;
        if (erased === load("erased")) {
            return { name, files: unzipSync(strToU8(zip, true)) };
        }
        keepReport();
    } catch {
        // There is none.
    }
    return undefined;
}
