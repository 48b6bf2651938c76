import { fileURLToPath } from "node:url";
import { compileAssembly as compile } from "../../../scripts/compile_assembly.ts";

export const packageFolder: string = fileURLToPath(new URL("..", import.meta.url));

/** Makes `new` allocate from the scratch arena. */
const flags = ["--use", "__new=assembly/memory/arena/newObject", "--use", "__renew=assembly/memory/arena/renewObject"];

/** Compiles an entry file of the core, named from the package's folder. */
export function compileAssembly(entry: string, { isUnchecked = false } = {}): Promise<Uint8Array> {
  return compile(entry, { folder: packageFolder, flags, isUnchecked });
}
