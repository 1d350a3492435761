import { javascriptLanguage } from "@codemirror/lang-javascript";
import exercises from "../../../../../assets/exercises/exercises.js?text";
import extra from "../../../../../assets/exercises/extra.js?text";
import shapes from "../../../../../assets/exercises/shapes.js?text";
import { scriptRuntime } from "../../engine/script";
import { type Language, commentAbove } from "../../page/language";
import { prepare } from "./prepare";

export const LANGUAGE: Language = {
    name: "JavaScript",
    key: "javascript",
    handouts: { "exercises.js": exercises, "extra.js": extra },
    shapes: { name: "shapes.js", text: shapes },
    commentOn: commentAbove,
    highlighting: javascriptLanguage,
    runtime: scriptRuntime(prepare),
};
