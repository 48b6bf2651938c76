// Encodes the formulas of the target intrinsics.
import { IMMEDIATE, NodeField, Op, TARGET_INTRINSICS } from "@dagfold/ir";
import { type Formula, laneFormula } from "../intrinsics/formulas.ts";
import { defined, type Lane, type LaneType } from "../semantics/lane.ts";
import { operate } from "../semantics/operate.ts";
import { constant, FALSE, isConstant } from "../smt/term.ts";
import type { Frame } from "./frame.ts";
import { derive, type Value } from "./value.ts";

export function targetIntrinsic(frame: Frame, node: number, values: Value[]): Value {
  const { body, execution } = frame;
  const intrinsic = TARGET_INTRINSICS[body.field(node, NodeField.A)];
  const operands = body.operandsOf(node);
  const immediates = operands
    .filter((_, index) => intrinsic.laneBits[index + 1] === IMMEDIATE)
    .map((operand) => Number(body.bits(operand)));
  const typeOf = ({ bits, isFloat }: Formula): LaneType => (isFloat ? frame.lanesOf(operands[1])[0] : { width: bits });
  return derive(execution, values, (uses, lane) => {
    const encode = (formula: Formula): Lane => {
      if (formula.kind === "number") return defined(constant(formula.bits, formula.value));
      if (formula.kind === "lane") return uses[formula.operand](formula.lane);
      const { op, predicate = 0, operands: parts } = formula;
      // A shuffle by a constant reads one lane, and not all sixteen.
      const condition = op === Op.Select ? encode(parts[0]) : undefined;
      if (condition?.poison === FALSE && isConstant(condition.bits)) return encode(parts[condition.bits.value ? 1 : 2]);
      const operation = {
        op,
        predicate,
        member: 0,
        has: () => FALSE,
        operandTypes: parts.map(typeOf),
        type: typeOf(formula),
      };
      return operate(operation, parts.map(encode), execution);
    };
    return encode(laneFormula(intrinsic, lane, immediates));
  });
}
