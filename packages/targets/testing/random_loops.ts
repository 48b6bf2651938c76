// Random scalar loops, made of the idioms that the strategies for loops look for and of near misses of them.
import fc from "fast-check";
import { Random } from "../../verify/interpreter/choices.ts";

export const PLATFORMS = {
  riscv64:
    'target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"\ntarget triple = "riscv64-unknown-linux-gnu"\n',
  riscv32: 'target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"\ntarget triple = "riscv32-unknown-linux-gnu"\n',
  thumb2:
    'target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"\ntarget triple = "thumbv8.1m.main-none-eabihf"\n',
  x86: 'target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"\ntarget triple = "x86_64-unknown-linux-gnu"\n',
};

const WIDTHS = [8, 16, 32, 64];
const WORDS = 24;
const PREDICATES = ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"];
const EXTREMES = ["smin", "smax", "umin", "umax"];

class LoopWriter {
  readonly random: Random;
  readonly lines: string[] = [];
  block = "loop";
  /** By width, the values that dominate what is written next. */
  private readonly values = new Map(WIDTHS.map((bits) => [bits, [`%a${bits}`]]));
  private names = 0;
  private results = 0;

  constructor(random: Random) {
    this.random = random;
  }

  oneIn(count: number): boolean {
    return this.random.below(count) === 0;
  }

  define(text: string): string {
    this.lines.push(`%v${++this.names} = ${text}`);
    return `%v${this.names}`;
  }

  keep(bits: number, value: string): string {
    this.values.get(bits)?.push(value);
    return value;
  }

  emit(bits: number, text: string): string {
    return this.keep(bits, this.define(text));
  }

  /** Mostly a recent one. */
  value(bits: number): string {
    const known = this.values.get(bits) ?? [];
    return this.oneIn(5) ? this.load(bits) : this.random.pick(this.oneIn(2) ? known : known.slice(-2));
  }

  constant(bits: number): string {
    const sign = 1n << BigInt(bits - 1);
    return String(BigInt.asIntN(bits, this.random.pick([0n, 1n, -1n, 8n, 12n, 100n, 255n, sign, sign - 1n])));
  }

  operand(bits: number): string {
    return this.oneIn(3) ? this.constant(bits) : this.value(bits);
  }

  address(base: string, offset: number): string {
    return this.define(`getelementptr i8, ptr ${base}, i32 ${offset}`);
  }

  load(bits: number, alignment = bits / 8): string {
    const address = this.address("%in", alignment * this.random.below(16 / alignment));
    return this.define(`load i${bits}, ptr ${address}, align ${alignment}`);
  }

  /** Each result has a place of its own, so that poison in one hides no other. */
  observe(bits: number, value: string): void {
    const address = this.address("%out", 8 * (this.results++ % 8));
    this.lines.push(`store i${bits} ${value}, ptr ${address}`);
  }

  call(name: string, bits: number, operands: string[]): string {
    return this.emit(
      bits,
      `call i${bits} @llvm.${name}.i${bits}(${operands.map((one) => `i${bits} ${one}`).join(", ")})`,
    );
  }

  resize(value: string, from: number, to: number): string {
    const op = to < from ? "trunc" : this.random.pick(["sext", "zext"]);
    return from === to ? value : this.emit(to, `${op} i${from} ${value} to i${to}`);
  }

  test(): string {
    const bits = this.random.pick(WIDTHS);
    return this.define(`icmp ${this.random.pick(PREDICATES)} i${bits} ${this.value(bits)}, ${this.operand(bits)}`);
  }

  /** Stores something where a condition holds. */
  branch(condition: string): void {
    const [arm, join] = [`arm${++this.names}`, `join${this.names}`];
    this.lines.push(`br i1 ${condition}, label %${arm}, label %${join}`, `${arm}:`);
    this.observe(8, String(this.random.below(100)));
    this.lines.push(`br label %${join}`, `${join}:`);
    this.block = join;
  }
}

/** Writes an idiom, and gives its result of the given width. */
type Idiom = (writer: LoopWriter, bits: number) => string;

