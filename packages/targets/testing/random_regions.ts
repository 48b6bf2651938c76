// Random blocks of the kind that LLVM's vectoriser writes: records are loaded, taken apart, computed on and stored.
import { Random } from "../../verify/interpreter/choices.ts";

/** A vector with one lane for each record. */
interface Value {
  text: string;
  bits: number;
}

/** Records of `fields` elements. */
interface Records {
  pointer: string;
  bits: number;
  fields: number;
  alignment: number;
}

/** The interpreter's objects hold this many bytes after a pointer. */
const MOST_BYTES = 128;

function numbers(type: string, values: number[]): string {
  return `<${values.length} x ${type}> <${values.map((value) => `${type} ${value}`).join(", ")}>`;
}

function count(length: number, at: (index: number) => number): number[] {
  return Array.from({ length }, (_, index) => at(index));
}

class RegionWriter {
  private readonly preheader: string[] = [];
  private readonly lines: string[] = [];
  private readonly values: Value[] = [];
  private readonly lanes: number;
  private readonly random: Random;
  private names = 0;

  constructor(random: Random) {
    this.random = random;
    this.lanes = random.pick([4, 4, 8, 8, 16, 32]);
  }

  write(): string {
    const { random } = this;
    const inputs = ["%a", "%b"].slice(random.below(2)).map((pointer) => this.records(pointer));
    for (const input of inputs) this.values.push(...this.load(input));
    const output = random.below(8) === 0 ? inputs[0] : this.records("%out");
    // Most records get the same computation in each field, as in real code.
    const seed = random.below(1 << 30);
    const isAlike = random.below(3) > 0;
    const depth = random.pick([0, 1, 1, 2, 2, 3]);
    const fields = Array.from({ length: output.fields }, (_, field) =>
      this.resize(this.expression(new Random(isAlike ? seed : seed + field), depth, field), output.bits, false),
    );
    if (fields.length > 1 && random.below(4) === 0)
      fields[random.below(fields.length)] = this.constant(random, output.bits);
    this.store(output, fields);
    const last = this.values[this.values.length - 1];
    if (random.below(6) === 0) this.lines.push(`call void @use(${this.typed(last)})`);
    const alias = random.below(5) > 0 ? "noalias " : "";
    const ending = random.below(4) > 0 ? "br i1 %again, label %body, label %exit" : "br label %exit";
    return `define void @f(ptr ${alias}%out, ptr %a, ptr %b, i8 %s8, i16 %s16, i32 %s32, <${this.lanes} x i32> %v) {
entry:
  ${[...this.preheader, "br label %body"].join("\n  ")}
body:
  %again = phi i1 [ true, %entry ]${ending.includes("again") ? ", [ false, %body ]" : ""}
  ${[...this.lines, ending].join("\n  ")}
exit:
  ret void
}
declare void @use(${this.type(last.bits)})
`;
  }

  private records(pointer: string): Records {
    const { random } = this;
    for (;;) {
      const [bits, fields] = [random.pick([8, 8, 8, 16, 16, 32, 32, 64]), random.pick([1, 1, 2, 2, 3, 4, 4, 6, 8])];
      const alignment = random.below(4) === 0 ? 1 : bits / 8;
      if ((this.lanes * fields * bits) / 8 <= MOST_BYTES) return { pointer, bits, fields, alignment };
    }
  }

  private type(bits: number, lanes = this.lanes): string {
    return `<${lanes} x i${bits}>`;
  }

  private typed({ text, bits }: Value): string {
    return `${this.type(bits)} ${text}`;
  }

  private emit(instruction: string, lines = this.lines): string {
    lines.push(`%t${this.names} = ${instruction}`);
    return `%t${this.names++}`;
  }

  private define(bits: number, instruction: string): Value {
    return { text: this.emit(instruction), bits };
  }

  private addresses({ pointer, bits, fields, alignment }: Records, field: number): string {
    const offsets = numbers(
      "i32",
      count(this.lanes, (lane) => lane * fields + field),
    );
    const addresses = this.emit(`getelementptr i${bits}, ptr ${pointer}, ${offsets}`);
    return `<${this.lanes} x ptr> align ${alignment} ${addresses}, ${this.type(1)} splat (i1 true)`;
  }

