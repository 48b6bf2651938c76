import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { type Module, parseModule } from "@dagfold/ir";
import { CommandError } from "../command.ts";
import { blocking } from "./blocking.ts";
import { explain } from "./errors.ts";
import { type LargeFile, largestInput, openLargeFile } from "./large_file.ts";

/** A parameter of the function in which launch.ts wraps the bundle: its guess at the input. */
declare const readAhead: LargeFile | undefined;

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
  const file = readAhead?.path === path ? readAhead : openLargeFile(path);
  if (file) onSize(file.size);
  // `readBytes` also says what is wrong with a path.
  return (await file?.finish()) ?? readBytes(path, onSize);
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
