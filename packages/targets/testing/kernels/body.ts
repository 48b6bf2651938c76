// The statements of a C loop. Every value carries its range, so signed arithmetic is written only where it cannot overflow.

export interface Range {
  least: bigint;
  most: bigint;
}

export interface IntegerType extends Range {
  name: string;
  bits: number;
  isSigned: boolean;
}

/** A variable or a literal. */
export interface Value extends Range {
  text: string;
  type: IntegerType;
}

export function integerType(bits: number, isSigned: boolean): IntegerType {
  const least = isSigned ? -(1n << BigInt(bits - 1)) : 0n;
  return { name: `${isSigned ? "" : "u"}int${bits}_t`, bits, isSigned, least, most: least + (1n << BigInt(bits)) - 1n };
}

export const INT: IntegerType = integerType(32, true);

function fits({ least, most }: Range, type: IntegerType): boolean {
  return least >= type.least && most <= type.most;
}

function spanning(numbers: bigint[]): Range {
  numbers.sort((x, y) => Number(x - y));
  return { least: numbers[0], most: numbers[numbers.length - 1] };
}

/** The number, wrapped to the type. */
export function constant(number: bigint | number, type: IntegerType = INT): Value {
  const value = (type.isSigned ? BigInt.asIntN : BigInt.asUintN)(type.bits, BigInt(number));
  const isPlain = type.name === INT.name && value !== type.least;
  const text = isPlain ? `${value}` : `(${type.name})${BigInt.asUintN(type.bits, value)}u`;
  return { text, type, least: value, most: value };
}

/** The type to which C converts the operands of an operator. */
function commonType(x: Value, y: Value): IntegerType {
  const bits = Math.max(32, x.type.bits, y.type.bits);
  return integerType(bits, ![x, y].some(({ type }) => type.bits === bits && !type.isSigned));
}

const ARITHMETIC = {
  "+": (x: bigint, y: bigint) => x + y,
  "-": (x: bigint, y: bigint) => x - y,
  "*": (x: bigint, y: bigint) => x * y,
};

export class Body {
  readonly lines: string[] = [];

  /** A new variable. A range that does not fit its type has wrapped. */
  define(type: IntegerType, expression: string, range: Range = type): Value {
    const text = `v${this.lines.length}`;
    this.lines.push(`${type.name} ${text} = ${expression};`);
    const { least, most } = fits(range, type) ? range : type;
    return { text, type, least, most };
  }

  cast(x: Value, type: IntegerType): Value {
    if (x.type.name === type.name) return x;
    return x.least === x.most ? constant(x.least, type) : this.define(type, x.text, x);
  }

  arithmetic(x: Value, operator: keyof typeof ARITHMETIC, y: Value): Value {
    const type = commonType(x, y);
    const [left, right] = [x, y].map((one) => (fits(one, type) ? one : type));
    const apply = ARITHMETIC[operator];
    const range = spanning([left.least, left.most].flatMap((one) => [apply(one, right.least), apply(one, right.most)]));
    const wrapping = type.isSigned && !fits(range, type) ? `(u${type.name})` : "";
    return this.define(type, `${wrapping}${x.text} ${operator} ${y.text}`, range);
  }

  bitwise(x: Value, operator: "&" | "|" | "^", y: Value): Value {
    const type = commonType(x, y);
    const range = operator === "&" && y.least >= 0n ? { least: 0n, most: y.most } : type;
    return this.define(type, `${x.text} ${operator} ${y.text}`, range);
  }

  /** Amounts are taken modulo the promoted width. Shifting a negative number left is undefined, so this multiplies. */
  shiftLeft(x: Value, amount: number): Value {
    const type = commonType(x, x);
    return this.arithmetic(x, "*", constant(1n << BigInt(amount % type.bits), type));
  }

  shiftRight(x: Value, amount: number): Value {
    const type = commonType(x, x);
    const bits = BigInt(amount % type.bits);
    return this.define(type, `${x.text} >> ${bits}`, { least: x.least >> bits, most: x.most >> bits });
  }

  select(condition: string, x: Value, y: Value): Value {
    const type = x.type.name === y.type.name ? x.type : commonType(x, y);
    return this.define(type, `${condition} ? ${x.text} : ${y.text}`, spanning([x.least, x.most, y.least, y.most]));
  }

  /** Limits `x` to the part of a range that its type can hold, which must not be empty. */
  clamp(x: Value, range: Range): Value {
    const low = constant(spanning([range.least, x.type.least]).most, x.type);
    const high = constant(spanning([range.most, x.type.most]).least, x.type);
    const expression = `${x.text} < ${low.text} ? ${low.text} : ${x.text} > ${high.text} ? ${high.text} : ${x.text}`;
    return this.define(x.type, expression, { least: low.least, most: high.most });
  }
}
