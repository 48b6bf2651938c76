import { readFileSync } from "node:fs";
import { resolve } from "node:path";

export interface AssemblyOptions {
  /** The package's folder, from which `entry` is named. */
  folder: string;
  /** Further arguments for asc. */
  flags?: string[];
  /** Leaves out assertions and bounds checks. */
  isUnchecked?: boolean;
}

const unchecked = ["--noAssert", "--uncheckedBehavior", "always"];

/** Our one macro: `ascii("text")` is the `u64` that a load of up to eight such bytes gives. */
function expandAscii(_: string, literal: string): string {
  return `(0x${Buffer.from(JSON.parse(literal)).reverse().toString("hex")} as u64)`;
}

/** asc appends `.ts` to every import, so ours lose theirs here. `@inline` is a comment, since the linter cannot parse it. */
function readSource(name: string, folder: string): string | null {
  try {
    return readFileSync(resolve(folder, name), "utf8")
      .replace(/(from "[^"]+)\.ts"/g, '$1"')
      .replace(/\/\/ @inline$/gm, "@inline")
      .replace(/\bascii\(("[^"]+")\)/g, expandAscii);
  } catch {
    return null;
  }
}

/** Compiles an AssemblyScript entry file. `optimizeBinary` makes the result fast. */
export async function compileAssembly(
  entry: string,
  { folder, flags = [], isUnchecked = false }: AssemblyOptions,
): Promise<Uint8Array> {
  const { default: asc } = await import("assemblyscript/asc");
  let binary: Uint8Array | undefined;
  const { error, stderr } = await asc.main(
    [
      ...[entry, "--baseDir", folder, "--outFile", "out.wasm", "--enable", "simd", "--runtime", "stub"],
      // Warnings about mixing i32 and usize concern 64-bit memories, which we do not use.
      ...["--disableWarning", "201"],
      ...flags,
      ...["--debug", ...(isUnchecked ? unchecked : [])],
    ],
    {
      readFile: readSource,
      writeFile: (_name, contents) => {
        if (typeof contents !== "string") binary = contents;
      },
    },
  );
  if (error || !binary) throw new Error(`${entry} does not compile\n${stderr}`);
  return binary;
}
