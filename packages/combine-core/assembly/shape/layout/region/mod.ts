// Finds the region of a block.
import { entryOf, isIrreducible, loopOfBlock, NO_LOOP } from "../../../analysis/loops.ts";
import { dataTypeOf, isAccess, isWrite } from "../../../analysis/memory/footprint.ts";
import { nextOf, opOf, terminatorOf, typeOf, widthOf } from "../../../graph/nodes.ts";
import { isVector } from "../../../graph/types.ts";
import { firstUse, indexOfUse, nextUse, useCount, userOf } from "../../../graph/uses.ts";
import { Node, Op } from "../../../ir.ts";
import { onlyUserOf } from "../estimate.ts";
import { constant } from "../terms/arithmetic.ts";
import { Bundle, holes, isScalar } from "../terms/bundle.ts";
import { Stream } from "../terms/source.ts";
import { clearTerms, HOLE, Kind, NONE, Term, termAt, termCount } from "../terms/term.ts";
import { Conversions } from "./conversions.ts";
import { BLOCK_BYTES, byteSizeOf, fillsBlocks, Lifter, regroup } from "./lift.ts";
import { Output, Region } from "./region.ts";

/** Past these, a block stays as it is. */
const MOST_INSTRUCTIONS = 2000;
const MOST_TERMS = 40000;
const MOST_STREAMS = 64;
const DEEPEST_TERM = 100;

function preheaderOf(block: Node): Node {
  const loop = loopOfBlock(block);
  if (loop === NO_LOOP || isIrreducible() || entryOf(loop) === 0) return 0;
  const end = terminatorOf(entryOf(loop));
  return opOf(end) === Op.Br ? end : 0;
}

/** A poison lane is written too. */
function withoutHoles(lanes: Bundle): Bundle {
  return lanes.map<Term>((term: Term) => (term === HOLE ? constant(0) : term));
}

/** An output for each run of the stream's stores, in lanes as narrow as the narrowest of them. */
function addStores(region: Region, stream: Stream, lifter: Lifter): void {
  let spread = 8;
  for (let index = 0; index < stream.accesses.length; index++) {
    const access = stream.accesses[index];
    spread |= access.laneBytes;
    for (let lane = 0; lane < access.offsets.length; lane++) spread |= access.offsets[lane] - stream.start;
  }
  const laneBytes = spread & -spread;
  const lanes = holes((stream.end - stream.start) / laneBytes);
  for (let index = 0; index < stream.accesses.length; index++) {
    const access = stream.accesses[index];
    const parts = access.laneBytes / laneBytes;
    const stored = regroup(
      withoutHoles(lifter.lanes[lifter.numberOf(access.access)]),
      8 * access.laneBytes,
      8 * laneBytes,
    );
    for (let lane = 0; lane < stored.length; lane++) {
      lanes[(access.offsets[lane / parts] - stream.start) / laneBytes + (lane % parts)] = stored[lane];
    }
    region.stores.push(access.access);
  }
  const last = stream.accesses[stream.accesses.length - 1].access;
  for (let start = 0, end = 0, lane = 0; lane <= lanes.length; lane++) {
    if (lane < lanes.length && lanes[lane] === HOLE) continue;
    if (lane === lanes.length || (lane - end) * laneBytes >= BLOCK_BYTES) {
      const output = new Output(last, stream.last, lanes.slice(start, end), 8 * laneBytes);
      output.stream = stream;
      output.start = stream.start + start * laneBytes;
      region.outputs.push(output);
      start = lane;
    }
    end = lane + 1;
  }
}

function isReadOutside(node: Node, lifter: Lifter, stays: bool[]): bool {
  for (let use = firstUse(node); use !== 0; use = nextUse(use)) {
    const user = lifter.numberOf(userOf(use));
    if (user < 0 || stays[user]) return true;
  }
  return false;
}

