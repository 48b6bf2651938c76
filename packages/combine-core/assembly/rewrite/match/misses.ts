// Most instructions apply a common operator to values of no known form, or to a small number, and no rule takes them.
// Such a miss holds for all that look the same.
import { intOf } from "../../graph/constants.ts";
import { current } from "../../graph/function.ts";
import { detailOf, flagsOf, isConstant, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { Family, Flag, inFamily, isCastOp, List, Node, Op } from "../../ir.ts";
import { mayBeOperator } from "./keys.ts";

const ENTRY_BITS = 10;
const TYPE_BITS = 12;
const WORDS = 4;

/** Each entry is a key, and pushes out any other with the same hash. */
const misses = new List();
/** The key of the last instruction, and its entry, which is 0 if its miss cannot be remembered. */
let look: u64 = 0;
let number: u64 = 0;
let entry: usize = 0;

/** For when types get new numbers, or rules are added. */
export function forgetMisses(): void {
  misses.reset(WORDS << ENTRY_BITS);
}

export function isKnownMiss(node: Node): bool {
  entry = 0;
  const op = opOf(node);
  if (!inFamily(op, Family.IntegerBinary | Family.FloatBinary) && !isCastOp(op) && op !== Op.ICmp) return false;
  const left = operand(node, 0);
  const right = operand(node, operandCount(node) - 1);
  if (isConstant(left) || mayBeOperator(left) || mayBeOperator(right)) return false;
  const isNumber = opOf(right) === Op.Int && widthOf(right) <= 64;
  if (isConstant(right) && !isNumber && opOf(right) !== Op.Null) return false;
  if (typeOf(right) !== typeOf(left) || (typeOf(node) | typeOf(left)) >> TYPE_BITS !== 0) return false;
  const form =
    (op << 24) |
    (detailOf(node) << 20) |
    ((flagsOf(node) & Flag.Keywords) << 2) |
    ((isConstant(right) as i32) << 1) |
    ((left === right) as i32);
  look =
    ((form as u64) << 32) |
    (((current.traits << (2 * TYPE_BITS)) | (typeOf(node) << TYPE_BITS) | typeOf(left)) as u32 as u64);
  number = isNumber ? intOf(right) : 0;
  const hash = ((look + number * 0xc2b2ae3d27d4eb4f) * 0x9e3779b97f4a7c15) >> (64 - ENTRY_BITS);
  entry = misses.start + (hash as usize) * WORDS * 4;
  return load<u64>(entry) === look && load<u64>(entry, 8) === number;
}

/** Says that the rules have asked about more than the instruction's looks, or that one has matched. */
export function spoilMiss(): void {
  entry = 0;
}

/** For the instruction that was last asked about. */
export function rememberMiss(): void {
  if (entry === 0) return;
  store<u64>(entry, look);
  store<u64>(entry, number, 8);
}
