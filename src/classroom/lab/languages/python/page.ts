import { pythonLanguage } from "@codemirror/lang-python";
import exercises from "../../../../../assets/exercises/exercises.py?text";
import extra from "../../../../../assets/exercises/extra.py?text";
import shapes from "../../../../../assets/exercises/shapes.py?text";
import { scriptRuntime } from "../../engine/script";
import type { Language } from "../../page/language";

function docstringOf(name: string, handout: string): string {
    const docstring = new RegExp(`def ${name}\\(.*\\n +"""([^]*?)"""`);
    return docstring.exec(handout)?.[1]?.replace(/^ {4}/gm, "") ?? "";
}

export const LANGUAGE: Language = {
    name: "Python",
    key: "python",
    handouts: { "exercises.py": exercises, "extra.py": extra },
    shapes: { name: "shapes.py", text: shapes },
    commentOn: docstringOf,
    highlighting: pythonLanguage,
    runtime: scriptRuntime((text) => text),
};
