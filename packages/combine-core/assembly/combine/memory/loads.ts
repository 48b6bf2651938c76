// Loads, and calls that only read, whose value is known already.

import { promisesNoMore } from "../../../../ir/assembly/read/queries.ts";
import { canObjectBeAtNull } from "../../analysis/facts/pointers.ts";
import { objectOf } from "../../analysis/memory/address.ts";
import { accessedType, isPlain, placeOf, pointerOf, storeSizeOf } from "../../analysis/memory/aliasing.ts";
import { bytesOfConstant, constantFromBytes, isMadeOfBytes } from "../../analysis/memory/bytes.ts";
import {
  destinationOf,
  executedBefore,
  findLastTouch,
  LONGEST_WALK,
  MOST_WRITES,
  mayWrite,
} from "../../analysis/memory/contents.ts";
import { ConstantBytes } from "../../analysis/memory/objects.ts";
import { CalleeKind, calleeKindOf } from "../../graph/callees.ts";
import { intOf, isUndefOrPoison, poisonOf, undefOf } from "../../graph/constants.ts";
import { hasTrait } from "../../graph/function.ts";
import { hasAnyFlag, isConstant, operand, opOf, previousOf, typeOf } from "../../graph/nodes.ts";
import { bitsOf } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { allocateScratch, Flag, Node, Op, Trait, Type } from "../../ir.ts";
import {
  abandon,
  begin,
  commit,
  proposeFlags,
  proposeOperand,
  replaceIfNoLarger,
  replaceIfSmaller,
  replaceWith,
} from "../../rewrite/attempt.ts";
import { buildCast, buildSelect } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { findEqualOrRecord, isSameComputation } from "../../rewrite/numbering.ts";
import { mergeInto } from "../../rewrite/promises.ts";

const LOAD_CONSTANT = defineCombine("load-constant", "Reads a constant global's initializer");
const LOAD_AGAIN = defineCombine("load-again", "Reuses an earlier load of memory that has not changed");
const LOAD_STORED = defineCombine("load-stored", "Takes a loaded value from the write that put it there");
const LOAD_NOTHING = defineCombine("load-nothing", "Drops a load from a new stack slot or an undefined address");
const LOAD_CHOSEN = defineCombine(
  "load-chosen",
  "Chooses between two known values instead of loading from a chosen address",
);
const NULL_ARM = defineCombine("null-arm", "Drops the choice of null as the address of a load or store");
const CALL_AGAIN = defineCombine("call-again", "Reuses an equal call that writes no memory");

function readConstantGlobal(pointer: Node, type: Type): Node {
  const size = storeSizeOf(type) as i32;
  const bytes = isMadeOfBytes(type) ? new ConstantBytes(pointer).read(0, size) : 0;
  if (bytes === 0) return 0;
  const isOrderKnown =
    hasTrait(Trait.KnownLayout) || bitsOf(type) === 8 || memory.compare(bytes, bytes + 1, size - 1) === 0;
  return isOrderKnown ? constantFromBytes(type, bytes) : 0;
}

function forwardStore(load: Node, store: Node): bool {
  const value = operand(store, 0);
  const type = typeOf(load);
  if (pointerOf(store) === pointerOf(load) && typeOf(value) === type) return replaceWith(LOAD_STORED, load, value);
  if (objectOf(pointerOf(store)) !== objectOf(pointerOf(load))) return false;
  const offset = placeOf(store).offsetOf(placeOf(load));
  if (offset < 0) return false;
  if (typeOf(value) === type) return replaceWith(LOAD_STORED, load, value);
  if (!isMadeOfBytes(type) || !isMadeOfBytes(typeOf(value))) return false;
  if (storeSizeOf(type) === storeSizeOf(typeOf(value))) {
    begin(load);
    return replaceIfNoLarger(LOAD_STORED, load, buildCast(Op.BitCast, value, type));
  }
  const bytes = isConstant(value) ? bytesOfConstant(value) : 0;
  return bytes !== 0 && replaceWith(LOAD_STORED, load, constantFromBytes(type, bytes + (offset as usize)));
}

