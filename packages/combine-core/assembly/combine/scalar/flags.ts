// Flags that the facts prove. Rules and later passes then need not prove them again.
import { operandFacts } from "../../analysis/facts/conditions.ts";
import { haveNoCommonBits, provenWrapFlags } from "../../analysis/facts/mod.ts";
import { wrapFlags } from "../../analysis/facts/transfer/overflow.ts";
import { isZeroConstant, smallConstant } from "../../graph/constants.ts";
import { writableFlags } from "../../graph/function.ts";
import { flagsOf, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { Flag, Node, Op } from "../../ir.ts";
import { begin, commit, proposeFlags, proposeOperand } from "../../rewrite/attempt.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const INFER_FLAGS = defineCombine("infer-flags", "Adds the flags that the operands' facts prove");

function provenFlags(op: Op, node: Node): i32 {
  switch (op) {
    case Op.Add:
    case Op.Sub:
    case Op.Mul:
    case Op.Shl:
      return provenWrapFlags(op, operand(node, 0), operand(node, 1), node);
    case Op.LShr:
    case Op.AShr:
      return operandFacts(node, 0).trailingZeros >= operandFacts(node, 1).largestShift(widthOf(node)) ? Flag.Exact : 0;
    case Op.Or:
      return haveNoCommonBits(operand(node, 0), operand(node, 1), node) ? Flag.Disjoint : 0;
    case Op.ZExt:
    case Op.UIToFP:
      return operandFacts(node, 0).isNonNegative ? Flag.NonNegative : 0;
    case Op.Trunc: {
      const source = operandFacts(node, 0);
      const dropped = source.width - widthOf(node);
      return wrapFlags(source.leadingZeros >= dropped, source.signBits > dropped);
    }
    default:
      return 0;
  }
}

/** `ctlz` and `cttz` take as an operand the flag that their input is not zero. */
function inferNonZeroInput(node: Node): bool {
  if (!isZeroConstant(operand(node, 1)) || !operandFacts(node, 0).isNonZero) return false;
  begin(node);
  proposeOperand(node, 1, smallConstant(typeOf(operand(node, 1)), 1));
  return commit(INFER_FLAGS);
}

export function inferFlags(node: Node): bool {
  const op = opOf(node);
  if (op === Op.Ctlz || op === Op.Cttz) return inferNonZeroInput(node);
  const missing = writableFlags(op, Flag.Keywords & ~Flag.FastMath) & ~flagsOf(node);
  const gained = missing === 0 ? 0 : provenFlags(op, node) & missing;
  if (gained === 0) return false;
  begin(node);
  proposeFlags(node, flagsOf(node) | gained);
  return commit(INFER_FLAGS);
}
