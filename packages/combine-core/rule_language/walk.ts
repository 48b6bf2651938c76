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

/** A copy in which `change` has been applied to each expression, operands first. Promises are not entered. */
export function mapExpression(expression: Expression, change: (node: Expression) => Expression): Expression {
  const map = (child: Expression): Expression => mapExpression(child, change);
  switch (expression.kind) {
    case "fold":
      return change({ ...expression, operands: expression.operands.map(map) });
    case "resize":
      return change({ ...expression, operand: map(expression.operand) });
    case "choice": {
      const [condition, whenTrue, whenFalse] = childrenOf(expression).map(map);
      return change({ ...expression, condition, whenTrue, whenFalse });
    }
    default:
      return change(expression);
  }
}

/** Like `mapExpression`, for all of a variant's. */
export function mapExpressions(variant: Variant, change: (node: Expression) => Expression): Variant {
  const map = (expression: Expression): Expression => mapExpression(expression, change);
  const mapTerm = <T extends Term>(term: T): T => {
    if (term.kind === "expression") return { ...term, expression: map(term.expression) };
    if (term.kind !== "operation") return term;
    const conditionalFlags = term.conditionalFlags.map(({ flag, condition }) => ({ flag, condition: map(condition) }));
    return { ...term, conditionalFlags, operands: term.operands.map(mapTerm) };
  };
  const { pattern, result, condition } = variant;
  return { ...variant, pattern: mapTerm(pattern), result: mapTerm(result), condition: condition && map(condition) };
}
