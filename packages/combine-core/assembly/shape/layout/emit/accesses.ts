// Builds the loads and stores of a plan.
import { addressOperandOf } from "../../../analysis/memory/footprint.ts";
import { Base } from "../../../analysis/memory/lane_addresses.ts";
import { progression } from "../../../cost/shuffles/masks.ts";
import { poisonOf, smallConstant, vectorConstant, zeroOf } from "../../../graph/constants.ts";
import { typeOf } from "../../../graph/nodes.ts";
import { indexBitsOf, integerType, isVector, lanesOf, scalarOf, vectorType, withBits } from "../../../graph/types.ts";
import { Node, Op, Type } from "../../../ir.ts";
import { build, buildBinary, buildCast, buildFrom, buildPointerTo, buildResize } from "../../../rewrite/build.ts";
import { buildShuffle } from "../../../rewrite/build_lanes.ts";
import { buildOffset } from "../../shift_adds/build.ts";
import { Step, StepKind } from "../plan/step.ts";
import { Source, SourceKind, Stream, VectorSource } from "../terms/source.ts";

const VOID: Type = 0;

export function integers(count: i32, bits: i32): Type {
  return vectorType(integerType(bits), count);
}

export function buildSlice(vector: Node, first: i32, count: i32): Node {
  return count === lanesOf(typeOf(vector)) ? vector : buildShuffle(vector, 0, progression(count, first, 1));
}

/** Of one or more vectors of one type. The result may have more lanes at its end. */
export function buildConcatenation(parts: Node[]): Node {
  if (parts.length === 1) return parts[0];
  const pairs: Node[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    pairs.push(
      buildShuffle(
        parts[index],
        index + 1 < parts.length ? parts[index + 1] : 0,
        progression(2 * lanesOf(typeOf(parts[index])), 0, 1),
      ),
    );
  }
  return buildConcatenation(pairs);
}

function buildBase(base: Base): Node {
  const type = integerType(indexBitsOf(typeOf(base.root)));
  let pointer = base.root;
  for (let at = 0; at < base.indices.length; at++) {
    pointer = buildOffset(
      pointer,
      buildBinary(Op.Mul, buildResize(Op.SExt, base.indices[at], type), smallConstant(type, base.scales[at])),
      0,
    );
  }
  return pointer;
}

/** From the address of the stream's first access, if that is a scalar. */
function buildAddress(stream: Stream, position: i32): Node {
  const first = stream.accesses[0];
  const isScalar = !isVector(typeOf(addressOperandOf(first.access)));
  const pointer = isScalar ? addressOperandOf(first.access) : buildBase(first.base as Base);
  const offset = isScalar ? position - first.offsets[0] : position;
  return offset === 0
    ? pointer
    : buildOffset(pointer, smallConstant(integerType(indexBitsOf(typeOf(pointer))), offset), 0);
}

function buildLaneAddresses(stream: Stream, positions: i32[], element: Type): Node {
  let least = positions[0];
  for (let lane = 0; lane < positions.length; lane++) least = min(least, positions[lane]);
  const pointer = buildAddress(stream, least);
  const type = integers(positions.length, indexBitsOf(typeOf(pointer)));
  const offsets = new Array<Node>(positions.length);
  for (let lane = 0; lane < offsets.length; lane++)
    offsets[lane] = smallConstant(scalarOf(type), positions[lane] - least);
  const bytes = buildPointerTo(integerType(8), pointer);
  const pointers = vectorType(typeOf(bytes), positions.length);
  const addresses = build(Op.GetElementPtr, pointers, bytes, vectorConstant(type, offsets), 0, 0, integerType(8));
  return buildCast(Op.BitCast, addresses, vectorType(typeOf(buildPointerTo(element, pointer)), positions.length));
}

function laneMask(count: i32, lanes: i64): Node {
  const bits = new Array<Node>(count);
  for (let lane = 0; lane < count; lane++) bits[lane] = smallConstant(integerType(1), (lanes >> lane) & 1);
  return vectorConstant(integers(count, 1), bits);
}

