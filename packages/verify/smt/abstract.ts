// Most claims hold whatever a multiplier, a divider or a float unit computes, as long as it is a function.
import { all, and, eq, implies, or, ule } from "./logic.ts";
import type { Query } from "./query.ts";
import { rebuild, substitute } from "./substitute.ts";
import { FALSE, isConstant, isLogic, subterms, type Term, variable } from "./term.ts";

/** With more costly terms than this, they are not compared in pairs. */
const MOST_COMPARED = 12;

export function isCostly({ kind }: Term): boolean {
  return kind === "sealed" || kind === "product" || kind === "udiv" || kind === "urem";
}

/** The same term, with every definition written out. */
export function unseal(root: Term): Term {
  return substitute(root, (_, rebuilt) => rebuilt.definition?.expand(rebuilt.operands) ?? rebuilt);
}

function haveEqualOperands(a: Term, b: Term): Term {
  const isAlike =
    a.kind === b.kind && a.name === b.name && a.width === b.width && a.operands.length === b.operands.length;
  if (!isAlike) return FALSE;
  const match = (operands: readonly Term[]): Term =>
    all(operands.map((operand, index) => eq(operand, b.operands[index])));
  const [first, second, ...rest] = a.operands;
  const commutes = a.kind === "product" || a.definition?.commutes;
  return or(match(a.operands), commutes ? match([second, first, ...rest]) : FALSE);
}

/**
 * Looser queries with a variable for each costly term: one that says nothing of them, then one in which equal operands
 * give equal results. If either has no solution, the query has none.
 */
export function abstractions({ formula, universal = [] }: Query): Query[] {
  const costly = subterms([formula]).filter(isCostly);
  if (costly.length === 0 || subterms(costly).some((term) => universal.includes(term))) return [];
  const standIns = new Map<Term, Term>();
  const replaced = substitute(formula, (_, rebuilt) => {
    if (!isCostly(rebuilt)) return rebuilt;
    if (!standIns.has(rebuilt)) standIns.set(rebuilt, variable(`costly ${standIns.size}`, rebuilt.width));
    return standIns.get(rebuilt) as Term;
  });
  const loose = and(
    replaced,
    ...[...standIns].flatMap(([{ definition }, x]) => (definition ? ule(x, definition.greatest) : [])),
  );
  const pairs = standIns.size <= MOST_COMPARED ? [...standIns] : [];
  const congruences = pairs.flatMap(([a, x], index) =>
    pairs.slice(0, index).flatMap(([b, y]) => (x.width === y.width ? implies(haveEqualOperands(a, b), eq(x, y)) : [])),
  );
  return [...new Set([loose, and(loose, ...congruences)])].map((each) => ({ formula: each, universal }));
}

/** The formula's logic alone, with a variable for each comparison. */
export function skeleton(formula: Term): Term {
  const done = new Map<Term, Term>();
  const visit = (term: Term): Term => {
    const known = done.get(term) ?? (isLogic(term) ? rebuild(term, term.operands.map(visit)) : undefined);
    const result = known ?? (isConstant(term) ? term : variable(`atom ${term.id}`, 1));
    done.set(term, result);
    return result;
  };
  return visit(formula);
}
