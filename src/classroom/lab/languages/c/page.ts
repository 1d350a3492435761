import { cpp } from "@codemirror/lang-cpp";
import exercises from "../../../../../assets/exercises/exercises.c?text";
import header from "../../../../../assets/exercises/exercises.h?text";
import extra from "../../../../../assets/exercises/extra.c?text";
import { type Language, commentAbove } from "../../page/language";
import { Program } from "./program";

const MOST_CALL_MS = 250; // the page stands still meanwhile

export const LANGUAGE: Language = {
    name: "C",
    key: "c",
    handouts: { "exercises.c": exercises, "extra.c": extra },
    shapes: { name: "exercises.h", text: header },
    commentOn: commentAbove,
    highlighting: cpp(),
    runtime: (_, { recipe }) =>
        Promise.resolve(
            (bytes) => new Program(bytes, recipe.codes.MAX_PRINTED_BYTES, MOST_CALL_MS),
        ),
};
