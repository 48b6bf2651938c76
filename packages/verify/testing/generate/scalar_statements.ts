// Lane-wise statements. They are on vectors where the palette has any.

import { Family, hasProperty, Is, Op, opsIn, Predicate } from "@dagfold/ir";
import { integerShape, type Shape } from "../../interpreter/shape.ts";
import type { FunctionBuilder, Weighted } from "./builder.ts";
import { constantOf, integerType, laneText, type Operand, splatOf, type Type, typeOf } from "./types.ts";

const { Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge } = Predicate;
const predicates = [Eq, Ne, Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge];

/** An operation whose operands and result have one type. The last operand is often a constant. */
function uniform(kind: "integer" | "float", ops: Op[], arity: number) {
  return (builder: FunctionBuilder) => {
    const type = builder.someType(kind);
    const operands = Array.from({ length: arity }, (_, index) => builder.value(type, index > 0 ? 2 : 10));
    builder.instruction({ op: builder.random.pick(ops), type, operands });
  };
}

export function compare(builder: FunctionBuilder, type: Type): Operand {
  const operands = [builder.value(type, 12), builder.value(type, 2)];
  const op = type.lane.float ? Op.FCmp : Op.ICmp;
  const predicate = type.lane.float ? builder.random.below(16) : builder.random.pick(predicates);
  const flags = builder.oneIn(3) ? undefined : 0;
  return builder.instruction({ op, type: integerType(1, type.lanes), operands, predicate, flags });
}

/** An `i1` or a vector of them: an earlier one, or a new compare. */
export function condition(builder: FunctionBuilder, lanes = 0): Operand {
  if (builder.oneIn(3)) return builder.value(integerType(1, lanes), 12);
  return compare(builder, typeOf(builder.someType("any").lane, lanes));
}

function shift(builder: FunctionBuilder): void {
  const { random } = builder;
  const type = builder.someType("integer");
  const inRange = () => laneText(BigInt(random.below(type.lane.bits)), type.lane);
  const splat = builder.oneIn(4) ? undefined : inRange();
  const amount = builder.oneIn(3) ? builder.value(type) : constantOf(type, () => splat ?? inRange());
  const op = builder.oneIn(16) ? random.pick([Op.UShlSat, Op.SShlSat]) : random.pick(opsIn(Family.Shift));
  builder.instruction({ op, type, operands: [builder.value(type, 6), amount] });
}

function select(builder: FunctionBuilder): void {
  const type = builder.someType("any");
  const chosen = condition(builder, builder.oneIn(4) ? 0 : type.lanes);
  builder.instruction({ op: Op.Select, type, operands: [chosen, builder.value(type, 3), builder.value(type, 3)] });
}

/** Extends or truncates to `lane`, which is of the same class. */
export function resize(builder: FunctionBuilder, value: Operand, lane: Shape): Operand {
  const from = value.type.lane;
  if (from.bits === lane.bits) return value;
  const widening = lane.float ? Op.FPExt : builder.random.pick([Op.ZExt, Op.SExt]);
  const op = from.bits < lane.bits ? widening : lane.float ? Op.FPTrunc : Op.Trunc;
  return builder.instruction({ op, type: typeOf(lane, value.type.lanes), operands: [value] });
}

function bitCount(builder: FunctionBuilder): void {
  const type = builder.someType("integer");
  const op = builder.random.pick(
    [Op.Abs, ...opsIn(Family.BitCount), Op.BSwap, Op.BitReverse].filter(
      (op) => op !== Op.BSwap || type.lane.bits % 16 === 0,
    ),
  );
  const poisonFlag = hasProperty(op, Is.MaybePoison) ? [splatOf(integerType(1), builder.random.below(2))] : [];
  builder.instruction({ op, type, operands: [builder.value(type, 10), ...poisonFlag] });
}

function withOverflow(builder: FunctionBuilder): void {
  const type = builder.someType("integer");
  builder.pair(builder.random.pick(opsIn(Family.Overflow)), {
    operands: [builder.value(type, 6), builder.value(type, 2)],
    second: integerType(1, type.lanes),
    members: builder.random.pick([[0], [1], [0, 1]]),
  });
}