  private element({ pointer, bits, alignment }: Records, index: number): string {
    return `ptr ${this.emit(`getelementptr i${bits}, ptr ${pointer}, i32 ${index}`)}, align ${alignment}`;
  }

  /** One that is not known, as in a loop that masks its last turn. */
  private mask(): string {
    return `${this.type(1)} ${this.emit(`icmp sgt ${this.type(32)} %v, zeroinitializer`)}`;
  }

  private load(records: Records): Value[] {
    const { random, lanes } = this;
    const { bits, fields } = records;
    const type = this.type(bits);
    const wanted = count(fields, (field) => field).filter((field) => field === 0 || random.below(6) > 0);
    const form = random.below(6);
    if (form === 0) {
      const gather = `call ${type} @llvm.masked.gather.v${lanes}i${bits}.v${lanes}p0`;
      return wanted.map((field) => this.define(bits, `${gather}(${this.addresses(records, field)}, ${type} poison)`));
    }
    if (form === 3 && fields === 1) {
      const operands = `ptr align ${records.alignment} ${records.pointer}, ${this.mask()}, ${type} zeroinitializer`;
      return [this.define(bits, `call ${type} @llvm.masked.load.v${lanes}i${bits}.p0(${operands})`)];
    }
    if (form === 1 && lanes <= 8) {
      const insert = (vector: string, lane: number, field: number): string => {
        const element = this.emit(`load i${bits}, ${this.element(records, lane * fields + field)}`);
        return this.emit(`insertelement ${type} ${vector}, i${bits} ${element}, i32 ${lane}`);
      };
      const all = count(lanes, (lane) => lane);
      return wanted.map((field) => ({
        bits,
        text: all.reduce((vector, lane) => insert(vector, lane, field), "poison"),
      }));
    }
    const wide = this.type(bits, (lanes - 1) * fields + 1 + (form === 2 ? wanted[wanted.length - 1] : fields - 1));
    const loaded = this.emit(`load ${wide}, ${this.element(records, 0)}`);
    const isReversed = random.below(12) === 0;
    return wanted.map((field) => {
      const mask = count(lanes, (lane) => (isReversed ? lanes - 1 - lane : lane) * fields + field);
      return this.define(bits, `shufflevector ${wide} ${loaded}, ${wide} poison, ${numbers("i32", mask)}`);
    });
  }

  private store(records: Records, values: Value[]): void {
    const { random, lanes } = this;
    const { bits, fields } = records;
    const form = random.below(6);
    const written = [...values.entries()].filter(([field]) => field === 0 || random.below(8) > 0);
    if (form < 2) {
      const scatter = `call void @llvm.masked.scatter.v${lanes}i${bits}.v${lanes}p0`;
      for (const [field, value] of written)
        this.lines.push(`${scatter}(${this.typed(value)}, ${this.addresses(records, field)})`);
    } else if (form === 3 && fields === 1) {
      const operands = `${this.typed(values[0])}, ptr align ${records.alignment} ${records.pointer}, ${this.mask()}`;
      this.lines.push(`call void @llvm.masked.store.v${lanes}i${bits}.p0(${operands})`);
    } else if (form === 2 && lanes <= 8) {
      for (const [field, value] of written) {
        for (let lane = 0; lane < lanes; lane++) {
          const element = this.emit(`extractelement ${this.typed(value)}, i32 ${lane}`);
          this.lines.push(`store i${bits} ${element}, ${this.element(records, lane * fields + field)}`);
        }
      }
    } else {
      const wide = this.type(bits, lanes * fields);
      const joined = values.reduce((vector, value, field) => {
        const spread = count(lanes * fields, (at) => Math.floor(at / fields));
        const wider = this.emit(
          `shufflevector ${this.typed(value)}, ${this.type(bits)} poison, ${numbers("i32", spread)}`,
        );
        const mask = count(lanes * fields, (at) => at + (at % fields === field ? lanes * fields : 0));
        return field === 0
          ? wider
          : this.emit(`shufflevector ${wide} ${vector}, ${wide} ${wider}, ${numbers("i32", mask)}`);
      }, "");
      this.lines.push(`store ${wide} ${joined}, ${this.element(records, 0)}`);
    }
  }

