// Brings two splats of one lane together in a chain of one associative operation, where they become one splat.

import { blockOf, hasAllFlags, operand, opOf } from "../../graph/nodes.ts";
import { useCount } from "../../graph/uses.ts";
import { Family, Flag, inFamily, Node, Op } from "../../ir.ts";
import { abandon, begin, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { buildBinary } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildPermutedLast, buildUniform, isPermutation, permutesAlike } from "./sink.ts";

const REASSOCIATE = defineCombine("splat-reassociate", "Combines two splats of one lane before the other operands");

const MOST_DEPTH = 4;

export function isAssociative(node: Node): bool {
  const op = opOf(node);
  if (op === Op.FAdd || op === Op.FMul) return hasAllFlags(node, Flag.AllowReassociation | Flag.NoSignedZeros);
  return op === Op.Add || op === Op.Mul || inFamily(op, Family.Logic | Family.MinMax);
}

/** Other flags speak of a partial result, and those change. */
const KEPT_FLAGS = Flag.AllowReassociation | Flag.NoSignedZeros;

/** A splat from another block stays there: that block may be outside a loop. */
function isLocalShuffle(node: Node, root: Node): bool {
  return isPermutation(node) && blockOf(node) === blockOf(root);
}

function isLink(node: Node, root: Node): bool {
  return opOf(node) === opOf(root) && useCount(node) === 1 && isAssociative(node) && blockOf(node) === blockOf(root);
}

/** `tree` combined with `splat`, which joins a like splat inside it. 0 if there is none. */
function absorb(root: Node, tree: Node, splat: Node, depth: i32): Node {
  if (isLocalShuffle(tree, root)) {
    const operands = [tree, splat];
    const uniform = buildUniform(root, operands, KEPT_FLAGS);
    return uniform !== 0 || !permutesAlike(tree, splat)
      ? uniform
      : buildPermutedLast(root, operands, splat, KEPT_FLAGS);
  }
  for (let side = 0; depth < MOST_DEPTH && isLink(tree, root) && side < 2; side++) {
    const absorbed = absorb(root, operand(tree, side), splat, depth + 1);
    if (absorbed !== 0) return buildBinary(opOf(root), absorbed, operand(tree, 1 - side), KEPT_FLAGS);
  }
  return 0;
}

/** `rest` is a third operand of the whole, or 0. */
function tryToAbsorb(root: Node, tree: Node, splat: Node, rest: Node): bool {
  if (!isLocalShuffle(splat, root)) return false;
  begin(root);
  const absorbed = absorb(root, tree, splat, 0);
  if (absorbed === 0) return abandon();
  return replaceIfSmaller(
    REASSOCIATE,
    root,
    rest === 0 ? absorbed : buildBinary(opOf(root), absorbed, rest, KEPT_FLAGS),
  );
}

export function reassociateSplats(root: Node): bool {
  for (let side = 0; side < 2 && isAssociative(root); side++) {
    const tree = operand(root, side);
    const other = operand(root, 1 - side);
    if (!isLink(tree, root)) continue;
    if (tryToAbsorb(root, tree, other, 0)) return true;
    for (let inner = 0; inner < 2 && isLink(other, root); inner++) {
      if (tryToAbsorb(root, tree, operand(other, inner), operand(other, 1 - inner))) return true;
    }
  }
  return false;
}
