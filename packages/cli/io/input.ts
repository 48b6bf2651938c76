import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { type Module, parseModule } from "@dagfold/ir";
import { CommandError } from "../command.ts";
import { disassemble, isBitcode } from "./bitcode.ts";
import { blocking } from "./blocking.ts";
import { explain } from "./errors.ts";

/** Rows hold byte offsets as signed 32-bit numbers. */
const largestInput = 2 ** 31 - 1;
const chunkBytes = 1 << 20;

/** Bytes that any thread can read, as plain data. */
export interface Input {
  /** What messages call it. For a regular file, its path. */
  name: string;
  size: number;
  /** The content of a stream, which can be read only once, or the text of bitcode, in shared memory. */
  chunks?: Uint8Array[];
}

/** What messages call the input at `path`, where `-` is standard input. */
export function inputName(path: string): string {
  return path === "-" ? "<stdin>" : path;
}

/** Measures a regular file, and reads anything else to its end. Bitcode becomes text. */
export function openInput(path: string): Input {
  const name = inputName(path);
  return reading(path, (descriptor) => {
    const status = fstatSync(descriptor);
    if (status.isDirectory()) throw new CommandError(`cannot read ${name}: it is a directory`);
    // Files that the kernel makes up claim to be empty, and a name for an open descriptor may share its position.
    const isRegular = status.isFile() && status.size > 0 && path !== "-" && !path.startsWith("/dev/std");
    const input = withinLimit(isRegular ? { name, size: status.size } : readStream(descriptor, name));
    const start = input.chunks?.[0] ?? new Uint8Array(4);
    if (isRegular) fill(start, descriptor);
    return isBitcode(start) ? withinLimit(inMemory(disassemble(contentOf(input), name), name)) : input;
  });
}

function withinLimit(input: Input): Input {
  if (input.size > largestInput) throw new CommandError(`cannot read ${input.name}: the limit is 2 GiB`);
  return input;
}

function inMemory(bytes: Uint8Array, name: string): Input {
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return { name, size: bytes.length, chunks: [shared] };
}

/** `bytes` has the input's size. */
export function readInto(bytes: Uint8Array, { name, size, chunks }: Input): void {
  if (chunks) {
    for (const [index, chunk] of chunks.entries()) bytes.set(chunk, index * chunkBytes);
    return;
  }
  reading(name, (descriptor) => {
    if (fill(bytes, descriptor) !== size || fstatSync(descriptor).size !== size) {
      throw new CommandError(`cannot read ${name}: it changed during the run`);
    }
  });
}

export function contentOf(input: Input): Uint8Array {
  const bytes = new Uint8Array(input.size);
  readInto(bytes, input);
  return bytes;
}

/** Reads a file, or standard input for `-`. */
export function readBytes(path: string): Uint8Array {
  return contentOf(openInput(path));
}

export function readModule(path: string): Module {
  return parseModule(readBytes(path), { fileName: inputName(path) });
}

export function readRuleFile(path: string): { name: string; text: string } {
  return { name: inputName(path), text: new TextDecoder().decode(readBytes(path)) };
}

function reading<Result>(path: string, read: (descriptor: number) => Result): Result {
  let descriptor = 0;
  try {
    if (path !== "-") descriptor = openSync(path, "r");
    return read(descriptor);
  } catch (error) {
    throw explain(error, `read ${inputName(path)}`);
  } finally {
    if (descriptor) closeSync(descriptor);
  }
}

/** Stops soon after the largest input. */
function readStream(descriptor: number, name: string): Input {
  const chunks: Uint8Array[] = [];
  let size = 0;
  while (size === chunks.length * chunkBytes && size <= largestInput) {
    const chunk = new Uint8Array(new SharedArrayBuffer(chunkBytes));
    const length = fill(chunk, descriptor);
    chunks.push(chunk.subarray(0, length));
    size += length;
  }
  return { name, size, chunks };
}

/** Reads until `bytes` is full or the input ends, and gives the count. */
function fill(bytes: Uint8Array, descriptor: number): number {
  let length = 0;
  while (length < bytes.length) {
    const count = blocking(() => readSync(descriptor, bytes, length, bytes.length - length, null));
    if (count === 0) break;
    length += count;
  }
  return length;
}
