// The options that every command which runs the combiner shares.
import type { CombineOptions } from "@dagfold/combine-core";
import { targetNamed, targets } from "@dagfold/targets";
import { oneOf, wholeNumber } from "./arguments.ts";
import type { Options, OptionValues } from "./command.ts";
import { readRuleFile } from "./io/input.ts";

const passes = ["combine", "scalarize", "none"] as const;

export const combineOptions = {
  target: { value: "T", help: "Combine for T; by default, each function's triple, CPU and features decide" },
  passes: { value: "LIST", help: "Run these passes in order: combine (the default), scalarize, none" },
  rules: { value: "FILE", repeats: true, help: "Add the rules in FILE" },
  "no-built-in-rules": { help: "Leave out the built-in rules" },
  fuel: { value: "N", help: "Stop after N rewrites in a function" },
  "scalarize-memory": { help: "scalarize: also split loads and stores" },
  "scalarize-variable-indices": { help: "scalarize: also split inserts and extracts at a variable index" },
  "scalarize-minimum-bits": { value: "N", help: "scalarize: keep narrow lanes together, in pieces of N bits" },
} as const satisfies Options;

/** Options for a worker. Sending a target would make and copy all its instructions, and no function can be sent. */
export type PortableOptions = Omit<CombineOptions, "target" | "targets" | "checkRuleAt"> & { targetName?: string };

export function withoutTargets({ target, targets: _, checkRuleAt: __, ...options }: CombineOptions): PortableOptions {
  return { ...options, targetName: target?.name };
}

export async function withTargets({ targetName, ...options }: PortableOptions): Promise<CombineOptions> {
  const { checkRuleAt } = options.rules ? await import("./check_rules.ts") : {};
  return { ...options, checkRuleAt, targets, target: targetName ? targetNamed(targetName) : undefined };
}

export async function readCombineOptions(values: OptionValues<typeof combineOptions>): Promise<CombineOptions> {
  const rules = values.rules?.map(readRuleFile);
  const checks = rules && (await import("./check_rules.ts"));
  if (rules) checks?.refuseWrongRules(rules);
  const choices = targets.map(({ name }) => name);
  return {
    targets,
    target: values.target ? targetNamed(oneOf(values.target, { what: "target", choices })) : undefined,
    passes: values.passes?.split(",").map((pass) => oneOf(pass.trim(), { what: "pass", choices: passes })),
    rules,
    checkRuleAt: checks?.checkRuleAt,
    builtInRules: !values["no-built-in-rules"],
    fuel: wholeNumber(values.fuel, { option: "--fuel" }),
    scalarize: {
      loadsAndStores: values["scalarize-memory"],
      variableIndices: values["scalarize-variable-indices"],
      minimumBits: wholeNumber(values["scalarize-minimum-bits"], { option: "--scalarize-minimum-bits" }),
    },
  };
}
