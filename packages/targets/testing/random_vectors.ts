// Random vector code of the kinds that shaping looks for, for tests.
import { Random } from "../../verify/interpreter/choices.ts";

export const ARM_HEADER = 'target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"\n';
export const X86_HEADER = 'target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"\n';

type Entry = (lane: number) => number | string;

function vectorOf(lanes: number, bits: number): string {
  return `<${lanes} x i${bits}>`;
}

/** Writes one function, and declares the intrinsics that it calls. */
export class VectorWriter {
  private readonly lines: string[] = [];
  readonly declarations = new Set<string>();

  emit(text: string): string {
    if (text.startsWith("store")) this.lines.push(`  ${text}`);
    else this.lines.push(`  %v${this.lines.length} = ${text}`);
    return `%v${this.lines.length - 1}`;
  }

  shuffle(
    type: string,
    [first, second = "poison"]: string[],
    { lanes, entry }: { lanes: number; entry: Entry },
  ): string {
    const mask = Array.from({ length: lanes }, (_, lane) => `i32 ${entry(lane)}`).join(", ");
    return this.emit(`shufflevector ${type} ${first}, ${type} ${second}, <${lanes} x i32> <${mask}>`);
  }

  splat(scalar: string, { lanes, bits }: { lanes: number; bits: number }): string {
    const type = vectorOf(lanes, bits);
    const inserted = this.emit(`insertelement ${type} poison, i${bits} ${scalar}, i32 0`);
    return this.shuffle(type, [inserted], { lanes, entry: () => 0 });
  }

  reduce(operation: string, value: string, { lanes, bits }: { lanes: number; bits: number }): string {
    const callee = `i${bits} @llvm.vector.reduce.${operation}.v${lanes}i${bits}(${vectorOf(lanes, bits)}`;
    this.declarations.add(`declare ${callee})\n`);
    return this.emit(`call ${callee} ${value})`);
  }

  /** Returns the last value, unless the type is `void`. */
  finish(type: string, parameters: string): string {
    const result = type === "void" ? "" : ` %v${this.lines.length - 1}`;
    const body = [...this.lines, `  ret ${type}${result}`].join("\n");
    return `define ${type} @f(${parameters}) {\n${body}\n}\n${[...this.declarations].join("")}`;
  }
}

function regularMasks(random: Random, lanes: number): Entry[] {
  const [odd, amount] = [random.below(2), 1 + random.below(lanes - 1)];
  return [
    (lane) => (lane >> 1) + (lane % 2) * lanes + (odd * lanes) / 2,
    (lane) => 2 * lane + odd,
    (lane) => lane + amount,
    (lane) => lane + ((lane + odd) % 2) * lanes,
    (lane) => lanes - 1 - lane,
    (lane) => (lane & ~1) + odd + (lane % 2) * lanes,
  ];
}

function irregularMasks(random: Random, lanes: number): Entry[] {
  const group = Math.min(lanes, random.pick([2, 4, 8]));
  const inGroup = Array.from({ length: group }, () => random.below(group));
  const groups = Array.from({ length: lanes / group }, () => random.below((2 * lanes) / group));
  return [
    () => random.below(2 * lanes),
    (lane) => lane + lanes * random.below(2),
    (lane) => lane - (lane % group) + inGroup[lane % group],
    (lane) => groups[Math.floor(lane / group)] * group + inGroup[lane % group],
  ];
}

/** Up to four shuffles of `size` bits. Unless `isRegular`, they have any masks, holes, and sources of any kind. */
export function randomShuffles(random: Random, { size = 128, isRegular = false } = {}): string {
  const bits = random.pick([8, 16, 32]);
  const lanes = size / bits;
  const type = vectorOf(lanes, bits);
  const writer = new VectorWriter();
  const values = ["%a", "%b"];
  if (!isRegular) values.unshift(random.pick(["%c", "%c", "zeroinitializer", "undef", "poison"]));
  for (let count = 1 + random.below(4); count > 0; count--) {
    const mask = random.pick([...regularMasks(random, lanes), ...(isRegular ? [] : irregularMasks(random, lanes))]);
    const hole = isRegular ? undefined : random.pick([undefined, undefined, "poison", "poison", "undef"]);
    const entry: Entry = (lane) => (hole && random.below(4) === 0 ? hole : mask(lane));
    values.push(writer.shuffle(type, [values[values.length - 1], random.pick(values)], { lanes, entry }));
  }
  return writer.finish(type, `${type} %a, ${type} %b, ${type} %c`);
}

