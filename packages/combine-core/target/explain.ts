// Says which target each function gets, and why.
import type { Module } from "@dagfold/ir";
import { fitsTriple, TargetChooser, type TargetOptions } from "./detect.ts";
import type { Target } from "./target.ts";

export interface TargetChoice {
  function: string;
  target: string;
  /** The function's `target-cpu`, and its `tune-cpu` if that is another. Empty if it names none. */
  processor: string;
  /** Why the function is not shaped for a machine, if it is not. */
  reason?: string;
}

/** One for each function that the module defines. */
export function explainTargets(module: Module, options: TargetOptions): TargetChoice[] {
  const chooser = new TargetChooser(options);
  const reason = whyGeneric(module.triple, options);
  return module.functions.map((definition) => {
    const target = chooser.choose(module, definition);
    return {
      function: definition.name,
      target: target?.name ?? "generic",
      processor: describeProcessor(definition.attributes),
      reason: target && isMachine(target) ? undefined : reason,
    };
  });
}

function isMachine({ architectures }: Target): boolean {
  return architectures.length > 0;
}

function describeProcessor(attributes: ReadonlyMap<string, string>): string {
  const cpu = attributes.get("target-cpu") ?? "";
  const tuning = attributes.get("tune-cpu") ?? cpu;
  return tuning === cpu || tuning === "generic" ? cpu : `${cpu || "any"}, tuned for ${tuning}`;
}

function whyGeneric(triple: string, { target, targets = [] }: TargetOptions): string {
  if (target) return "it was asked for";
  if (triple === "") return "the module has no target triple";
  // The last asks for least.
  const nearest = targets.findLast((one) => isMachine(one) && fitsTriple(one, triple));
  if (!nearest) return `no target describes ${triple}`;
  const needs = nearest.detect.map(({ features = [] }) => features.join(" and ")).filter(Boolean);
  return `${nearest.name} needs ${needs.length > 0 ? `a processor with ${needs.join(", or ")}` : "another processor"}`;
}
