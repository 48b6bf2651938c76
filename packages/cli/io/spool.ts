import { readSync, unlinkSync } from "node:fs";
import { explain } from "./errors.ts";
import { type Destination, writeAll } from "./streams.ts";
import { createTemporary } from "./temporary.ts";

/** Gives back bytes that were put aside, and their room. */
export type Receipt = () => Uint8Array;

/** Holds bytes until they are needed: in memory up to a budget, and past it on disk. */
export class Spool {
  private room: number;
  private file: Destination | undefined;
  private fileLength = 0;

  constructor(memoryBudget: number) {
    this.room = memoryBudget;
  }

  /** A view keeps its whole buffer alive. */
  hasRoomFor({ buffer }: Uint8Array): boolean {
    return buffer.byteLength <= this.room;
  }

  put(bytes: Uint8Array): Receipt {
    if (!this.hasRoomFor(bytes)) return this.spill(bytes);
    this.room -= bytes.buffer.byteLength;
    return () => {
      this.room += bytes.buffer.byteLength;
      return bytes;
    };
  }

  private spill(bytes: Uint8Array): Receipt {
    this.file ??= openNamelessFile();
    writeAll([bytes], this.file);
    this.fileLength += bytes.length;
    return onDisk(this.file, { position: this.fileLength - bytes.length, length: bytes.length });
  }
}

function onDisk(
  { descriptor, name }: Destination,
  { position, length }: { position: number; length: number },
): Receipt {
  return () => {
    const bytes = Buffer.allocUnsafeSlow(length);
    if (readSync(descriptor, bytes, 0, length, position) < length) throw new Error(`${name} was cut short`);
    return bytes;
  };
}

/** A file with no name is gone when the process ends, however it ends. */
function openNamelessFile(): Destination {
  const folder = process.getBuiltinModule("node:os").tmpdir();
  const name = `a temporary file in ${folder}`;
  try {
    const { path, descriptor } = createTemporary(folder, 0o600);
    unlinkSync(path);
    return { descriptor, name };
  } catch (error) {
    throw explain(error, `create ${name}`);
  }
}
