// The same value computed twice under different promises, which tempts the combiner to merge the two.

import { flagKeywords, isCommutativeOp, Op } from "@dagfold/ir";
import type { FunctionBuilder, Weighted } from "./builder.ts";
import { someAttributes } from "./promises.ts";
import { mangle, type Operand, type Type } from "./types.ts";

/** An earlier instruction with fresh flags and attributes, and its operands exchanged if it allows that. */
function repeatInstruction(builder: FunctionBuilder): void {
  const earlier = builder.scope.flatMap((value) => builder.instructions.get(value) ?? []).slice(-3);
  if (earlier.length === 0) return;
  const { op, type, operands, predicate } = builder.random.pick(earlier);
  const [first, second, ...rest] = operands;
  const isSwapped = isCommutativeOp(op) && builder.oneIn(2);
  builder.instruction({ op, type, predicate, operands: isSwapped ? [second, first, ...rest] : operands });
}

/** The attributes stay in their places while the operands change theirs. */
function exchangeUnderAttributes(builder: FunctionBuilder): void {
  const type = builder.someType("any");
  const op = builder.random.pick(type.lane.float ? [Op.Minimum, Op.Maximum] : [Op.UMax, Op.SMin, Op.UAddSat]);
  const attributes = [0, 1].map(() => someAttributes(builder, type, 2));
  const operands = [builder.value(type), builder.variable(type)];
  for (const order of [operands, operands.toReversed()]) {
    const call = builder.intrinsicCall(op, { result: type.text, operands: order, overloads: [type], attributes });
    builder.emit(type, call);
  }
}

function callPure(builder: FunctionBuilder, type: Type, argument: Operand): void {
  const callee = `${type.text} @pure.${mangle(type)}`;
  builder.declarations.add(`declare ${callee}(${type.text}) nounwind willreturn memory(none)`);
  const keywords = flagKeywords(Op.Call, builder.someFlags(Op.Select, type)).join(" ");
  const [result, parameter] = [0, 1].map(() => someAttributes(builder, type, 6));
  builder.emit(type, `call ${keywords} ${result}${callee}(${type.text} ${parameter}${argument.text})`);
}

function callTwice(builder: FunctionBuilder): void {
  const type = builder.someType("any");
  const argument = builder.variable(type);
  callPure(builder, type, argument);
  callPure(builder, type, argument);
}

export const repeatStatements: Weighted = [
  [4, repeatInstruction],
  [1, exchangeUnderAttributes],
  [1, callTwice],
];
