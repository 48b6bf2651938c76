// Standard output and error are written by descriptor: Node's streams take milliseconds to load.
import { writeSync } from "node:fs";
import { CommandError } from "../command.ts";
import { blocking } from "./blocking.ts";
import { explain } from "./errors.ts";

/** The reader of the output went away, as `head` does. That is no failure. */
export class ClosedPipe extends Error {}

/** Writes all of `bytes`. `name` is what messages call the destination. */
export function writeAll(bytes: Uint8Array, { descriptor, name }: { descriptor: number; name: string }): void {
  try {
    for (let done = 0; done < bytes.length; ) {
      done += blocking(() => writeSync(descriptor, bytes, done, bytes.length - done));
    }
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === "EPIPE" ? new ClosedPipe() : explain(error, `write ${name}`);
  }
}

export const standardOutput = { descriptor: 1, name: "standard output" };

/** Writes a line of results to standard output. */
export function print(line: string): void {
  writeAll(Buffer.from(`${line}\n`), standardOutput);
}

/** Writes to standard error. A message that nobody can receive does not stop the work. */
export function writeMessage(text: string): void {
  try {
    writeAll(Buffer.from(text), { descriptor: 2, name: "standard error" });
  } catch (error) {
    if (!(error instanceof ClosedPipe || error instanceof CommandError)) throw error;
  }
}

/** Writes a line to standard error. */
export function report(line: string): void {
  writeMessage(`${line}\n`);
}

export function warn(warnings: Iterable<string>): void {
  for (const warning of warnings) report(/\bwarning: /.test(warning) ? warning : `dagfold: warning: ${warning}`);
}
