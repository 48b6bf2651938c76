// A vector loop is short, so its compare is a good part of it. A counter that runs up to 0 needs none: the add sets the
// flags, and each address takes the end of its array as its base.
import { dataTypeOf } from "../../../analysis/memory/footprint.ts";
import { zeroOf } from "../../../graph/constants.ts";
import {
  blockOf,
  detailOf,
  isConstant,
  isInstruction,
  nextOf,
  operand,
  operandCount,
  opOf,
  terminatorOf,
  typeOf,
  widthOf,
} from "../../../graph/nodes.ts";
import { isFixedVector, isVector } from "../../../graph/types.ts";
import { firstUse, nextUse, useCount, userOf } from "../../../graph/uses.ts";
import { Node, Op, Predicate } from "../../../ir.ts";
import { begin, commitUnjudged, moveTo, propose, proposeOperand } from "../../../rewrite/attempt.ts";
import {
  buildBinary,
  buildCompare,
  buildFreeze,
  buildLike,
  buildPhiLike,
  setIncoming,
} from "../../../rewrite/build.ts";
import { defineCombine } from "../../../rewrite/catalog.ts";
import { pin } from "../pins.ts";

const COUNT_TO_ZERO = defineCombine("count-to-zero", "Counts a vector loop up to 0, which saves its compare");

/** The start of each array stays live for the loop that takes the remainder, so its end needs a second register. */
const MOST_ARRAYS = 6;

function movesVectors(block: Node): bool {
  for (let node = nextOf(block); node !== terminatorOf(block); node = nextOf(node)) {
    const isPlain = opOf(node) === Op.Load || opOf(node) === Op.Store;
    if (isPlain && isFixedVector(dataTypeOf(node))) return true;
  }
  return false;
}

function isOutside(value: Node, block: Node): bool {
  return !isInstruction(value) || blockOf(value) !== block;
}

/** Adds the addresses that `index` is the only variable of, as it is or scaled. False if it has any other user but `step`. */
function addAddresses(index: Node, step: Node, addresses: Node[]): bool {
  for (let use = firstUse(index); use !== 0; use = nextUse(use)) {
    const user = userOf(use);
    const op = opOf(user);
    if (user === step) continue;
    if (blockOf(user) !== blockOf(index) || operandCount(user) !== 2 || isVector(typeOf(user))) return false;
    if (op === Op.GetElementPtr && isOutside(operand(user, 0), blockOf(user))) addresses.push(user);
    else if (step === 0 || !(op === Op.Shl || op === Op.Mul) || opOf(operand(user, 1)) !== Op.Int) return false;
    else if (!addAddresses(user, 0, addresses)) return false;
  }
  return true;
}

function hasFewArrays(addresses: Node[]): bool {
  const bases = new Set<Node>();
  for (let index = 0; index < addresses.length; index++) bases.add(operand(addresses[index], 0));
  return bases.size <= MOST_ARRAYS;
}

/** The phi that counts a loop of this one block from 0 to a variable, or 0. A loop that starts elsewhere is a short remainder. */
export function counterOf(block: Node): Node {
  const branch = terminatorOf(block);
  if (opOf(branch) !== Op.Br || operandCount(branch) !== 3 || operand(branch, 2) !== block) return 0;
  const test = operand(branch, 0);
  if (opOf(test) !== Op.ICmp || detailOf(test) !== Predicate.Eq || useCount(test) > 1) return 0;
  const step = operand(test, 0);
  const end = operand(test, 1);
  if (opOf(step) !== Op.Add || opOf(operand(step, 1)) !== Op.Int || useCount(step) !== 2 || widthOf(step) !== 64)
    return 0;
  const phi = operand(step, 0);
  if (opOf(phi) !== Op.Phi || blockOf(phi) !== block || operandCount(phi) !== 4) return 0;
  if (isConstant(end) || !isOutside(end, block)) return 0;
  const back = operand(phi, 1) === block ? 0 : 2;
  const fits = operand(phi, back) === step && operand(phi, 2 - back) === zeroOf(typeOf(phi));
  const addresses: Node[] = [];
  return fits && movesVectors(block) && addAddresses(phi, step, addresses) && hasFewArrays(addresses) ? phi : 0;
}

/** Like `address`, but from `base`, and with `count` for the counter. */
function buildAddress(address: Node, base: Node, count: Node): Node {
  const index = operand(address, 1);
  const scaled = opOf(index) === Op.Phi ? count : buildBinary(opOf(index), count, operand(index, 1));
  return buildLike(address, [base, scaled], 0);
}

/** Frozen, or llc would work out the old counter again. Equal ends are one node until then. */
function buildEnd(address: Node, count: Node, ends: Map<Node, Node>): Node {
  const end = buildAddress(address, operand(address, 0), count);
  if (!ends.has(end)) {
    const frozen = buildFreeze(end);
    pin(frozen);
    ends.set(end, frozen);
  }
  return ends.get(end);
}

export function countToZero(block: Node): void {
  const phi = counterOf(block);
  if (phi === 0) return;
  const back = operand(phi, 1) === block ? 0 : 2;
  const step = operand(phi, back);
  const branch = terminatorOf(block);
  const entry = terminatorOf(operand(phi, 3 - back));
  if (opOf(entry) !== Op.Br) return;
  const addresses: Node[] = [];
  addAddresses(phi, step, addresses);
  begin(entry);
  const zero = zeroOf(typeOf(phi));
  const count = buildFreeze(operand(operand(branch, 0), 1));
  const start = buildBinary(Op.Sub, zero, count);
  const counter = buildPhiLike(phi, typeOf(phi));
  const ends = new Map<Node, Node>();
  for (let index = 0; index < addresses.length; index++) {
    moveTo(entry);
    const end = buildEnd(addresses[index], count, ends);
    moveTo(addresses[index]);
    propose(addresses[index], buildAddress(addresses[index], end, counter));
  }
  moveTo(branch);
  const next = buildBinary(Op.Add, counter, operand(step, 1));
  setIncoming(counter, back, next);
  setIncoming(counter, 2 - back, start);
  proposeOperand(branch, 0, buildCompare(Predicate.Eq, next, zero));
  proposeOperand(phi, back, zero);
  commitUnjudged(COUNT_TO_ZERO);
}
