import { TypeKind } from "@dagfold/ir";
import { concat, extract, signOf } from "../smt/bits.ts";
import { and, any, eq, ite, not, ugt, ult } from "../smt/logic.ts";
import { allOnes, constant, type Term } from "../smt/term.ts";

/** An IEEE 754 binary format. Its methods take the bits of a float. */
export class FloatFormat {
  readonly name: string;
  readonly width: number;
  readonly exponentBits: number;
  readonly fractionBits: number;
  readonly bias: number;
  readonly infinity: bigint;
  readonly one: bigint;
  readonly quietBit: bigint;

  constructor(name: string, exponentBits: number, fractionBits: number) {
    this.name = name;
    this.width = 1 + exponentBits + fractionBits;
    this.exponentBits = exponentBits;
    this.fractionBits = fractionBits;
    this.bias = 2 ** (exponentBits - 1) - 1;
    this.infinity = allOnes(exponentBits) << BigInt(fractionBits);
    this.one = BigInt(this.bias) << BigInt(fractionBits);
    this.quietBit = 1n << BigInt(fractionBits - 1);
  }

  magnitude(a: Term): Term {
    return extract(a, 0, this.width - 1);
  }

  exponent(a: Term): Term {
    return extract(a, this.fractionBits, this.exponentBits);
  }

  fraction(a: Term): Term {
    return extract(a, 0, this.fractionBits);
  }

  withSign(sign: Term, a: Term): Term {
    return concat([sign, this.magnitude(a)]);
  }

  /** Chooses signs and magnitudes apart, so that a change of sign leaves the magnitude's term alone. */
  choose(condition: Term, yes: Term, no: Term): Term {
    return concat([ite(condition, signOf(yes), signOf(no)), ite(condition, this.magnitude(yes), this.magnitude(no))]);
  }

  negate(a: Term): Term {
    return this.withSign(not(signOf(a)), a);
  }

  preferredNaN(): Term {
    return constant(this.width, this.infinity | this.quietBit);
  }

  isZero(a: Term): Term {
    return eq(this.magnitude(a), 0);
  }

  isInfinite(a: Term): Term {
    return eq(this.magnitude(a), this.infinity);
  }

  isNaN(a: Term): Term {
    return ugt(this.magnitude(a), this.infinity);
  }

  isSignaling(a: Term): Term {
    return and(this.isNaN(a), ult(this.fraction(a), this.quietBit));
  }

  /** `llvm.is.fpclass`. */
  isInClasses(a: Term, mask: Term): Term {
    const isTiny = eq(this.exponent(a), 0);
    const isNormal = and(not(isTiny), ult(this.magnitude(a), this.infinity));
    const sizes = [this.isZero(a), and(isTiny, not(this.isZero(a))), isNormal, this.isInfinite(a)];
    const classes = [
      this.isSignaling(a),
      and(this.isNaN(a), not(this.isSignaling(a))),
      ...sizes.map((size) => and(size, signOf(a))).reverse(),
      ...sizes.map((size) => and(size, not(signOf(a)))),
    ];
    return any(classes.map((member, index) => and(member, extract(mask, index, 1))));
  }
}

export const HALF: FloatFormat = new FloatFormat("half", 5, 10);
export const FLOAT: FloatFormat = new FloatFormat("float", 8, 23);
export const DOUBLE: FloatFormat = new FloatFormat("double", 11, 52);

export const floatFormats: Partial<Record<TypeKind, FloatFormat>> = {
  [TypeKind.Half]: HALF,
  [TypeKind.BFloat]: new FloatFormat("bfloat", 8, 7),
  [TypeKind.Float]: FLOAT,
  [TypeKind.Double]: DOUBLE,
  [TypeKind.Fp128]: new FloatFormat("fp128", 15, 112),
};
