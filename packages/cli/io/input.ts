import { closeSync, fstatSync, openSync, read, readSync, statSync } from "node:fs";
import { promisify } from "node:util";
import { type Module, parseModule } from "@dagfold/ir";
import { CommandError } from "../command.ts";
import { blocking } from "./blocking.ts";
import { explain } from "./errors.ts";

/** Rows hold byte offsets as signed 32-bit numbers. */
const largestInput = 2 ** 31 - 1;
const leastParallelBytes = 8 * 1024 * 1024;
/** As many as Node has threads for. */
const parallelParts = 4;

/** What messages call the input at `path`, where `-` is standard input. */
export function inputName(path: string): string {
  return path === "-" ? "<stdin>" : path;
}

/**
 * Reads a file, or standard input for `-`, into memory that threads can share. `onSize` hears each better lower bound
 * of the size, as early as it is known.
 */
export function readBytes(path: string, onSize?: (size: number) => void): Uint8Array {
  let descriptor = 0;
  try {
    if (path !== "-") descriptor = openSync(path, "r");
    const status = fstatSync(descriptor);
    if (status.isDirectory()) throw new CommandError(`cannot read ${inputName(path)}: it is a directory`);
    const bytes =
      status.size > largestInput ? undefined : readAll(descriptor, status.isFile() ? status.size : 0, onSize);
    if (!bytes) throw new CommandError(`cannot read ${inputName(path)}: the limit is 2 GiB`);
    return bytes;
  } catch (error) {
    throw explain(error, `read ${inputName(path)}`);
  } finally {
    if (descriptor) closeSync(descriptor);
  }
}

/** Like `readBytes`. The parts of a large file are read by other threads. */
export async function readBytesInParallel(path: string, onSize: (size: number) => void): Promise<Uint8Array> {
  const size = path === "-" ? 0 : sizeOfFile(path);
  if (size < leastParallelBytes || size > largestInput) return readBytes(path, onSize);
  // First, because the page faults of the reading threads would hold up whatever it maps into memory.
  onSize(size);
  try {
    const descriptor = openSync(path, "r");
    // The spare byte shows a file that has grown.
    const buffer = new Uint8Array(new SharedArrayBuffer(size + 1));
    const partBytes = Math.ceil(buffer.length / parallelParts);
    const parts = Array.from({ length: parallelParts }, (_, part) => {
      const start = part * partBytes;
      return promisify(read)(descriptor, buffer, start, Math.min(partBytes, buffer.length - start), start);
    });
    const counts = (await Promise.all(parts)).map(({ bytesRead }) => bytesRead);
    closeSync(descriptor);
    const isWhole = counts.every((count, part) => count === Math.min(partBytes, size - part * partBytes));
    return isWhole ? buffer.subarray(0, size) : readBytes(path);
  } catch (error) {
    throw explain(error, `read ${path}`);
  }
}

/** 0 for anything but a file. `readBytes` says what is wrong with the path. */
function sizeOfFile(path: string): number {
  try {
    const status = statSync(path);
    return status.isFile() ? status.size : 0;
  } catch {
    return 0;
  }
}

/** Undefined if there is more than the largest input. */
function readAll(descriptor: number, expected: number, onSize?: (size: number) => void): Uint8Array | undefined {
  // Pages that are never written cost no memory, so a stream gets ample room and is seldom or never copied.
  let buffer = new Uint8Array(new SharedArrayBuffer(expected ? expected + 1 : 1 << 24));
  let length = 0;
  for (;;) {
    onSize?.(Math.max(expected, length));
    if (length === buffer.length) {
      if (length > largestInput) return undefined;
      const full = buffer;
      buffer = new Uint8Array(new SharedArrayBuffer(largestInput + 1));
      buffer.set(full);
    }
    const room = Math.min(buffer.length - length, 1 << 30);
    const count = blocking(() => readSync(descriptor, buffer, length, room, null));
    if (count === 0) return buffer.subarray(0, length);
    length += count;
  }
}

export function readModule(path: string): Module {
  return parseModule(readBytes(path), { fileName: inputName(path) });
}

export function readRuleFile(path: string): { name: string; text: string } {
  return { name: inputName(path), text: new TextDecoder().decode(readBytes(path)) };
}
