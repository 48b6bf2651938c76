/** A finite number, exactly: `significand * 2 ** exponent`. */
export interface Exact {
  significand: bigint;
  exponent: number;
}

export function bitLength(value: bigint): number {
  return value === 0n ? 0 : value.toString(2).length;
}

const scratch = new DataView(new ArrayBuffer(8));

/** An IEEE binary format no wider than a JavaScript number. Values are passed as their bits. */
export class FloatFormat {
  readonly bits: number;
  readonly fractionBits: number;
  readonly signBit: bigint;
  readonly quietBit: bigint;
  readonly infinity: bigint;
  readonly fractionMask: bigint;
  /** The exponent of the least denormal. */
  readonly #leastExponent: number;

  constructor(exponentBits: number, fractionBits: number) {
    this.bits = 1 + exponentBits + fractionBits;
    this.fractionBits = fractionBits;
    this.signBit = 1n << BigInt(this.bits - 1);
    this.quietBit = 1n << BigInt(fractionBits - 1);
    this.fractionMask = (1n << BigInt(fractionBits)) - 1n;
    this.infinity = this.signBit - 1n - this.fractionMask;
    this.#leastExponent = 2 - 2 ** (exponentBits - 1) - fractionBits;
  }

  magnitude(bits: bigint): bigint {
    return bits & (this.signBit - 1n);
  }

  isNaN(bits: bigint): boolean {
    return this.magnitude(bits) > this.infinity;
  }

  isSignaling(bits: bigint): boolean {
    return this.isNaN(bits) && (bits & this.quietBit) === 0n;
  }

  isDenormal(bits: bigint): boolean {
    return (bits & this.infinity) === 0n && this.magnitude(bits) !== 0n;
  }

  /** The bit of `llvm.is.fpclass`'s mask that holds the value. */
  classOf(bits: bigint): number {
    if (this.isNaN(bits)) return this.isSignaling(bits) ? 0 : 1;
    const magnitude = this.magnitude(bits);
    const distance = [0n, this.fractionMask, this.infinity - 1n, this.infinity].findIndex((top) => magnitude <= top);
    return bits >= this.signBit ? 5 - distance : 6 + distance;
  }

  toExact(bits: bigint): Exact {
    const biased = Number(this.magnitude(bits) >> BigInt(this.fractionBits));
    const size = (bits & this.fractionMask) | (biased > 0 ? this.fractionMask + 1n : 0n);
    return {
      significand: bits >= this.signBit ? -size : size,
      exponent: this.#leastExponent + Math.max(biased - 1, 0),
    };
  }

  /** Rounds to nearest, ties to even. An exact zero gives +0. */
  fromExact({ significand, exponent }: Exact): bigint {
    if (significand === 0n) return 0n;
    const sign = significand < 0n ? this.signBit : 0n;
    const size = significand < 0n ? -significand : significand;
    const unit = Math.max(exponent + bitLength(size) - 1 - this.fractionBits, this.#leastExponent);
    const dropped = BigInt(unit - exponent);
    let kept = size >> dropped;
    if (dropped > 0n) {
      const excess = size - (kept << dropped) - (1n << (dropped - 1n));
      if (excess > 0n || (excess === 0n && (kept & 1n) === 1n)) kept++;
    }
    // The leading one carries into the exponent field, which also handles denormals and rounding up a binade.
    const magnitude = (BigInt(unit - this.#leastExponent) << BigInt(this.fractionBits)) + kept;
    return sign | (magnitude < this.infinity ? magnitude : this.infinity);
  }

  toNumber(bits: bigint): number {
    const sign = bits >= this.signBit ? -1 : 1;
    if (this.magnitude(bits) >= this.infinity) return this.isNaN(bits) ? Number.NaN : sign * Number.POSITIVE_INFINITY;
    const { significand, exponent } = this.toExact(this.magnitude(bits));
    return sign * Number(significand) * 2 ** exponent;
  }

  fromNumber(value: number): bigint {
    if (Number.isNaN(value)) return this.infinity | this.quietBit;
    scratch.setFloat64(0, value);
    const bits = scratch.getBigUint64(0);
    if (this === double) return bits;
    const sign = bits >= double.signBit ? this.signBit : 0n;
    return sign | (Number.isFinite(value) ? this.fromExact(double.toExact(bits)) : this.infinity);
  }
}

export const half = new FloatFormat(5, 10);
export const bfloat = new FloatFormat(8, 7);
export const single = new FloatFormat(8, 23);
export const double = new FloatFormat(11, 52);
