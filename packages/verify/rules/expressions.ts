// The constant expressions and conditions of a rule, as terms.
import type { Expression, Fact, Operator } from "@dagfold/combine-core";
import { isDivisionOp } from "@dagfold/ir";
import { convert } from "../semantics/float_arithmetic.ts";
import { DOUBLE, type FloatFormat } from "../semantics/float_format.ts";
import { divisionFault } from "../semantics/integer.ts";
import { type Chooser, defined, type Lane, type LaneOperation, type LaneType } from "../semantics/lane.ts";
import { operate } from "../semantics/operate.ts";
import { sext, zext } from "../smt/bits.ts";
import { any, ite, ne, or } from "../smt/logic.ts";
import { constant, FALSE, signBit, type Term, truth, variable } from "../smt/term.ts";

export interface ExpressionScope {
  types: readonly LaneType[];
  approximate(reason: string): void;
  hasFlag(node: string, flag: number): Term;
  answer(fact: Fact): Term;
}

/** In a promise, the fact's answer and the values of its operands. */
interface Promised {
  answer: Term;
  operands: readonly Lane[];
}

export function laneOperation(
  node: Operator & { type: number; operands: readonly { type: number }[] },
  { types, has }: { types: readonly LaneType[]; has: LaneOperation["has"] },
): LaneOperation {
  const { op, predicate, member } = node;
  return {
    op,
    predicate,
    member,
    has,
    type: types[node.type],
    operandTypes: node.operands.map(({ type }) => types[type]),
  };
}

function floatLiteral(value: number, format: FloatFormat): Lane {
  if (Number.isNaN(value)) return defined(format.preferredNaN());
  const exact = constant(64, new BigUint64Array(new Float64Array([value]).buffer)[0]);
  const { bits } = convert(DOUBLE, format, exact);
  return { bits, poison: ne(convert(format, DOUBLE, bits).bits, exact) };
}

/** An expression's value. Its `poison` tells where it is undefined, so that the rule does not apply. */
export function encodeExpression(expression: Expression, scope: ExpressionScope, promised?: Promised): Lane {
  const { width, float } = scope.types[expression.type];
  const encode = (inner: Expression): Lane => encodeExpression(inner, scope, promised);
  switch (expression.kind) {
    case "integer": {
      const { value } = expression;
      return { bits: constant(width, value), poison: truth(value < -signBit(width) || value >= 2n * signBit(width)) };
    }
    case "float":
      return floatLiteral(expression.value, float as FloatFormat);
    case "signed-minimum":
      return defined(constant(width, signBit(width)));
    case "constant":
      return defined(variable(expression.name, width));
    case "width": {
      const bits = scope.types[expression.of].width;
      return { bits: constant(width, bits), poison: truth(bits >= 2 ** width) };
    }
    case "resize": {
      const { bits, poison } = encode(expression.operand);
      return { bits: (expression.signed ? sext : zext)(bits, width), poison };
    }
    case "choice": {
      const [condition, yes, no] = [expression.condition, expression.whenTrue, expression.whenFalse].map(encode);
      return {
        bits: ite(condition.bits, yes.bits, no.bits),
        poison: or(condition.poison, ite(condition.bits, yes.poison, no.poison)),
      };
    }
    case "flag":
      return defined(scope.hasFlag(expression.node, expression.flag));
    case "fact":
      return defined(scope.answer(expression));
    case "operand":
      return defined(promised?.operands[expression.index].bits as Term);
    case "answer":
      return defined(promised?.answer as Term);
    case "fold": {
      const operands = expression.operands.map(encode);
      // The folder makes one choice for given operands, but a rule cannot count on which.
      const chooser: Chooser = {
        choose: (key, size) => variable(`fold ${key}`, size),
        approximate: (reason) => scope.approximate(reason),
      };
      const lane = operate(laneOperation(expression, { types: scope.types, has: () => FALSE }), operands, chooser);
      const bits = lane.numeric ?? lane.bits;
      const fault = isDivisionOp(expression.op) ? divisionFault(expression.op, operands) : FALSE;
      return {
        bits,
        poison: any([lane.poison, fault, float?.isNaN(bits) ?? FALSE, ...operands.map(({ poison }) => poison)]),
      };
    }
    default:
      throw new Error("a lane number was not lowered");
  }
}
