// Random inputs for a pattern, rich in the values that it treats specially.
import { Op } from "@dagfold/ir";
import type { Random } from "../interpreter/choices.ts";
import { allOnes } from "../smt/term.ts";
import type { Fact, Situation } from "./claim.ts";
import { type Expression, nodesOf, nodesOfKind, type Sample, valueOn } from "./expression.ts";
import { POISON } from "./meaning.ts";
import type { Constants } from "./search/constants.ts";

type Bounds = Partial<Record<Fact, bigint>>;

function within(value: bigint, least: bigint, greatest: bigint): bigint {
  if (value >= least && value <= greatest) return value;
  return greatest < least ? least : least + (BigInt.asUintN(64, value) % (greatest - least + 1n));
}

/** A value near `value` that is likely to keep the bounds. */
function fitted(value: bigint, { width, bounds }: { width: number; bounds: Bounds }): bigint {
  const { signed_min, signed_max, unsigned_min = 0n, unsigned_max = allOnes(width), zeros = 0n, ones = 0n } = bounds;
  const signed = (bits: bigint): bigint => BigInt.asIntN(width, bits);
  const greatest = allOnes(width - 1);
  let bits = "is_pow2_or_zero" in bounds ? value & -value : value;
  bits = within(signed(bits), signed(signed_min ?? ~greatest), signed(signed_max ?? greatest));
  return (within(BigInt.asUintN(width, bits), unsigned_min, unsigned_max) & ~zeros) | ones;
}

export class Sampler {
  private readonly inputs: Expression[];
  private readonly compares: { operands: readonly Expression[]; inputs: Expression[] }[];
  private readonly bounds: (Bounds | undefined)[] = [];
  private readonly constants: Constants;
  private readonly random: Random;

  constructor({ pattern, assumptions }: Situation, { constants, random }: { constants: Constants; random: Random }) {
    this.inputs = nodesOfKind("input", pattern);
    this.compares = nodesOf(pattern)
      .filter(({ op }) => op === Op.ICmp)
      .map((node) => ({ operands: node.operands, inputs: nodesOfKind("input", node) }))
      .filter(({ inputs }) => inputs.length > 0);
    for (const { fact, input, bound } of assumptions) {
      this.bounds[input.index] = { ...this.bounds[input.index], [fact]: bound.value };
    }
    this.constants = constants;
    this.random = random;
  }

  /** It may still break an assumption. */
  draw({ mayBePoison = false } = {}): Sample {
    const sample: bigint[] = [];
    let last: bigint | undefined;
    for (const { index, width } of this.inputs) {
      const bounds = this.bounds[index];
      last = BigInt.asUintN(width, this.drawValue(width, last));
      if (bounds) last = fitted(last, { width, bounds });
      sample[index] = mayBePoison && this.random.below(16) === 0 ? POISON : last;
    }
    if (this.compares.length > 0 && this.random.below(3) === 0) this.steer(sample);
    return sample;
  }

  /** Moves an input by the distance between a compare's operands. That often makes them meet, which chance would not. */
  private steer(sample: bigint[]): void {
    const { random } = this;
    const compare = random.pick(this.compares);
    const [left, right] = compare.operands.map((operand) => valueOn(operand, sample));
    const { index, width } = random.pick(compare.inputs);
    if (left === POISON || right === POISON || sample[index] === POISON) return;
    const moves = [sample[index] + left - right, sample[index] - left + right, sample[index] ^ left ^ right];
    sample[index] = BigInt.asUintN(width, random.pick(moves) + BigInt(random.pick([0, 0, 1, -1])));
  }

  private drawValue(width: number, other: bigint | undefined): bigint {
    const { random, constants } = this;
    const place = (): bigint => BigInt(random.below(width));
    const step = (): bigint => BigInt(random.below(3) - 1);
    if (width === 1) return random.bits(1);
    switch (random.below(other === undefined ? 9 : 12)) {
      case 0:
        return random.pick(constants.near(width)) + step();
      case 1:
        return random.pick(constants.derived(width));
      case 2:
        return random.pick(constants.near(width)) ^ (1n << place());
      case 3:
        return place();
      case 4:
        return BigInt(random.below(9) - 4);
      case 5:
        return BigInt.asIntN(1 + random.below(width), random.bits(width));
      case 6:
        return BigInt(random.below(33) - 16) << place();
      case 9:
      case 10:
        return (other as bigint) + step();
      case 11:
        return step() - (other as bigint);
      default:
        return random.bits(width);
    }
  }
}
