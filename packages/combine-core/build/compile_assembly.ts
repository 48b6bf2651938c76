import { fileURLToPath } from "node:url";
import { compileAssembly as compile } from "../../../scripts/compile_assembly.ts";

export const packageFolder: string = fileURLToPath(new URL("..", import.meta.url));

/** Makes `new` allocate from the scratch arena. */
const flags = ["--use", "__new=assembly/memory/arena/newObject", "--use", "__renew=assembly/memory/arena/renewObject"];

/** Node's V8 does not inline WASM, so accessors must be inlined here. */
const inlineSize = 24;

/** Compiles an entry file of the core, named from the package's folder. */
export function compileAssembly(entry: string, { optimize = false, keepNames = false } = {}): Promise<Uint8Array> {
  return compile(entry, { folder: packageFolder, flags, optimize, keepNames, inlineSize });
}
