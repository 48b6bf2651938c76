// Random statements in the shapes that the vector combines look for, which general random code seldom has.
import { Op, Predicate } from "@dagfold/ir";
import type { FunctionBuilder, Weighted } from "../../../../verify/testing/generate/builder.ts";
import {
  constantOf,
  integerType,
  type Operand,
  pointerType,
  splatOf,
  type Type,
  typed,
  typeOf,
} from "../../../../verify/testing/generate/types.ts";
import { broadcast } from "../../../../verify/testing/generate/vector_statements.ts";

const INTEGER_OPS = [
  Op.Add,
  Op.Sub,
  Op.Mul,
  Op.UDiv,
  Op.SDiv,
  Op.URem,
  Op.SRem,
  Op.Shl,
  Op.LShr,
  Op.AShr,
  Op.And,
  Op.Or,
  Op.Xor,
  Op.UMin,
  Op.SMax,
  Op.UAddSat,
];
const ASSOCIATIVE_OPS = [Op.Add, Op.Mul, Op.And, Op.Or, Op.Xor, Op.UMin, Op.SMax];
const FLOAT_OPS = [Op.FAdd, Op.FSub, Op.FMul, Op.FDiv];

function someMask(
  builder: FunctionBuilder,
  { lanes }: Type,
  { sources = 1, holes = ["poison", "undef"] } = {},
): Operand {
  const { random } = builder;
  const start = random.below(lanes);
  const pick = random.pick<(lane: number) => number>([
    () => random.below(sources * lanes),
    () => start,
    (lane) => (lane + start) % lanes,
    (lane) => (lane % lanes) + lanes * random.below(sources),
  ]);
  const hole = builder.oneIn(3) ? random.pick(holes) : undefined;
  const length = random.pick([lanes, lanes, lanes, Math.ceil(lanes / 2), Math.min(2 * lanes, 16)]);
  return constantOf(integerType(32, length), (lane) => (hole && builder.oneIn(3) ? hole : String(pick(lane))));
}

function shuffle(builder: FunctionBuilder, [first, second]: Operand[], mask: Operand): Operand {
  const operands = [first, second ?? { type: first.type, text: builder.oneIn(4) ? "undef" : "poison" }, mask];
  return builder.instruction({ op: Op.ShuffleVector, type: typeOf(first.type.lane, mask.type.lanes), operands });
}

function extract(builder: FunctionBuilder, vector: Operand, lane: number): Operand {
  const operands = [vector, splatOf(integerType(32), lane)];
  return builder.instruction({ op: Op.ExtractElement, type: typeOf(vector.type.lane), operands });
}

function insert(builder: FunctionBuilder, [vector, scalar]: Operand[], lane: number): Operand {
  return builder.instruction({
    op: Op.InsertElement,
    type: vector.type,
    operands: [vector, scalar, splatOf(integerType(32), lane)],
  });
}

/** Picks one lane-wise operation, which can then be applied several times. */
function someOperation(builder: FunctionBuilder, { lane }: Type): (left: Operand, right: Operand) => Operand {
  const kind = builder.random.below(8);
  const op = builder.random.pick(lane.float ? FLOAT_OPS : INTEGER_OPS);
  const overflow = builder.random.pick([Op.UAddWithOverflow, Op.USubWithOverflow, Op.SMulWithOverflow]);
  const members = builder.random.pick([[0], [1], [1, 0]]);
  const predicate = builder.random.pick([Predicate.Eq, Predicate.Ult, Predicate.Ugt]);
  return (left, right) => {
    const { lanes } = left.type;
    const operands = [left, right];
    if (kind === 0) {
      return builder.instruction({
        op: lane.float ? Op.FCmp : Op.ICmp,
        type: integerType(1, lanes),
        operands,
        predicate,
      });
    }
    if (kind === 1) {
      const condition = builder.value(integerType(1, builder.oneIn(2) ? lanes : 0));
      return builder.instruction({ op: Op.Select, type: left.type, operands: [condition, ...operands] });
    }
    if (kind === 3 && !lane.float)
      return builder.pair(overflow, { operands, second: integerType(1, lanes), members })[0];
    if (kind > 2 || lane.float) return builder.instruction({ op, type: left.type, operands });
    return builder.instruction({ op: Op.SExt, type: integerType(2 * lane.bits, lanes), operands: [left] });
  };
}

