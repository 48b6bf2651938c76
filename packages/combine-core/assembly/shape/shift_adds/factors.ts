// The cheapest way to multiply by a constant: a multiply, as the code generator treats it, or a chain of shifts and adds.

import { Cost } from "../../../target/table.ts";
import { Parameter } from "../../../target/vocabulary.ts";
import { descriptionId, parameter } from "../../cost/description.ts";
import { Cover } from "../../cost/select/cover.ts";
import { virtualMultiply } from "../../cost/select/multiply.ts";
import { costSince } from "../../cost/select/steps.ts";
import { poisonOf, smallConstant } from "../../graph/constants.ts";
import { current } from "../../graph/function.ts";
import { typeOf } from "../../graph/nodes.ts";
import { integerType } from "../../graph/types.ts";
import { List, Node, Op } from "../../ir.ts";
import { buildBinary } from "../../rewrite/build.ts";
import { buildShift, buildUndefFree } from "./build.ts";

const LONGEST_CHAIN = 4;
const CACHE_BITS = 8;

/** What a link of a chain shifts or adds: the value being multiplied, or the link before. */
enum Source {
  Value,
  Previous,
  Zero,
}

/** `(shifted << amount) + other`, `(shifted << amount) - other` or `other - (shifted << amount)`. */
enum Join {
  Add,
  Subtract,
  SubtractFrom,
}

/** The chain that the last successful search found, first link first: shifted, amount, other and join. */
const links = new List();

function linkCost(amount: i32, other: Source, join: Join): i32 {
  if (amount === 0) return 1;
  if (other === Source.Zero) return join === Join.Add ? 1 : 2;
  return join === Join.Add && amount <= parameter(Parameter.LargestAddShift) ? 1 : 2;
}

/** Whether a chain ends with this link, after one for `previous`. */
function endsWith(previous: i64, budget: i32, shifted: Source, amount: i32, other: Source, join: Join): bool {
  if (previous === 0 || !findChain(previous, budget - linkCost(amount, other, join))) return false;
  links.push(shifted);
  links.push(amount);
  links.push(other);
  links.push(join);
  return true;
}

function endsWithPower(factor: i64, budget: i32, amount: i32): bool {
  const power = (1 as i64) << amount;
  const previous = Source.Previous;
  const value = Source.Value;
  if (endsWith(factor - power, budget, value, amount, previous, Join.Add)) return true;
  if (endsWith(factor + power, budget, value, amount, previous, Join.SubtractFrom)) return true;
  if (endsWith(power - factor, budget, value, amount, previous, Join.Subtract)) return true;
  if (amount === 0) return false;
  if (factor % (power + 1) === 0 && endsWith(factor / (power + 1), budget, previous, amount, previous, Join.Add)) {
    return true;
  }
  if (amount > 1 && factor % (power - 1) === 0) {
    if (endsWith(factor / (power - 1), budget, previous, amount, previous, Join.Subtract)) return true;
  }
  if (ctz(factor - 1) >= amount && endsWith((factor - 1) >> amount, budget, previous, amount, value, Join.Add)) {
    return true;
  }
  return ctz(factor + 1) === amount && endsWith((factor + 1) >> amount, budget, previous, amount, value, Join.Subtract);
}

/** Searches backwards from `factor` for a chain of at most `budget` instructions. */
function findChain(factor: i64, budget: i32): bool {
  if (factor === 1 && budget >= 0) {
    links.clear();
    return true;
  }
  // Each instruction at most doubles the number of runs of equal bits.
  if (budget <= 0 || popcnt(factor ^ (factor << 1)) > 2 << budget) return false;
  const zeros = ctz(factor) as i32;
  if (zeros > 0 && endsWith(factor >> zeros, budget, Source.Previous, zeros, Source.Zero, Join.Add)) return true;
  const length = 64 - (clz(abs(factor)) as i32);
  const longest = min(length, budget === 1 ? parameter(Parameter.LargestAddShift) : 62);
  for (let amount = 0; amount <= longest; amount++) {
    if (endsWithPower(factor, budget, amount)) return true;
  }
  return factor < 0 && endsWith(-factor, budget, Source.Previous, 0, Source.Zero, Join.SubtractFrom);
}

/** The instructions of a plain multiply, its constant included. */
function plainCost(factor: i64): i32 {
  const product = virtualMultiply(current.entry, poisonOf(integerType(parameter(Parameter.RegisterBits))), factor);
  const cover = new Cover();
  cover.add(product);
  return costSince(0) / Cost.Instruction;
}

/** The length of the shortest chain that beats a plain multiply, which is then in `links`. Else the multiply's cost. */
function search(factor: i64, plain: i32): i32 {
  for (let length = 1; length < plain && length <= LONGEST_CHAIN; length++) {
    if (findChain(factor, length)) return length;
  }
  return plain;
}

/** How many instructions it takes to multiply by `factor`. */
export function multiplyCost(factor: i64): i32 {
  if (popcnt(factor) === 1) return factor === 1 ? 0 : 1;
  const hash = ((factor as u64) * 0x9e3779b97f4a7c15) >> (64 - CACHE_BITS);
  const row = memory.data(16 << CACHE_BITS, 8) + ((hash as usize) << 4);
  if (load<i64>(row) !== factor || load<i32>(row, 8) !== descriptionId()) {
    store<i32>(row, search(factor, plainCost(factor)), 12);
    store<i64>(row, factor);
    store<i32>(row, descriptionId(), 8);
  }
  return load<i32>(row, 12);
}

function buildChain(value: Node): Node {
  const zero = smallConstant(typeOf(value), 0);
  let previous = value;
  for (let at = 0; at < links.length; at += 4) {
    const shifted = buildShift(links.get(at) === Source.Value ? value : previous, links.get(at + 1));
    const other = links.get(at + 2) === Source.Zero ? zero : links.get(at + 2) === Source.Value ? value : previous;
    if (links.get(at + 3) === Join.SubtractFrom) previous = buildBinary(Op.Sub, other, shifted);
    else previous = buildBinary(links.get(at + 3) === Join.Add ? Op.Add : Op.Sub, shifted, other);
  }
  return previous;
}

/** Builds `value * factor` in the way that `multiplyCost` counts. */
export function buildMultiply(value: Node, factor: i64): Node {
  if (popcnt(factor) === 1) return buildShift(value, ctz(factor) as i32);
  const plain = plainCost(factor);
  if (search(factor, plain) < plain) return buildChain(buildUndefFree(value));
  return buildBinary(Op.Mul, value, smallConstant(typeOf(value), factor));
}
