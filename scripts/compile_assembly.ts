import { readFileSync } from "node:fs";
import { relative, resolve, sep } from "node:path";

export interface AssemblyOptions {
  /** The package's folder, from which `entry` is named. */
  folder: string;
  /** Leaves out assertions and bounds checks. */
  isUnchecked?: boolean;
}

const unchecked = ["--noAssert", "--uncheckedBehavior", "always"];

/** Makes `new` allocate from the scratch arena. */
function allocatorFlags(folder: string): string[] {
  const arena = relative(folder, resolve(folder, "../ir/assembly/memory/arena")).replaceAll(sep, "/");
  const aliases = [`__new=${arena}/newObject`, `__renew=${arena}/renewObject`, `__alloc=${arena}/allocateScratch`];
  return aliases.flatMap((alias) => ["--use", alias]);
}

/** asc appends `.ts` to every import, so ours lose theirs here. */
function readSource(name: string, folder: string): string | null {
  try {
    return readFileSync(resolve(folder, name), "utf8").replace(/(from "[^"]+)\.ts"/g, '$1"');
  } catch {
    return null;
  }
}

/** Compiles an AssemblyScript entry file. `optimizeBinary` makes the result fast. */
export async function compileAssembly(
  entry: string,
  { folder, isUnchecked = false }: AssemblyOptions,
): Promise<Uint8Array> {
  const { default: asc } = await import("assemblyscript/asc");
  let binary: Uint8Array | undefined;
  const { error, stderr } = await asc.main(
    [
      ...[entry, "--baseDir", folder, "--outFile", "out.wasm", "--enable", "simd", "--runtime", "stub"],
      ...["--memoryBase", "1024"],
      // These warn of 64-bit memories and of vectors that cross to the host, and we have neither.
      ...["--disableWarning", "201,112"],
      ...allocatorFlags(folder),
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
