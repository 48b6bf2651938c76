// Concrete types for the type variables of a rule.

import type { LaneType, TypeConstraint, Variant } from "@dagfold/combine-core";
import type { Random } from "../choices.ts";
import { floatShapes, integerShape, pointerShape, type Shape } from "../shape.ts";

export interface TypeChoices {
  widths: readonly number[];
  pointerWidths: readonly number[];
}

/** Such as `i8`, `half` or `ptr64`. */
export function shapeName({ text, bits, isPointer }: Shape): string {
  return isPointer ? `ptr${bits}` : text;
}

function candidatesFor(type: LaneType, { widths, pointerWidths }: TypeChoices): Shape[] {
  return type.classes.flatMap((name) => {
    if (name === "integer") return (type.bits === undefined ? widths : [type.bits]).map(integerShape);
    if (name === "pointer") return pointerWidths.map(pointerShape);
    return name === "float" ? floatShapes.filter(({ kind }) => kind === (type.floatKind ?? kind)) : [];
  });
}

/** A constraint on a type that is not chosen yet holds. */
function holds(constraint: TypeConstraint, shapes: Shape[]): boolean {
  const bits = shapes.at(constraint.type)?.bits;
  const other = "other" in constraint ? shapes.at(constraint.other)?.bits : constraint.bits;
  if (bits === undefined || other === undefined) return true;
  switch (constraint.kind) {
    case "narrower":
      return bits < other;
    case "same-width":
      return bits === other;
    case "times":
      return bits === other * constraint.factor;
    case "multiple-of":
      return bits % other === 0;
    case "at-least":
      return bits >= other;
  }
}

const mostAssignments = 4096;

/** The ways to give each type variable a type, in random order. Where there are thousands, a sample of them. */
export function assignTypes(variant: Variant, choices: TypeChoices, random: Random): Shape[][] {
  let assignments: Shape[][] = [[]];
  for (const type of variant.types) {
    const candidates = candidatesFor(type, choices);
    const extended = assignments.flatMap((shapes) => candidates.map((candidate) => [...shapes, candidate]));
    const allowed = extended.filter((shapes) => variant.constraints.every((constraint) => holds(constraint, shapes)));
    assignments = random.shuffle(allowed).slice(0, mostAssignments);
  }
  return assignments;
}
