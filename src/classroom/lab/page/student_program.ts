// A student's compiled program, on the page's own thread, for the picture and the game to call.
import { Program } from "../checker/program";
import type { Bytes, Recipe, Toolchain } from "../checker/types";

const MOST_CALL_MS = 250; // the page stands still meanwhile

export function studentProgram(bytes: Bytes, recipe: Recipe): Toolchain {
    const program = new Program(bytes, recipe.codes.MAX_PRINTED_BYTES, MOST_CALL_MS);
    return {
        compile: () => ({ result: "COMPILE_REFUSED", messages: "" }),
        call(exercise, copy, numbers) {
            program.refuel();
            return program.call(exercise, copy, numbers);
        },
        restart() {
            program.restart();
        },
    };
}
