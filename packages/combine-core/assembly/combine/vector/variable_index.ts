// Moves an insert or extract through a lane-wise operation, where lane origins cannot: the index is not a constant.
// On equal count, the operation becomes scalar.

import { isNotUndef } from "../../analysis/facts/mod.ts";
import { splatScalar } from "../../analysis/lanes/splat.ts";
import { blockOf, flagsOf, operand, operandCount, operandsOf, opOf, typeOf } from "../../graph/nodes.ts";
import { isVector, scalarOf } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { isDivisionOp, Node, Op } from "../../ir.ts";
import { begin, replaceIfNoLarger, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { build } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildInType, canMoveLanes } from "./lane_wise.ts";

const HOIST = defineCombine("index-hoist", "Inserts or extracts at a variable index before an operation, not after");

/** A division is left alone: an index out of range would give it a poison operand. */
function canPass(operation: Node): bool {
  return canMoveLanes(operation) && !isDivisionOp(opOf(operation)) && useCount(operation) === 1;
}

function buildLaneAt(value: Node, index: Node): Node {
  if (!isVector(typeOf(value))) return value;
  if (opOf(value) === Op.InsertElement && operand(value, 2) === index) return operand(value, 1);
  const scalar = splatScalar(value);
  return scalar !== 0 ? scalar : build(Op.ExtractElement, scalarOf(typeOf(value)), value, index);
}

export function hoistVariableExtract(root: Node): bool {
  const operation = operand(root, 0);
  if (!canPass(operation) || blockOf(operation) !== blockOf(root)) return false;
  const operands = operandsOf(operation);
  // All operands must be read at the same lane, which an undef index does not promise.
  let varying = 0;
  for (let index = 0; index < operands.length; index++) {
    if (isVector(typeOf(operands[index])) && splatScalar(operands[index]) === 0) varying++;
  }
  if (varying > 1 && !isNotUndef(operand(root, 1))) return false;
  begin(root);
  for (let index = 0; index < operands.length; index++)
    operands[index] = buildLaneAt(operands[index], operand(root, 1));
  return replaceIfNoLarger(HOIST, root, buildInType(operation, typeOf(root), operands, flagsOf(operation)));
}

/** For a cast or negation of both the vector and the scalar. */
export function hoistVariableInsert(root: Node): bool {
  const vector = operand(root, 0);
  const scalar = operand(root, 1);
  if (opOf(vector) !== opOf(scalar) || !canPass(vector) || !canPass(scalar) || operandCount(vector) !== 1) return false;
  const type = typeOf(operand(vector, 0));
  if (scalarOf(type) !== typeOf(operand(scalar, 0)) || blockOf(vector) !== blockOf(root)) return false;
  begin(root);
  const inserted = build(Op.InsertElement, type, operand(vector, 0), operand(scalar, 0), operand(root, 2));
  return replaceIfSmaller(
    HOIST,
    root,
    buildInType(vector, typeOf(root), [inserted], flagsOf(vector) & flagsOf(scalar)),
  );
}
