// Matches the description's patterns.

import { Encoding, EntryField, Item, OperandKey } from "../../../target/table.ts";
import { broadcastScalarOf } from "../../analysis/lanes/splat.ts";
import { intOf, isUndefOrPoison } from "../../graph/constants.ts";
import {
  blockOf,
  detailOf,
  hasAllFlags,
  hasAnyFlag,
  isConstant,
  operand,
  operandCount,
  opOf,
  typeOf,
  widthOf,
} from "../../graph/nodes.ts";
import { isNumber, signedNumberOf } from "../../graph/small_numbers.ts";
import { lanesOf } from "../../graph/types.ts";
import { hasUseList, useCount } from "../../graph/uses.ts";
import { Family, Flag, inFamily, isCompareOp, isReductionOp, List, Node, Op, returnsPair, Type } from "../../ir.ts";
import { Entry, entryAt, entryField, isInTypeSet, patternsFor, typeSetOf } from "../description.ts";
import { addressOperand } from "./addressing.ts";
import { extendedOperand, extensionWantedBy } from "./extension.ts";
import { lowered } from "./lower.ts";
import { addArgument, beginStep, heldConstant, immediate, Operand, register } from "./steps.ts";
import { alignedPiecesOf } from "./unaligned.ts";

/** For each slot: the `Item` that bound it, the node, and an immediate's offset or the `Extension` that is wanted. */
const bindings = new List();
/** Operands that the pattern does not mention, and that still must be computed. */
const unmentioned = new List();
let cursor: usize = 0;
let root: Node = 0;
let splits: i32 = 0;
let needsOneUse = false;

function nextWord(): i32 {
  cursor += 4;
  return load<i32>(cursor - 4);
}

function nextNumber(): i64 {
  cursor += 8;
  return load<i64>(cursor - 8);
}

function matchTypes(node: Node): bool {
  cursor += 8;
  return isInTypeSet(cursor - 8, typeOf(node), splits);
}

/** The type that an instruction's `types` speak of. */
export function principalTypeOf(node: Node): Type {
  const op = opOf(node);
  const isStore = op === Op.Store || op === Op.MaskedStore || op === Op.MaskedScatter;
  const isOfOperand = isStore || isCompareOp(op) || isReductionOp(op) || returnsPair(op) || op === Op.ExtractElement;
  return typeOf(isOfOperand ? operand(node, 0) : node);
}

function bind(item: Item, slot: i32, node: Node, offset: i32 = 0): bool {
  const earlier = bindings.get(slot * 3 + 1);
  if (earlier !== 0) {
    if (!isNumber(earlier) || !isNumber(node)) return earlier === node;
    return signedNumberOf(earlier) - bindings.get(slot * 3 + 2) === signedNumberOf(node) - offset;
  }
  bindings.set(slot * 3, item);
  bindings.set(slot * 3 + 1, node);
  bindings.set(slot * 3 + 2, offset);
  return true;
}

function isEncodable(number: i64, encoding: i32, shift: i32, least: i64, greatest: i64): bool {
  let value = (encoding & Encoding.Inverted) !== 0 ? ~number : number;
  const zeros = (encoding & Encoding.AnyShift) !== 0 ? ctz(value) & 63 : (shift as i64);
  if (ctz(value) < max(zeros, shift as i64)) return false;
  value >>= zeros;
  if ((encoding & Encoding.LowMask) !== 0) return value > 0 && (value & (value + 1)) === 0;
  return value >= least && value <= greatest;
}

function mayBeImmediate(op: Op): bool {
  return inFamily(op, Family.Number) || op === Op.Null;
}

function matchImmediate(node: Node): bool {
  const slot = nextWord();
  const offset = nextWord();
  const encoding = nextWord();
  const shift = nextWord();
  const least = nextNumber();
  const greatest = nextNumber();
  const op = opOf(node);
  if (!mayBeImmediate(op) || widthOf(node) > 64) return false;
  const signed = op === Op.Null ? 0 : signedNumberOf(node);
  const unsigned = op === Op.Null || (encoding & Encoding.Inverted) !== 0 ? signed : (intOf(node) as i64);
  const fits =
    isEncodable(signed - offset, encoding, shift, least, greatest) ||
    (unsigned !== signed && isEncodable(unsigned - offset, encoding, shift, least, greatest));
  return fits && (slot < 0 || bind(Item.Immediate, slot, node, offset));
}

function matchMask(mask: Node): bool {
  const length = nextWord();
  if (splits !== 0 || lanesOf(typeOf(mask)) !== length) return false;
  for (let lane = 0; lane < length; lane++) {
    const wanted = nextWord();
    const given = opOf(mask) === Op.Vector ? operand(mask, lane) : mask;
    if (wanted >= 0 && !isUndefOrPoison(given) && !(isNumber(given) && signedNumberOf(given) === wanted)) return false;
  }
  return true;
}

