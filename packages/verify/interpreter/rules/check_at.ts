// No list of types is complete, so a user's rule is tested again at the very types where it is about to fire.
import {
  type Binding,
  type BoundType,
  type LaneType,
  type Rule,
  ruleLimits,
  type Variant,
} from "@dagfold/combine-core";
import { TypeKind, TypeTable } from "@dagfold/ir";
import { claimsAt } from "../../rules/lanes/claims.ts";
import { needsLowering } from "../../rules/lanes/lower.ts";
import { floatShapes, integerShape, pointerShape, type Shape } from "../shape.ts";
import { formatFinding, placeOf } from "./describe.ts";
import { Instance } from "./instance.ts";
import { shapeName } from "./lane_types.ts";
import { testInstance } from "./test_instance.ts";

const mostSamples = 1500;
/** The claims of a long vector can all differ. More than this many share their samples, down to a tenth each. */
const claimsWithAllSamples = 4;
const mostLanes = 256;
/** Stands for a width that the module does not give. No rule that asks for that width matches. */
const defaultBits = 64;

/** The type to test at, or why there is none. */
function shapeFor({ kind, bits }: BoundType, { classes }: LaneType): Shape | string {
  if (bits > ruleLimits.bits) return `i${bits}, as no rule is tested beyond ${ruleLimits.bits} bits`;
  if (kind === TypeKind.Pointer) return pointerShape(bits || defaultBits);
  const float = floatShapes.find((shape) => shape.kind === kind);
  // A rule that also takes integers only passes a value on, so they can stand for an aggregate or an unusual float.
  if (float || classes.includes("integer")) return float ?? integerShape(bits || defaultBits);
  const table = new TypeTable();
  return `${table.format(table.float(kind))}, as no rule can be tested at that type`;
}

/** By a claim's text and types: the claims of a variant that have passed. */
const passed = new WeakMap<Variant, Set<string>>();

/** Where a variant about scalars cannot fire and why, if so. Types past `shapes` are integers that lowering has added. */
function objectionTo(
  variant: Variant,
  shapes: readonly Shape[],
  samples: number,
): [where: string, details: string[]] | undefined {
  const widthOf = (type: number): number =>
    shapes[variant.constraints.find((each) => each.kind === "same-width" && each.other === type)?.type as number].bits;
  const all = variant.types.map(({ bits }, type) => shapes[type] ?? integerShape(bits ?? widthOf(type)));
  const instance = new Instance(variant, all);
  const place = placeOf(variant, instance.label);
  const { cases, counterexample, obstacle } = testInstance(instance, { samples });
  if (counterexample) return [`${place}, where it is refuted`, counterexample];
  if (cases > 0 && !obstacle) return undefined;
  return [`${place}, where it cannot be tested`, [obstacle ?? "no input that was tried meets its condition"]];
}

/** For the option of this name: undefined if the rule passes at these types, or else a warning that says why not. */
export function checkRuleAt(rule: Rule, { variant, types, lanes }: Binding): string | undefined {
  const refusal = (where: string, details: string[] = []) =>
    formatFinding(rule, `warning: \`${rule.name}\` does not fire ${where}`, details);
  const shapes = types.map((type, index) => shapeFor(type, variant.types[index]));
  const untestable = shapes.find((shape) => typeof shape === "string");
  if (untestable) return refusal(`at ${untestable}`);
  const longest = Math.max(0, ...(lanes?.counts.values() ?? []));
  if (longest > mostLanes) return refusal(`on ${longest} lanes, as no rule is tested beyond ${mostLanes}`);
  const claims = needsLowering(variant) ? claimsAt(variant, lanes) : new Map([["", variant]]);
  if (claims.size === 0) return refusal("on these lanes, where it cannot be tested");
  const samples = mostSamples * Math.min(1, Math.max(0.1, claimsWithAllSamples / claims.size));
  const known = passed.get(variant) ?? new Set<string>();
  passed.set(variant, known);
  for (const [text, claim] of claims) {
    const key = `${text} ${(shapes as Shape[]).map(shapeName)}`;
    const objection = known.has(key) ? undefined : objectionTo(claim, shapes as Shape[], samples);
    if (objection) return refusal(...objection);
    known.add(key);
  }
  return undefined;
}