function threeWayCompare(builder: FunctionBuilder): void {
  const type = builder.someType("integer");
  const result = integerType(Math.max(2, builder.random.pick(builder.palette.integers).bits), type.lanes);
  const operands = [builder.value(type), builder.value(type)];
  builder.instruction({ op: builder.random.pick([Op.UCmp, Op.SCmp]), type: result, operands });
}

function freeze(builder: FunctionBuilder): void {
  const type = builder.someType("any");
  builder.instruction({ op: Op.Freeze, type, operands: [builder.value(type, 10)] });
}

function aggregate(builder: FunctionBuilder): void {
  const types = [builder.someType("any"), builder.someType("any")];
  const struct = `{ ${types[0].text}, ${types[1].text} }`;
  let whole = builder.random.pick(["poison", "undef", "zeroinitializer"]);
  for (let count = 1 + builder.random.below(3); count > 0; count--) {
    const index = builder.random.below(2);
    whole = builder.define(
      `insertvalue ${struct} ${whole}, ${types[index].text} ${builder.value(types[index]).text}, ${index}`,
    );
  }
  const index = builder.random.below(2);
  builder.emit(types[index], `extractvalue ${struct} ${whole}, ${index}`);
}

function resizing(kind: "integer" | "float") {
  return (builder: FunctionBuilder) => {
    const lane = builder.random.pick(kind === "integer" ? builder.palette.integers : builder.palette.floats);
    resize(builder, builder.value(builder.someType(kind), 12), lane);
  };
}

export const integerStatements: Weighted = [
  [24, uniform("integer", [Op.Add, Op.Add, Op.Sub, Op.Mul, Op.And, Op.And, Op.Or, Op.Xor], 2)],
  [2, uniform("integer", opsIn(Family.Division), 2)],
  [4, uniform("integer", opsIn(Family.MinMax | Family.Saturating), 2)],
  [1, uniform("integer", [Op.FShl, Op.FShr], 3)],
  [9, shift],
  [8, resizing("integer")],
  [7, (builder) => compare(builder, builder.someType("integer"))],
  [5, select],
  [2, bitCount],
  [1, withOverflow],
  [1, threeWayCompare],
  [1, freeze],
  [1, aggregate],
];

function convert(builder: FunctionBuilder): void {
  const float = builder.someType("float");
  const isBitCast = builder.oneIn(3);
  const lane = isBitCast ? integerShape(float.lane.bits) : builder.random.pick(builder.palette.integers);
  const integer = typeOf(lane, float.lanes);
  const [from, type, ops] = builder.oneIn(2)
    ? [float, integer, [Op.FPToUI, Op.FPToSI, Op.FPToUISat, Op.FPToSISat]]
    : [integer, float, [Op.UIToFP, Op.SIToFP]];
  builder.instruction({ op: isBitCast ? Op.BitCast : builder.random.pick(ops), type, operands: [builder.value(from)] });
}

function classTest(builder: FunctionBuilder): void {
  const type = builder.someType("float");
  const mask = splatOf(integerType(32), builder.random.pick([3, 96, 516, 504, builder.random.below(1024)]));
  builder.instruction({ op: Op.IsFPClass, type: integerType(1, type.lanes), operands: [builder.value(type), mask] });
}

export const floatStatements: Weighted = [
  [16, uniform("float", [Op.FAdd, Op.FSub, Op.FMul, Op.FDiv, ...opsIn(Family.FloatBinary)], 2)],
  [6, uniform("float", [Op.FNeg, Op.FNeg, Op.FAbs], 1)],
  [3, uniform("float", [Op.Sqrt, ...opsIn(Family.Rounding), Op.Canonicalize], 1)],
  [4, uniform("float", [Op.CopySign, ...opsIn(Family.FloatMinMax)], 2)],
  [1, uniform("float", [Op.Fma, Op.FMulAdd], 3)],
  [5, (builder) => compare(builder, builder.someType("float"))],
  [3, resizing("float")],
  [6, convert],
  [3, select],
  [1, classTest],
];