const clamp: Idiom = (writer, bits) => {
  const wide = Math.max(16, writer.random.pick(WIDTHS));
  const value = writer.define(`ashr i${wide} ${writer.value(wide)}, ${writer.random.below(wide - 6)}`);
  const ceiling = String(writer.random.pick([255, 255, 1023, 100, -5]));
  const clamped = writer.oneIn(2)
    ? writer.call(writer.random.pick(["smin", "umin"]), wide, [writer.call("smax", wide, [value, "0"]), ceiling])
    : writer.call("smax", wide, [writer.call(writer.oneIn(5) ? "umin" : "smin", wide, [value, ceiling]), "0"]);
  return writer.resize(clamped, wide, bits);
};

const extreme: Idiom = (writer, bits) => {
  const name = writer.random.pick([...EXTREMES, "sadd.sat", "ssub.sat"]);
  return writer.call(name, bits, [writer.value(bits), writer.operand(bits)]);
};

const choice: Idiom = (writer, bits) => {
  const [first, second] = [writer.test(), writer.test()];
  const junctions = [`and i1 ${first}, ${second}`, `or i1 ${first}, ${second}`];
  const logical = [`select i1 ${first}, i1 ${second}, i1 false`, `select i1 ${first}, i1 true, i1 ${second}`];
  const condition = writer.oneIn(2) ? first : writer.define(writer.random.pick([...junctions, ...logical]));
  const arms = writer.random.shuffle([
    writer.operand(bits),
    writer.oneIn(3) ? extreme(writer, bits) : writer.operand(bits),
  ]);
  return writer.emit(bits, `select i1 ${condition}, i${bits} ${arms[0]}, i${bits} ${arms[1]}`);
};

/** A compare that decides both a select and a minimum or maximum. */
const search: Idiom = (writer, bits) => {
  const pair = [
    writer.define(`freeze i${bits} ${writer.value(bits)}`),
    writer.oneIn(2) ? `%phi${bits}` : writer.value(bits),
  ];
  const test = writer.define(
    `icmp ${writer.random.pick(PREDICATES)} i${bits} ${writer.random.shuffle(pair).join(", ")}`,
  );
  writer.emit(64, `select i1 ${test}, i64 ${writer.value(64)}, i64 %phi64`);
  return writer.call(writer.random.pick(EXTREMES), bits, writer.random.shuffle(pair));
};

const product: Idiom = (writer, bits) =>
  writer.emit(bits, `mul i${bits} ${writer.value(bits)}, ${writer.random.pick([7, 23, 25, 41, 66, -38])}`);

const carries: Idiom = (writer, bits) => {
  const factors = [0, 1].map(() => writer.define(`zext i32 ${writer.value(32)} to i64`));
  const whole = writer.define(`mul i64 ${factors.join(", ")}`);
  const upper = writer.define(`lshr i64 ${whole}, ${writer.oneIn(8) ? 31 : 32}`);
  let carry = writer.oneIn(4) ? writer.value(32) : writer.define(`trunc i64 ${upper} to i32`);
  let sum = writer.define(`trunc i64 ${whole} to i32`);
  for (let count = 1 + writer.random.below(3); count > 0; count--) {
    const addends = [sum, writer.value(32)];
    sum = writer.define(`add i32 ${writer.random.shuffle(addends).join(", ")}`);
    const test = writer.define(`icmp ${writer.oneIn(8) ? "ule" : "ult"} i32 ${sum}, ${writer.random.pick(addends)}`);
    carry = writer.define(`add i32 ${carry}, ${writer.define(`zext i1 ${test} to i32`)}`);
    if (writer.oneIn(6)) writer.keep(32, sum);
  }
  writer.observe(32, sum);
  return writer.resize(writer.keep(32, carry), 32, bits);
};

const rotates: Idiom = (writer, bits) => {
  const wide = Math.max(32, bits);
  const value = writer.value(wide);
  const terms = [0, 1, 2].map(() => {
    const amount = String(writer.random.below(wide));
    if (writer.oneIn(5)) return writer.define(`${writer.random.pick(["shl", "lshr"])} i${wide} ${value}, ${amount}`);
    return writer.call(writer.random.pick(["fshl", "fshr"]), wide, [value, value, amount]);
  });
  return writer.resize(
    terms.reduce((sum, term) => writer.define(`xor i${wide} ${sum}, ${term}`)),
    wide,
    bits,
  );
};

