// Stack slots, loads, stores and their masked forms.
import { type Body, Flag, NodeField, Op, TypeKind, type TypeTable } from "@dagfold/ir";
import { chooseLane, type Lane, type LaneType, NotModelled } from "../semantics/lane.ts";
import { isAligned, isDereferenceable } from "../semantics/pointer.ts";
import { LOCAL_BITS, noProvenance } from "../semantics/provenance.ts";
import { add } from "../smt/arithmetic.ts";
import { and, any, eq, not, or } from "../smt/logic.ts";
import { constant, FALSE, isConstant, type Term, TRUE } from "../smt/term.ts";
import type { Frame } from "./frame.ts";
import type { Place } from "./memory.ts";
import { derive, exposed, fixedValue, laneType, type Value } from "./value.ts";

/** One lane in memory. */
interface Cell {
  offset: number;
  type: LaneType;
}

/** A cell, with the condition under which it is touched. */
interface Touch extends Place {
  when: Term;
  type: LaneType;
}

export function cellsOf(types: TypeTable, type: number, offset = 0): Cell[] {
  const kind = types.kind(type);
  if (kind === TypeKind.Struct) {
    return types
      .membersOf(type)
      .flatMap((member, index) => cellsOf(types, member, offset + types.memberOffset(type, index)));
  }
  const repeat = (element: number, stride: number): Cell[] =>
    Array.from({ length: types.length(type) }, (_, index) => cellsOf(types, element, offset + index * stride)).flat();
  if (kind === TypeKind.Array) return repeat(types.element(type), types.allocSize(types.element(type)));
  if (kind === TypeKind.Vector) return repeat(types.element(type), types.bits(type) / 8);
  if (types.bits(type) % 8 !== 0)
    throw new NotModelled(`${types.format(type)} in memory, which is no whole number of bytes`);
  return [{ offset, type: laneType(types, type) }];
}

/** The bytes of an aggregate that belong to no member. */
function paddingOf(types: TypeTable, type: number, cells: readonly Cell[]): Cell[] {
  const isPadding = (offset: number): boolean =>
    !cells.some((cell) => offset >= cell.offset && offset < cell.offset + cell.type.width / 8);
  const offsets = Array.from({ length: types.isAggregate(type) ? types.allocSize(type) : 0 }, (_, offset) => offset);
  return offsets.filter(isPadding).map((offset) => ({ offset, type: { width: 8 } }));
}

/** The bytes that an `alloca` takes. Negative if they are not known. */
export function slotSize(body: Body, node: number): number {
  const [count] = body.operandsOf(node);
  const size = body.module.types.allocSize(body.field(node, NodeField.A));
  return size < 0 || (count && body.op(count) !== Op.Int) ? -1 : size * (count ? Number(body.bits(count)) : 1);
}

export function allocate(frame: Frame, node: number): Value {
  const { body, types } = frame;
  const type = body.field(node, NodeField.A);
  const { width } = laneType(types, body.type(node));
  const size = slotSize(body, node);
  if (size <= 0 || size >= 2 ** (width - 2) || ++frame.allocas >= 2 ** LOCAL_BITS || body.flags(node) & Flag.Pinned) {
    throw new NotModelled(`the size or the kind of ${frame.describe(node)}`);
  }
  // Any address will do, since it is never exposed. This one has no more alignment than was asked for.
  const stated = body.field(node, NodeField.B);
  const alignment = stated || types.alignment(type);
  if (!stated) frame.unstatedAlignment = Math.min(frame.unstatedAlignment, alignment);
  const start = constant(width, alignment);
  if (alignment >= 2 ** (width - 2)) throw new NotModelled(`the alignment of ${frame.describe(node)}`);
  const local = constant(LOCAL_BITS, frame.allocas);
  const provenance = { start, end: add(start, size), readable: TRUE, writable: TRUE, local };
  return fixedValue([{ bits: start, poison: FALSE, provenance }]);
}

/** An address in a stack slot is sure to be aligned only as far as the slot is. */
function isSurelyAligned(frame: Frame, { bits, provenance }: Lane, alignment: number): Term {
  const isOuter = provenance ? eq(provenance.local, 0) : TRUE;
  if (!provenance || isOuter === TRUE) return isAligned(bits, alignment);
  if (alignment > frame.unstatedAlignment) throw new NotModelled("the alignment of an alloca that states none");
  return and(isAligned(bits, alignment), or(isOuter, isAligned(provenance.start, alignment)));
}

