import { closeSync, fdatasync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { atTheEnd } from "./ending.ts";
import { writeAll } from "./streams.ts";

/** After this much, a large file starts on its way to the disk, so that the end has little to wait for. */
const bytesPerFlush = 4 * 1024 * 1024;

/** A new hidden file that does not outlast the process, unless it is moved. */
export class TemporaryFile {
  readonly descriptor: number;
  private readonly path: string;
  private readonly forget = atTheEnd(() => this.remove());
  private isOpen = false;
  private unflushedBytes = 0;

  constructor(folder: string, mode: number) {
    this.path = join(folder, `.dagfold-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
    this.descriptor = openSync(this.path, "wx", mode);
    this.isOpen = true;
  }

  write(bytes: Uint8Array, name: string): void {
    writeAll([bytes], { descriptor: this.descriptor, name });
    this.unflushedBytes += bytes.length;
    if (this.unflushedBytes < bytesPerFlush) return;
    this.unflushedBytes = 0;
    // Each descriptor hears of a failed write once, so this one takes no error away from `moveTo`.
    const flushing = openSync(this.path, "r");
    fdatasync(flushing, () => closeSync(flushing));
  }

  moveTo(path: string): void {
    // Otherwise a power cut could leave the new name on a file that is still empty.
    fsyncSync(this.descriptor);
    renameSync(this.path, path);
    this.close();
  }

  remove(): void {
    if (!this.isOpen) return;
    rmSync(this.path, { force: true });
    this.close();
  }

  private close(): void {
    this.isOpen = false;
    this.forget();
    closeSync(this.descriptor);
  }
}
