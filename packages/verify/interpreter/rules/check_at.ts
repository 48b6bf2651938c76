// No list of types is complete, so a user's rule is tested again at the very types where it is about to fire.
import { type Binding, type BoundType, type LaneType, type Rule, ruleLimits } from "@dagfold/combine-core";
import { TypeKind, TypeTable } from "@dagfold/ir";
import { floatShapes, integerShape, pointerShape, type Shape } from "../shape.ts";
import { formatFinding, placeOf } from "./describe.ts";
import { Instance } from "./instance.ts";
import { testInstance } from "./test_instance.ts";

const samples = 1500;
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

/** For the option of this name: undefined if the rule passes at these types, or else a warning that says why not. */
export function checkRuleAt(rule: Rule, { variant, types }: Binding): string | undefined {
  const refusal = (where: string, details: string[] = []) =>
    formatFinding(rule, `warning: \`${rule.name}\` does not fire ${where}`, details);
  const shapes = types.map((type, index) => shapeFor(type, variant.types[index]));
  const untestable = shapes.find((shape) => typeof shape === "string");
  if (untestable) return refusal(`at ${untestable}`);
  const instance = new Instance(variant, shapes as Shape[]);
  const place = placeOf(variant, instance.label);
  const { cases, counterexample, obstacle } = testInstance(instance, { samples });
  if (counterexample) return refusal(`${place}, where it is refuted`, counterexample);
  if (cases > 0 && !obstacle) return undefined;
  return refusal(`${place}, where it cannot be tested`, [obstacle ?? "no input that was tried meets its condition"]);
}
