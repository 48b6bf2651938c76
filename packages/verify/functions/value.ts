// Values of a function, as flat lists of lanes: a vector's lanes, or an aggregate's members, one after another.
import { TypeKind, type TypeTable } from "@dagfold/ir";
import type { Execution } from "../refinement/execution.ts";
import { floatFormats } from "../semantics/float_format.ts";
import { type Lane, type LaneType, NotModelled } from "../semantics/lane.ts";

/** What one use of a value sees. Lanes are computed when asked for, so an unused one costs nothing. */
export type Use = (lane: number) => Lane;
/** Each call is a new use, which chooses afresh wherever the value depends on undef. */
export type Value = () => Use;

const MOST_LANES = 1024;
const MOST_BITS = 4096;
/** Shared subexpressions are expanded once for each use of what may be undef, which can grow exponentially. */
const MOST_VARYING_USES = 60_000;

export function laneType(types: TypeTable, type: number): LaneType {
  const scalar = types.scalar(type);
  const kind = types.kind(scalar);
  const width = types.bits(scalar);
  if (kind === TypeKind.Pointer) {
    if (!types.layout) throw new NotModelled("pointers without a data layout");
    if (types.addressSpace(scalar) === 0 && types.indexBits(scalar) === width) return { width, pointer: true };
    throw new NotModelled("pointers in another address space, or wider than their indices");
  }
  if (kind === TypeKind.Integer && width <= MOST_BITS) return { width };
  if (floatFormats[kind]) return { width, float: floatFormats[kind] };
  throw new NotModelled(`the type ${types.format(type)}`);
}

export function laneTypes(types: TypeTable, type: number): LaneType[] {
  const kind = types.kind(type);
  if (kind === TypeKind.Void) return [];
  if (kind === TypeKind.Struct) return types.membersOf(type).flatMap((member) => laneTypes(types, member));
  if (kind !== TypeKind.Array && kind !== TypeKind.Vector && kind !== TypeKind.ScalableVector)
    return [laneType(types, type)];
  const element = laneTypes(types, types.element(type));
  const count = types.length(type);
  if (kind === TypeKind.ScalableVector || count < 0 || count * Math.max(element.length, 1) > MOST_LANES) {
    throw new NotModelled(`the type ${types.format(type)}`);
  }
  return Array.from({ length: count }, () => element).flat();
}

export function fixedValue(lanes: readonly Lane[]): Value {
  return () => (lane) => lanes[lane];
}

/** A value that is computed from one use of each operand. A lane that involves no undef is computed only once. */
export function derive(
  execution: Execution,
  operands: readonly Value[],
  compute: (uses: Use[], lane: number) => Lane,
): Value {
  const stable: Lane[] = [];
  return () => {
    const varying: Lane[] = [];
    let uses: Use[] | undefined;
    return (lane) => {
      if (stable[lane]) return stable[lane];
      if (varying[lane]) {
        execution.varyingUses++;
        return varying[lane];
      }
      const before = execution.varyingUses;
      if (before > MOST_VARYING_USES) throw new NotModelled("so many uses of values that may be undef");
      uses ??= operands.map((operand) => operand());
      const result = compute(uses, lane);
      (execution.varyingUses === before ? stable : varying)[lane] = result;
      return result;
    };
  };
}

/** The bits of a pointer into a stack slot are not modelled, so it must stay inside the function. */
export function exposed(lane: Lane): Lane {
  const local = lane.provenance?.local;
  if (local && (local.kind !== "constant" || local.value !== 0n)) throw new NotModelled("the address of an alloca");
  return lane;
}
