import type { Builder } from "../../checker/types";
import { Clang } from "./clang";
import { Program } from "./program";

export const builder: Builder = async (files, { recipe }, onProgress) => {
    const clang = await Clang.load(files, recipe, onProgress);
    return (text, headers) => {
        const { bytes, messages } = clang.build(text, headers);
        return { program: bytes && new Program(bytes, recipe.codes.MAX_PRINTED_BYTES), messages };
    };
};