function forwardMemorySet(load: Node, call: Node): bool {
  const destination = destinationOf(call);
  if (destination === null || destination.offsetOf(placeOf(load)) < 0) return false;
  if (opOf(operand(call, 2)) !== Op.Int || !isMadeOfBytes(typeOf(load))) return false;
  const size = storeSizeOf(typeOf(load)) as usize;
  const bytes = allocateScratch(size);
  memory.fill(bytes, intOf(operand(call, 2)) as u8, size);
  return replaceWith(LOAD_STORED, load, constantFromBytes(typeOf(load), bytes));
}

function hasConstantBase(pointer: Node): bool {
  return isConstant(pointer) || (opOf(pointer) === Op.GetElementPtr && isConstant(operand(pointer, 0)));
}

/** What `load` would find at another address: a constant, or what was loaded or stored there since the last write. Or 0. */
function contentsAt(pointer: Node, load: Node): Node {
  const constant = readConstantGlobal(pointer, typeOf(load));
  let node = previousOf(load);
  for (let steps = 0; constant === 0 && opOf(node) !== Op.Block && steps < MOST_WRITES; steps++) {
    const isAccess = isPlain(node, Op.Load) || isPlain(node, Op.Store);
    if (isAccess && pointerOf(node) === pointer && accessedType(node) === typeOf(load)) {
      if (opOf(node) === Op.Store) return operand(node, 0);
      // Its metadata could make it poison.
      proposeFlags(node, 0);
      return node;
    }
    if (mayWrite(node)) break;
    node = previousOf(node);
  }
  return constant;
}

function loadFromChoice(load: Node, select: Node): bool {
  if (useCount(select) !== 1 || operand(select, 1) === operand(select, 2)) return false;
  begin(load);
  const first = contentsAt(operand(select, 1), load);
  const second = first === 0 ? 0 : contentsAt(operand(select, 2), load);
  return second === 0 ? abandon() : replaceIfSmaller(LOAD_CHOSEN, load, buildSelect(operand(select, 0), first, second));
}

/** An access through null is undefined, so the select takes its other arm. */
export function skipNullArm(access: Node): bool {
  const select = pointerOf(access);
  if (opOf(select) !== Op.Select || canObjectBeAtNull(select) || storeSizeOf(accessedType(access)) <= 0) return false;
  const other = opOf(operand(select, 1)) === Op.Null ? 2 : 1;
  if (opOf(operand(select, 3 - other)) !== Op.Null) return false;
  begin(access);
  proposeOperand(access, (opOf(access) === Op.Store) as i32, operand(select, other));
  return commit(NULL_ARM);
}

export function combineLoad(load: Node): bool {
  if (isUndefOrPoison(pointerOf(load))) return replaceWith(LOAD_NOTHING, load, poisonOf(typeOf(load)));
  if (
    hasConstantBase(pointerOf(load)) &&
    replaceWith(LOAD_CONSTANT, load, readConstantGlobal(pointerOf(load), typeOf(load)))
  )
    return true;
  if (opOf(pointerOf(load)) === Op.Select && loadFromChoice(load, pointerOf(load))) return true;
  const touch = findLastTouch(load);
  if (touch === 0) return false;
  if (isPlain(touch, Op.Load)) return mergeInto(LOAD_AGAIN, load, touch);
  if (isPlain(touch, Op.Store)) return forwardStore(load, touch);
  if (opOf(touch) === Op.Alloca) return replaceWith(LOAD_NOTHING, load, undefOf(typeOf(load)));
  return calleeKindOf(touch) === CalleeKind.MemorySet && forwardMemorySet(load, touch);
}

function findEqualRead(call: Node): Node {
  let node = executedBefore(call);
  for (let steps = 0; node !== 0 && steps < LONGEST_WALK && !mayWrite(node); steps++) {
    if (isSameComputation(node, call)) return node;
    node = executedBefore(node);
  }
  return 0;
}

/** An equal call that came back once will come back again, so this one can go even if it might not return. */
export function reuseCall(call: Node): bool {
  if (hasAnyFlag(call, Flag.WritesMemory) || typeOf(call) === 0 || hasTrait(Trait.StrictFloat)) return false;
  const earlier = hasAnyFlag(call, Flag.ReadsMemory) ? findEqualRead(call) : findEqualOrRecord(call);
  // Attributes such as `byval` change what a call means, so they cannot be dropped to make two alike.
  return earlier !== 0 && promisesNoMore(earlier, call) && mergeInto(CALL_AGAIN, call, earlier);
}
