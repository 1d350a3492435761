// What build.mjs gives the code that it bundles.

/** The file's text. */
declare module "*?text" {
    const text: string;
    export default text;
}

/** The size of the language's engine, unpacked. */
declare const ENGINE_BYTES: number;

/** How many parts the page's files are cut into. */
declare const PART_COUNT: number;
