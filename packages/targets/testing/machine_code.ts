// What llc and dagfold's own selection make of a module, for tests.
import { execFileSync } from "node:child_process";
import { type Selection, Selector, type Target } from "@dagfold/combine-core";
import { parseModule } from "@dagfold/ir";

/** The assembly that `llc -O2` emits for each function, in order. */
export function llcFunctions(source: string, flags: readonly string[]): string[] {
  const options = { input: source, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity } as const;
  return execFileSync("llc-22", ["-O2", ...flags, "-o", "-"], options)
    .split(/^\t\.type\t.*,[@%]function$/m)
    .slice(1);
}

/** The number of instructions that `llc -O2` emits for each function, in order. */
export function llcCounts(source: string, flags: readonly string[]): number[] {
  return llcFunctions(source, flags).map((text) => text.match(/^\t[a-z]/gm)?.length ?? 0);
}

export function selections(source: string, target: Target): Selection[] {
  const module = parseModule(source);
  const selector = new Selector({ target });
  return module.functions.map((definition) => selector.select(module.parseBody(definition)));
}

/** The mnemonics selected for a module's first function, with spaces between them. */
export function mnemonics(source: string, target: Target): string {
  const [{ blocks }] = selections(source, target);
  return blocks.flatMap(({ instructions }) => instructions.map(({ text }) => text.split(" ")[0])).join(" ");
}