/** Whether an instruction at the root can compute `inner`, the lowered form of `value`, as part of its work. */
function canFold(value: Node, inner: Node): bool {
  // The code generator copies compares to their users.
  if (blockOf(inner) !== blockOf(root) && opOf(inner) !== Op.ICmp) return false;
  const isLoad = hasAnyFlag(inner, Flag.ReadsMemory);
  if (isLoad && (hasAnyFlag(inner, Flag.Pinned) || alignedPiecesOf(inner) > 1)) return false;
  return useCount(value) <= 1 || !(isLoad || needsOneUse);
}

function matchOperation(value: Node): bool {
  const node = value === root ? root : lowered(value);
  // The opcode is behind the types, and rejects sooner.
  if (load<i32>(cursor, 8) !== opOf(node) || !matchTypes(node)) return false;
  cursor += 4;
  const predicates = nextWord();
  if (predicates !== 0 && ((predicates >> detailOf(node)) & 1) === 0) return false;
  if (!hasAllFlags(node, nextWord()) || (node !== root && !canFold(value, node))) return false;
  const count = nextWord();
  if (count > operandCount(node)) return false;
  for (let index = 0; index < operandCount(node); index++) {
    if (index >= count) unmentioned.push(operand(node, index));
    else if (!matchItem(operand(node, index), node)) return false;
  }
  return true;
}

function matchItem(node: Node, user: Node = 0): bool {
  const item = nextWord();
  switch (item) {
    case Item.Operation:
      return matchOperation(node);
    case Item.Value:
      return matchTypes(node) && bind(item, nextWord(), node);
    case Item.Extended:
      return matchTypes(node) && bind(item, nextWord(), node, extensionWantedBy(user));
    case Item.Variable:
      return !isConstant(node) && matchTypes(node) && bind(Item.Value, nextWord(), node);
    case Item.Address:
      return bind(item, nextWord(), node);
    case Item.Constant:
      return isConstant(node) && bind(item, nextWord(), node);
    case Item.Immediate:
      return matchImmediate(node);
    case Item.Splat: {
      const scalar = broadcastScalarOf(node);
      return scalar !== 0 && matchItem(scalar);
    }
    default:
      return matchMask(node);
  }
}

function operandOfSlot(slot: i32): Operand {
  const node = bindings.get(slot * 3 + 1);
  switch (bindings.get(slot * 3)) {
    case Item.Value:
      return register(node);
    case Item.Extended:
      return extendedOperand(node, bindings.get(slot * 3 + 2));
    case Item.Address:
      return addressOperand(node);
    default:
      return isNumber(node) ? immediate(signedNumberOf(node) - bindings.get(slot * 3 + 2)) : heldConstant(node);
  }
}

function operandKeyOf(node: Node): i32 {
  let key = 0;
  for (let index = isConstant(node) ? 0 : min(operandCount(node), OperandKey.Operands); index-- > 0; ) {
    const op = opOf(lowered(operand(node, index)));
    key = (key << OperandKey.BitsEach) | (mayBeImmediate(op) ? Op.Int : op);
  }
  return key;
}

/** The first entry whose pattern matches once vectors are halved `splitCount` times, or 0. */
export function findPattern(node: Node, splitCount: i32): Entry {
  const typeSet = typeSetOf(principalTypeOf(node), splitCount);
  const key = operandKeyOf(node);
  root = node;
  splits = splitCount;
  for (let at = patternsFor(isConstant(node) ? Op.Int : opOf(node)); entryAt(at) !== 0; at++) {
    const entry = entryAt(at);
    if ((key & entryField(entry, EntryField.OperandMask)) !== entryField(entry, EntryField.OperandKey)) continue;
    const types = load<u64>(entry + (EntryField.Types << 2));
    if (types !== 0 && (types & typeSet) === 0) continue;
    bindings.clear();
    bindings.resize(entryField(entry, EntryField.Slots) * 3);
    unmentioned.clear();
    needsOneUse = entryField(entry, EntryField.NeedsOneUse) !== 0;
    cursor = entry + (EntryField.Pattern << 2);
    if (matchItem(node)) return entry;
  }
  return 0;
}

/** Emits the entry that `findPattern` has just found. */
export function emitPattern(entry: Entry): Operand {
  // An operand can take steps of its own, which come first.
  for (let slot = 0; slot * 3 < bindings.length; slot++) bindings.set(slot * 3, operandOfSlot(slot));
  const result = beginStep(entry, 1 << splits);
  for (let at = 0; at < bindings.length; at += 3) addArgument(bindings.get(at));
  for (let index = 0; index < unmentioned.length; index++) {
    if (hasUseList(unmentioned.get(index))) addArgument(register(unmentioned.get(index)));
  }
  return result;
}