  private splat(bits: number, number: number): Value {
    return { text: `splat (i${bits} ${BigInt.asIntN(bits, BigInt(number))})`, bits };
  }

  private constant(random: Random, bits: number): Value {
    return this.splat(
      bits,
      random.pick([1, 2, 3, 15, 25, 66, -74, 127, 128, 129, 255, 257, 0x7fff, -1, random.below(1 << 16)]),
    );
  }

  private invariant(random: Random): Value {
    const bits = random.pick([8, 8, 16, 32]);
    const one = this.emit(`insertelement ${this.type(bits)} poison, i${bits} %s${bits}, i32 0`, this.preheader);
    const all = `shufflevector ${this.type(bits)} ${one}, ${this.type(bits)} poison, ${this.type(32)} zeroinitializer`;
    return { text: this.emit(all, this.preheader), bits };
  }

  private resize(value: Value, bits: number, isSigned: boolean): Value {
    if (value.bits === bits) return value;
    const op = bits < value.bits ? "trunc" : isSigned ? "sext" : "zext";
    return this.define(bits, `${op} ${this.typed(value)} to ${this.type(bits)}`);
  }

  private binary(op: string, x: Value, y: Value): Value {
    const call = `call ${this.type(x.bits)} @llvm.${op}.v${this.lanes}i${x.bits}(${this.typed(x)}, ${this.typed(y)})`;
    return this.define(x.bits, /min|max|sat/.test(op) ? call : `${op} ${this.typed(x)}, ${y.text}`);
  }

  private throughFloats(random: Random, x: Value, y: Value): Value {
    const type = `<${this.lanes} x float>`;
    const [left, right] = [x, y].map((value) =>
      this.emit(`${random.pick(["sitofp", "uitofp"])} ${this.typed(value)} to ${type}`),
    );
    let value = this.emit(`${random.pick(["fadd", "fsub", "fmul"])} ${type} ${left}, ${right}`);
    value = this.emit(`fmul ${type} ${value}, splat (float ${random.pick(["0.5", "-0.125", "1.5", "-3.0"])})`);
    const bits = random.pick([8, 16, 32]);
    for (const [predicate, bound] of [
      ["ogt", 2 ** (bits - 1) - (bits < 32 ? 1 : 128)],
      ["olt", -(2 ** (bits - 1))],
    ]) {
      if (random.below(4) === 0) continue;
      const limit = `${type} splat (float ${bound}.0)`;
      const exceeds = this.emit(`fcmp ${predicate} ${type} ${value}, ${limit.slice(type.length)}`);
      value = this.emit(`select ${this.type(1)} ${exceeds}, ${limit}, ${type} ${value}`);
    }
    if (random.below(3) > 0) value = this.emit(`call ${type} @llvm.rint.v${this.lanes}f32(${type} ${value})`);
    return this.define(bits, `${random.below(4) > 0 ? "fptosi" : "fptoui"} ${type} ${value} to ${this.type(bits)}`);
  }

