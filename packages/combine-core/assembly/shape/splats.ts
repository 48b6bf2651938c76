// Work that is cheaper on the scalars of which a vector is made.

import { Parameter } from "../../target/vocabulary.ts";
import { movesLanes, Origin, SCALAR, sourceLane, sourceOf } from "../analysis/lanes/origin.ts";
import { splatScalar } from "../analysis/lanes/splat.ts";
import { originsOf } from "../analysis/lanes/trace.ts";
import { Assembly } from "../combine/vector/assembly.ts";
import { parameter } from "../cost/description.ts";
import { isZeroConstant, smallConstant } from "../graph/constants.ts";
import { isConstant, operand, opOf, typeOf, widthOf } from "../graph/nodes.ts";
import { hasIntegerLanes, integerType, vectorType } from "../graph/types.ts";
import { Node, Op } from "../ir.ts";
import { begin, replaceIfNoLarger } from "../rewrite/attempt.ts";
import { buildBinary, buildCast } from "../rewrite/build.ts";
import { buildSplat } from "../rewrite/build_lanes.ts";
import { defineCombine } from "../rewrite/catalog.ts";
import { buildFrozen, isLittleEndian } from "./lane_widths.ts";

const REPEAT = defineCombine("repeat-scalars", "Broadcasts a repeating group of scalars as a whole");
const NEGATE = defineCombine("negate-splat", "Negates the scalar of a splat instead of a product with it");

function periodOf(lanes: Origin[]): i32 {
  let period = 1;
  for (let lane = 1; lane < lanes.length; lane++) {
    // A longer period must reach past this lane, as the lanes before it repeat already.
    if (lanes[lane] !== lanes[lane % period]) period = 1 << (32 - clz(lane));
  }
  return period;
}

function broadcastAsInteger(root: Node, lanes: Origin[], period: i32): bool {
  const bits = widthOf(root);
  if (!hasIntegerLanes(typeOf(root)) || bits < 8 || bits * period > parameter(Parameter.RegisterBits)) return false;
  const type = integerType(bits * period);
  begin(root);
  let group = smallConstant(type, 0);
  for (let lane = 0; lane < period; lane++) {
    const part = buildCast(Op.ZExt, buildFrozen(sourceOf(lanes[lane])), type);
    group = buildBinary(Op.Or, group, buildBinary(Op.Shl, part, smallConstant(type, lane * bits)));
  }
  const splat = buildSplat(vectorType(type, lanes.length / period), group);
  return replaceIfNoLarger(REPEAT, root, buildCast(Op.BitCast, splat, typeOf(root)));
}

function repeatScalars(root: Node): bool {
  const lanes = originsOf(root);
  const period = periodOf(lanes);
  if (period === 1 || period >= lanes.length || lanes.length % period !== 0) return false;
  for (let lane = 0; lane < period; lane++) if (sourceLane(lanes[lane]) !== SCALAR) return false;
  begin(root);
  if (replaceIfNoLarger(REPEAT, root, new Assembly(typeOf(root), lanes).build())) return true;
  return isLittleEndian() && broadcastAsInteger(root, lanes, period);
}

/** For a `sub`. */
function negateSplat(root: Node): bool {
  const product = operand(root, 1);
  if (!isZeroConstant(operand(root, 0)) || opOf(product) !== Op.Mul) return false;
  for (let side = 0; side < 2; side++) {
    const scalar = splatScalar(operand(product, side));
    if (scalar === 0 || isConstant(scalar)) continue;
    begin(root);
    const negated = buildSplat(typeOf(root), buildBinary(Op.Sub, smallConstant(typeOf(scalar), 0), scalar));
    return replaceIfNoLarger(NEGATE, root, buildBinary(Op.Mul, operand(product, 1 - side), negated));
  }
  return false;
}

export function shapeSplats(node: Node): bool {
  const op = opOf(node);
  if (op === Op.Sub) return negateSplat(node);
  return (op === Op.InsertElement || op === Op.ShuffleVector) && movesLanes(node) && repeatScalars(node);
}
