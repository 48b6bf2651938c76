// x86 multiplies narrow lanes and adds neighbouring products in one instruction.
import { MachineOp } from "../../../../../ir/model/target_intrinsics.ts";
import { Decision } from "../plan/choices.ts";
import { naturalWidth } from "../plan/forms.ts";
import { Addend, Planner } from "../plan/planner.ts";
import { INSTRUCTION, Step } from "../plan/step.ts";
import { asProduct } from "../plan/sums.ts";
import { add, constant, leastOf, multiply, unsigned } from "../terms/arithmetic.ts";
import { allFit, Bundle, combine, holes, isScalar, leaderOf, strideOf, uniformLike } from "../terms/bundle.ts";
import { Source } from "../terms/source.ts";
import { HOLE, NONE, Term } from "../terms/term.ts";
import { beforePacking, packedSide } from "./packs.ts";

const HORIZONTAL_ADD = 2 * INSTRUCTION - 2;

enum Grouping {
  Fours,
  Pairs,
  Neighbours,
  None,
  Count,
}

class Product {
  isTaken: bool = false;

  constructor(
    readonly addend: Addend,
    readonly factor: Bundle,
    readonly weight: Bundle,
  ) {}

  get leader(): Term {
    return leaderOf(this.factor);
  }

  /** Bytes from another product's factor to this one's, or -1 if they are not alike. */
  distanceFrom(other: Product): i32 {
    return this.leader.shape === other.leader.shape ? this.leader.position - other.leader.position : -1;
  }
}

/** Products side by side: `slots` has one for each narrow lane of a wide one, or null. */
class Group {
  readonly factors: Bundle;
  readonly weights: Bundle;
  readonly hasGaps: bool;

  constructor(planner: Planner, slots: (Product | null)[], packsBits: i32) {
    let length = 0;
    for (let slot = 0; slot < slots.length; slot++)
      if (slots[slot] !== null) length = (slots[slot] as Product).factor.length;
    const factors = holes(length * slots.length);
    const weights = holes(factors.length);
    for (let slot = 0; slot < slots.length; slot++) {
      const product = slots[slot];
      for (let lane = 0; product === null && lane < length; lane++) weights[lane * slots.length + slot] = constant(0);
      if (product === null) continue;
      const factor = packsBits === 0 ? product.factor : beforePacking(planner, product.factor, packsBits);
      const weight = packsBits === 0 ? product.weight : beforePacking(planner, product.weight, packsBits);
      for (let lane = 0; lane < length; lane++) {
        factors[lane * slots.length + slot] = factor[lane];
        weights[lane * slots.length + slot] = weight[lane];
      }
    }
    this.factors = factors;
    this.weights = weights;
    this.hasGaps = slots.includes(null);
  }
}

function multiplyPairs(planner: Planner, op: MachineOp, bits: i32, left: Bundle, right: Bundle, hasGaps: bool): Step[] {
  const x = planner.lanes(left, bits >> 1, -1);
  const y = planner.lanes(right, bits >> 1, -1);
  const steps = new Array<Step>(x.length);
  for (let index = 0; index < steps.length; index++) {
    steps[index] = planner.intrinsic(op, bits, x[index], y[index]);
    if (hasGaps) steps[index].mustBeDefined = true;
  }
  return steps;
}

/** Whether the products of unsigned and signed bytes are such that no pair of them saturates. */
function canMultiplyBytes(unsignedBytes: Bundle, signedBytes: Bundle): bool {
  if (!allFit(unsignedBytes, 8, false) || !allFit(signedBytes, 8, true)) return false;
  for (let lane = 0; lane < unsignedBytes.length; lane += 2) {
    const first = unsignedBytes[lane].high;
    const second = unsignedBytes[lane + 1].high;
    if (first * max(0, signedBytes[lane].high) + second * max(0, signedBytes[lane + 1].high) > i16.MAX_VALUE)
      return false;
    if (first * min(0, signedBytes[lane].low) + second * min(0, signedBytes[lane + 1].low) < i16.MIN_VALUE)
      return false;
  }
  return true;
}

/** Unsigned numbers of `bits` bits, moved into the range of signed ones. */
function lowered(factors: Bundle, bits: i32): Bundle {
  return combine(factors, uniformLike(factors, constant(leastOf(bits, true))), add);
}

