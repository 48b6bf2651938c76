// Loads, and calls that only read, whose value is known already.

import { readGlobalBytes } from "../../../../ir/assembly/read/initializers.ts";
import { promisesNoMore } from "../../../../ir/assembly/read/queries.ts";
import { Address, addressOf, objectOf } from "../../analysis/memory/address.ts";
import { isPlain, placeOf, pointerOf, storeSizeOf } from "../../analysis/memory/aliasing.ts";
import { bytesOfConstant, constantFromBytes, isMadeOfBytes } from "../../analysis/memory/bytes.ts";
import {
  destinationOf,
  executedBefore,
  findLastTouch,
  LONGEST_WALK,
  mayWrite,
} from "../../analysis/memory/contents.ts";
import { CalleeKind, calleeKindOf } from "../../graph/callees.ts";
import { intOf, isUndefOrPoison, poisonOf, undefOf } from "../../graph/constants.ts";
import { hasTrait } from "../../graph/function.ts";
import { detailOf, hasAnyFlag, isConstant, operand, opOf, typeOf } from "../../graph/nodes.ts";
import { bitsOf } from "../../graph/types.ts";
import { allocateScratch, Flag, Node, Op, Trait } from "../../ir.ts";
import { begin, replaceIfNoLarger, replaceWith } from "../../rewrite/attempt.ts";
import { buildCast } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { findEqualOrRecord, isSameComputation } from "../../rewrite/numbering.ts";
import { mergeInto } from "../../rewrite/promises.ts";

const LOAD_CONSTANT = defineCombine("load-constant", "Reads a constant global's initializer");
const LOAD_AGAIN = defineCombine("load-again", "Reuses an earlier load of memory that has not changed");
const LOAD_STORED = defineCombine("load-stored", "Takes a loaded value from the write that put it there");
const LOAD_NOTHING = defineCombine("load-nothing", "Drops a load from a new stack slot or an undefined address");
const CALL_AGAIN = defineCombine("call-again", "Reuses an equal call that writes no memory");

function readConstantGlobal(load: Node): Node {
  const type = typeOf(load);
  if (!hasAnyFlag(objectOf(pointerOf(load)), Flag.KnownContents)) return 0;
  const address = addressOf(pointerOf(load));
  if (!hasAnyFlag(address.root, Flag.KnownContents) || address.index !== 0 || !isMadeOfBytes(type)) return 0;
  const offset = address.distanceFrom(new Address(address.root));
  const size = storeSizeOf(type) as i32;
  const bytes = allocateScratch(size);
  if (offset < 0 || offset > i32.MAX_VALUE || !readGlobalBytes(detailOf(address.root), offset as i32, size, bytes))
    return 0;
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

export function combineLoad(load: Node): bool {
  if (isUndefOrPoison(pointerOf(load))) return replaceWith(LOAD_NOTHING, load, poisonOf(typeOf(load)));
  if (hasConstantBase(pointerOf(load)) && replaceWith(LOAD_CONSTANT, load, readConstantGlobal(load))) return true;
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
