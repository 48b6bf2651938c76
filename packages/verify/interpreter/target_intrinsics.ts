// Runs the formulas of the target intrinsics.
import { IMMEDIATE, TARGET_INTRINSICS } from "@dagfold/ir";
import { type Formula, laneFormula } from "../intrinsics/formulas.ts";
import type { Operation, OperationSpec } from "./operations.ts";
import { integerShape, type Shape } from "./shape.ts";
import type { Lane } from "./values.ts";

/** `compile` gives the meaning of a plain operation. */
export function targetIntrinsic(spec: OperationSpec, compile: (spec: OperationSpec) => Operation): Operation {
  const intrinsic = TARGET_INTRINSICS[spec.predicate];
  const shapeOf = ({ bits, isFloat }: Formula): Shape => (isFloat ? spec.operands[1].parts[0] : integerShape(bits));
  const compileFormula = (formula: Formula): Operation => {
    if (formula.kind === "number") return () => formula.value;
    if (formula.kind === "lane") return (values) => (values[formula.operand] as Lane[])[formula.lane];
    const { op, predicate = 0, operands } = formula;
    const operation = compile({ op, predicate, flags: 0, operands: operands.map(shapeOf), result: shapeOf(formula) });
    const parts = operands.map(compileFormula);
    return (values, context) =>
      operation(
        parts.map((part) => part(values, context)),
        context,
      );
  };
  let lanes: Operation[] | undefined;
  return (values, context) => {
    const immediates = values.filter((_, index) => intrinsic.laneBits[index + 1] === IMMEDIATE).map(Number);
    lanes ??= Array.from({ length: spec.result.count }, (_, lane) =>
      compileFormula(laneFormula(intrinsic, lane, immediates)),
    );
    return lanes.map((lane) => lane(values, context));
  };
}
