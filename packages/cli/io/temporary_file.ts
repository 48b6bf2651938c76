import { closeSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";

const endingSignals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const openFiles = new Set<TemporaryFile>();

function removeAll(): void {
  for (const file of openFiles) file.remove();
}

function interrupt(signal: NodeJS.Signals): void {
  removeAll();
  // Dying of the signal itself tells a shell or make to stop as well.
  process.kill(process.pid, signal);
}

let isWatching = false;

/** The listeners stay, or a signal that came just before the last file went would be lost. */
function watchForTheEnd(): void {
  if (isWatching) return;
  isWatching = true;
  process.on("exit", removeAll);
  for (const signal of endingSignals) process.once(signal, interrupt);
}

/** A new hidden file that does not outlast the process, unless it is moved. Signals are heard between turns of the event loop. */
export class TemporaryFile {
  readonly descriptor: number;
  private readonly path: string;

  constructor(folder: string, mode: number) {
    watchForTheEnd();
    this.path = join(folder, `.dagfold-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
    this.descriptor = openSync(this.path, "wx", mode);
    openFiles.add(this);
  }

  moveTo(path: string): void {
    // Otherwise a power cut could leave the new name on a file that is still empty.
    fsyncSync(this.descriptor);
    renameSync(this.path, path);
    this.close();
  }

  remove(): void {
    if (!openFiles.has(this)) return;
    rmSync(this.path, { force: true });
    this.close();
  }

  private close(): void {
    openFiles.delete(this);
    closeSync(this.descriptor);
  }
}