function makeUpForLowering(slots: (Product | null)[], bits: i32, rest: Addend[]): void {
  for (let slot = 0; slot < slots.length; slot++) {
    const product = slots[slot];
    if (product === null) continue;
    const bias = uniformLike(product.weight, constant(leastOf(bits, true)));
    rest.push(new Addend(combine(product.weight, bias, multiply), null, true));
  }
}

/** Sums of pairs in words, or null. Where weights are too large to be signed, the factors are, and `rest` makes up for it. */
function multiplyBytes(planner: Planner, group: Group, slots: (Product | null)[], rest: Addend[]): Step[] | null {
  const op = MachineOp.MultiplyAddBytes;
  if (canMultiplyBytes(group.factors, group.weights))
    return multiplyPairs(planner, op, 16, group.factors, group.weights, group.hasGaps);
  if (canMultiplyBytes(group.weights, group.factors))
    return multiplyPairs(planner, op, 16, group.weights, group.factors, group.hasGaps);
  const biased = lowered(group.factors, 8);
  if (!isScalar(group.weights) || !canMultiplyBytes(group.weights, biased)) return null;
  makeUpForLowering(slots, 8, rest);
  return multiplyPairs(planner, op, 16, group.weights, biased, group.hasGaps);
}

function addHorizontally(planner: Planner, wide: Bundle, inputs: Step[], inputBits: i32, bits: i32): Step[] {
  const steps = new Array<Step>(inputs.length >> 1);
  for (let index = 0; index < steps.length; index++) {
    const x = packedSide(planner, wide, inputs, 2 * index, inputBits);
    steps[index] = planner.intrinsic(
      MachineOp.AddAdjacent,
      bits,
      x,
      packedSide(planner, wide, inputs, 2 * index + 1, inputBits),
    );
    steps[index].cost = HORIZONTAL_ADD;
  }
  return steps;
}

function sumOfFour(planner: Planner, slots: (Product | null)[], bits: i32, rest: Addend[]): Step[] | null {
  const group = new Group(planner, slots, bits === 16 ? bits : 0);
  const pairs = multiplyBytes(planner, group, slots, rest);
  if (pairs === null) return null;
  if (bits === 16) return addHorizontally(planner, group.factors, pairs, 8, bits);
  for (let index = 0; index < pairs.length; index++) {
    pairs[index] = planner.intrinsic(MachineOp.MultiplyAddWords, 32, pairs[index], planner.splat(1, 16));
  }
  return pairs;
}

function sumOfTwo(planner: Planner, slots: (Product | null)[], bits: i32, rest: Addend[]): Step[] | null {
  const group = new Group(planner, slots, 0);
  if (bits === 16) return multiplyBytes(planner, group, slots, rest);
  const isBiased = !allFit(group.factors, 16, true);
  const factors = isBiased && isScalar(group.weights) ? lowered(group.factors, 16) : group.factors;
  if (!allFit(factors, 16, true) || !allFit(group.weights, 16, true)) return null;
  if (isBiased) makeUpForLowering(slots, 16, rest);
  return multiplyPairs(planner, MachineOp.MultiplyAddWords, bits, factors, group.weights, false);
}

/** Replaces the products in `slots` by their sum, if the machine can form it. */
function take(planner: Planner, slots: (Product | null)[], bits: i32, result: Addend[]): void {
  const steps = slots.length === 4 ? sumOfFour(planner, slots, bits, result) : sumOfTwo(planner, slots, bits, result);
  if (steps === null) return;
  let factor: Bundle = [];
  for (let slot = 0; slot < slots.length; slot++) {
    const product = slots[slot];
    if (product === null) continue;
    product.isTaken = true;
    factor = product.factor;
  }
  const sum = new Addend(factor, null, false);
  sum.steps = steps;
  result.push(sum);
}

/** The three or four products from `first` on whose factors are bytes of one word, or null. */
function wordFrom(planner: Planner, products: Product[], first: i32): (Product | null)[] | null {
  const leader = products[first].leader;
  let count = 1;
  while (
    first + count < products.length &&
    count < 4 &&
    products[first + count].distanceFrom(products[first]) === count
  )
    count++;
  if (count < 3 || naturalWidth(planner, products[first].factor) > 8) return null;
  const isLate =
    count === 3 &&
    strideOf(products[first].factor) % 4 === 0 &&
    (leader.position - (leader.source as Source).start) % 4 === 1;
  const slots = new Array<Product | null>(4);
  for (let index = 0; index < count; index++) slots[index + (isLate as i32)] = products[first + index];
  return slots;
}

