// The record of what is known about one value, in every lane.
import { allocateScratch } from "../../ir.ts";
import { lowMask, signExtend64 } from "../../numbers/integer.ts";

/** A set of kinds of float, in numeric order. Negation mirrors it. */
export enum FloatClass {
  NegativeNaN = 1 << 0,
  NegativeInfinity = 1 << 1,
  NegativeNormal = 1 << 2,
  NegativeSubnormal = 1 << 3,
  NegativeZero = 1 << 4,
  PositiveZero = 1 << 5,
  PositiveSubnormal = 1 << 6,
  PositiveNormal = 1 << 7,
  PositiveInfinity = 1 << 8,
  PositiveNaN = 1 << 9,
  NaN = NegativeNaN | PositiveNaN,
  Infinity = NegativeInfinity | PositiveInfinity,
  Subnormal = NegativeSubnormal | PositiveSubnormal,
  Zero = NegativeZero | PositiveZero,
  BelowZero = NegativeInfinity | NegativeNormal | NegativeSubnormal,
  AboveZero = PositiveInfinity | PositiveNormal | PositiveSubnormal,
  SignSet = 0x1f,
  SignClear = 0x3e0,
  All = 0x3ff,
}

/** The top `count` bits of a value of up to 64 bits. */
export function highMask(count: i32, width: i32): u64 {
  return lowMask(width) & ~lowMask(max(0, width - count));
}

/** Every bit up to the highest one that is set. */
export function fillDown(bits: u64): u64 {
  return lowMask(64 - (clz(bits) as i32));
}

/**
 * Above 64 bits, the masks describe the low 64, the counts describe the top, and of the bounds only a non-zero
 * `unsignedMin` means anything. Whoever sets a field goes on with the result of `tighten`, which derives the others.
 */
export class Facts {
  zeros: u64 = 0;
  ones: u64 = 0;
  unsignedMin: u64 = 0;
  unsignedMax: u64;
  signedMin: i64;
  signedMax: i64;
  width: i32;
  leadingZeros: i32 = 0;
  signBits: i32 = 1;
  /** The `FloatClass`es that a float may be in. */
  classes: u16 = FloatClass.All as u16;
  /** The value is zero or a power of two. */
  isSingleBit: bool = false;

  /** Knows nothing. */
  constructor(width: i32) {
    const mask = lowMask(min(width, 64));
    this.width = width;
    this.unsignedMax = mask;
    this.signedMax = (mask >> 1) as i64;
    this.signedMin = ~((mask >> 1) as i64);
  }

  get isWide(): bool {
    return this.width > 64;
  }

  get mask(): u64 {
    return lowMask(min(this.width, 64));
  }

  get mayBeSet(): u64 {
    return ~this.zeros & this.mask;
  }

  get trailingZeros(): i32 {
    return ctz(~this.zeros) as i32;
  }

  get isNonZero(): bool {
    return this.unsignedMin !== 0;
  }

  get isNonNegative(): bool {
    return this.leadingZeros > 0;
  }

  get isNegative(): bool {
    return this.signedMax < 0;
  }

  get isUnknown(): bool {
    const hasFullBounds =
      this.unsignedMax - this.unsignedMin === this.mask && ((this.signedMax - this.signedMin) as u64) === this.mask;
    return (
      hasFullBounds &&
      (this.zeros | this.ones) === 0 &&
      this.signBits === 1 &&
      this.leadingZeros === 0 &&
      !this.isSingleBit &&
      this.classes === FloatClass.All
    );
  }

  /** If so, the value is `ones`. */
  get isConstant(): bool {
    return (this.zeros | this.ones) === this.mask && this.leadingZeros >= this.width - 64;
  }

  /** The value as a shift amount for `width` bits, at most. Larger amounts give poison. */
  largestShift(width: i32): i32 {
    const largest = !this.isWide ? this.unsignedMax : this.leadingZeros >= this.width - 64 ? ~this.zeros : this.mask;
    return min(largest, (width - 1) as u64) as i32;
  }

  copy(): Facts {
    return copyFacts(this, allocateScratch(FACTS_BYTES));
  }

  boundUnsigned(least: u64, most: u64): void {
    this.unsignedMin = max(this.unsignedMin, least);
    this.unsignedMax = min(this.unsignedMax, most);
  }

  boundSigned(least: i64, most: i64): void {
    this.signedMin = max(this.signedMin, least);
    this.signedMax = min(this.signedMax, most);
  }

  /** The value lies on the way from `first` up to `last`, which may wrap. */
  boundBetween(first: u64, last: u64): void {
    if (first <= last) this.boundUnsigned(first, last);
    const least = signExtend64(first, this.width);
    const most = signExtend64(last, this.width);
    if (least <= most) this.boundSigned(least, most);
  }

  excludeZero(): void {
    this.unsignedMin = max(this.unsignedMin, 1);
  }

  /** Adds what `other` knows of the same value. */
  meet(other: Facts): Facts {
    this.zeros |= other.zeros;
    this.ones |= other.ones;
    this.boundUnsigned(other.unsignedMin, other.unsignedMax);
    this.boundSigned(other.signedMin, other.signedMax);
    this.leadingZeros = max(this.leadingZeros, other.leadingZeros);
    this.signBits = max(this.signBits, other.signBits);
    this.classes &= other.classes;
    if (other.isSingleBit) this.isSingleBit = true;
    return this.tighten();
  }

