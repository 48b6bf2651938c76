// Replaces an expression in one variable by a shorter one with the same graph: a range check, a clamp, an absolute
// value or saturating arithmetic, however the source spelled it. The new one reads the variable once, so it may be undef.
import { intConstant, smallConstant } from "../../graph/constants.ts";
import { hasAnyFlag, isConstant, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { integerType, withBits } from "../../graph/types.ts";
import { firstUse, useCount, userOf } from "../../graph/uses.ts";
import { Flag, isCastOp, Node, Op } from "../../ir.ts";
import { begin, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { build, buildSelect } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildRangeTest } from "./builders.ts";
import { FormulaSearch, Step } from "./cases/formulas.ts";
import { Outcomes } from "./cases/outcomes.ts";
import { collectTree, isPiecewise, Piece, piecesOf } from "./cases/pieces.ts";
import { countDying, hasCases } from "./cases/tree.ts";

const PIECEWISE = defineCombine("piecewise", "Finds a shorter form for a case analysis of one value");

const MOST_VARIABLES = 5;

/** A choice between two constants, or 0 if the pieces are no such thing. */
function buildChoice(root: Node, variable: Node, pieces: Piece[]): Node {
  const type = typeOf(root);
  const outcomes = new Outcomes();
  let high = pieces[0].line.start;
  let low = high;
  for (let index = 0; index < pieces.length; index++) {
    high = max(high, pieces[index].line.start);
    low = min(low, pieces[index].line.start);
  }
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index];
    const value = piece.line.start;
    if ((piece.steps > 0 && piece.line.slope !== 0) || (value !== low && value !== high)) return 0;
    outcomes.add(piece.first, piece.first + piece.steps, value === high);
  }
  if (outcomes.isUniform) return intConstant(type, high);
  const range = outcomes.toRange(variable);
  if (range === null) return 0;
  const test = buildRangeTest(range, true);
  return widthOf(root) === 1 ? test : buildSelect(test, intConstant(type, high), intConstant(type, low));
}

function buildStep(step: Step, value: Node): Node {
  const type = withBits(typeOf(value), step.width);
  if (isCastOp(step.op)) return build(step.op, type, value);
  const constant = smallConstant(step.op === Op.Abs ? integerType(1) : typeOf(value), step.constant as i64);
  return step.isConstantFirst ? build(step.op, type, constant, value) : build(step.op, type, value, constant);
}

/** A cast of one case split, or one compare that chooses between constants, is common and as short as can be. */
function isPlainChoice(root: Node): bool {
  if (isCastOp(opOf(root))) return true;
  return opOf(root) === Op.Select && isConstant(operand(root, 1)) && isConstant(operand(root, 2));
}

function simplifyIn(variable: Node, root: Node, nodes: Node[]): bool {
  nodes.length = 0;
  if (!collectTree(root, variable, nodes) || nodes.length < 2) return false;
  const dying = countDying(nodes);
  if (nodes.length === 2 && (isPlainChoice(root) || (dying === 1 && opOf(root) !== Op.Select))) return false;
  const pieces = piecesOf(root, variable);
  if (pieces === null || pieces.length === 0) return false;
  begin(root);
  const choice = buildChoice(root, variable, pieces);
  if (choice !== 0 && replaceIfSmaller(PIECEWISE, root, choice)) return true;
  if (widthOf(root) === 1) return false;
  // One step more than dies is worth a try, because a step may exist already.
  const formula = new FormulaSearch(pieces, widthOf(variable), dying + 1).search();
  if (formula === null) return false;
  begin(root);
  let value = variable;
  for (let index = 0; index < formula.length; index++) value = buildStep(formula[index], value);
  return replaceIfSmaller(PIECEWISE, root, value);
}

/** The variable is somewhere down the chain of first operands. */
function simplifyTree(root: Node): bool {
  const nodes: Node[] = [];
  let variable = root;
  for (let count = 0; count < MOST_VARIABLES && isPiecewise(variable); count++) {
    variable = operand(variable, isConstant(operand(variable, 0)) && !isCastOp(opOf(variable)) ? 1 : 0);
    if (isConstant(variable)) break;
    if (simplifyIn(variable, root, nodes)) return true;
  }
  return false;
}

/** A shorter form would lose the promise not to wrap, so a compare that could use it has the first try. */
function waitsForCompare(node: Node): bool {
  if (!hasAnyFlag(node, Flag.NoSignedWrap | Flag.NoUnsignedWrap) || useCount(node) !== 1) return false;
  const user = userOf(firstUse(node));
  return opOf(user) === Op.ICmp && isConstant(operand(user, 1)) && hasCases(user);
}

export function simplifyPiecewise(root: Node): bool {
  if (waitsForCompare(root)) return false;
  return simplifyTree(root) || (waitsForCompare(operand(root, 0)) && simplifyTree(operand(root, 0)));
}
