// Vectors that are read as one integer.

import { isPoisonLane, laneIn, movesLanes, sourceOf } from "../../analysis/lanes/origin.ts";
import { originsOf } from "../../analysis/lanes/trace.ts";
import { isAllOnesConstant, isZeroConstant, smallConstant, zeroOf } from "../../graph/constants.ts";
import { detailOf, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { integerType, isFixedVector, kindOf, lanesOf } from "../../graph/types.ts";
import { Node, Op, Predicate, TypeKind } from "../../ir.ts";
import { begin, replaceIfNoLarger, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { build, buildBinary, buildCast, buildCompare } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { scalarizer } from "../../rewrite/scalarizer.ts";

const REVERSE = defineCombine(
  "packed-reverse",
  "Turns reversed bytes or bits that are cast to an integer into a bswap or bitreverse",
);
const COMPARE = defineCombine("packed-compare", "Compares all lanes at once before they are extended or inverted");

function isPacking(node: Node): bool {
  if (opOf(node) !== Op.BitCast || kindOf(typeOf(node)) !== TypeKind.Integer) return false;
  return isFixedVector(typeOf(operand(node, 0)));
}

/** The vector whose lanes `vector` holds in reverse, or 0. */
function reversedSource(vector: Node): Node {
  const lanes = originsOf(vector);
  let source: Node = 0;
  for (let lane = 0; lane < lanes.length; lane++) {
    if (isPoisonLane(lanes[lane])) continue;
    if (source === 0) source = sourceOf(lanes[lane]);
    if (lanes[lane] !== laneIn(source, lanes.length - 1 - lane)) return 0;
  }
  return source !== 0 && typeOf(source) === typeOf(vector) ? source : 0;
}

/** For a bitcast. On equal count it removes a shuffle. */
export function reversePacked(root: Node): bool {
  const vector = operand(root, 0);
  if (!isPacking(root) || !movesLanes(vector) || widthOf(root) > 64) return false;
  const swapsBytes = widthOf(vector) === 8 && widthOf(root) % 16 === 0;
  const source = swapsBytes || widthOf(vector) === 1 ? reversedSource(vector) : 0;
  if (source === 0 || source === vector) return false;
  begin(root);
  const packed = buildCast(Op.BitCast, source, typeOf(root));
  return replaceIfNoLarger(REVERSE, root, build(swapsBytes ? Op.BSwap : Op.BitReverse, typeOf(root), packed));
}

/** For an integer compare. */
export function comparePacked(root: Node): bool {
  if (scalarizer.hasRun) return false;
  const packed = operand(root, 0);
  const constant = operand(root, 1);
  const predicate = detailOf(root);
  if (!isPacking(packed) || opOf(constant) !== Op.Int) return false;
  if (predicate !== Predicate.Eq && predicate !== Predicate.Ne) return false;
  const vector = operand(packed, 0);
  const op = opOf(vector);
  const isInverted = op === Op.Xor && isAllOnesConstant(operand(vector, 1));
  if (!isInverted && !((op === Op.ZExt || op === Op.SExt) && isZeroConstant(constant))) return false;
  const inner = operand(vector, 0);
  const type = integerType(lanesOf(typeOf(inner)) * widthOf(inner));
  begin(root);
  const other = isInverted ? buildBinary(Op.Xor, constant, smallConstant(type, -1)) : zeroOf(type);
  return replaceIfSmaller(COMPARE, root, buildCompare(predicate, buildCast(Op.BitCast, inner, type), other));
}
