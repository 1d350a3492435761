// Students' programs on the page's own thread, for the picture and the game to call.
import { LANGUAGE } from "@language/page";
import type { Checker } from "../checker/checker";
import type { Bytes, Toolchain } from "../checker/types";
import type { Parts } from "./parts";

export type Programs = Promise<(bytes: Bytes) => Toolchain>;

export async function loadPrograms(parts: Parts, checker: Checker): Programs {
    const start = await LANGUAGE.runtime(await parts.all, checker);
    return (bytes) => {
        const program = start(bytes);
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
    };
}