/** LLVM takes an undef lane of a constant mask for either value, which the model cannot. */
function requireDefinedMask({ body }: Frame, mask: number): void {
  const lanes = body.op(mask) === Op.Vector ? body.operandsOf(mask) : [mask];
  if (lanes.some((lane) => body.op(lane) === Op.Undef || body.op(lane) === Op.Poison)) {
    throw new NotModelled("a mask with undef or poison lanes");
  }
}

/** Checks the addresses of an access, and tells which cells it touches. */
function touch(
  frame: Frame,
  node: number,
  [pointers, mask]: [Value, Value | undefined],
  type: number,
  promises: readonly string[],
): Touch[] {
  const { body, types, execution, reached } = frame;
  const op = body.op(node);
  if (body.flags(node) & (Flag.Volatile | Flag.Atomic)) throw new NotModelled("volatile and atomic accesses");
  const writes = op === Op.Store || op === Op.MaskedStore || op === Op.MaskedScatter;
  const isScattered = op === Op.MaskedGather || op === Op.MaskedScatter;
  const alignment = body.field(node, NodeField.B) || types.alignment(isScattered ? types.scalar(type) : type);
  if (mask) requireDefinedMask(frame, body.operand(node, writes ? 2 : 1));
  const own = cellsOf(types, type);
  const cells = [...own, ...paddingOf(types, type, own)];
  const name = frame.describe(node);
  const conditions = cells.map((_, lane) =>
    mask ? and(reached, frame.steer(mask, { lane, when: reached, reason: `the mask of ${name}` }).bits) : reached,
  );
  const pointerAt = (lane: number, when: Term): Lane => {
    const pointer = frame.steer(pointers, { lane, when, reason: `the address of ${name}` });
    execution.fault(and(when, not(isSurelyAligned(frame, pointer, alignment))), `${name} is misaligned`);
    return pointer;
  };
  const base = isScattered ? undefined : pointerAt(0, any(conditions));
  return cells.map(({ offset, type }, lane) => {
    const when = conditions[lane];
    const pointer = base ? { ...base, bits: add(base.bits, offset) } : pointerAt(lane, when);
    const object = pointer.provenance ?? noProvenance(pointer.bits.width);
    const isAllowed = and(isDereferenceable(pointer, type.width / 8), frame.memory.survives(object));
    execution.fault(and(when, not(isAllowed)), `${name} is out of bounds`);
    if (writes) execution.fault(and(when, not(object.writable)), `${name} writes to constant memory`);
    if (type.pointer) execution.approximate("pointers in memory are modelled only in part");
    frame.landmarks.add(pointer.bits);
    if (when !== FALSE) {
      const key = [writes, type.width, pointer.bits.id, object.start.id, object.local.id, when.id].join();
      frame.accesses.push({ key, writes, isLocal: isConstant(object.local) && object.local.value !== 0n, promises });
    }
    return { when, type, address: pointer.bits, local: object.local };
  });
}

export function load(
  frame: Frame,
  node: number,
  [pointers, mask, passThrough]: Value[],
  promises: readonly string[],
): Value {
  frame.lanesOf(node);
  const touched = touch(frame, node, [pointers, mask], frame.body.type(node), promises);
  const { values, read } = frame.memory.snapshot();
  return derive(frame.execution, passThrough ? [...values, passThrough] : values, (uses, lane) => {
    const { when, type, ...place } = touched[lane];
    if (!passThrough || when === TRUE) return read(uses, place, type);
    const otherwise = uses[values.length](lane);
    return when === FALSE ? otherwise : chooseLane(when, read(uses, place, type), otherwise);
  });
}

export function store(
  frame: Frame,
  node: number,
  [value, pointers, mask]: Value[],
  promises: readonly string[],
): Value {
  const { body, execution, memory } = frame;
  const count = frame.lanesOf(body.operand(node, 0)).length;
  const touched = touch(frame, node, [pointers, mask], body.type(body.operand(node, 0)), promises);
  const padded = derive(execution, [value], ([use], lane) => (lane < count ? exposed(use(lane)) : execution.undef(8)));
  const index = memory.values.push(padded) - 1;
  for (const [lane, cell] of touched.entries())
    if (cell.when !== FALSE) memory.log.push({ ...cell, value: index, lane });
  return fixedValue([]);
}
