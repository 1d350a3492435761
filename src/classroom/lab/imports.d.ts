// What build.mjs gives the code that it bundles.

/** The file's text. */
declare module "*.c" {
    const text: string;
    export default text;
}

declare module "*.h" {
    const text: string;
    export default text;
}

/** The size of the compiler and its libraries, unpacked. */
declare const COMPILER_BYTES: number;

/** How many parts the page's files are cut into. */
declare const PART_COUNT: number;
