// An expression in one variable as a list of pieces, on each of which it is a constant or a straight line.

import { factsAt } from "../../../analysis/facts/conditions.ts";
import { isNarrowConstant, keywordsOf, numberOf } from "../../../analysis/facts/patterns.ts";
import { detailOf, isConstant, operand, operandCount, opOf, typeOf, widthOf } from "../../../graph/nodes.ts";
import { hasIntegerLanes, isVector } from "../../../graph/types.ts";
import { Node, Op } from "../../../ir.ts";
import { constantLine, Line, Walk } from "./lines.ts";
import { halvesOf } from "./outcomes.ts";
import { isCaseSplit, isGlue } from "./tree.ts";

const DEEPEST = 5;
const MOST_NODES = 10;
const MOST_PIECES = 16;

/** From the input `first` on, for `steps` more, the expression follows `line`. */
export class Piece {
  constructor(
    public first: u64,
    public steps: u64,
    public line: Line,
  ) {}
}

export function isPiecewise(node: Node): bool {
  if (!isCaseSplit(node) && !isGlue(node)) return false;
  const input = operand(node, 0);
  if (!hasIntegerLanes(typeOf(input)) || widthOf(input) > 64 || widthOf(node) > 64) return false;
  return isVector(typeOf(input)) === isVector(typeOf(node));
}

/** Lists the instructions between `node` and `variable`, operands first. False if it depends on anything else. */
export function collectTree(node: Node, variable: Node, nodes: Node[], depth: i32 = 0): bool {
  if (node === variable || nodes.includes(node)) return true;
  if (isConstant(node)) return isNarrowConstant(node);
  if (depth === DEEPEST || !isPiecewise(node)) return false;
  for (let index = 0; index < operandCount(node); index++) {
    if (!collectTree(operand(node, index), variable, nodes, depth + 1)) return false;
  }
  return nodes.push(node) <= MOST_NODES;
}

function evaluate(node: Node, variable: Node, input: Line, walk: Walk): Line | null {
  if (node === variable) return input;
  if (isConstant(node)) return constantLine(numberOf(node), widthOf(node));
  const op = opOf(node);
  const a = evaluate(operand(node, 0), variable, input, walk);
  if (a === null) return null;
  if (op === Op.Select) {
    if (a.slope !== 0) walk.steps = 0;
    return evaluate(operand(node, a.start !== 0 ? 1 : 2), variable, input, walk);
  }
  const b = operandCount(node) > 1 ? evaluate(operand(node, 1), variable, input, walk) : a;
  if (b === null) return null;
  if (op === Op.ICmp) return constantLine(walk.holds(detailOf(node), a, b) as u64, 1);
  return walk.apply(op, keywordsOf(node), a, b, widthOf(node));
}

/** The pieces, in ascending order, without those where the result is poison. Null if there are too many. */
export function piecesOf(root: Node, variable: Node): Piece[] | null {
  const pieces: Piece[] = [];
  const halves = halvesOf(factsAt(variable, root));
  let count = 0;
  for (let half = 0; half < halves.length; half++) {
    const last = halves[half].last;
    for (let first = halves[half].first; ; first++) {
      if (count++ === MOST_PIECES) return null;
      const walk = new Walk(last - first);
      const line = evaluate(root, variable, walk.line(first, 1, widthOf(variable)), walk);
      if (line !== null) pieces.push(new Piece(first, walk.steps, line));
      first += walk.steps;
      if (first === last) break;
    }
  }
  return pieces;
}