const unaligned: Idiom = (writer, bits) => {
  const wide = writer.random.pick([16, 32, 64]);
  const loads = [writer.load(wide, 1), writer.load(wide, writer.random.pick([1, 2]))];
  writer.branch(writer.define(`icmp ${writer.random.pick(["eq", "ne"])} i${wide} ${loads.join(", ")}`));
  return writer.load(bits);
};

const copy: Idiom = (writer, bits) => {
  const name = writer.random.pick(["memcpy", "memmove"]);
  const overlapping = writer.random.shuffle([writer.address("%in", 3), "%in"]);
  const [to, from] = name === "memcpy" ? [writer.address("%out", 3), "%in"] : overlapping;
  writer.lines.push(
    `call void @llvm.${name}.p0.p0.i32(ptr ${to}, ptr ${from}, i32 ${7 + writer.random.below(12)}, i1 false)`,
  );
  return writer.load(bits);
};

const fill: Idiom = (writer, bits) => {
  const alignment = writer.random.pick([1, 1, 2, 4, 8]);
  const length = Math.min(96, 7 * alignment + writer.random.below(12 * alignment));
  writer.lines.push(
    `call void @llvm.memset.p0.i32(ptr align ${alignment} %out, i8 ${writer.operand(8)}, i32 ${length}, i1 false)`,
  );
  return writer.value(bits);
};

/** An unaligned store of logic on unaligned loads, or of a repeated byte. It may overlap what it reads. */
const mixedStore: Idiom = (writer, bits) => {
  const wide = writer.random.pick([16, 32, 64]);
  const mix = (left: string): string => {
    const right = writer.oneIn(2) ? writer.load(wide, 1) : writer.operand(wide);
    if (writer.oneIn(4)) writer.lines.push(`store i8 ${writer.value(8)}, ptr ${writer.address("%in", 5)}`);
    return writer.define(`${writer.random.pick(["xor", "xor", "and", "or", "add"])} i${wide} ${left}, ${right}`);
  };
  const repeat = (): string => {
    const byte = writer.define(`${writer.oneIn(6) ? "sext" : "zext"} i8 ${writer.value(8)} to i${wide}`);
    return writer.define(
      `mul i${wide} ${byte}, ${BigInt.asUintN(wide, 0x0101010101010101n) + (writer.oneIn(6) ? 1n : 0n)}`,
    );
  };
  const first = writer.oneIn(3) ? repeat() : mix(writer.load(wide, 1));
  const value = writer.oneIn(3) ? mix(first) : first;
  writer.lines.push(`store i${wide} ${value}, ptr ${writer.address(writer.random.pick(["%in", "%out"]), 1)}, align 1`);
  return writer.load(bits);
};

const swap: Idiom = (writer, bits) => {
  const wide = writer.random.pick([16, 32, 64, 64]);
  const value = writer.oneIn(2) ? writer.load(wide, writer.random.pick([1, 2])) : writer.value(wide);
  if (writer.oneIn(4)) writer.lines.push(`store i8 ${writer.value(8)}, ptr ${writer.address("%in", 5)}`);
  return writer.resize(writer.call("bswap", wide, [value]), wide, bits);
};

const zeros: Idiom = (writer, bits) => {
  const shift = writer.random.pick(["shl", "lshr", "ashr"]);
  const value = writer.define(`${shift} i${bits} ${writer.value(bits)}, ${writer.random.below(bits)}`);
  const name = writer.random.pick(["ctlz", "cttz"]);
  return writer.emit(bits, `call i${bits} @llvm.${name}.i${bits}(i${bits} ${value}, i1 ${writer.oneIn(2)})`);
};

