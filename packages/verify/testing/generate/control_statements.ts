import { Op } from "@dagfold/ir";
import { type FunctionBuilder, returnType, type Statement, type Weighted } from "./builder.ts";
import { condition } from "./scalar_statements.ts";
import { integerType, type Operand, type Type, typed, typeOf } from "./types.ts";

function fill(builder: FunctionBuilder, inner: Statement): void {
  for (let count = builder.random.below(4); count > 0; count--) inner(builder);
}

/** Writes the arms, some of which are bare edges, and joins them in phis. `branch` gets a label for each arm. */
function join(builder: FunctionBuilder, inner: Statement, arms: number, branch: (labels: string[]) => string): void {
  const types = Array.from({ length: builder.random.below(3) }, () => builder.someType("any"));
  const end = builder.freshName("join");
  const direct = builder.oneIn(2) ? builder.random.below(arms) : -1;
  const labels = Array.from({ length: arms }, (_, arm) => (arm === direct ? end : builder.freshName("arm")));
  const edges: { from: string; values: Operand[] }[] = [];
  const leave = () => edges.push({ from: builder.block, values: types.map((type) => builder.value(type, 3)) });
  if (direct >= 0) leave();
  builder.write(branch(labels));
  for (const label of labels.filter((label) => label !== end)) {
    const start = builder.scope.length;
    builder.startBlock(label);
    fill(builder, inner);
    leave();
    builder.closeScope(start, edges[edges.length - 1].values);
    builder.write(`br label %${end}`);
  }
  builder.startBlock(end);
  for (const [index, type] of types.entries()) {
    const incoming = edges.map(({ from, values }) => `[ ${values[index].text}, %${from} ]`);
    builder.emit(type, `phi ${type.text} ${incoming.join(", ")}`);
  }
}

function diamond(builder: FunctionBuilder, inner: Statement): void {
  const tested = typed(condition(builder));
  join(builder, inner, 2, ([taken, other]) => `br ${tested}, label %${taken}, label %${other}`);
}

function multiway(builder: FunctionBuilder, inner: Statement): void {
  const type = typeOf(builder.someType("integer").lane);
  const tested = typed(builder.variable(type));
  const drawn = [0, 1, 2].map(() => builder.constant(type).text);
  const cases = [...new Set(drawn)].filter((text) => text !== "undef" && text !== "poison");
  join(builder, inner, cases.length + 1, ([fallback, ...labels]) => {
    const table = cases.map((text, index) => `${type.text} ${text}, label %${labels[index]}`);
    return `switch ${tested}, label %${fallback} [ ${table.join(" ")} ]`;
  });
}

/** Two values that one operation makes from different inputs. A phi of them tempts the combiner to do it after the phi. */
function twins(builder: FunctionBuilder, type: Type): Operand[] {
  const shared = builder.value(type, 2);
  const op = builder.random.pick([Op.Freeze, Op.Freeze, ...(type.lane.float ? [Op.FMul, Op.FDiv] : [Op.Add, Op.UDiv])]);
  const inputs = [builder.parameter(type), builder.parameter(type)];
  const values = inputs.map((input) =>
    builder.instruction({ op, type, operands: op === Op.Freeze ? [input] : [input, shared] }),
  );
  builder.scope.length -= values.length;
  return values;
}

/** A counted loop that carries one or two values. */
function loop(builder: FunctionBuilder, inner: Statement): void {
  const { random } = builder;
  const [before, head, latch, exit] = [
    builder.block,
    ...["loop", "latch", "exit"].map((name) => builder.freshName(name)),
  ];
  const counter = integerType(Math.max(4, random.pick(builder.palette.integers).bits));
  const types = Array.from({ length: 1 + random.below(2) }, () => builder.someType("any"));
  const starts = types.map((type) => builder.value(type, 2).text);
  const invariants = builder.oneIn(4) ? twins(builder, types[0]) : undefined;
  builder.write(`br label %${head}`);
  builder.startBlock(head);
  const carry = (type: Type, start: string) => {
    const next = `%${builder.freshName("next")}`;
    return { next, phi: builder.emit(type, `phi ${type.text} [ ${start}, %${before} ], [ ${next}, %${latch} ]`) };
  };
  const count = carry(counter, "0");
  const carried = types.map((type, index) => carry(type, starts[index]));
  if (invariants) {
    const [first, later] = invariants;
    builder.observe(
      builder.emit(first.type, `phi ${first.type.text} [ ${first.text}, %${before} ], [ ${later.text}, %${latch} ]`),
    );
  }
  fill(builder, inner);
  builder.write(`br label %${latch}`);
  builder.startBlock(latch);
  for (const { next, phi } of carried) {
    const { type } = phi;
    const integerOps = [Op.Add, Op.Add, Op.Sub, Op.Mul, Op.And, Op.Or, Op.Xor, Op.Shl, Op.LShr, Op.AShr];
    const op = random.pick(type.lane.float ? [Op.FAdd, Op.FMul] : integerOps);
    const operands = [builder.oneIn(4) ? builder.variable(type) : phi, builder.value(type, 2)];
    builder.nameNext(next);
    builder.instruction({ op, type, operands });
  }
  builder.define(`add ${random.pick(["", "nuw ", "nuw nsw "])}${typed(count.phi)}, 1`, count.next);
  const more = builder.define(
    `icmp ${random.pick(["ult", "ne", "slt"])} ${counter.text} ${count.next}, ${1 + random.below(5)}`,
  );
  builder.write(`br i1 ${more}, label %${head}, label %${exit}`);
  builder.startBlock(exit);
}

/** A way out, after which its condition is known. */
function guard(builder: FunctionBuilder): void {
  const labels = [builder.freshName("leave"), builder.freshName("stay")];
  const [taken, other] = builder.oneIn(2) ? labels : labels.toReversed();
  builder.write(`br ${typed(condition(builder))}, label %${taken}, label %${other}`);
  builder.startBlock(labels[0]);
  builder.write(builder.oneIn(6) ? "unreachable" : `ret ${returnType} zeroinitializer`);
  builder.startBlock(labels[1]);
}

function assume(builder: FunctionBuilder): void {
  const operands = [condition(builder)];
  builder.write(builder.intrinsicCall(Op.Assume, { result: "void", operands, overloads: [] }));
}

/** `inner` writes the statements inside arms and loops. */
export function controlStatements(inner: Statement): Weighted {
  return [
    [9, (builder) => diamond(builder, inner)],
    [2, (builder) => multiway(builder, inner)],
    [4, (builder) => loop(builder, inner)],
    [3, guard],
    [2, assume],
  ];
}
