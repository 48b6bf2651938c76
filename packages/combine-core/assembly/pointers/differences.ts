// Pointers into one object, compared or subtracted, are just their offsets; and casts between pointers and integers.
import { smallConstant, zeroOf } from "../graph/constants.ts";
import { hasTrait } from "../graph/function.ts";
import { detailOf, flagsOf, operand, opOf, typeOf, widthOf } from "../graph/nodes.ts";
import { bitsOf, hasPointerLanes, indexBitsOf, integerType, isVector, typeField } from "../graph/types.ts";
import { Flag, Node, Op, Predicate, Trait, Type, TypeField } from "../ir.ts";
import { begin, replaceIfNoLarger, replaceIfSmaller } from "../rewrite/attempt.ts";
import { buildBinary, buildCompare, buildResize } from "../rewrite/build.ts";
import { defineCombine } from "../rewrite/catalog.ts";
import { Address } from "./address.ts";

const POINTER_COMPARE = defineCombine(
  "pointer-compare",
  "Compares offsets from one pointer, or pointers instead of their addresses",
);
const POINTER_DIFFERENCE = defineCombine("pointer-difference", "Subtracts offsets from one pointer");
const POINTER_ROUND_TRIP = defineCombine("pointer-round-trip", "Skips the pointer between an integer and its address");

/** The most GEPs between a pointer and the one that it shares with another. */
const LONGEST_PATH = 4;

/** The GEPs that lead from a shared pointer to one side. */
class Path {
  readonly steps: Node[] = [] as Node[];
  /** The flags that every step has. */
  flags: i32 = Flag.Keywords;

  /** Follows `pointer` back to `shared`. False if some step's size is not known. */
  trace(pointer: Node, shared: Node): bool {
    for (let step = pointer; step !== shared; step = operand(step, 0)) {
      if (!new Address(step).absorb(step)) return false;
      this.steps.push(step);
      this.flags &= flagsOf(step);
    }
    return true;
  }

  /** `flags` are the wrap flags that hold for each product and sum. */
  buildOffset(type: Type, flags: i32): Node {
    let total: Node = 0;
    let constant: i64 = 0;
    for (let at = this.steps.length - 1; at >= 0; at--) {
      const address = new Address(this.steps[at]);
      address.absorb(this.steps[at]);
      constant += address.offset;
      if (address.index === 0) continue;
      const term = buildBinary(
        Op.Mul,
        buildResize(Op.SExt, address.index, type),
        smallConstant(type, address.scale),
        flags,
      );
      total = total === 0 ? term : buildBinary(Op.Add, total, term);
    }
    const offset = smallConstant(type, constant);
    return total === 0 ? offset : buildBinary(Op.Add, total, offset);
  }
}

function stepBack(pointer: Node): Node {
  return opOf(pointer) === Op.GetElementPtr ? operand(pointer, 0) : 0;
}

function findShared(first: Node, second: Node): Node {
  for (let left = first, leftSteps = 0; left !== 0 && leftSteps <= LONGEST_PATH; left = stepBack(left), leftSteps++) {
    for (let right = second, steps = 0; right !== 0 && steps <= LONGEST_PATH; right = stepBack(right), steps++) {
      if (left === right) return left;
    }
  }
  return 0;
}

/** Whether an address is the whole of a pointer and GEPs work on all of it. */
function isPlainPointer(type: Type): bool {
  return bitsOf(type) !== 0 && bitsOf(type) === indexBitsOf(type) && !hasTrait(Trait.NonIntegralPointers);
}

function tracePaths(first: Node, second: Node): Path[] | null {
  if (isVector(typeOf(first)) || !isPlainPointer(typeOf(first))) return null;
  const shared = findShared(first, second);
  if (shared === 0) return null;
  const paths = [new Path(), new Path()];
  return paths[0].trace(first, shared) && paths[1].trace(second, shared) ? paths : null;
}

