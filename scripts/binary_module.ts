// What the packages with an assembly/ folder put in generated/.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { compileAssembly } from "./compile_assembly.ts";
import { optimizeBinary } from "./optimize_binary.ts";

/** For `parseArgs`. Without `--optimize`, a binary keeps its assertions and bounds checks. */
export const binaryOptions = { optimize: { type: "boolean" }, "keep-names": { type: "boolean" } } as const;

/** The text from which `embeddedBytes` gets the bytes back. */
export function embed(bytes: NodeJS.TypedArray): string {
  return deflateRawSync(bytes, { level: 9 }).toString("base64");
}

/** The source of a module that holds the package's binary. */
export async function binaryModule(
  folder: string,
  { optimize = false, "keep-names": keepNames = false }: { optimize?: boolean; "keep-names"?: boolean } = {},
): Promise<string> {
  const plain = await compileAssembly("assembly/mod.ts", { folder, isUnchecked: optimize });
  const binary = optimize ? await optimizeBinary(plain, { keepNames }) : plain;
  return `export const embeddedBinary: string = "${embed(binary)}";\n`;
}

export function writeGenerated(folder: string, files: Record<string, string>): void {
  mkdirSync(join(folder, "generated"), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, "generated", name), text);
}