/** A factor that is paired elsewhere is multiplied in that pair, whose other half gets a weight of 0. */
function takeWithPartner(planner: Planner, product: Product, result: Addend[]): void {
  const partners = product.factor.map<Term>((term: Term) => (term === HOLE ? term : term.partner));
  if (partners.includes(NONE) || !isScalar(product.weight) || naturalWidth(planner, partners) > 16) return;
  if (!planner.choices.decide(Decision.Products, 1, true)) return;
  const idle = new Product(product.addend, partners, uniformLike(partners, constant(0)));
  const slots = new Array<Product | null>(2);
  slots[0] = inMemoryOrder(product, idle) < 0 ? product : idle;
  slots[1] = slots[0] === product ? idle : product;
  take(planner, slots, 32, result);
  if (!product.isTaken) return;
  const steps = result[result.length - 1].steps as Step[];
  for (let index = 0; index < steps.length; index++) steps[index].mustBeDefined = true;
}

/** A product of words is one instruction where one factor has no upper half. */
function multiplyWords(planner: Planner, addend: Addend): void {
  const weight = addend.weight;
  if (weight === null || !allFit(addend.factor, 16, true) || !allFit(weight, 16, true)) return;
  const clearsWeight = isScalar(weight) || allFit(weight, 15, false);
  if (!clearsWeight && !allFit(addend.factor, 15, false)) return;
  const cleared = (clearsWeight ? weight : addend.factor).map<Term>((term: Term) => unsigned(term, 16));
  const x = planner.lanes(clearsWeight ? addend.factor : weight, 32, 0xffff);
  const y = planner.lanes(cleared, 32, -1);
  const steps = new Array<Step>(x.length);
  for (let index = 0; index < steps.length; index++)
    steps[index] = planner.intrinsic(MachineOp.MultiplyAddWords, 32, x[index], y[index]);
  addend.steps = steps;
}

function inMemoryOrder(left: Product, right: Product): i32 {
  const x = left.leader;
  const y = right.leader;
  return x.shape !== y.shape ? (x.shape < y.shape ? -1 : 1) : x.position - y.position;
}

function takeGroups(planner: Planner, products: Product[], bits: i32, result: Addend[]): void {
  const grouping = planner.choices.choose(Decision.Products, bits, Grouping.Count);
  const hasFours = grouping === Grouping.Fours && (bits === 32 || planner.registerBytes < 64);
  products.sort(inMemoryOrder);
  for (let first = 0; first < products.length && hasFours; first++) {
    if (products[first].isTaken) continue;
    const slots = wordFrom(planner, products, first);
    if (slots !== null) take(planner, slots, bits, result);
  }
  const rounds = grouping === Grouping.None ? 0 : grouping === Grouping.Neighbours ? 1 : 2;
  for (let round = 0; round < rounds; round++) {
    for (let first = 0, previous = -1; first < products.length; first++) {
      if (products[first].isTaken) continue;
      const distance = previous < 0 ? 0 : products[first].distanceFrom(products[previous]);
      if (previous >= 0 && (round === 1 || (distance > 0 && distance <= bits >> 4))) {
        const slots = new Array<Product | null>(2);
        slots[0] = products[previous];
        slots[1] = products[first];
        take(planner, slots, bits, result);
      }
      previous = products[first].isTaken ? -1 : first;
    }
  }
}

/** See `Planner.multiplyAdd`. */
export function pairProducts(planner: Planner, addends: Addend[], bits: i32): Addend[] {
  if (bits !== 16 && bits !== 32) return addends;
  const result: Addend[] = [];
  const products: Product[] = [];
  for (let index = 0; index < addends.length; index++) {
    const product = asProduct(addends[index]);
    const weight = product.weight;
    const isNarrow =
      weight !== null && max(naturalWidth(planner, product.factor), naturalWidth(planner, weight)) < bits;
    const fits = allFit(product.factor, bits >> 1, true) || allFit(product.factor, bits >> 1, false);
    if (isNarrow && fits && leaderOf(product.factor).source !== null)
      products.push(new Product(addends[index], product.factor, weight as Bundle));
    else result.push(addends[index]);
  }
  if (products.length > 1) takeGroups(planner, products, bits, result);
  else if (products.length === 1 && bits === 32) takeWithPartner(planner, products[0], result);
  for (let index = 0; index < products.length; index++)
    if (!products[index].isTaken) result.push(products[index].addend);
  for (let index = 0; index < result.length && bits === 32; index++) multiplyWords(planner, result[index]);
  return result;
}