export function buildRead(source: Source, position: i32, type: Type): Node {
  if (source.kind === SourceKind.Vector) {
    const vector = (source as VectorSource).vector;
    if (typeOf(vector) === type) return vector;
    const bytes = buildCast(Op.BitCast, vector, integers(source.end, 8));
    return buildSlice(bytes, position, lanesOf(type));
  }
  const stream = source as Stream;
  return buildFrom(
    Op.Load,
    type,
    [buildPointerTo(type, buildAddress(stream, position))],
    0,
    0,
    stream.alignmentAt(position),
  );
}

export function buildMaskedLoad(stream: Stream, position: i32, size: i32): Node {
  const type = integers(size, 8);
  let lanes: i64 = 0;
  for (let byte = 0; byte < size; byte++) if (stream.holds(position + byte, 1)) lanes |= (1 as i64) << byte;
  const pointer = buildPointerTo(type, buildAddress(stream, position));
  return buildFrom(Op.MaskedLoad, type, [pointer, laneMask(size, lanes), zeroOf(type)], 0, 0, 1);
}

export function buildGather(stream: Stream, positions: i32[], size: i32): Node {
  const type = integers(positions.length, 8 * size);
  const addresses = buildLaneAddresses(stream, positions, scalarOf(type));
  return buildFrom(Op.MaskedGather, type, [addresses, laneMask(positions.length, -1), poisonOf(type)], 0, 0, size);
}

function buildStore(stream: Stream, position: i32, value: Node, lanes: i64 = -1): Node {
  const type = typeOf(value);
  const pointer = buildPointerTo(type, buildAddress(stream, position));
  const alignment = stream.alignmentAt(position);
  if (lanes === -1) return buildFrom(Op.Store, VOID, [value, pointer], 0, 0, alignment);
  return buildFrom(Op.MaskedStore, VOID, [value, pointer, laneMask(lanesOf(type), lanes)], 0, 0, alignment);
}

/** A full register is stored as bytes, for which no alignment is too low. */
function buildTruncatingStore(step: Step, x: Node): Node {
  const stream = step.source as Stream;
  const count = lanesOf(typeOf(x));
  const isWhole = popcnt(step.detail) === count;
  const narrow = buildCast(Op.Trunc, x, withBits(typeOf(x), 8 * step.size));
  if (isWhole || narrow !== x) return buildStore(stream, step.numbers[0], narrow, isWhole ? -1 : step.detail);
  let bytes: i64 = 0;
  for (let byte = 0; byte < count * step.size; byte++) bytes |= ((step.detail >> (byte / step.size)) & 1) << byte;
  return buildStore(stream, step.numbers[0], buildCast(Op.BitCast, x, integers(count * step.size, 8)), bytes);
}

/** `x` and `y` have the lanes of the step. */
export function buildWrite(step: Step, x: Node, y: Node): Node {
  const stream = step.source as Stream;
  const count = lanesOf(typeOf(x));
  if (step.kind === StepKind.Store) return buildStore(stream, step.numbers[0], buildSlice(x, step.detail, step.size));
  if (step.kind === StepKind.TruncatingStore) return buildTruncatingStore(step, x);
  if (step.kind === StepKind.StorePairs) {
    const mask = new Array<i32>(2 * count);
    for (let lane = 0; lane < mask.length; lane++) mask[lane] = (lane >> 1) + (lane & 1) * count;
    return buildStore(stream, step.numbers[0], buildShuffle(x, y, mask));
  }
  const narrow = buildCast(Op.Trunc, x, withBits(typeOf(x), 8 * step.size));
  const addresses = buildLaneAddresses(stream, step.numbers, scalarOf(typeOf(narrow)));
  return buildFrom(Op.MaskedScatter, VOID, [narrow, addresses, laneMask(count, -1)], 0, 0, step.size);
}
