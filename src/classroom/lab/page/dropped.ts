// Turns what a teacher drops or chooses into one export.
import type { ClassExport, ExportEntry } from "../worker/messages";

export type Dropped = Pick<ClassExport, "name" | "contents"> & { isFolder?: boolean };

/** One zip or one folder is the export itself. Anything else is what was in it. */
function exportOf(entries: ExportEntry[]): Dropped {
    const [first] = entries;
    if (entries.length === 1 && first?.file && /^[^/]*\.zip$/i.test(first.path)) {
        return { name: first.path, contents: first.file };
    }
    const top = first?.path.split("/")[0] ?? "";
    const inside = entries.filter(({ path, file }) => path !== top || file);
    return inside.every(({ path }) => path.startsWith(`${top}/`))
        ? {
              name: top,
              isFolder: true,
              contents: inside.map((one) => ({ ...one, path: one.path.slice(top.length + 1) })),
          }
        : { name: "these files", contents: entries };
}

export function exportOfFiles(files: File[]): Dropped {
    return exportOf(files.map((file) => ({ path: file.webkitRelativePath || file.name, file })));
}

async function entriesIn(entry: FileSystemEntry): Promise<ExportEntry[]> {
    const path = entry.fullPath.slice(1);
    if (entry.isFile) {
        const file = await new Promise<File>((resolve, reject) => {
            (entry as FileSystemFileEntry).file(resolve, reject);
        });
        return [{ path, file }];
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const readSome = () =>
        new Promise<FileSystemEntry[]>((resolve, reject) => {
            reader.readEntries(resolve, reject);
        });
    const found: ExportEntry[][] = [[{ path }]];
    for (let some = await readSome(); some.length > 0; some = await readSome()) {
        found.push(...(await Promise.all(some.map(entriesIn))));
    }
    return found.flat();
}

async function entriesUnder(handle: FileSystemHandle, path: string): Promise<ExportEntry[]> {
    if (handle instanceof FileSystemFileHandle) {
        return [{ path, file: await handle.getFile() }];
    }
    const found: ExportEntry[][] = [[{ path }]];
    for await (const inner of (handle as FileSystemDirectoryHandle).values()) {
        found.push(await entriesUnder(inner, `${path}/${inner.name}`));
    }
    return found.flat();
}

type Item = DataTransferItem & { getAsFileSystemHandle?: () => Promise<FileSystemHandle | null> };

// Chromium cannot list an entry on file://, and has no handles on plain http. Firefox has only entries.
async function entriesOfItem(item: Item): Promise<ExportEntry[]> {
    const entry = item.webkitGetAsEntry();
    const handle = await item.getAsFileSystemHandle?.();
    if (handle) {
        return entriesUnder(handle, handle.name);
    }
    return entry ? entriesIn(entry) : [];
}

/** Must be called during the drop event. */
export async function exportOfDrop(drop: DataTransfer): Promise<Dropped> {
    const items = [...drop.items];
    return items.some((item) => item.webkitGetAsEntry()?.isDirectory)
        ? exportOf((await Promise.all(items.map(entriesOfItem))).flat())
        : exportOfFiles([...drop.files]);
}