function shuffleOfOperations(builder: FunctionBuilder): void {
  const type = builder.someType("any", true);
  const operation = someOperation(builder, type);
  const shared = builder.variable(type);
  const apply = (chosen = operation) =>
    chosen(builder.oneIn(2) ? shared : builder.variable(type), builder.value(type, 2));
  const first = apply();
  const second = builder.oneIn(4) ? shared : apply(builder.oneIn(3) ? someOperation(builder, type) : operation);
  const sources = second.type.text === first.type.text ? [first, second] : [first];
  shuffle(builder, sources, someMask(builder, type, { sources: 2 }));
}

function shuffleOfRelatives(builder: FunctionBuilder): void {
  const type = builder.someType("integer", true);
  const value = builder.variable(type);
  const ops = builder.random.pick([
    [Op.Shl, Op.Mul],
    [Op.Or, Op.Add],
    [Op.Sub, Op.Mul],
  ]);
  const sources = ops.map((op) =>
    builder.instruction({
      op,
      type,
      operands: op === Op.Sub ? [splatOf(type, 0), value] : [value, builder.constant(type)],
    }),
  );
  shuffle(builder, builder.oneIn(2) ? sources : sources.reverse(), someMask(builder, type, { sources: 2 }));
}

function operationOnShuffles(builder: FunctionBuilder): void {
  const type = builder.someType("any", true);
  const mask = someMask(builder, type);
  const left = shuffle(builder, [builder.variable(type)], mask);
  const right = builder.oneIn(2) ? builder.value(left.type, 2) : shuffle(builder, [builder.variable(type)], mask);
  const operation = someOperation(builder, type);
  if (builder.oneIn(3)) operation(right, left);
  else operation(left, right);
}

function operationOnBlends(builder: FunctionBuilder): void {
  const type = builder.someType("any", true);
  const sources = [builder.variable(type), builder.variable(type)];
  const mask = someMask(builder, type, { sources: 2 });
  someOperation(builder, type)(shuffle(builder, sources, mask), shuffle(builder, sources.reverse(), mask));
}

function operationOnScalars(builder: FunctionBuilder): void {
  const type = builder.someType("any", true);
  const lane = builder.random.below(type.lanes);
  const scalar = () => builder.variable(typeOf(type.lane));
  const operand = builder.random.pick([
    () => broadcast(builder, scalar(), type.lanes),
    () => insert(builder, [builder.constant(type), scalar()], lane),
    () => extract(builder, builder.variable(type), lane),
  ]);
  const left = operand();
  someOperation(builder, type)(left, builder.oneIn(4) ? builder.constant(left.type) : operand());
}

function chainOfSplats(builder: FunctionBuilder): void {
  const type = builder.someType("integer", true);
  const op = builder.random.pick(ASSOCIATIVE_OPS);
  const mask = constantOf(integerType(32, type.lanes), () => "0");
  const link = () => {
    if (builder.oneIn(3)) return builder.parameter(type);
    if (builder.oneIn(4)) return broadcast(builder, builder.variable(typeOf(type.lane)), type.lanes);
    return shuffle(builder, [builder.parameter(type)], mask);
  };
  const tree = (depth: number): Operand =>
    depth === 0
      ? link()
      : builder.instruction({ op, type, operands: [tree(depth - 1), tree(builder.random.below(depth))] });
  tree(2);
}

function insertsOfOperations(builder: FunctionBuilder): void {
  const type = builder.someType("any", true);
  const operation = someOperation(builder, type);
  const sources = [builder.variable(type), builder.value(type)];
  let vector: Operand | undefined;
  for (let lane = builder.oneIn(3) ? type.lanes - 1 : 0; lane < Math.min(type.lanes, 4); lane++) {
    const scalar = operation(extract(builder, sources[0], lane), extract(builder, sources[1], lane));
    vector = insert(builder, [vector ?? builder.value(typeOf(scalar.type.lane, type.lanes), 2), scalar], lane);
  }
}

