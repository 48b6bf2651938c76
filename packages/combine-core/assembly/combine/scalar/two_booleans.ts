// Arithmetic on two booleans, as in packed flags, has four cases. If they give two results, it is one piece of logic.
import { foldIntegers } from "../../analysis/folding/integers.ts";
import { isZeroConstant, smallConstant } from "../../graph/constants.ts";
import { detailOf, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { isVector } from "../../graph/types.ts";
import { Family, inFamily, Node, Op } from "../../ir.ts";
import { begin, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { buildBinary, buildSelect } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildWith } from "./builders.ts";

const TWO_BOOLEANS = defineCombine("two-booleans", "Makes logic of arithmetic on two booleans");

const DEEPEST = 3;
/** A truth table has a bit for each case. Bit 0 of a case is the first boolean, and bit 1 the second. */
const CASES = 4;
const FIRST = 0b1010;
const SECOND = 0b1100;
const ALWAYS = 0b1111;

/** The boolean that chooses between the node's two values, or 0. */
function booleanOf(node: Node): Node {
  const op = opOf(node);
  if (op === Op.ZExt || op === Op.SExt) return widthOf(operand(node, 0)) === 1 ? operand(node, 0) : 0;
  if (op !== Op.Select || opOf(operand(node, 1)) !== Op.Int || opOf(operand(node, 2)) !== Op.Int) return 0;
  return isVector(typeOf(operand(node, 0))) === isVector(typeOf(node)) ? operand(node, 0) : 0;
}

function isComputed(node: Node): bool {
  const op = opOf(node);
  const isInteger = op === Op.ICmp || inFamily(op, Family.Arithmetic | Family.Logic | Family.Shift | Family.Resize);
  return isInteger && widthOf(operand(node, 0)) <= 64;
}

/** Whether it depends on nothing but such choices. It is asked of much code, so it builds nothing. */
function isOnBooleans(node: Node, depth: i32): bool {
  if (opOf(node) === Op.Int || booleanOf(node) !== 0) return true;
  if (depth === DEEPEST || !isComputed(node)) return false;
  return (
    isOnBooleans(operand(node, 0), depth + 1) && (operandCount(node) === 1 || isOnBooleans(operand(node, 1), depth + 1))
  );
}

/** The node's value in one case, with its flags left aside. 0 if it has none, or depends on a third boolean. */
function valueIn(node: Node, booleans: Node[], one: i32): Node {
  if (opOf(node) === Op.Int) return node;
  const boolean = booleanOf(node);
  if (boolean !== 0) {
    if (!booleans.includes(boolean) && booleans.push(boolean) > 2) return 0;
    const truth = (one >> booleans.indexOf(boolean)) & 1;
    if (opOf(node) === Op.Select) return operand(node, 2 - truth);
    return smallConstant(typeOf(node), opOf(node) === Op.ZExt ? truth : -truth);
  }
  const isBinary = operandCount(node) > 1;
  const left = valueIn(operand(node, 0), booleans, one);
  const right = isBinary ? valueIn(operand(node, 1), booleans, one) : 0;
  if (left === 0 || (isBinary && right === 0)) return 0;
  const value = foldIntegers(opOf(node), 0, detailOf(node), typeOf(node), left, right, 0);
  return opOf(value) === Op.Int ? value : 0;
}

function buildLiteral(boolean: Node, truth: bool): Node {
  return truth ? boolean : buildWith(Op.Xor, boolean, 1);
}

/** Of a table that is not constant. Each boolean is read once. */
function buildLogic(table: i32, first: Node, second: Node): Node {
  if (popcnt(table) !== 2) {
    const isAnd = popcnt(table) === 1;
    const odd = ctz(isAnd ? table : ~table);
    const left = buildLiteral(first, ((odd & 1) !== 0) === isAnd);
    return buildBinary(isAnd ? Op.And : Op.Or, left, buildLiteral(second, ((odd & 2) !== 0) === isAnd));
  }
  const truth = (table & 1) === 0;
  const plain = truth ? table : table ^ ALWAYS;
  return buildLiteral(plain === FIRST ? first : plain === SECOND ? second : buildBinary(Op.Xor, first, second), truth);
}

function replaceByChoice(root: Node, booleans: Node[], table: i32, whenTrue: Node, whenFalse: Node): bool {
  begin(root);
  const logic = buildLogic(table, booleans[0], booleans[1]);
  const isLogic = widthOf(root) === 1 && isZeroConstant(whenFalse);
  return replaceIfSmaller(TWO_BOOLEANS, root, isLogic ? logic : buildSelect(logic, whenTrue, whenFalse));
}

export function simplifyOnTwoBooleans(root: Node): bool {
  if (widthOf(root) > 64 || !isOnBooleans(root, 0)) return false;
  const booleans: Node[] = [];
  const usual = valueIn(root, booleans, 0);
  if (usual === 0 || booleans.length !== 2) return false;
  let other: Node = 0;
  let table = 0;
  for (let one = 1; one < CASES; one++) {
    const value = valueIn(root, booleans, one);
    if (value === usual) continue;
    if (value === 0 || (other !== 0 && value !== other)) return false;
    other = value;
    table |= 1 << one;
  }
  if (other === 0) return false;
  const isInverted = widthOf(root) === 1 && isZeroConstant(other);
  if (!isInverted && replaceByChoice(root, booleans, table, other, usual)) return true;
  return (isInverted || widthOf(root) > 1) && replaceByChoice(root, booleans, table ^ ALWAYS, usual, other);
}