/** Arithmetic on extended lanes, which is truncated, reduced, compared or shuffled. */
export function randomWidening(random: Random): string {
  const narrowBits = random.pick([8, 16, 16, 32]);
  const [lanes, bits] = [128 / narrowBits, 2 * narrowBits];
  const [narrow, wide] = [vectorOf(lanes, narrowBits), vectorOf(lanes, bits)];
  const writer = new VectorWriter();
  const extension = random.pick(["sext", "zext"]);
  const inputs = ["%a", "%b"].map((name) => writer.emit(`${extension} ${narrow} ${name} to ${wide}`));
  let value = writer.emit(`${random.pick(["mul", "mul", "mul nsw", "add", "sub nuw"])} ${wide} ${inputs.join(", ")}`);
  const other = (): string => (random.below(2) ? random.pick(inputs) : writer.splat("%s", { lanes, bits }));
  const shift = (): string =>
    `${random.pick(["lshr", "ashr"])} ${wide} ${value}, splat (i${bits} ${random.below(bits)})`;
  for (let count = random.below(3); count > 0; count--) {
    const operation = random.pick(["add", "sub nsw", "xor", "and", "shift", "shift"]);
    value = writer.emit(operation === "shift" ? shift() : `${operation} ${wide} ${value}, ${other()}`);
  }
  const finish = (type: string): string => writer.finish(type, `${narrow} %a, ${narrow} %b, i${bits} %s`);
  const end = random.pick(["truncate", "truncate", "reduce", "compare", "shuffle"]);
  if (end === "truncate") writer.emit(`trunc ${wide} ${writer.emit(shift())} to ${narrow}`);
  else if (end === "compare") {
    const condition = writer.emit(`icmp ${random.pick(["sgt", "ult"])} ${wide} ${value}, ${other()}`);
    writer.emit(`select <${lanes} x i1> ${condition}, ${narrow} %a, ${narrow} %b`);
  } else if (end === "reduce") {
    writer.reduce(random.pick(["add", "mul", "and", "or", "xor", "umin", "umax", "smin", "smax"]), value, {
      lanes,
      bits,
    });
    return finish(`i${bits}`);
  } else {
    const halves = [0, 1].map((odd) =>
      writer.shuffle(wide, [value], { lanes: lanes / 2, entry: (lane) => 2 * lane + odd }),
    );
    writer.emit(`sub ${vectorOf(lanes / 2, bits)} ${halves.join(", ")}`);
    return finish(vectorOf(lanes / 2, bits));
  }
  return finish(narrow);
}

/** Two loads that are deinterleaved, or two interleaving stores: mostly adjacent, at times with an access between. */
export function randomPairs(random: Random): string {
  const bits = random.pick([8, 16, 32]);
  const lanes = 128 / bits;
  const type = vectorOf(lanes, bits);
  const writer = new VectorWriter();
  const pointers = ["%p", writer.emit(`getelementptr i8, ptr %p, i32 ${random.pick([16, 16, 16, 16, -16, 12, 32])}`)];
  const order = random.pick([pointers, [...pointers].reverse()]);
  const volatile = (): string => (random.below(12) === 0 ? "volatile " : "");
  const between = (): void => {
    if (random.below(4) !== 0) return;
    writer.emit(`store i32 ${random.below(2) ? 7 : writer.emit("load i32, ptr %p, align 4")}, ptr %q`);
  };
  const parameters = `ptr %p, ptr %q, ${type} %a, ${type} %b`;
  if (random.below(2) === 0) {
    for (const pointer of order) {
      const start = (pointers.indexOf(pointer) * lanes) / 2;
      const value = writer.shuffle(type, ["%a", "%b"], {
        lanes,
        entry: (lane) => start + (lane >> 1) + (lane % 2) * lanes,
      });
      writer.emit(`store ${volatile()}${type} ${value}, ptr ${pointer}, align 4`);
      between();
    }
    return writer.finish("void", parameters);
  }
  const loads = order.map((pointer) => {
    between();
    return writer.emit(`load ${volatile()}${type}, ptr ${pointer}, align 4`);
  });
  const halves = [0, 1].map((odd) => writer.shuffle(type, loads, { lanes, entry: (lane) => 2 * lane + odd }));
  writer.emit(`sub ${type} ${halves.join(", ")}`);
  return writer.finish(type, parameters);
}

/** Splats that are interleaved, or multiplied and negated. */
export function randomSplats(random: Random, { size = 128 } = {}): string {
  const bits = random.pick([8, 16, 32]);
  const lanes = size / bits;
  const type = vectorOf(lanes, bits);
  const writer = new VectorWriter();
  const splats = ["%s", random.pick(["%t", "%t", "%t", "3", "undef"])].map((one) => writer.splat(one, { lanes, bits }));
  if (random.below(3) === 0) {
    const product = writer.emit(`mul ${random.pick(["", "nsw ", "nuw "])}${type} %a, ${splats[0]}`);
    writer.emit(`sub ${random.pick(["", "nsw "])}${type} zeroinitializer, ${product}`);
  } else {
    const sides = Array.from({ length: random.pick([2, 2, 3, 4]) }, (_, index) =>
      index < 2 ? index : random.below(2),
    );
    writer.shuffle(type, splats, { lanes, entry: (lane) => sides[lane % sides.length] * lanes });
  }
  return writer.finish(type, `${type} %a, i${bits} %s, i${bits} %t`);
}

/** The text of 150 seeded functions, with each declaration once. */
export function manyFunctions(write: (random: Random) => string): string {
  const random = new Random(1);
  const text = Array.from({ length: 150 }, (_, index) => write(random).replace("@f(", `@f${index}(`)).join("");
  return text.replace(/^declare.*\n/gm, "") + [...new Set(text.match(/^declare.*\n/gm))].join("");
}