/** `nusw` promises that no index times its size overflows as a signed number. */
function buildOffsetOf(path: Path, pointer: Node): Node {
  return path.buildOffset(integerType(widthOf(pointer)), path.flags & (Flag.NoSignedWrap | Flag.NoUnsignedWrap));
}

function compareOffsets(compare: Node, left: Node, right: Node): bool {
  const paths = tracePaths(left, right);
  if (paths === null) return false;
  let predicate: Predicate = detailOf(compare);
  if (predicate !== Predicate.Eq && predicate !== Predicate.Ne) {
    const flags = paths[0].flags & paths[1].flags;
    if ((predicate & Predicate.Signed) !== 0 || (flags & (Flag.InBounds | Flag.NoUnsignedWrap)) === 0) return false;
    // An object is smaller than half the address space, so offsets within it keep their order as signed numbers.
    if ((flags & Flag.NoUnsignedWrap) === 0) predicate |= Predicate.Signed;
  }
  begin(compare);
  return replaceIfNoLarger(
    POINTER_COMPARE,
    compare,
    buildCompare(predicate, buildOffsetOf(paths[0], left), buildOffsetOf(paths[1], right)),
  );
}

/** Whether the node is a cast that keeps every bit of a pointer. */
function isExactCast(node: Node, op: Op): bool {
  if (opOf(node) !== op) return false;
  return (
    widthOf(node) === widthOf(operand(node, 0)) && isPlainPointer(typeOf(op === Op.PtrToInt ? operand(node, 0) : node))
  );
}

/** What a cast of `op` was applied to, or the zero that it would have been applied to. */
function uncast(value: Node, op: Op, type: Type): Node {
  if (isExactCast(value, op)) return typeOf(operand(value, 0)) === type ? operand(value, 0) : 0;
  const pointerType = op === Op.PtrToInt ? type : typeOf(value);
  return value === zeroOf(typeOf(value)) && typeField(pointerType, TypeField.AddressSpace) === 0 ? zeroOf(type) : 0;
}

export function combinePointerCompare(compare: Node): bool {
  const left = operand(compare, 0);
  const right = operand(compare, 1);
  if (isExactCast(left, Op.PtrToInt) || isExactCast(left, Op.IntToPtr)) {
    const other = uncast(right, opOf(left), typeOf(operand(left, 0)));
    if (other === 0) return false;
    begin(compare);
    return replaceIfNoLarger(POINTER_COMPARE, compare, buildCompare(detailOf(compare), operand(left, 0), other));
  }
  return hasPointerLanes(typeOf(left)) && compareOffsets(compare, left, right);
}

export function combinePointerDifference(difference: Node): bool {
  const left = operand(difference, 0);
  const right = operand(difference, 1);
  if (opOf(left) !== Op.PtrToInt || opOf(right) !== Op.PtrToInt) return false;
  const first = operand(left, 0);
  const paths = widthOf(left) <= widthOf(first) ? tracePaths(first, operand(right, 0)) : null;
  if (paths === null) return false;
  begin(difference);
  const offset = buildBinary(Op.Sub, buildOffsetOf(paths[0], first), buildOffsetOf(paths[1], first));
  return replaceIfSmaller(POINTER_DIFFERENCE, difference, buildResize(Op.SExt, offset, typeOf(difference)));
}

/** The other round trip, from pointer to pointer, is no identity: the integer forgets which object it points into. */
export function combinePointerToInteger(cast: Node): bool {
  const pointer = operand(cast, 0);
  if (opOf(pointer) !== Op.IntToPtr || !isPlainPointer(typeOf(pointer))) return false;
  const integer = operand(pointer, 0);
  if (min(widthOf(integer), widthOf(cast)) > widthOf(pointer)) return false;
  begin(cast);
  return replaceIfNoLarger(POINTER_ROUND_TRIP, cast, buildResize(Op.ZExt, integer, typeOf(cast)));
}
