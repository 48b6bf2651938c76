// Counts and swaps of bits, where the machine has no instruction for them.

import { Parameter } from "../../../target/vocabulary.ts";
import { isKnownNonZero } from "../../analysis/facts/mod.ts";
import { parameter } from "../../cost/description.ts";
import { isZeroConstant, smallConstant, zeroOf } from "../../graph/constants.ts";
import { hasTrait } from "../../graph/function.ts";
import { operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { floatType, integerType } from "../../graph/types.ts";
import { Flag, Node, Op, Predicate, Trait, TypeKind } from "../../ir.ts";
import { begin, commit, propose } from "../../rewrite/attempt.ts";
import { buildBinary, buildCast, buildCompare, buildSelect } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildUndefFree } from "../shift_adds/build.ts";
import { buildWithNumber, fitsRegister } from "./build.ts";

const COUNT_BY_EXPONENT = defineCombine(
  "count-by-exponent",
  "Counts leading or trailing zeros by converting to double",
);
const SWAP_IN_STEPS = defineCombine("swap-in-steps", "Reverses bytes by swapping ever larger fields");

const FRACTION_BITS = 52;
const EXPONENT_BIAS = 1023;

/** The position of the highest set bit, plus the bias. The conversion must not round up to a power of two. */
function buildExponent(value: Node): Node {
  const bits = buildCast(Op.BitCast, buildCast(Op.UIToFP, value, floatType(TypeKind.Double)), integerType(64));
  const flags = Flag.NoSignedWrap | Flag.NoUnsignedWrap;
  return buildCast(Op.Trunc, buildWithNumber(Op.LShr, bits, FRACTION_BITS), typeOf(value), flags);
}

function buildLeadingZeros(value: Node): Node {
  const bits = widthOf(value);
  if (bits > FRACTION_BITS) {
    // With a zero below its highest bit, a number is far from the next power.
    value = buildBinary(Op.And, value, buildWithNumber(Op.Xor, buildWithNumber(Op.LShr, value, 1), -1));
  }
  // Unlike a subtraction from a constant, this needs no register, and it merges with the xor that often follows.
  return buildWithNumber(Op.Xor, buildWithNumber(Op.Add, buildExponent(value), 1), EXPONENT_BIAS + bits);
}

function buildTrailingZeros(value: Node): Node {
  const lowest = buildBinary(Op.And, value, buildBinary(Op.Sub, zeroOf(typeOf(value)), value));
  return buildWithNumber(Op.Add, buildExponent(lowest), -EXPONENT_BIAS);
}

/** For `ctlz` and `cttz`. */
export function countByExponent(count: Node): bool {
  if (parameter(Parameter.ConvertsToDouble) === 0 || hasTrait(Trait.StrictFloat) || !fitsRegister(count, 16))
    return false;
  const isLeading = opOf(count) === Op.Ctlz;
  const countsZero = isZeroConstant(operand(count, 1)) && !isKnownNonZero(operand(count, 0), count);
  const isReadOnce = isLeading && !countsZero && widthOf(count) <= FRACTION_BITS;
  begin(count);
  const value = isReadOnce ? operand(count, 0) : buildUndefFree(operand(count, 0));
  let zeros = isLeading ? buildLeadingZeros(value) : buildTrailingZeros(value);
  if (countsZero) {
    const isZero = buildCompare(Predicate.Eq, value, zeroOf(typeOf(value)));
    zeros = buildSelect(isZero, smallConstant(typeOf(count), widthOf(count)), zeros);
  }
  propose(count, zeros);
  return commit(COUNT_BY_EXPONENT);
}

/** For a `bswap`. The code generator moves each byte on its own. */
export function swapInSteps(swap: Node): bool {
  if (!fitsRegister(swap, 64)) return false;
  begin(swap);
  let value = buildUndefFree(operand(swap, 0));
  for (let bits = 8; bits < widthOf(swap); bits <<= 1) {
    const evenFields = (u64.MAX_VALUE / (((1 as u64) << bits) + 1)) as i64;
    let lower = value;
    let upper = buildWithNumber(Op.LShr, value, bits);
    if (2 * bits < widthOf(swap)) {
      lower = buildWithNumber(Op.And, lower, evenFields);
      upper = buildWithNumber(Op.And, upper, evenFields);
    }
    value = buildBinary(Op.Or, buildWithNumber(Op.Shl, lower, bits), upper, Flag.Disjoint);
  }
  propose(swap, value);
  return commit(SWAP_IN_STEPS);
}
