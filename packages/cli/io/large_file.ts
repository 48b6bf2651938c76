// Node's own threads read a large file into shared memory, while the main thread does other work.
import { closeSync, openSync, read, statSync } from "node:fs";

/** Rows hold byte offsets as signed 32-bit numbers. */
export const largestInput = 2 ** 31 - 1;
const leastBytes = 8 * 1024 * 1024;
/** About what one thread reads while the command starts. More threads would hold that up with their page faults. */
const headBytes = 32 * 1024 * 1024;
/** As many as Node has threads for. */
const tailParts = 4;

export interface LargeFile {
  path: string;
  size: number;
  /** Reads the rest. Undefined if that fails, or the file's size has changed. Call it once. */
  finish(): Promise<Uint8Array | undefined>;
}

/** Starts to read. Undefined for anything but a large file that can be opened. */
export function openLargeFile(path: string): LargeFile | undefined {
  try {
    const status = statSync(path);
    if (path === "-" || !status.isFile() || status.size < leastBytes || status.size > largestInput) return undefined;
    return startReading(path, status.size);
  } catch {
    return undefined;
  }
}

function startReading(path: string, size: number): LargeFile {
  // The spare byte shows a file that has grown.
  const buffer = new Uint8Array(new SharedArrayBuffer(size + 1));
  const descriptor = openSync(path, "r");
  const readsAsExpected = (start: number, end: number): Promise<boolean> =>
    new Promise((resolve) =>
      read(descriptor, buffer, start, end - start, start, (error, count) =>
        resolve(!error && count === Math.min(end, size) - start),
      ),
    );
  const headEnd = Math.min(headBytes, size >> 1);
  const head = readsAsExpected(0, headEnd);

  async function finish(): Promise<Uint8Array | undefined> {
    const startOf = (part: number): number => headEnd + Math.floor(((buffer.length - headEnd) * part) / tailParts);
    const tail = Array.from({ length: tailParts }, (_, part) => readsAsExpected(startOf(part), startOf(part + 1)));
    const isWhole = (await Promise.all([head, ...tail])).every(Boolean);
    closeSync(descriptor);
    return isWhole ? buffer.subarray(0, size) : undefined;
  }
  return { path, size, finish };
}
