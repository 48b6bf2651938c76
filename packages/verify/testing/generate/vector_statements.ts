import { Family, Op, opsIn } from "@dagfold/ir";
import type { FunctionBuilder, Weighted } from "./builder.ts";
import { constantOf, integerType, type Operand, splatOf, type Type, typeOf } from "./types.ts";

/** Mostly a constant that is in range. */
function laneIndex(builder: FunctionBuilder, { lanes }: Type): Operand {
  const type = integerType(builder.random.pick([32, 32, 64, 8]));
  if (builder.oneIn(8)) return builder.variable(builder.oneIn(2) ? type : integerType(2));
  return splatOf(type, builder.random.below(builder.oneIn(16) ? lanes + 2 : lanes));
}

function baseVector(builder: FunctionBuilder, type: Type): Operand {
  return builder.oneIn(3) ? { type, text: builder.random.pick(["poison", "poison", "undef"]) } : builder.value(type);
}

function shuffle(builder: FunctionBuilder): void {
  const { random } = builder;
  const type = builder.someType("any", true);
  const from = type.lanes;
  const lengths = [from, from, from, Math.ceil(from / 2), Math.min(from * 2, 32), builder.someType("any", true).lanes];
  const start = random.below(2 * from);
  const source = random.pick<(lane: number) => number>([
    () => random.below(2 * from),
    () => random.below(from),
    () => start % from,
    (lane) => lane + start,
    (lane) => lane + from * random.below(2),
    (lane) => from - 1 - (lane % from),
    (lane) => 2 * lane + (start & 1),
    (lane) => (lane >> 1) + (lane & 1) * from,
    (lane) => lane ^ 1,
  ]);
  const hasHoles = builder.oneIn(3);
  const mask = constantOf(integerType(32, random.pick(lengths)), (lane) =>
    hasHoles && builder.oneIn(4) ? "poison" : String(source(lane) % (2 * from)),
  );
  const operands = [builder.value(type, 10), baseVector(builder, type), mask];
  builder.instruction({ op: Op.ShuffleVector, type: typeOf(type.lane, mask.type.lanes), operands });
}

function extract(builder: FunctionBuilder, type = builder.someType("any", true)): Operand {
  const operands = [builder.value(type, 10), laneIndex(builder, type)];
  return builder.instruction({ op: Op.ExtractElement, type: typeOf(type.lane), operands });
}

function insert(builder: FunctionBuilder): void {
  const type = builder.someType("any", true);
  let vector = baseVector(builder, type);
  for (let count = builder.random.pick([1, 1, 2, Math.min(type.lanes, 4)]); count > 0; count--) {
    const lane = builder.oneIn(2) ? extract(builder, type) : builder.value(typeOf(type.lane));
    vector = builder.instruction({ op: Op.InsertElement, type, operands: [vector, lane, laneIndex(builder, type)] });
  }
}

/** A scalar in every lane. */
export function broadcast(builder: FunctionBuilder, scalar: Operand, lanes: number): Operand {
  const type = typeOf(scalar.type.lane, lanes);
  const poison = { type, text: "poison" };
  const operands = [poison, scalar, splatOf(integerType(64), 0)];
  const first = builder.instruction({ op: Op.InsertElement, type, operands });
  const mask = { type: integerType(32, lanes), text: "zeroinitializer" };
  return builder.instruction({ op: Op.ShuffleVector, type, operands: [first, poison, mask] });
}

function splat(builder: FunctionBuilder): void {
  const { lane, lanes } = builder.someType("any", true);
  broadcast(builder, builder.variable(typeOf(lane)), lanes);
}

function changeLanes(builder: FunctionBuilder): void {
  const from = builder.someType("any", !builder.oneIn(4));
  const lanes = from.lanes || 1;
  const total = from.lane.bits * lanes;
  const counts = [1, lanes / 2, lanes / 4, lanes * 2, lanes * 4, ...builder.palette.laneCounts];
  const count = builder.random.pick(counts.filter((count) => count % 1 === 0 && count <= 32 && total % count === 0));
  const type = integerType(total / count, count === 1 && !builder.oneIn(4) ? 0 : count);
  if (type.lane.bits <= 512) builder.instruction({ op: Op.BitCast, type, operands: [builder.value(from, 10)] });
}

function reduce(builder: FunctionBuilder): void {
  const vector = builder.value(builder.someType("any", true), 10);
  const type = typeOf(vector.type.lane);
  const ops = type.lane.float ? opsIn(Family.FloatReduction) : opsIn(Family.IntegerReduction);
  const op = builder.random.pick(ops);
  const start = op === Op.ReduceFAdd || op === Op.ReduceFMul ? [builder.value(type, 2)] : [];
  builder.instruction({ op, type, operands: [...start, vector] });
}

function reverse(builder: FunctionBuilder): void {
  const type = builder.someType("any", true);
  builder.instruction({ op: Op.VectorReverse, type, operands: [builder.variable(type)] });
}

export const vectorStatements: Weighted = [
  [26, shuffle],
  [8, (builder) => extract(builder)],
  [10, insert],
  [6, splat],
  [8, changeLanes],
  [3, reduce],
  [1, reverse],
];
