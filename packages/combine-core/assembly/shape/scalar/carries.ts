// Multiword arithmetic finds each carry by a compare. Added at twice the width, the same words give their sum in the
// lower half and all its carries in the upper. The upper half of a product joins in as the product's own.

import { Parameter } from "../../../target/vocabulary.ts";
import { parameter, WORD_BITS } from "../../cost/description.ts";
import { comesBefore } from "../../graph/dominators.ts";
import { blockOf, detailOf, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { isNumberOf } from "../../graph/small_numbers.ts";
import { integerType } from "../../graph/types.ts";
import { Flag, Node, Op, Predicate } from "../../ir.ts";
import { begin, commit, moveTo, propose } from "../../rewrite/attempt.ts";
import { buildBinary, buildCast } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildExtension, buildWithNumber, isScalarInteger } from "./build.ts";
import { isInnerNode, leavesOf } from "./trees.ts";

const WIDE_CARRY = defineCombine("wide-carry", "Finds the carries of a chain of adds in one sum of twice the width");

/** The add whose carry a term is, or 0. */
function sumCarriedBy(term: Node): Node {
  const test = opOf(term) === Op.ZExt ? operand(term, 0) : 0;
  if (opOf(test) !== Op.ICmp || (detailOf(test) !== Predicate.Ult && detailOf(test) !== Predicate.Ugt)) return 0;
  const less = detailOf(test) === Predicate.Ult ? 0 : 1;
  const sum = operand(test, less);
  if (opOf(sum) !== Op.Add || typeOf(sum) !== typeOf(term) || blockOf(sum) !== blockOf(term)) return 0;
  return operand(sum, 0) === operand(test, 1 - less) || operand(sum, 1) === operand(test, 1 - less) ? sum : 0;
}

/** The value of twice its width whose upper half a term is, or 0. */
function wholeOfUpperHalf(term: Node): Node {
  const shift = opOf(term) === Op.Trunc ? operand(term, 0) : 0;
  if (opOf(shift) !== Op.LShr || widthOf(shift) !== 2 * widthOf(term)) return 0;
  return isNumberOf(operand(shift, 1), widthOf(term)) ? operand(shift, 0) : 0;
}

class Chain {
  /** A term that the wide sum accounts for becomes 0. */
  constructor(private terms: Node[]) {}

  /** The last of the adds whose carries are terms, or 0. */
  lastSum(block: Node): Node {
    let last: Node = 0;
    for (let index = 0; index < this.terms.length; index++) {
      const sum = sumCarriedBy(this.terms[index]);
      if (blockOf(sum) === block && (last === 0 || comesBefore(last, sum))) last = sum;
    }
    return last;
  }

  /** Its lower half is `word`. */
  buildWide(word: Node): Node {
    for (let index = 0; index < this.terms.length; index++) {
      const term = this.terms[index];
      if (sumCarriedBy(term) === word) {
        this.terms[index] = 0;
        return this.buildSum(operand(word, 0), operand(word, 1));
      }
      if (opOf(word) === Op.Trunc && wholeOfUpperHalf(term) === operand(word, 0)) {
        this.terms[index] = 0;
        return operand(word, 0);
      }
    }
    return buildExtension(Op.ZExt, word, integerType(2 * widthOf(word)));
  }

  addOtherTerms(carries: Node): Node {
    for (let index = 0; index < this.terms.length; index++) {
      if (this.terms[index] !== 0) carries = buildBinary(Op.Add, carries, this.terms[index]);
    }
    return carries;
  }

  private buildSum(left: Node, right: Node): Node {
    const first = this.buildWide(left);
    return buildBinary(Op.Add, first, this.buildWide(right));
  }
}

/** For an `add`, which may be the sum of a chain's carries. */
export function shapeCarries(root: Node): bool {
  const bits = widthOf(root);
  const widest = parameter(Parameter.RegisterBits) >> (parameter(Parameter.AddsWithCarry) !== 0 ? 0 : 1);
  if (!isScalarInteger(root) || bits < WORD_BITS || bits > widest || popcnt(bits) !== 1 || isInnerNode(root))
    return false;
  const terms = leavesOf(root);
  const chain = new Chain(terms);
  const sum = chain.lastSum(blockOf(root));
  if (sum === 0 || terms.includes(sum)) return false;
  begin(sum);
  const wide = chain.buildWide(sum);
  const lower = buildCast(Op.Trunc, wide, typeOf(sum));
  moveTo(root);
  const upper = buildCast(Op.Trunc, buildWithNumber(Op.LShr, wide, bits), typeOf(root), Flag.NoUnsignedWrap);
  propose(root, chain.addOtherTerms(upper));
  propose(sum, lower);
  return commit(WIDE_CARRY);
}
