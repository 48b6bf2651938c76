// Chooses the target of a function.
import type { FunctionDefinition, Module } from "@dagfold/ir";
import { type CombineOptions, OptionError } from "../runtime/options.ts";
import type { ProcessorCondition, Target, TargetVariant } from "./target.ts";

export type TargetOptions = Pick<CombineOptions, "target" | "targets">;

interface Processor {
  cpu: string;
  tuning: string;
  features: string;
}

function isOn(feature: string, { features }: Processor): boolean | undefined {
  const list = `,${features},`;
  const [on, off] = [list.lastIndexOf(`,+${feature},`), list.lastIndexOf(`,-${feature},`)];
  return on === off ? undefined : on > off;
}

function holds({ features = [], cpus = [], tunings = [] }: ProcessorCondition, processor: Processor): boolean {
  if (tunings.includes(processor.tuning)) return true;
  const states = features.map((feature) => isOn(feature, processor));
  if (cpus.includes(processor.cpu)) return !states.includes(false);
  return features.length > 0 ? states.every(Boolean) : cpus.length + tunings.length === 0;
}

function fitsTriple({ architectures }: Target, triple: string): boolean {
  return architectures.length === 0 || architectures.some((architecture) => triple.startsWith(architecture));
}

/** Throws an `OptionError` if the forced target contradicts the module's triple. */
export function checkTarget({ triple, fileName }: Module, { target }: TargetOptions): void {
  if (!target || triple === "" || triple.startsWith("unknown") || fitsTriple(target, triple)) return;
  throw new OptionError(`target ${target.name} contradicts the triple of ${fileName}, which is ${triple}`);
}

/** Finds each function's target, with its variant applied. Equal answers are the same object. */
export class TargetChooser {
  private readonly options: TargetOptions;
  /** Functions that are written with the same attributes share one map of them. */
  private readonly chosen = new WeakMap<object, { target: Target | undefined }>();

  constructor(options: TargetOptions) {
    this.options = options;
  }

  choose(module: Module, { attributes }: FunctionDefinition): Target | undefined {
    let choice = this.chosen.get(attributes);
    if (!choice) {
      const cpu = attributes.get("target-cpu") ?? "";
      const tuning = attributes.get("tune-cpu") ?? cpu;
      choice = { target: this.find(module, { cpu, tuning, features: attributes.get("target-features") ?? "" }) };
      this.chosen.set(attributes, choice);
    }
    return choice.target;
  }

  private find(module: Module, processor: Processor): Target | undefined {
    checkTarget(module, this.options);
    const anyHolds = (conditions: readonly ProcessorCondition[]): boolean =>
      conditions.some((one) => holds(one, processor));
    const target =
      this.options.target ??
      this.options.targets?.find((one) => fitsTriple(one, module.triple) && anyHolds(one.detect));
    const variant = target?.variants?.find(({ when }) => anyHolds(when));
    return target && variant ? vary(target, variant) : target;
  }
}

const variedTargets = new WeakMap<Target, Map<TargetVariant, Target>>();

/** It does not ask for the target's instructions, which may be made on first use. */
export function vary(target: Target, variant: TargetVariant): Target {
  const known = variedTargets.get(target) ?? new Map<TargetVariant, Target>();
  let instructions: Target["instructions"] | undefined;
  const varied = known.get(variant) ?? {
    name: target.name,
    summary: target.summary,
    architectures: target.architectures,
    detect: target.detect,
    addressSyntax: target.addressSyntax,
    rules: target.rules,
    variants: target.variants,
    appliedVariant: (target.variants?.indexOf(variant) ?? -1) + 1,
    parameters: { ...target.parameters, ...variant.parameters },
    get instructions() {
      instructions ??= [...(variant.instructions ?? []), ...target.instructions];
      return instructions;
    },
  };
  variedTargets.set(target, known.set(variant, varied));
  return varied;
}
