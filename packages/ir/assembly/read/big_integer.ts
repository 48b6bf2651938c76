import { List } from "../memory/list.ts";

/** An integer of any size in two's complement, with just the arithmetic that literals need. */
@unmanaged
export class BigInteger {
  /** The least significant first. */
  private readonly words: List = new List();
  /** Whether the bits above the words are ones. */
  isNegative: bool = false;

  set(low: u64, high: u64): BigInteger {
    this.isNegative = false;
    this.words.clear();
    for (let index = 0; index < 4; index++) this.words.push(((index < 2 ? low : high) >> (32 * (index & 1))) as i32);
    return this;
  }

  setSigned(value: i64): BigInteger {
    this.set(value, value >> 63).isNegative = value < 0;
    return this;
  }

  word(index: i32): u32 {
    return index < this.words.length ? this.words.get(index) : -(this.isNegative as i32);
  }

  /** False below bit 0. */
  bit(index: i32): bool {
    return index >= 0 && ((this.word(index >> 5) >> (index & 31)) & 1) !== 0;
  }

  get low(): u64 {
    return (this.word(0) as u64) | ((this.word(1) as u64) << 32);
  }

  /** Of a number that is not negative. */
  get bitLength(): i32 {
    let index = this.words.length;
    while (index > 0 && this.word(index - 1) === 0) index--;
    return index === 0 ? 0 : index * 32 - clz(this.word(index - 1));
  }

  get fitsUnsigned64(): bool {
    return !this.isNegative && this.bitLength <= 64;
  }

  multiplyAdd(factor: u32, addend: u32): void {
    let carry: u64 = addend;
    for (let index = 0; index < this.words.length; index++) {
      carry += (this.words.get(index) as u32 as u64) * factor;
      this.words.set(index, carry as i32);
      carry >>= 32;
    }
    if (carry !== 0) this.words.push(carry as i32);
  }

  /** Gives the remainder. */
  divide(divisor: u32): u32 {
    let rest: u64 = 0;
    for (let index = this.words.length - 1; index >= 0; index--) {
      rest = (rest << 32) | this.word(index);
      this.words.set(index, (rest / divisor) as i32);
      rest %= divisor;
    }
    return rest as u32;
  }

  negate(): void {
    let carry = true;
    for (let index = 0; index < this.words.length; index++) {
      this.words.set(index, ~this.word(index) + (carry as u32));
      carry = carry && this.word(index) === 0;
    }
    this.isNegative = !carry;
  }

  /** Takes the highest bit that is set for the sign. */
  extendHighestBit(): void {
    const highest = this.bitLength - 1;
    if (highest < 0) return;
    this.words.length = (highest >> 5) + 1;
    this.words.set(highest >> 5, this.word(highest >> 5) | (-1 << (highest & 31)));
    this.isNegative = true;
  }
}

/** The value of the literal that was read last. */
export const literal = new BigInteger();
