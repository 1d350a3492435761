const decoder = new TextDecoder();

/** The C string at this address. One with no end in its first `most` bytes is cut off there. */
export function readText(memory: WebAssembly.Memory, address: number, most = Infinity): string {
    const bytes = new Uint8Array(memory.buffer).subarray(address, address + most);
    const length = bytes.indexOf(0);
    if (length === 0) {
        return "";
    }
    return decoder.decode(length < 0 ? bytes : bytes.subarray(0, length));
}

/** A module's imports: those given, and `otherwise` for any other that it asks for. */
export function importsFor(
    module: WebAssembly.Module,
    given: Record<string, WebAssembly.ImportValue>,
    otherwise: () => number,
): WebAssembly.Imports {
    const functions = Object.fromEntries(
        WebAssembly.Module.imports(module).map(({ name }) => [
            name,
            (Object.hasOwn(given, name) ? given[name] : undefined) ?? otherwise,
        ]),
    );
    return Object.fromEntries(
        WebAssembly.Module.imports(module).map((wanted) => [wanted.module, functions]),
    );
}

/** WASI's error for a file that is not open, which is true of every file. */
export const BAD_FILE = 8;
