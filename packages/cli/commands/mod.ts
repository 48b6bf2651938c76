import type { Command } from "../command.ts";

interface Entry {
  summary: string;
  /** A command's code is loaded only when it runs. */
  load(): Promise<{ command: Command }>;
}

export const commands: Record<string, Entry> = {
  cc: { summary: "Compile as COMPILER would, with dagfold before the code generator", load: () => import("./cc.ts") },
  opt: { summary: "Combine a module and write the result", load: () => import("./opt.ts") },
  dag: { summary: "Show the dataflow graph before and after combining", load: () => import("./dag.ts") },
  select: { summary: "Show target instructions and their cost, before and after", load: () => import("./select.ts") },
  prove: { summary: "Prove the built-in rules, or those in the files given", load: () => import("./prove.ts") },
  export: { summary: "Write rules as Alive2 pairs or as a FileCheck test", load: () => import("./export.ts") },
  discover: { summary: "Find and prove new rules for what the combiner leaves", load: () => import("./discover.ts") },
  verify: { summary: "Check that a changed function refines the original", load: () => import("./verify.ts") },
  run: { summary: "Interpret a function, and report poison and undefined behaviour", load: () => import("./run.ts") },
  rules: { summary: "List the built-in rules, or those in the files given", load: () => import("./rules.ts") },
  targets: { summary: "List the targets", load: () => import("./targets.ts") },
};
