import type { Expression, Term, Variant } from "./ast.ts";

/** A term and all terms below it, users first. */
export function termsOf(term: Term): Term[] {
  const terms = [term];
  for (const user of terms) if (user.kind === "operation") terms.push(...user.operands);
  return terms;
}

/** An expression and all expressions below it, users first. Promises are not entered. */
export function subexpressionsOf(expression: Expression): Expression[] {
  const expressions = [expression];
  for (const user of expressions) expressions.push(...childrenOf(user));
  return expressions;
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

/** The operands of a chain of `&&`. */
export function conjunctsOf(expression: Expression): Expression[] {
  if (expression.kind !== "choice") return [expression];
  const { condition, whenTrue, whenFalse } = expression;
  const isAnd = whenFalse.kind === "integer" && whenFalse.value === 0n;
  return isAnd ? [...conjunctsOf(condition), ...conjunctsOf(whenTrue)] : [expression];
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
