import { closeSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { atTheEnd } from "./ending.ts";

/** A new hidden file that does not outlast the process, unless it is moved. */
export class TemporaryFile {
  readonly descriptor: number;
  private readonly path: string;
  private readonly forget = atTheEnd(() => this.remove());
  private isOpen = false;

  constructor(folder: string, mode: number) {
    this.path = join(folder, `.dagfold-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
    this.descriptor = openSync(this.path, "wx", mode);
    this.isOpen = true;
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
