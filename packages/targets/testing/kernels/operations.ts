// What kernels compute: the idioms of pixel, audio and checksum code.
import type { Random } from "../../../verify/interpreter/choices.ts";
import { type Body, constant, INT, type IntegerType, integerType, type Value } from "./body.ts";

export interface Context {
  random: Random;
  body: Body;
  /** Writes the code of another operand. */
  next(): Value;
}

export function anyType(random: Random, widths: readonly number[] = [8, 8, 16, 16, 16, 32, 32, 64]): IntegerType {
  return integerType(random.pick(widths), random.below(2) === 0);
}

function anyConstant(random: Random): Value {
  const power = 2 ** random.below(17);
  return constant(
    random.pick([1 + random.below(16), random.below(256), power, power - 1, power + 1, -random.below(power)]),
  );
}

function anyAmount(random: Random): number {
  return random.pick([1 + random.below(8), random.pick([7, 8, 15, 16, 24, 31, 32]), random.below(64)]);
}

function nextOrConstant({ random, next }: Context): Value {
  return random.below(3) === 0 ? anyConstant(random) : next();
}

function narrow({ random, body, next }: Context): Value {
  const x = next();
  return x.type.bits <= 16 ? x : body.cast(x, anyType(random, [8, 16, 16, 32]));
}

function widened(context: Context): Value {
  return context.body.cast(narrow(context), integerType(context.random.pick([32, 64]), context.random.below(4) > 0));
}

export function anyCondition(context: Context): string {
  const { random, next } = context;
  const operator = random.pick(["<", "<=", ">", ">=", "==", "!=", "&"]);
  return `(${next().text} ${operator} ${nextOrConstant(context).text})`;
}

function sum({ body }: Context, terms: Value[]): Value {
  return terms.reduce((total, term) => body.arithmetic(total, "+", term));
}

function scaleDown({ random, body }: Context, x: Value, amount: number): Value {
  const isRounded = amount > 0 && amount < 32 && random.below(3) === 0;
  const shifted = body.shiftRight(isRounded ? body.arithmetic(x, "+", constant(2 ** (amount - 1))) : x, amount);
  return random.below(2) === 0 ? shifted : body.cast(shifted, anyType(random, [8, 16, 16, 32]));
}

