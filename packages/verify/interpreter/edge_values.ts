import type { Random } from "./choices.ts";
import type { FloatFormat } from "./float_format.ts";
import type { Shape } from "./shape.ts";

const floatEdges = new Map<FloatFormat, bigint[]>();

function edgesOf(format: FloatFormat): bigint[] {
  const { infinity, quietBit, fractionMask, signBit } = format;
  const one = format.fromNumber(1);
  const numbers = [0, 1, 2, 0.5, 1.5, 2.5, 3, 4, 0.25, 0.1, 127, 255, 256, 2 ** 31, 2 ** 32, 2 ** 63];
  const special = [infinity, infinity - 1n, infinity | quietBit, infinity | 1n, 1n, fractionMask, fractionMask + 1n];
  const sizes = [0n, one + 1n, one - 1n, ...special, ...numbers.map((value) => format.fromNumber(value))];
  const edges = sizes.flatMap((size) => [size, size | signBit]);
  floatEdges.set(format, edges);
  return edges;
}

function edgeInteger(bits: number, random: Random): bigint {
  const power = () => 1n << BigInt(random.below(bits));
  const sign = 1n << BigInt(bits - 1);
  const edges = [
    () => random.pick([0n, 1n, -1n]),
    () => random.pick([sign, sign - 1n, sign + 1n, -2n, 2n]),
    () => BigInt(random.below(9)),
    () => BigInt(random.below(bits)),
    () => BigInt(random.pick([bits - 1, bits - 1, bits, bits >> 1])),
    () => power(),
    () => power() - 1n,
    () => -power(),
    () => random.pick([power() + 1n, ~power(), power() - power(), -BigInt(random.below(9))]),
    () => random.bits(bits),
    () => random.bits(bits) & random.bits(bits) & (power() - 1n),
  ];
  return random.pick(edges)();
}

/** The bits of one lane: often an edge of its type, or next to one of the `related` values of the same type. */
export function interestingBits(shape: Shape, random: Random, related: readonly bigint[] = []): bigint {
  const { bits, float } = shape;
  if (related.length > 0 && random.below(3) === 0) {
    const [value, other] = [random.pick(related), random.pick(related)];
    const near = float
      ? [value, value, value ^ float.signBit, value + 1n, value - 1n]
      : [value, value, value + 1n, value - 1n, -value, ~value, BigInt(bits) - value, value & other, value | other];
    return BigInt.asUintN(bits, random.pick(near));
  }
  if (!float) return BigInt.asUintN(bits, edgeInteger(bits, random));
  const kind = random.below(6);
  if (kind === 0) return random.bits(bits);
  if (kind === 1) return float.fromNumber((random.below(2001) - 1000) / 7);
  return random.pick(floatEdges.get(float) ?? edgesOf(float));
}
