// What the packages with an assembly/ folder put in generated/.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileAssembly } from "./compile_assembly.ts";
import { optimizeBinary } from "./optimize_binary.ts";

/** For `parseArgs`. Without `--optimize`, a binary keeps its assertions and bounds checks. */
export const binaryOptions = { optimize: { type: "boolean" }, "keep-names": { type: "boolean" } } as const;

/** The source of a module that holds the package's binary. Hex gzips smaller than base64, which splits the bytes. */
export async function binaryModule(
  folder: string,
  { optimize = false, "keep-names": keepNames = false }: { optimize?: boolean; "keep-names"?: boolean } = {},
): Promise<string> {
  const plain = await compileAssembly("assembly/mod.ts", { folder, isUnchecked: optimize });
  const binary = optimize ? await optimizeBinary(plain, { keepNames }) : plain;
  return `export const binaryHex: string = "${Buffer.from(binary).toString("hex")}";\n`;
}

export function writeGenerated(folder: string, files: Record<string, string>): void {
  mkdirSync(join(folder, "generated"), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, "generated", name), text);
}
