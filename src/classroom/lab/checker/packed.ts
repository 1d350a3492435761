import type { Bytes } from "./types";

/** The files that came with the page: gzipped, by name. */
export type PackedFiles = Record<string, Blob>;

export async function unpack(files: PackedFiles, name: string): Promise<Bytes> {
    const stream = files[name]?.stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}
