// What differs between the lab's pages. build.mjs makes "@language" one folder of ../languages.
import type { Extension } from "@codemirror/state";
import type { FileName, Runtime } from "../checker/types";

export interface Language {
    name: string;
    /** As the checker, a lesson's --code and the page's own name have it. */
    key: "c" | "python" | "javascript";
    handouts: Record<FileName, string>;
    /** The file that says what is in each shape. */
    shapes: { name: string; text: string };
    /** What a handout says of an exercise, without the marks that make it a comment. */
    commentOn(name: string, handout: string): string;
    highlighting: Extension;
    runtime: Runtime;
}

/** For a language whose comments start with // and stand above the function. */
export function commentAbove(name: string, handout: string): string {
    const above = new RegExp(`((?://.*\\n)+)\\w+ ${name}\\(`);
    return above.exec(handout)?.[1]?.replace(/^\/\/ ?/gm, "") ?? "";
}
