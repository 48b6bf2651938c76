// Floating-point literals, to and from the bits of their type.

import { TypeKind } from "./rows.ts";

/** The formats that can be written as a double. */
const FORMATS: Partial<Record<TypeKind, { exponent: bigint; fraction: bigint }>> = {
  [TypeKind.Half]: { exponent: 5n, fraction: 10n },
  [TypeKind.BFloat]: { exponent: 8n, fraction: 7n },
  [TypeKind.Float]: { exponent: 8n, fraction: 23n },
};

/** The letter after `0x` in a literal that gives a type's own bits, and how many digits follow. */
const HEX_FORMS: Partial<Record<TypeKind, [letter: string, digits: number]>> = {
  [TypeKind.Half]: ["H", 4],
  [TypeKind.BFloat]: ["R", 4],
  [TypeKind.X86Fp80]: ["K", 20],
  [TypeKind.Fp128]: ["L", 32],
  [TypeKind.PpcFp128]: ["M", 32],
};

const scratch = new DataView(new ArrayBuffer(8));
const ones = (count: bigint): bigint => (1n << count) - 1n;

/** The bits of a literal in the format `kind`. Undefined if it is no exact value of that format. */
export function parseFloatLiteral(text: string, kind: TypeKind): bigint | undefined {
  if (!text.startsWith("0x")) return floatBits(Number(text), kind);
  if (/^0x[0-9a-fA-F]+$/.test(text)) return BigInt(text) >> 64n === 0n ? narrow(BigInt(text), kind) : undefined;
  const [letter, length] = HEX_FORMS[kind] ?? [];
  const digits = text.slice(3);
  if (text[2] !== letter || digits.length > (length ?? 0)) return undefined;
  const part = (start: number, end?: number): bigint => BigInt(`0x0${digits.slice(start, end)}`);
  if (kind === TypeKind.X86Fp80) return (part(0, 4) << 64n) | part(4);
  if (length !== 32) return part(0);
  // The low half comes first, and is only there when it is whole.
  return digits.length < 16 ? part(0) << 64n : (part(16) << 64n) | part(0, 16);
}

/** As LLVM prints it: six decimals where they are exact, else hexadecimal. */
export function formatFloatLiteral(bits: bigint, kind: TypeKind): string {
  const hex = (value: bigint, digits: number): string => value.toString(16).toUpperCase().padStart(digits, "0");
  const form = HEX_FORMS[kind];
  if (form?.[1] === 32) return `0x${form[0]}${hex(bits & ones(64n), 16)}${hex(bits >> 64n, 16)}`;
  if (form) return `0x${form[0]}${hex(bits, form[1])}`;
  const double = kind === TypeKind.Float ? widenSingle(bits) : bits;
  scratch.setBigUint64(0, double);
  const value = scratch.getFloat64(0);
  const decimal = (Object.is(value, -0) ? "-" : "") + value.toExponential(6).replace(/([+-])(\d)$/, "$10$2");
  return Number.isFinite(value) && Number(decimal) === value ? decimal : `0x${hex(double, 16)}`;
}

/** The bits of `value` in the format `kind`. Undefined if the format cannot hold it exactly or is wider than a double. */
export function floatBits(value: number, kind: TypeKind): bigint | undefined {
  return narrow(bitsOfDouble(value), kind);
}

function bitsOfDouble(value: number): bigint {
  scratch.setFloat64(0, value);
  return scratch.getBigUint64(0);
}

function widenSingle(bits: bigint): bigint {
  // By hand for NaNs, whose payload the hardware would change.
  if (((bits >> 23n) & 0xffn) === 0xffn) return ((bits >> 31n) << 63n) | (0x7ffn << 52n) | ((bits & ones(23n)) << 29n);
  scratch.setUint32(0, Number(bits));
  return bitsOfDouble(scratch.getFloat32(0));
}

function narrow(double: bigint, kind: TypeKind): bigint | undefined {
  if (kind === TypeKind.Double) return double;
  const format = FORMATS[kind];
  if (!format) return undefined;
  const sign = (double >> 63n) << (format.exponent + format.fraction);
  if ((double & ones(63n)) === 0n) return sign;
  const doubleExponent = (double >> 52n) & 0x7ffn;
  const finite = doubleExponent !== 0x7ffn;
  let exponent = finite ? doubleExponent - 1023n + ones(format.exponent - 1n) : ones(format.exponent);
  if (finite && exponent >= ones(format.exponent)) return undefined;
  let fraction = double & ones(52n);
  let dropped = 52n - format.fraction;
  if (exponent <= 0n) {
    fraction |= 1n << 52n;
    dropped += 1n - exponent;
    exponent = 0n;
  }
  if ((fraction & ones(dropped)) !== 0n) return undefined;
  return sign | (exponent << format.fraction) | (fraction >> dropped);
}
