// Standard output and error are written by descriptor: Node's streams take milliseconds to load.
import { writevSync } from "node:fs";
import { CommandError } from "../command.ts";
import { blocking } from "./blocking.ts";
import { explain } from "./errors.ts";

export interface Destination {
  descriptor: number;
  /** What messages call it. */
  name: string;
}

export const standardOutput: Destination = { descriptor: 1, name: "standard output" };
const standardError: Destination = { descriptor: 2, name: "standard error" };

/**
 * Writes all of the chunks, with as few system calls as the destination allows. If the reader has gone, as `head` does,
 * they are dropped and the command goes on: its status is a verdict, whether or not anybody reads the reasons.
 */
export function writeAll(chunks: readonly Uint8Array[], { descriptor, name }: Destination): void {
  const rest = chunks.filter((chunk) => chunk.length > 0);
  try {
    while (rest.length > 0) {
      let written = blocking(() => writevSync(descriptor, rest));
      let whole = 0;
      while (whole < rest.length && written >= rest[whole].length) written -= rest[whole++].length;
      rest.splice(0, whole);
      if (written > 0) rest[0] = rest[0].subarray(written);
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EPIPE") throw explain(error, `write ${name}`);
  }
}

/** Writes a line of results to standard output. */
export function print(line: string): void {
  writeAll([Buffer.from(`${line}\n`)], standardOutput);
}

/** Writes to standard error. A message that nobody can receive does not stop the work. */
export function writeMessage(text: string | Uint8Array): void {
  try {
    writeAll([Buffer.from(text)], standardError);
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
  }
}

/** Writes a line to standard error. */
export function report(line: string): void {
  writeMessage(`${line}\n`);
}

/** A warning about a function says only its name, so among several files it needs `fileName`. */
export function warn(warnings: Iterable<string>, fileName?: string): void {
  for (const warning of warnings) {
    const origin = (warning.startsWith("@") && fileName) || "dagfold";
    report(/\bwarning: /.test(warning) ? warning : `${origin}: warning: ${warning}`);
  }
}