function shuffleBetweenBitcasts(builder: FunctionBuilder): void {
  const { random } = builder;
  const [bits, total] = [random.pick([2, 4, 8]), random.pick([4, 6, 8])];
  const someShape = () => {
    const lanes = random.pick([1, 2, 3, 4, 6, 8].filter((count) => total % count === 0));
    return integerType((bits * total) / lanes, lanes);
  };
  const cast = (value: Operand, type: Type) => builder.instruction({ op: Op.BitCast, type, operands: [value] });
  let value = builder.value(builder.oneIn(4) ? integerType(bits * total) : someShape(), 8);
  for (let count = 1 + random.below(3); count > 0; count--) {
    value = cast(value, someShape());
    const { lanes } = value.type;
    const [start, run] = [random.below(2 * lanes), random.pick([1, 2, 4])];
    const entry = (lane: number) => String((lane + run * start) % (2 * lanes));
    const mask = constantOf(integerType(32, lanes), (lane) =>
      builder.oneIn(8) ? random.pick(["poison", "undef"]) : entry(lane),
    );
    value = shuffle(builder, [value, builder.oneIn(2) ? value : cast(builder.value(someShape()), value.type)], mask);
  }
  if (builder.oneIn(3)) extract(builder, value, random.below(value.type.lanes));
  else cast(value, builder.oneIn(4) ? integerType(bits * total) : someShape());
}

function insertsOfBits(builder: FunctionBuilder): void {
  const whole = builder.variable(integerType(16));
  const isReversed = builder.oneIn(2);
  let vector = builder.value(integerType(8, 2), 2);
  for (const lane of [0, 1]) {
    const amount = splatOf(whole.type, 8 * (isReversed ? 1 - lane : lane));
    const shifted = builder.instruction({ op: Op.LShr, type: whole.type, operands: [whole, amount] });
    vector = insert(
      builder,
      [vector, builder.instruction({ op: Op.Trunc, type: integerType(8), operands: [shifted] })],
      lane,
    );
  }
}

function reductions(builder: FunctionBuilder): void {
  const type = builder.someType("integer", true);
  const scalar = typeOf(type.lane);
  const [op, step] = builder.random.pick([
    [Op.ReduceAdd, Op.Add],
    [Op.ReduceAdd, Op.Sub],
    [Op.ReduceMul, Op.Mul],
    [Op.ReduceXor, Op.Xor],
    [Op.ReduceOr, Op.Or],
    [Op.ReduceSMin, Op.SMin],
    [Op.ReduceUMax, Op.SMax],
  ]);
  const reduce = () => {
    const vector = builder.oneIn(2)
      ? builder.value(type)
      : shuffle(builder, [builder.variable(type)], someMask(builder, type));
    return builder.instruction({ op, type: scalar, operands: [vector] });
  };
  builder.instruction({ op: step, type: scalar, operands: [reduce(), reduce()] });
}

function maskedAccess(builder: FunctionBuilder): void {
  const type = integerType(8, builder.someType("any", true).lanes);
  const maskType = integerType(1, type.lanes);
  const mask = builder.oneIn(2) ? builder.variable(maskType) : constantOf(maskType, () => String(!builder.oneIn(3)));
  const address = builder.parameter(pointerType());
  if (builder.oneIn(3)) {
    const addresses = broadcast(builder, address, type.lanes);
    const name = `@llvm.masked.scatter.v${type.lanes}i8.v${type.lanes}p0`;
    builder.declarations.add(`declare void ${name}(${type.text}, ${addresses.type.text}, ${maskType.text})`);
    builder.write(
      `call void ${name}(${typed(builder.value(type))}, ${addresses.type.text} align 1 ${addresses.text}, ${typed(mask)})`,
    );
    return;
  }
  const name = `@llvm.masked.load.v${type.lanes}i8.p0`;
  builder.declarations.add(`declare ${type.text} ${name}(ptr, ${maskType.text}, ${type.text})`);
  const other = builder.value(type);
  const narrower = () =>
    builder.instruction({ op: Op.And, type: maskType, operands: [mask, builder.variable(maskType)] });
  const enabled = builder.oneIn(3) ? narrower() : mask;
  const loaded = builder.emit(
    type,
    `call ${type.text} ${name}(ptr align 1 ${address.text}, ${typed(enabled)}, ${typed(builder.oneIn(3) ? other : builder.value(type, 2))})`,
  );
  const inverse = () => builder.instruction({ op: Op.Xor, type: maskType, operands: [mask, splatOf(maskType, 1)] });
  const arms = builder.oneIn(2) ? [loaded, other] : [other, loaded];
  builder.instruction({ op: Op.Select, type, operands: [builder.oneIn(2) ? mask : inverse(), ...arms] });
}

