// Gives gathers and scatters a scalar base and the cheapest index. Those that share a value are priced together.
import { WORD_BITS } from "../../cost/description.ts";
import {
  addressesOf,
  dataOf,
  hasKnownMask,
  isIndexedAccess,
  isLaneOff,
  isScatter,
  maskOf,
} from "../../cost/gathers/access.ts";
import { LARGEST_SHIFT } from "../../cost/gathers/lower.ts";
import { goesByLanes } from "../../cost/gathers/select.ts";
import { principalTypeOf } from "../../cost/select/patterns.ts";
import { isAllOnesConstant, poisonOf } from "../../graph/constants.ts";
import { blockOf, hasAnyFlag, isInstruction, nextOf, opOf, typeOf } from "../../graph/nodes.ts";
import { bitsOf, lanesOf, scalarOf, withBits } from "../../graph/types.ts";
import { Flag, isTerminatorOp, Node, Op } from "../../ir.ts";
import { abandon, begin, commit, moveTo, propose, proposeOperand } from "../../rewrite/attempt.ts";
import { buildCast, buildResize } from "../../rewrite/build.ts";
import { buildExtract, buildInsert } from "../../rewrite/build_lanes.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildUndefFree } from "../shift_adds/build.ts";
import { buildIndexed, buildPlainAccess } from "./build.ts";
import { rateOnAnyProcessor } from "./rate.ts";
import { offsetTypeOf, Split, splitAddresses } from "./split.ts";

const READDRESS = defineCombine("gather-address", "Splits gather and scatter addresses into base, index and scale");
const BY_LANES = defineCombine("gather-lanes", "Writes out a gather or scatter for which there is no instruction");

/** How many instructions after an access are searched for others that share a value with it, and how many join it. */
const MOST_DISTANCE = 128;
const MOST_MEMBERS = 12;

/** Each set of these is a candidate. */
enum Way {
  /** Keeps the index as wide as an address. */
  Long = 1,
  /** Multiplies the index by the whole stride. */
  Unscaled = 2,
  Shallow = 4,
  Alone = 8,
  ByLanes = 16,
  Count = 32,
}

function findGroup(root: Node): Node[] {
  const group: Node[] = [];
  const shared: Node[] = [];
  let node = root;
  for (let distance = 0; distance < MOST_DISTANCE && group.length < MOST_MEMBERS; distance++) {
    if (isIndexedAccess(node) && !hasAnyFlag(node, Flag.Pinned)) {
      const vectors: Node[] = node === root ? shared : [];
      let joins = node === root;
      const canSplit = splitAddresses(node, vectors, false) !== null;
      for (let at = 0; at < vectors.length; at++) joins = joins || shared.includes(vectors[at]);
      if (joins && canSplit) group.push(node);
    }
    node = nextOf(node);
    if (group.length === 0 || isTerminatorOp(opOf(node))) break;
  }
  return group;
}

function proposeLanes(access: Node, base: Node, index: Node, scale: i32, extension: Op): void {
  const type = principalTypeOf(access);
  let result = isAllOnesConstant(maskOf(access)) ? poisonOf(type) : dataOf(access);
  for (let lane = 0; lane < lanesOf(type); lane++) {
    if (isLaneOff(access, lane)) continue;
    const offset = buildResize(extension, buildExtract(index, lane), offsetTypeOf(access));
    const data = isScatter(access) ? buildExtract(dataOf(access), lane) : poisonOf(scalarOf(type));
    const loaded = buildPlainAccess(access, buildIndexed(access, base, offset, scale), data);
    if (!isScatter(access)) result = buildInsert(result, loaded, lane);
  }
  propose(access, isScatter(access) ? 0 : result);
}

/** What accesses have in common is built at `shared`, if it can be. Gives the options that made a difference. */
function proposeAddresses(access: Node, split: Split, way: i32, shared: Node): i32 {
  const old = addressesOf(access);
  const isByLanes = (way & Way.ByLanes) !== 0 && goesByLanes(access) && hasKnownMask(access);
  const shift = (way & Way.Unscaled) !== 0 ? 0 : min(ctz(split.factors()) as i32, LARGEST_SHIFT);
  const scale = 1 << shift;
  const least = split.bound(false) / scale;
  const greatest = split.bound(true) / scale;
  const fitsWord = greatest - least <= u32.MAX_VALUE;
  const isNarrow = fitsWord && (way & Way.Long) === 0;
  let effective = fitsWord ? Way.Long : 0;
  if (popcnt(split.factors()) > 1) effective |= Way.Unscaled;
  if (split.scope.hasDepth) effective |= Way.Shallow;
  const isUnsigned = isNarrow && isByLanes && least >= 0 && greatest <= u32.MAX_VALUE;
  // An index that spans 32 bits, but not the signed ones, is moved there, and the base the other way.
  const excess = max(0, greatest - i32.MAX_VALUE) + min(0, least - i32.MIN_VALUE);
  const bias = isNarrow && !isUnsigned ? (excess as i64) << shift : 0;
  moveTo(split.isIndexAvailableAt(shared) ? shared : access);
  const index = split.buildIndex(
    withBits(typeOf(old), isNarrow ? WORD_BITS : bitsOf(offsetTypeOf(access))),
    shift,
    -bias,
  );
  moveTo(split.isBaseAvailableAt(shared) ? shared : access);
  const start = split.buildBase(access);
  moveTo(access);
  const base = split.buildDisplaced(access, isByLanes ? buildUndefFree(start) : start, bias);
  if (isByLanes) proposeLanes(access, base, index, scale, isUnsigned ? Op.ZExt : Op.SExt);
  else {
    const addresses = buildCast(Op.BitCast, buildIndexed(access, base, index, scale), typeOf(old));
    if (addresses !== old) proposeOperand(access, isScatter(access) as i32, addresses);
  }
  return effective;
}

/** Gives the options that made a difference. */
function proposeWay(group: Node[], way: i32): i32 {
  const root = group[0];
  const addresses = addressesOf(root);
  // Work that is outside a loop stays there. Only the last GEP must be in the block of its access.
  const isElsewhere = isInstruction(addresses) && blockOf(addresses) !== blockOf(root) && opOf(addresses) !== Op.Phi;
  begin(root);
  let effective = Way.Alone | Way.ByLanes;
  for (let at = 0; at < ((way & Way.Alone) !== 0 ? 1 : group.length); at++) {
    const split = splitAddresses(group[at], [], (way & Way.Shallow) !== 0);
    if (split !== null) effective |= proposeAddresses(group[at], split, way, isElsewhere ? addresses : root);
  }
  return effective;
}

export function readdress(root: Node): bool {
  const group = findGroup(root);
  if (group.length === 0) return false;
  const needless = (group.length === 1 ? Way.Alone : 0) | (goesByLanes(root) && hasKnownMask(root) ? 0 : Way.ByLanes);
  let best = -1;
  let bestGain = 0;
  for (let way = 0; way < Way.Count; way++) {
    if ((way & needless) !== 0) continue;
    const effective = proposeWay(group, way);
    const gain = (way & ~effective) === 0 ? rateOnAnyProcessor() : 0;
    abandon();
    if (gain <= bestGain) continue;
    best = way;
    bestGain = gain;
  }
  if (best < 0) return false;
  proposeWay(group, best);
  return commit((best & Way.ByLanes) !== 0 ? BY_LANES : READDRESS);
}
