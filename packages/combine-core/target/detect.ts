// Chooses the target of a function.
import type { FunctionDefinition, Module } from "@dagfold/ir";
import { type CombineOptions, OptionError } from "../runtime/options.ts";
import type { Implications, ProcessorCondition, Target, TargetVariant } from "./target.ts";

export type TargetOptions = Pick<CombineOptions, "target" | "targets">;

type ModuleHeader = Pick<Module, "triple" | "fileName">;

interface Processor {
  cpu: string;
  tuning: string;
  /** Each with its `+` or `-`, the last first. */
  switches: string[];
  forbidsFloats: boolean;
}

function includesFeature(feature: string, part: string, implies: Implications): boolean {
  if (feature === part) return true;
  return Object.hasOwn(implies, feature) && implies[feature].some((one) => includesFeature(one, part, implies));
}

/** As in LLVM, `+` also turns on what a feature implies, `-` also turns off what implies it, and the last one wins. */
function isOn(feature: string, { switches }: Processor, implies: Implications): boolean | undefined {
  const deciding = switches.find((one) =>
    one.startsWith("+")
      ? includesFeature(one.slice(1), feature, implies)
      : includesFeature(feature, one.slice(1), implies),
  );
  return deciding?.startsWith("+");
}

function anyHolds(conditions: readonly ProcessorCondition[], processor: Processor, { implies = {} }: Target): boolean {
  return conditions.some(({ features = [], cpus = [], tunings = [], addsFloats }) => {
    if (addsFloats && processor.forbidsFloats) return false;
    if (tunings.includes(processor.tuning)) return true;
    const states = features.map((feature) => isOn(feature, processor, implies));
    if (cpus.includes(processor.cpu)) return !states.includes(false);
    return features.length > 0 ? states.every(Boolean) : cpus.length + tunings.length === 0;
  });
}

export function fitsTriple({ architectures }: Target, triple: string): boolean {
  return architectures.length === 0 || architectures.some((architecture) => triple.startsWith(architecture));
}

/** Throws an `OptionError` if the forced target contradicts the module's triple. */
export function checkTarget({ triple, fileName }: ModuleHeader, { target }: TargetOptions): void {
  if (!target || triple === "" || triple.startsWith("unknown") || fitsTriple(target, triple)) return;
  throw new OptionError(`target ${target.name} contradicts the triple of ${fileName}, which is ${triple}`);
}

/** Finds each function's target, with its variant applied. Equal answers are the same object. */
export class TargetChooser {
  private readonly options: TargetOptions;
  /** By triple and processor, of which a whole project has few. */
  private readonly chosen = new Map<string, Target | undefined>();

  constructor(options: TargetOptions) {
    this.options = options;
  }

  choose(module: ModuleHeader, { attributes }: Pick<FunctionDefinition, "attributes">): Target | undefined {
    const cpu = attributes.get("target-cpu") ?? "";
    const tuning = attributes.get("tune-cpu") ?? cpu;
    const features = attributes.get("target-features") ?? "";
    const forbidsFloats = attributes.has("noimplicitfloat");
    const key = JSON.stringify([module.triple, cpu, tuning, features, forbidsFloats]);
    if (!this.chosen.has(key)) {
      this.chosen.set(key, this.find(module, { cpu, tuning, switches: features.split(",").reverse(), forbidsFloats }));
    }
    return this.chosen.get(key);
  }

  private find(module: ModuleHeader, processor: Processor): Target | undefined {
    checkTarget(module, this.options);
    const target =
      this.options.target ??
      this.options.targets?.find((one) => fitsTriple(one, module.triple) && anyHolds(one.detect, processor, one));
    if (!target) return undefined;
    const holds = ({ when }: TargetVariant): boolean => anyHolds(when, processor, target);
    const variant = target.variants?.find(holds);
    return (target.extensions ?? []).filter(holds).reduce(vary, variant ? vary(target, variant) : target);
  }
}

const variedTargets = new WeakMap<Target, Map<TargetVariant, Target>>();

/** It does not ask for the target's instructions, which may be made on first use. */
export function vary(target: Target, variant: TargetVariant): Target {
  const known = variedTargets.get(target) ?? new Map<TargetVariant, Target>();
  const place = target.variants?.indexOf(variant) ?? -1;
  let instructions: Target["instructions"] | undefined;
  const varied = known.get(variant) ?? {
    name: target.name,
    summary: target.summary,
    architectures: target.architectures,
    detect: target.detect,
    implies: target.implies,
    addressSyntax: target.addressSyntax,
    rules: target.rules,
    variants: target.variants,
    strategies: target.strategies,
    appliedVariant: target.appliedVariant ?? place + 1,
    isExtended: place < 0,
    parameters: { ...target.parameters, ...variant.parameters },
    get instructions() {
      instructions ??= [...(variant.instructions ?? []), ...target.instructions];
      return instructions;
    },
  };
  variedTargets.set(target, known.set(variant, varied));
  return varied;
}
