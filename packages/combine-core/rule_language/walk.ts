import type { Expression, Term, Variant } from "./ast.ts";

/** A term and all terms below it, users first. */
export function termsOf(term: Term): Term[] {
  return term.kind === "operation" ? [term, ...term.operands.flatMap(termsOf)] : [term];
}

/** An expression and all expressions below it, users first. Promises are not entered. */
export function subexpressionsOf(expression: Expression): Expression[] {
  return [expression, ...childrenOf(expression).flatMap(subexpressionsOf)];
}

/** Every expression and subexpression of a variant's two sides and its condition. */
export function expressionsOf(variant: Variant): Expression[] {
  const roots = [...termsOf(variant.pattern), ...termsOf(variant.result)].flatMap((term) => {
    if (term.kind === "operation") return term.conditionalFlags.map(({ condition }) => condition);
    return term.kind === "expression" ? [term.expression] : [];
  });
  if (variant.condition) roots.push(variant.condition);
  return roots.flatMap(subexpressionsOf);
}

function childrenOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case "fold":
      return expression.operands;
    case "resize":
      return [expression.operand];
    case "choice":
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    default:
      return [];
  }
}
