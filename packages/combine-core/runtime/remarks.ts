// Where in the program a loop is, from the debug metadata of the module that a core holds.
import type { Core } from "./core.ts";

export interface SourceLocation {
  /** As the compiler was given it. */
  file: string;
  line: number;
  /** 0 if it is not known. */
  column: number;
}

/** A loop that got cheaper on its function's target. */
export interface Remark {
  functionName: string;
  /** Undefined without debug info. */
  location: SourceLocation | undefined;
  /** For one turn, in instructions, as `Selection.loops` counts them. */
  costBefore: number;
  costAfter: number;
}

/** Longer nodes are not those of a location. */
const LONGEST_NODE = 8192;
const NODE = /^(?:distinct\s+)?!\s*(?:\{[^}]*|\w+\s*\((?:"[^"]*"|[^")])*)/;

/** The text of the node that is written or named at an offset, up to its closing bracket. */
function nodeAt(core: Core, offset: number): string {
  const text = offset === 0 ? "" : new TextDecoder().decode(core.source.slice(offset, offset + LONGEST_NODE));
  const number = /^!(\d+)/.exec(text)?.[1];
  return number === undefined ? (NODE.exec(text)?.[0] ?? "") : nodeNumbered(core, number);
}

function nodeNumbered(core: Core, number: string | undefined): string {
  return number === undefined ? "" : nodeAt(core, core.exports.metadataStart(Number(number)));
}

function fieldOf(node: string, name: string): string | undefined {
  const fields = node.matchAll(/(\w+):\s*(?:"([^"]*)"|!?(\w+))/g);
  const [, , quoted, plain] = [...fields].find(([, key]) => key === name) ?? [];
  return quoted ?? plain;
}

/** LLVM writes each byte that is not printable as a backslash and two hexadecimal digits. */
function unescapeBytes(text: string): string {
  return text.replace(/(?:\\[\da-f]{2})+|\\\\/gi, (run) =>
    run === "\\\\"
      ? "\\"
      : new TextDecoder().decode(Uint8Array.from(run.split("\\").slice(1), (byte) => parseInt(byte, 16))),
  );
}

function readLocation(core: Core, node: string): SourceLocation | undefined {
  const line = node.includes("!DILocation") ? Number(fieldOf(node, "line") ?? 0) : 0;
  if (line === 0) return undefined;
  const scope = nodeNumbered(core, fieldOf(node, "scope"));
  const file = unescapeBytes(fieldOf(nodeNumbered(core, fieldOf(scope, "file")), "filename") ?? "");
  return { file, line, column: Number(fieldOf(node, "column") ?? 0) };
}

/** The start of the loop's statement, which is the second member of its metadata; else the location at `fallback`. */
export function locateLoop(
  core: Core,
  offsets: { loopMetadata: number; fallback: number },
): SourceLocation | undefined {
  const start = /,\s*!(\d+)/.exec(nodeAt(core, offsets.loopMetadata))?.[1];
  return readLocation(core, nodeNumbered(core, start)) ?? readLocation(core, nodeAt(core, offsets.fallback));
}