function highMultiply(context: Context): Value {
  const { random, body } = context;
  const factor = random.below(4) === 0 ? anyConstant(random) : narrow(context);
  const product = body.arithmetic(widened(context), "*", factor);
  return scaleDown(context, product, random.pick([8, 15, 16, 16, 24, 31, 32, 32, anyAmount(random)]));
}

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export const operations: Record<string, (context: Context) => Value> = {
  arithmetic: (context) =>
    context.body.arithmetic(context.next(), context.random.pick(["+", "-", "*"]), nextOrConstant(context)),
  bitwise: (context) =>
    context.body.bitwise(context.next(), context.random.pick(["&", "&", "|", "^"]), nextOrConstant(context)),
  cast: ({ random, body, next }) => body.cast(next(), anyType(random)),
  shiftLeft: ({ random, body, next }) => body.shiftLeft(next(), anyAmount(random)),
  shiftRight: (context) => scaleDown(context, context.next(), anyAmount(context.random)),
  variableShift({ random, body, next }) {
    const x = body.cast(next(), anyType(random, [32, 32, 64]));
    const operator = x.type.isSigned ? ">>" : random.pick(["<<", ">>"]);
    return body.define(x.type, `${x.text} ${operator} (${next().text} & ${random.pick([7, 15, x.type.bits - 1])})`);
  },
  rotate({ random, body, next }) {
    const x = body.cast(next(), integerType(random.pick([8, 16, 32, 64]), false));
    const amount = 1 + random.below(x.type.bits - 1);
    return body.define(x.type, `${x.text} << ${amount} | ${x.text} >> ${x.type.bits - amount}`);
  },
  funnel({ random, body, next }) {
    const type = integerType(random.pick([8, 16, 32]), false);
    const [x, y] = times(2, () => body.cast(next(), type));
    const amount = 1 + random.below(type.bits - 1);
    return body.define(type, `${x.text} << ${amount} | ${y.text} >> ${type.bits - amount}`);
  },
  swapBytes({ random, body, next }) {
    const type = integerType(random.pick([16, 32]), false);
    return body.define(type, `__builtin_bswap${type.bits}(${body.cast(next(), type).text})`);
  },
  highMultiply,
  /** A scaled sample against a limit of its own narrow type, as gain and blend code has. */
  limitedProduct(context) {
    const { random, body } = context;
    const type = anyType(random, [8, 8, 16]);
    const [x, y] = [highMultiply(context), narrow(context)].map((value) => body.cast(value, type));
    const limit = random.below(2) === 0 ? y : body.cast(body.bitwise(y, "&", anyConstant(random)), type);
    return body.select(`${x.text} ${random.pick(["<", ">"])} ${limit.text}`, x, limit);
  },
  /** The scale is any `int`, so the product may wrap. */
  scaledByParameter(context) {
    const { random, body } = context;
    const x = body.cast(narrow(context), anyType(random, [8, 16, 16]));
    const scale = body.arithmetic(body.define(INT, "s"), "*", constant(random.pick([1, 257, -40503, 0x1234567])));
    return body.shiftRight(
      body.arithmetic(x, "*", body.cast(scale, anyType(random, [32]))),
      random.pick([16, 16, 19, 24]),
    );
  },
  weightedSum(context) {
    const { random, body } = context;
    const weight = () => (random.below(3) === 0 ? narrow(context) : anyConstant(random));
    const terms = times(2 + random.below(3), () => body.arithmetic(narrow(context), "*", weight()));
    return scaleDown(context, sum(context, terms), random.pick([0, 7, 8, 15, 16]));
  },
  shiftedSum(context) {
    const { random, body, next } = context;
    const type = anyType(random, [32, 64]);
    const term = () => body.shiftLeft(body.cast(next(), type), random.below(random.pick([4, 12])));
    return times(2 + random.below(3), term).reduce((x, y) => body.arithmetic(x, random.pick(["+", "+", "-"]), y));
  },
  average(context) {
    const amount = context.random.pick([1, 1, 2]);
    const terms = [widened(context), ...times(2 ** amount - 1, () => narrow(context))];
    return context.body.shiftRight(sum(context, [...terms, constant(context.random.pick([0, amount]))]), amount);
  },
  clamp({ random, body, next }) {
    const limits = { least: BigInt(-random.below(300)), most: BigInt(random.below(5000)) };
    return body.clamp(next(), random.below(3) === 0 ? limits : anyType(random, [8, 16, 32]));
  },
  saturate({ random, body, next }) {
    const x = next();
    const type = x.type.bits < 64 ? x.type : INT;
    const wide = body.cast(body.cast(x, type), integerType(Math.max(32, type.bits * 2), true));
    return body.cast(body.clamp(body.arithmetic(wide, random.pick(["+", "-"]), body.cast(next(), type)), type), type);
  },
  extreme(context) {
    const [x, y] = [context.next(), nextOrConstant(context)];
    return context.body.select(`${x.text} ${context.random.pick(["<", ">"])} ${y.text}`, x, y);
  },
  distance({ body, next }) {
    const difference = body.arithmetic(next(), "-", next());
    return body.select(`${difference.text} < 0`, body.arithmetic(constant(0), "-", difference), difference);
  },
  select: (context) => context.body.select(anyCondition(context), context.next(), nextOrConstant(context)),
  // Thumb has no instruction that divides 64 bits, and the programs have no library.
  divide({ random, body, next }) {
    const x = body.cast(next(), anyType(random, [8, 16, 32]));
    return body.define(x.type, `${x.text} ${random.pick(["/", "%"])} ${random.pick([2, 3, 7, 10, 16, 255, 1000])}`);
  },
  unpackField({ random, body, next }) {
    const shifted = body.shiftRight(next(), random.pick([0, 4, 5, 8, 11, 16, 24]));
    return body.bitwise(shifted, "&", constant(random.pick([15, 31, 63, 127, 255, 1023, 65535])));
  },
  packFields({ random, body, next }) {
    const width = random.pick([4, 5, 8, 8, 10, 16]);
    const field = (index: number) => body.shiftLeft(body.bitwise(next(), "&", constant(2 ** width - 1)), index * width);
    return times(2 + random.below(3), field).reduce((x, y) => body.bitwise(x, "|", y));
  },
  packClamps(context) {
    const { random, body } = context;
    const [width, shift] = [random.pick([5, 8, 8, 10]), random.pick([2, 4, 6])];
    const field = (index: number) => {
      const product = body.arithmetic(
        body.cast(narrow(context), anyType(random, [8, 16])),
        "*",
        constant(random.pick([3, 74, -25])),
      );
      const clamped = body.clamp(body.shiftRight(product, shift), { least: 0n, most: BigInt(2 ** width - 1) });
      return body.shiftLeft(clamped, index * width);
    };
    return times(1 + random.below(3), field).reduce((x, y) => body.bitwise(x, "|", y));
  },
  /** Pixels that are loaded as words, and treated byte by byte. */
  byteWise({ random, body, next }) {
    const words = times(2, () => body.cast(next(), integerType(32, false)));
    const field = (index: number) => {
      const [x, y] = words.map((word) => body.bitwise(body.shiftRight(word, 8 * index), "&", constant(255)));
      const sum = body.arithmetic(body.arithmetic(x, "+", y), "+", constant(1));
      return body.shiftLeft(random.below(4) === 0 ? x : body.shiftRight(sum, 1), 8 * index);
    };
    return times(4, field).reduce((x, y) => body.bitwise(x, "|", y));
  },
  /** Two bytes of a word in one sum or product, as code for machines without vectors has it. */
  pairsInWords({ random, body, next }) {
    const word = () => body.cast(next(), integerType(32, false));
    const pair = (x: Value, shift: number) => body.bitwise(body.shiftRight(x, shift), "&", constant(0xff00ff));
    const [x, byte] = [word(), body.cast(next(), integerType(8, false))];
    const other = random.below(2) === 0 ? pair(word(), 0) : body.arithmetic(byte, "*", constant(0x10001));
    const sum = body.arithmetic(
      body.arithmetic(pair(x, 0), "*", random.below(2) === 0 ? byte : constant(1)),
      "+",
      other,
    );
    return body.bitwise(pair(sum, random.pick([0, 8])), "|", body.shiftLeft(pair(x, 8), 8));
  },
  repeatBits({ random, body, next }) {
    const width = random.pick([4, 5, 6]);
    const field = body.bitwise(body.shiftRight(next(), random.pick([0, 2, 3, 5])), "&", constant(2 ** width - 1));
    return body.bitwise(body.shiftLeft(field, 8 - width), "|", body.shiftRight(field, 2 * width - 8));
  },
  limitedFloat({ random, body, next }) {
    const type = anyType(random, [8, 16]);
    const scaled = `(${body.cast(next(), anyType(random, [8, 16])).text} * ${random.pick(["0.75f", "-3.5f"])})`;
    const [low, high] = [`${type.least}.0f`, `${type.most}.0f`];
    return body.define(type, `${scaled} > ${high} ? ${high} : ${scaled} < ${low} ? ${low} : ${scaled}`);
  },
  /** A part of a product of complex integers, as C computes it in floats. */
  wholeFloats({ random, body, next }) {
    const [x, y, z] = times(3, () => `(float)${body.cast(next(), anyType(random, [8, 8, 16])).text}`);
    const real = `(${x} + __builtin_copysignf(0, ${y}))`;
    const small = `(float)${body.cast(next(), anyType(random, [8])).text}`;
    const product = body.define(INT, `${real} * ${small}`, { least: -(2n ** 24n), most: 2n ** 24n });
    return body.define(INT, `(float)${product.text} ${random.pick(["+", "-"])} ${z}`, {
      least: -(2n ** 25n),
      most: 2n ** 25n,
    });
  },
  throughFloat({ random, body, next }) {
    const [x, y] = times(2, () => body.cast(next(), anyType(random, [8, 16])));
    const scaled = `${x.text} ${random.pick(["* 0.299f", "* -2.0f", "/ 4.0f", "/ 255.0f"])}`;
    return body.define(INT, `${scaled} + ${y.text}`, { least: -(2n ** 18n), most: 2n ** 18n });
  },
};
