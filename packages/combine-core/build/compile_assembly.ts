import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { optimizeBinary } from "./optimize_binary.ts";

export const packageFolder: string = fileURLToPath(new URL("..", import.meta.url));

const unchecked = ["--noAssert", "--uncheckedBehavior", "always"];

/** asc appends `.ts` to every import, so ours lose theirs here. */
function readSource(name: string, folder: string): string | null {
  try {
    return readFileSync(resolve(folder, name), "utf8").replace(/(from "[^"]+)\.ts"/g, '$1"');
  } catch {
    return null;
  }
}

/** Compiles an AssemblyScript entry file, named from the package's folder. Unoptimised, it keeps its assertions. */
export async function compileAssembly(
  entry: string,
  { optimize = false, keepNames = false } = {},
): Promise<Uint8Array> {
  const { default: asc } = await import("assemblyscript/asc");
  let binary: Uint8Array | undefined;
  const { error, stderr } = await asc.main(
    [
      ...[entry, "--baseDir", packageFolder, "--outFile", "core.wasm", "--enable", "simd", "--runtime", "stub"],
      // Warnings about mixing i32 and usize concern 64-bit memories, which the core does not use.
      ...["--disableWarning", "201"],
      ...["--use", "__new=assembly/memory/arena/newObject", "--use", "__renew=assembly/memory/arena/renewObject"],
      ...["--debug", ...(optimize ? unchecked : [])],
    ],
    {
      readFile: readSource,
      writeFile: (_name, contents) => {
        if (typeof contents !== "string") binary = contents;
      },
    },
  );
  if (error || !binary) throw new Error(`${entry} does not compile\n${stderr}`);
  return optimize ? optimizeBinary(binary, { keepNames }) : binary;
}