  /** Keeps what also holds for `other`. */
  join(other: Facts): Facts {
    this.zeros &= other.zeros;
    this.ones &= other.ones;
    this.unsignedMin = min(this.unsignedMin, other.unsignedMin);
    this.unsignedMax = max(this.unsignedMax, other.unsignedMax);
    this.signedMin = min(this.signedMin, other.signedMin);
    this.signedMax = max(this.signedMax, other.signedMax);
    this.leadingZeros = min(this.leadingZeros, other.leadingZeros);
    this.signBits = min(this.signBits, other.signBits);
    this.classes |= other.classes;
    if (!other.isSingleBit) this.isSingleBit = false;
    return this;
  }

  /** Whether all that is known here also holds for `other`. */
  covers(other: Facts): bool {
    if (((this.zeros & ~other.zeros) | (this.ones & ~other.ones)) !== 0 || (other.classes & ~this.classes) !== 0)
      return false;
    if (other.unsignedMin < this.unsignedMin || other.unsignedMax > this.unsignedMax) return false;
    if (other.signedMin < this.signedMin || other.signedMax > this.signedMax) return false;
    return (
      other.leadingZeros >= this.leadingZeros &&
      other.signBits >= this.signBits &&
      (other.isSingleBit || !this.isSingleBit)
    );
  }

  tighten(): Facts {
    if (this.isWide) {
      this.signBits = min(this.width, max(this.signBits, this.leadingZeros));
      if (this.leadingZeros > 0) this.leadingZeros = this.signBits;
      if (this.leadingZeros > this.width - 64) this.zeros |= ~lowMask(this.width - this.leadingZeros);
      this.ones &= ~this.zeros;
      if (this.ones !== 0) this.excludeZero();
      return this;
    }
    this.boundByBits();
    this.reconcileBounds();
    const fixed = this.mask & ~fillDown(this.unsignedMin ^ this.unsignedMax);
    this.ones |= this.unsignedMin & fixed;
    this.zeros |= ~this.unsignedMin & fixed;
    if ((this.zeros & this.ones) !== 0 || this.unsignedMin > this.unsignedMax || this.signedMin > this.signedMax) {
      // No value fits, so it is poison or never computed, and any consistent answer is right.
      return exactly(0, this.width);
    }
    if ((this.zeros | this.ones) === this.mask) return exactly(this.ones, this.width);
    const unused = 64 - this.width;
    this.leadingZeros = (clz(this.unsignedMax) as i32) - unused;
    this.signBits = (clz(max(~this.signedMin, this.signedMax)) as i32) - unused;
    if (popcnt(this.mayBeSet) <= 1) this.isSingleBit = true;
    return this;
  }

  private boundByBits(): void {
    const width = this.width;
    const sign = highMask(1, width);
    if (this.isSingleBit && this.ones !== 0) this.zeros |= this.mask & ~this.ones;
    const possible = this.mayBeSet;
    const lowest = possible & (0 - possible);
    this.unsignedMax &= 0 - lowest;
    this.boundUnsigned(this.isNonZero ? max(lowest, this.ones) : this.ones, this.isSingleBit ? sign : possible);
    this.unsignedMax = min(this.unsignedMax, possible);
    this.boundSigned(
      signExtend64(this.ones | (sign & possible), width),
      signExtend64(possible & (~sign | this.ones), width),
    );
    const magnitude = lowMask(max(0, width - this.signBits)) as i64;
    this.boundSigned(~magnitude, magnitude);
  }

  private reconcileBounds(): void {
    const low = (this.signedMin as u64) & this.mask;
    const high = (this.signedMax as u64) & this.mask;
    if (low <= high) this.boundUnsigned(low, high);
    else if (this.unsignedMin > high) this.boundUnsigned(low, this.mask);
    else if (this.unsignedMax < low) this.boundUnsigned(0, high);
    this.boundBetween(this.unsignedMin, this.unsignedMax);
  }
}

/** The size of `Facts`, rounded up. */
export const FACTS_BYTES: usize = 64;

/** `memory.copy` would be a call out of the compiled code. */
export function copyFacts(facts: Facts, to: usize): Facts {
  assert(offsetof<Facts>() <= FACTS_BYTES);
  const from = changetype<usize>(facts);
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  v128.store(to, v128.load(from, 32), 32);
  v128.store(to, v128.load(from, 48), 48);
  return changetype<Facts>(to);
}

/** The facts of a constant whose bits above the low 64 are clear. */
export function exactly(value: u64, width: i32): Facts {
  const facts = new Facts(width);
  facts.ones = value;
  facts.zeros = ~value & facts.mask;
  facts.isSingleBit = popcnt(value) <= 1;
  facts.leadingZeros = (clz(value) as i32) + width - 64;
  if (facts.isWide) return facts.tighten();
  const signed = signExtend64(value, width);
  facts.boundUnsigned(value, value);
  facts.boundSigned(signed, signed);
  facts.signBits = (clz(max(signed, ~signed)) as i32) + width - 64;
  return facts;
}

/** The facts of a value from `least` to `most`, unsigned. */
export function between(least: u64, most: u64, width: i32): Facts {
  const facts = new Facts(width);
  if (facts.isWide) facts.leadingZeros = (clz(most) as i32) + width - 64;
  else facts.boundUnsigned(least, most);
  return facts.tighten();
}
