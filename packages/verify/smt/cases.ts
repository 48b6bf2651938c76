// A divisor that is a power of two, or a shift amount, has few values. With each filled in, a wide query is easy.
import { isCostly } from "./abstract.ts";
import { isShift, valuesOf } from "./exhaust.ts";
import { all, conjuncts } from "./logic.ts";
import { isUnknown } from "./substitute.ts";
import { subterms, type Term } from "./term.ts";

const MOST_CASES = 130;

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