function variableIndex(builder: FunctionBuilder): void {
  const type = builder.someType("integer", true);
  const index = builder.variable(integerType(3));
  const scalar = builder.variable(typeOf(type.lane));
  if (builder.oneIn(2)) {
    const right = builder.oneIn(2) ? broadcast(builder, scalar, type.lanes) : builder.value(type, 2);
    const vector = someOperation(builder, type)(builder.variable(type), right);
    builder.instruction({ op: Op.ExtractElement, type: typeOf(vector.type.lane), operands: [vector, index] });
    return;
  }
  const [vector, lane] = [builder.variable(type), scalar].map((value) =>
    builder.instruction({ op: Op.ZExt, type: integerType(type.lane.bits + 1, value.type.lanes), operands: [value] }),
  );
  builder.instruction({ op: Op.InsertElement, type: vector.type, operands: [vector, lane, index] });
}

function packedVector(builder: FunctionBuilder): void {
  const { random } = builder;
  const type = integerType(random.pick([1, 8]), random.pick([2, 3, 4]));
  const value = builder.variable(type);
  const reversal = constantOf(integerType(32, type.lanes), (lane) =>
    builder.oneIn(8) ? "poison" : String(type.lanes - 1 - lane),
  );
  const vector = random.pick([
    () => shuffle(builder, [value], reversal),
    () => builder.instruction({ op: Op.Xor, type, operands: [value, splatOf(type, -1)] }),
    () =>
      builder.instruction({ op: random.pick([Op.ZExt, Op.SExt]), type: integerType(9, type.lanes), operands: [value] }),
  ])();
  const whole = integerType(vector.type.lane.bits * type.lanes);
  const packed = builder.instruction({ op: Op.BitCast, type: whole, operands: [vector] });
  const operands = [packed, splatOf(whole, random.pick([0, 0, 1, -1]))];
  builder.instruction({
    op: Op.ICmp,
    type: integerType(1),
    operands,
    predicate: random.pick([Predicate.Eq, Predicate.Ne]),
  });
}

function accessOfLanes(builder: FunctionBuilder): void {
  const { random } = builder;
  const type = integerType(random.pick([4, 8, 16, 24]), random.pick([2, 3, 4]));
  const address = builder.variable(pointerType());
  const store = (value: Operand) => builder.write(`store ${typed(value)}, ${typed(address)}, align 1`);
  const pack = (value: Operand) =>
    builder.instruction({ op: Op.BitCast, type: integerType(type.lane.bits * type.lanes), operands: [value] });
  const load = () => builder.emit(type, `load ${type.text}, ${typed(address)}, align 1`);
  random.pick([
    () => pack(load()),
    () => extract(builder, load(), random.below(type.lanes)),
    () => store(pack(builder.variable(type))),
    () => {
      const changed = insert(builder, [load(), builder.variable(typeOf(type.lane))], random.below(type.lanes));
      if (builder.oneIn(3)) store(builder.constant(type));
      store(changed);
    },
  ])();
}

function loopOfOneLane(builder: FunctionBuilder): void {
  const type = builder.someType("integer", true);
  const [start, increment] = [builder.value(type, 2), builder.value(type, 2)];
  const [entry, loop, exit] = [builder.block, builder.freshName("loop"), builder.freshName("exit")];
  const [next, count] = [`%${loop}.next`, `%${loop}.count`];
  builder.write(`br label %${loop}`);
  builder.startBlock(loop);
  const round = builder.define(`phi i8 [ 0, %${entry} ], [ ${count}, %${loop} ]`);
  const carried = {
    type,
    text: builder.define(`phi ${type.text} [ ${start.text}, %${entry} ], [ ${next}, %${loop} ]`),
  };
  builder.observe(extract(builder, carried, builder.random.below(type.lanes)));
  builder.define(
    `${builder.random.pick(["add nsw", "sub", "mul", "udiv"])} ${typed(carried)}, ${increment.text}`,
    next,
  );
  builder.define(`add i8 ${round}, 1`, count);
  builder.write(`br i1 ${builder.define(`icmp ult i8 ${count}, 3`)}, label %${loop}, label %${exit}`);
  builder.startBlock(exit);
}

export const laneStatements: Weighted = [
  [24, shuffleOfOperations],
  [6, shuffleOfRelatives],
  [20, operationOnShuffles],
  [4, operationOnBlends],
  [16, operationOnScalars],
  [6, chainOfSplats],
  [6, insertsOfOperations],
  [14, shuffleBetweenBitcasts],
  [2, insertsOfBits],
  [8, reductions],
  [8, maskedAccess],
  [6, variableIndex],
  [6, packedVector],
  [8, accessOfLanes],
  [4, loopOfOneLane],
];