  /** `random` decides the operations. `field` only shifts which values they read. */
  private expression(random: Random, depth: number, field: number): Value {
    const { values } = this;
    if (depth <= 0) {
      const kind = random.below(16);
      const index = random.below(64) + (random.below(4) > 0 ? field : 0);
      return kind === 0
        ? this.invariant(random)
        : kind === 1
          ? { text: "%v", bits: 32 }
          : values[index % values.length];
    }
    const bits = random.pick([8, 16, 16, 32, 32, 32, 32, 64]);
    const isSigned = random.below(3) === 0;
    const next = (): Value => this.resize(this.expression(random, depth - 1 - random.below(2), field), bits, isSigned);
    const operand = (): Value =>
      random.below(3) > 0
        ? next()
        : random.below(3) > 0
          ? this.constant(random, bits)
          : this.resize(this.invariant(random), bits, isSigned);
    const number = (value: number): Value => this.splat(bits, value);
    const shift = (x: Value, amount = random.below(bits)): Value =>
      this.binary(random.pick(["lshr", "ashr"]), x, number(amount));
    const bitField = (): Value =>
      this.binary("and", shift(next(), random.below(8)), number(2 ** (1 + random.below(7)) - 1));
    const forms = [
      () =>
        this.binary(random.pick(["add", "sub", "mul", "and", "or", "xor", "add nsw", "mul nuw"]), next(), operand()),
      () =>
        this.binary(
          random.pick(["umin", "umax", "smin", "smax", "uadd.sat", "usub.sat", "sadd.sat", "ssub.sat"]),
          next(),
          operand(),
        ),
      () =>
        this.binary(
          random.pick(["shl", "lshr", "ashr"]),
          next(),
          random.below(2) ? number(random.below(bits)) : this.binary("and", operand(), number(random.pick([3, 7, 15]))),
        ),
      () => shift(this.binary("add", this.binary("add", next(), number(random.below(3))), next()), 1 + random.below(2)),
      () => shift(this.binary("mul", next(), operand()), random.pick([7, 8, 12, 15, 16, 24]) % bits),
      () => {
        const products = Array.from({ length: 2 + random.below(3) }, (_, at) => {
          const factor = this.resize(values[(field + at) % values.length], bits, isSigned);
          return this.binary("mul", factor, random.below(4) > 0 ? this.constant(random, bits) : operand());
        });
        const amount = 1 + random.below(7);
        return shift(
          products.reduce(
            (sum, product) => this.binary(random.pick(["add", "add", "sub"]), sum, product),
            number(2 ** (amount - 1)),
          ),
          amount,
        );
      },
      () => {
        const size = random.pick([8, 8, 16, 10, 5].filter((one) => one < bits));
        const least = random.below(3) > 0 ? 0 : -(2 ** (size - 1));
        const x = random.below(2) ? shift(next(), random.below(8)) : next();
        return this.binary("smin", this.binary("smax", x, number(least)), number(least + 2 ** size - 1));
      },
      () =>
        this.define(
          bits,
          `call ${this.type(bits)} @llvm.abs.v${this.lanes}i${bits}(${this.typed(this.binary("sub", next(), next()))}, i1 false)`,
        ),
      () => {
        const condition = this.emit(
          `icmp ${random.pick(["eq", "ult", "sgt", "uge", "sle"])} ${this.typed(next())}, ${operand().text}`,
        );
        if (random.below(4) === 0) return this.resize({ text: condition, bits: 1 }, bits, isSigned);
        return this.define(
          bits,
          `select ${this.type(1)} ${condition}, ${this.typed(operand())}, ${this.typed(operand())}`,
        );
      },
      () =>
        this.binary(
          "or",
          bitField(),
          this.binary("shl", random.below(2) ? bitField() : next(), number(random.pick([4, 5, 7, 8, 16]) % bits)),
        ),
      () => {
        const [x, size] = [this.binary("and", shift(next(), random.below(4)), number(31)), random.pick([3, 3, 4])];
        return this.binary("or", this.binary("shl", x, number(size)), shift(x, 5 - size));
      },
      () => {
        const operands = [next(), next(), number(random.below(2 * bits))].map((value) => this.typed(value));
        const name = `llvm.${random.pick(["fshl", "fshr"])}.v${this.lanes}i${bits}`;
        return this.define(bits, `call ${this.type(bits)} @${name}(${operands.join(", ")})`);
      },
      () => {
        const x = this.resize(next(), Math.max(16, bits), false);
        return this.define(x.bits, `call ${this.type(x.bits)} @llvm.bswap.v${this.lanes}i${x.bits}(${this.typed(x)})`);
      },
      () => this.binary("udiv", next(), number(random.pick([3, 9, 100, 255]))),
      () => this.throughFloats(random, next(), next()),
    ];
    const value = random.pick(forms)();
    if (random.below(6) === 0 && field === 0) values.push(value);
    return value;
  }
}

/** A module with one function, but no data layout. */
export function randomRegion(seed: number): string {
  return new RegionWriter(new Random(seed)).write();
}
