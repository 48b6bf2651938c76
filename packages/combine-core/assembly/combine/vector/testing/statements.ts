// Random statements in the shapes that the vector combines look for, which general random code seldom has.
import { Op } from "@dagfold/ir";
import type { FunctionBuilder, Weighted } from "../../../../../verify/testing/generate/builder.ts";
import {
  constantOf,
  integerType,
  type Operand,
  splatOf,
  typeOf,
} from "../../../../../verify/testing/generate/types.ts";
import { broadcast } from "../../../../../verify/testing/generate/vector_statements.ts";

import { extract, insert, shuffle, someMask, someOperation } from "./instructions.ts";
import { storageStatements } from "./storage_statements.ts";

const ASSOCIATIVE_OPS = [Op.Add, Op.Mul, Op.And, Op.Or, Op.Xor, Op.UMin, Op.SMax];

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

function reductions(builder: FunctionBuilder): void {
  const type = builder.someType("integer", true);
  const isExtended = builder.oneIn(3);
  const scalar = integerType(type.lane.bits + (isExtended ? 2 : 0));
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
    if (!isExtended) return builder.instruction({ op, type: scalar, operands: [vector] });
    const extended = builder.instruction({
      op: Op.SExt,
      type: typeOf(scalar.lane, vector.type.lanes),
      operands: [vector],
    });
    return builder.instruction({ op, type: scalar, operands: [extended] });
  };
  builder.instruction({ op: step, type: scalar, operands: [reduce(), reduce()] });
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

function reversals(builder: FunctionBuilder): void {
  const type = builder.someType("any", true);
  const reverse = (value: Operand) =>
    builder.instruction({ op: Op.VectorReverse, type: value.type, operands: [value] });
  const operand = () =>
    builder.oneIn(3)
      ? broadcast(builder, builder.variable(typeOf(type.lane)), type.lanes)
      : reverse(builder.variable(type));
  reverse(builder.oneIn(3) ? operand() : someOperation(builder, type)(operand(), operand()));
}

export const laneStatements: Weighted = [
  [24, shuffleOfOperations],
  [6, shuffleOfRelatives],
  [20, operationOnShuffles],
  [4, operationOnBlends],
  [16, operationOnScalars],
  [6, chainOfSplats],
  [6, insertsOfOperations],
  [8, reductions],
  [6, variableIndex],
  [6, reversals],
  ...storageStatements,
];