const extension: Idiom = (writer, bits) => {
  const narrow = writer.random.pick([8, 16, 32]);
  const value = writer.value(narrow);
  const flipped = writer.oneIn(3) ? writer.define(`xor i${narrow} ${value}, ${writer.constant(narrow)}`) : value;
  return writer.resize(flipped, narrow, bits);
};

const arithmetic: Idiom = (writer, bits) => {
  const op = writer.random.pick(["add", "add nsw", "sub", "xor", "and"]);
  return writer.emit(bits, `${op} i${bits} ${writer.value(bits)}, ${writer.operand(bits)}`);
};

const IDIOMS = [
  clamp,
  extreme,
  extreme,
  choice,
  choice,
  search,
  product,
  carries,
  rotates,
  rotates,
  unaligned,
  copy,
  fill,
  mixedStore,
  swap,
  zeros,
  extension,
  arithmetic,
];

/** The function reads and writes `@memory`, which it first fills from its arguments. */
function randomLoop(random: Random, attributes: string): string {
  const writer = new LoopWriter(random);
  const defined = writer.oneIn(2) ? "noundef " : "";
  for (let word = 0; word < WORDS / 3; word++) {
    const mixed = writer.define(`mul i64 %seed, ${BigInt.asIntN(64, writer.oneIn(3) ? 1n : random.bits(64))}`);
    writer.lines.push(`store i64 ${mixed}, ptr ${writer.address("@memory", 8 * word)}`);
  }
  const start = writer.lines.splice(0);
  for (const bits of WIDTHS) writer.keep(bits, `%phi${bits}`);
  const steps = ["%next = getelementptr i8, ptr %in, i32 8", "%turn = add i32 %count, 1"];
  if (writer.oneIn(2)) writer.lines.push(...steps.splice(0));
  for (let count = 1 + random.below(5); count > 0; count--) {
    const bits = random.pick(WIDTHS);
    const result = writer.keep(bits, random.pick(IDIOMS)(writer, bits));
    if (!writer.oneIn(4)) writer.observe(bits, result);
  }
  const phis = WIDTHS.map((bits) => {
    const entering = writer.oneIn(2) ? `%a${bits}` : writer.constant(bits);
    return `%phi${bits} = phi i${bits} [ ${entering}, %entry ], [ ${writer.value(bits)}, %${writer.block} ]`;
  });
  const lines = [
    ...["entry:", ...start, "%out = getelementptr i8, ptr @memory, i32 96", "br label %loop", "loop:", ...phis],
    `%in = phi ptr [ @memory, %entry ], [ %next, %${writer.block} ]`,
    `%count = phi i32 [ 0, %entry ], [ %turn, %${writer.block} ]`,
    ...[...writer.lines.splice(0), ...steps, `%done = icmp eq i32 %turn, ${1 + random.below(4)}`],
    ...["br i1 %done, label %exit, label %loop", "exit:"],
  ];
  for (const bits of WIDTHS) writer.observe(bits, writer.value(bits));
  const parameters = WIDTHS.map((bits) => `i${bits} ${defined}%a${bits}`).join(", ");
  const body = [...lines, ...writer.lines, "ret void"].map((line) => (line.endsWith(":") ? line : `  ${line}`));
  return `@memory = global [${8 * WORDS} x i8] zeroinitializer, align 8
declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
define void @f(i64 ${defined}%seed, ${parameters}) ${attributes} {
${body.join("\n")}
}
`;
}

/** Machines whose loops are shaped in different ways, with their features. */
export const LOOP_MACHINES = [
  ["riscv64", "+m,+d,+zba"],
  ["riscv64", "+m,+zba,+zbb,+zbs,+zicond"],
  ["riscv32", "+m,+zba"],
  ["thumb2", "+mve"],
  ["x86", "+avx2"],
] as const;

export function randomLoops(platform: keyof typeof PLATFORMS, features: string): fc.Arbitrary<string> {
  const seeds = fc.noShrink(fc.noBias(fc.nat()));
  const attributesOf = (seed: number): string => `${seed % 8 === 0 ? "optsize " : ""}"target-features"="${features}"`;
  return seeds.map((seed) => PLATFORMS[platform] + randomLoop(new Random(seed), attributesOf(seed)));
}