/** The addresses of lifted accesses are worked out anew. */
function onlyAddresses(node: Node, lifter: Lifter, depth: i32 = 0): bool {
  for (let use = firstUse(node); use !== 0; use = nextUse(use)) {
    const user = userOf(use);
    const isAddress = isAccess(user) && lifter.numberOf(user) >= 0 && indexOfUse(use) === (isWrite(user) as i32);
    if (!isAddress && (depth === 4 || opOf(user) !== Op.GetElementPtr || !onlyAddresses(user, lifter, depth + 1)))
      return false;
  }
  return useCount(node) > 0;
}

/** From the end of the block: what is read outside becomes an output if it fills registers, and otherwise stays. */
function addVectors(region: Region, lifter: Lifter): void {
  const stays = new Array<bool>(lifter.lanes.length);
  for (let number = stays.length - 1; number >= 0; number--) {
    const node = lifter.nodeAt(number);
    if (isReadOutside(node, lifter, stays) && !(isVector(typeOf(node)) && onlyAddresses(node, lifter))) {
      const isPlainInput = opOf(node) === Op.Load || opOf(node) === Op.InsertElement || isScalar(lifter.lanes[number]);
      stays[number] = isPlainInput || !(fillsBlocks(typeOf(node)) || lifter.isExtendedBy(onlyUserOf(node), node));
      if (stays[number]) continue;
      region.outputs.push(new Output(node, lifter.places[number], withoutHoles(lifter.lanes[number]), widthOf(node)));
    }
    region.replaced.push(node);
    const type = isAccess(node) ? dataTypeOf(node) : typeOf(node);
    if (isVector(type)) region.widestBytes = max(region.widestBytes, byteSizeOf(type));
  }
  region.replaced.reverse();
}

function isScaled(term: Term): bool {
  return term.kind === Kind.Mul && term.y.isScalar;
}

/** Operands are made before their users, so one pass from the end reaches all that is needed. */
function countUses(region: Region): void {
  for (let index = 0; index < region.outputs.length; index++) {
    const lanes = region.outputs[index].lanes;
    for (let lane = 0; lane < lanes.length; lane++) if (lanes[lane] !== HOLE) lanes[lane].uses++;
  }
  for (let index = termCount() - 1; index >= 0; index--) {
    const term = termAt(index);
    if (term.uses === 0 || term.x === NONE || term.source === null) continue;
    for (let at = 0; at < 3 && term.operand(at) !== NONE; at++) term.operand(at).uses++;
    if (term.kind === Kind.Add && isScaled(term.x) && isScaled(term.y)) {
      term.x.x.partner = term.y.x;
      term.y.x.partner = term.x.x;
    }
    if (!region.families.has(term.family)) region.families.set(term.family, []);
    region.families.get(term.family).push(term);
  }
}

/** False if it has no outputs, or is too large. `handles` says which lane-wise operations the machine has. */
export function fillRegion(region: Region, handles: (node: Node) => bool, conversions: Conversions): bool {
  const block = region.block;
  region.preheader = preheaderOf(block);
  clearTerms();
  const lifter = new Lifter(region, handles, conversions);
  const streams = lifter.streams;
  for (let node = nextOf(block), place = 1; node !== terminatorOf(block); node = nextOf(node), place++) {
    lifter.visit(node, place);
    if (termCount() > 0 && termAt(termCount() - 1).depth > DEEPEST_TERM) return false;
    if (
      place > MOST_INSTRUCTIONS ||
      termCount() > MOST_TERMS ||
      streams.reads.length + streams.writes.length > MOST_STREAMS
    )
      return false;
  }
  addVectors(region, lifter);
  for (let index = 0; index < streams.writes.length; index++) addStores(region, streams.writes[index], lifter);
  region.outputs.sort((left: Output, right: Output) =>
    left.place !== right.place ? left.place - right.place : left.start - right.start,
  );
  region.streamCount = streams.reads.length + streams.writes.length;
  countUses(region);
  return region.outputs.length > 0;
}
