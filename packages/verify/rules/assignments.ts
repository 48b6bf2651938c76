// The types at which a rule is proved.
import type { TypeConstraint, LaneType as TypeVariable, Variant } from "@dagfold/combine-core";
import { instancesToTest } from "../interpreter/rules/instances.ts";
import { pointedWidths } from "../interpreter/rules/widths.ts";
import { DOUBLE, FLOAT, floatFormats, HALF } from "../semantics/float_format.ts";
import type { LaneType } from "../semantics/lane.ts";

/** One type for each of a variant's type variables. */
export interface Assignment {
  types: readonly LaneType[];
  /** The types that the rule leaves open, such as `i8` or `i8,i32`. */
  label: string;
  /** A rule is proved only if it is proved at all of these. */
  isRequired: boolean;
  /** Too wide to be worth the solver's time, unless the rule applies to nothing narrower. */
  isLastResort: boolean;
}

const NARROW_WIDTHS = [1, 2, 3, 4, 5, 6, 7, 8];
const WIDE_WIDTHS = [16, 32, 64];

export function typeName({ width, float, pointer }: LaneType): string {
  return float?.name ?? (pointer ? `ptr${width}` : `i${width}`);
}

function candidates({ classes, bits, floatKind }: TypeVariable, widths: readonly number[]): LaneType[] {
  if (floatKind !== undefined) {
    const float = floatFormats[floatKind];
    return float ? [{ width: float.width, float }] : [];
  }
  const sizes = bits === undefined ? widths : [bits];
  // An aggregate is handled member by member, so integers stand for it.
  const integers = classes.includes("integer") ? sizes.map((width) => ({ width })) : [];
  const pointerSizes = integers.length > 0 ? sizes.filter((width) => width === 4 || width === 64) : sizes;
  const pointers = classes.includes("pointer") ? pointerSizes.map((width) => ({ width, pointer: true })) : [];
  const floats = classes.includes("float") ? [HALF, FLOAT, DOUBLE].map((float) => ({ width: float.width, float })) : [];
  return [...integers, ...pointers, ...floats];
}

function meets(constraint: TypeConstraint, types: readonly LaneType[]): boolean {
  const type = types[constraint.type];
  if ("bits" in constraint) {
    if (!type) return true;
    return constraint.kind === "at-least" ? type.width >= constraint.bits : type.width % constraint.bits === 0;
  }
  const other = types[constraint.other];
  if (!type || !other) return true;
  if (constraint.kind === "narrower") return type.width < other.width;
  return type.width === other.width * (constraint.kind === "times" ? constraint.factor : 1);
}

function combinations({ types, constraints }: Variant, widths: readonly number[]): LaneType[][] {
  let partial: LaneType[][] = [[]];
  for (const variable of types) {
    const options = candidates(variable, widths);
    partial = partial
      .flatMap((chosen) => options.map((type) => [...chosen, type]))
      .filter((chosen) => constraints.every((constraint) => meets(constraint, chosen)));
  }
  return partial;
}

/** The tested mixes that have a further width to which the variant's numbers point. */
function pointedMixes(variant: Variant): LaneType[][] {
  const further = pointedWidths(variant).filter((bits) => ![...NARROW_WIDTHS, ...WIDE_WIDTHS].includes(bits));
  return (further.length > 0 ? instancesToTest(variant) : [])
    .filter(({ openShapes }) => openShapes.some(({ bits }) => further.includes(bits)))
    .map(({ shapes }) =>
      shapes.map(({ bits, kind, isPointer }) => ({ width: bits, float: floatFormats[kind], pointer: isPointer })),
    );
}

/**
 * Every mix of the widths up to 8, every mix of 1, 4, 8, 16, 32 and 64, and some with each width that the variant's
 * numbers point to. The narrowest come first.
 */
export function assignmentsOf(variant: Variant): Assignment[] {
  const open = (types: readonly LaneType[]): LaneType[] =>
    types.filter((_, index) => variant.types[index].bits === undefined);
  const size = (types: readonly LaneType[]): number =>
    Math.max(0, ...open(types).map(({ width, float }) => (float ? width / 2 : width)));
  const found = new Map<string, Assignment>();
  const mixes = [
    ...combinations(variant, NARROW_WIDTHS),
    ...combinations(variant, [1, 4, 8, ...WIDE_WIDTHS]),
    ...pointedMixes(variant),
  ];
  mixes.sort((a, b) => size(a) - size(b));
  for (const types of mixes) {
    const label = (open(types).length > 0 ? open(types) : types).map(typeName).join();
    const isRequired = size(types) <= Math.max(8, size(mixes[0]));
    found.set(label, { types, label, isRequired, isLastResort: size(types) > Math.max(...WIDE_WIDTHS) });
  }
  return [...found.values()];
}

/** Whether `a` is at least as wide as `b` in every type. */
export function isAtLeastAsWide(a: Assignment, b: Assignment): boolean {
  return a.types.every(({ width, float }, index) => width >= b.types[index].width && !float === !b.types[index].float);
}
