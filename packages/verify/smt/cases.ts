// A divisor that is a power of two, or a shift amount, has few values. With each filled in, a wide query is easy.
import { isCostly } from "./abstract.ts";
import { isShift, valuesOf } from "./exhaust.ts";
import { all, conjuncts } from "./logic.ts";
import { isUnknown, substitute } from "./substitute.ts";
import { FALSE, subterms, type Term, TRUE } from "./term.ts";

const MOST_CASES = 130;
const MOST_BRANCHINGS = 3;

/** A variable that makes the formula hard, with every value that the formula's conditions on it alone leave. */
export function findCases(formula: Term): { variable: Term; values: bigint[] } | undefined {
  const hard = subterms([formula]).flatMap((term) => (isCostly(term) ? term : isShift(term) ? term.operands[1] : []));
  const parts = conjuncts(formula).map((part) => ({ part, unknowns: subterms([part]).filter(isUnknown) }));
  for (const variable of subterms(hard).filter(({ kind }) => kind === "variable")) {
    const own = parts.filter(({ unknowns }) => unknowns.length === 1 && unknowns[0] === variable);
    const values =
      (own.length > 0 || variable.width === 1) && valuesOf(variable, all(own.map(({ part }) => part)), MOST_CASES);
    if (values) return { variable, values };
  }
  return undefined;
}

/** Whether the formula simplifies to false on both arms of its first few selects. */
export function failsOnEveryArm(formula: Term, depth = MOST_BRANCHINGS): boolean {
  const choice = depth > 0 && subterms([formula]).find(({ kind, width }) => kind === "ite" && width > 1);
  if (!choice) return formula === FALSE;
  const taking = (arm: Term): Term =>
    substitute(formula, (old, rebuilt) => (old === choice.operands[0] ? arm : rebuilt));
  return [TRUE, FALSE].every((arm) => failsOnEveryArm(taking(arm), depth - 1));
}
