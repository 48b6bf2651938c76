import { writeMessage } from "./streams.ts";

const quietMilliseconds = 1000;
const redrawMilliseconds = 100;
const clearLine = "\r\x1b[K";

/** The global `performance` takes milliseconds to load. */
export const now = (): number => process.uptime() * 1000;

/** One line on standard error that shows how far a long run has come. Anything but a terminal gets nothing. */
export class Progress {
  private nextDraw = now() + quietMilliseconds;
  private visible = false;

  /** `share` runs from 0 to 1. */
  update(share: number, detail: string): void {
    if (now() < this.nextDraw || !process.stderr.isTTY || process.env.TERM === "dumb") return;
    this.nextDraw = now() + redrawMilliseconds;
    this.visible = true;
    const line = `dagfold: ${Math.floor(share * 100)}% (${detail})`;
    writeMessage(clearLine + line.slice(0, (process.stderr.columns || 80) - 1));
  }

  clear(): void {
    if (this.visible) writeMessage(clearLine);
    this.visible = false;
  }
}
