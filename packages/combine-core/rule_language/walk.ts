import type { Expression, Operation, Term, Variant } from "./ast.ts";

/** A term and all terms below it, users first. One that lowering shares is listed once. */
export function termsOf(term: Term): Term[] {
  const terms = new Set([term]);
  for (const user of terms) if (user.kind === "operation") for (const operand of user.operands) terms.add(operand);
  return [...terms];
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
    case "every":
    case "is-undefined":
      return [expression.operand];
    case "mask-entry":
      return expression.index ? [expression.index] : [];
    case "fact":
      return expression.operands
        .flatMap(({ term }) => (term ? termsOf(term) : []))
        .flatMap((term) => (term.kind === "expression" ? [term.expression] : []));
    case "choice":
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    default:
      return [];
  }
}

/** A copy in which `change` has been applied to each expression, operands first. Promises and lane numbers are not entered. */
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
    case "fact": {
      const operands = expression.operands.map((value) =>
        value.term ? { ...value, term: mapTerm(value.term, map) } : value,
      );
      return change({ ...expression, operands });
    }
    default:
      return change(expression);
  }
}

/** Like `mapExpression`, for all of a variant's. */
export function mapExpressions(variant: Variant, change: (node: Expression) => Expression): Variant {
  const map = (expression: Expression): Expression => mapExpression(expression, change);
  const { pattern, result, condition } = variant;
  return {
    ...variant,
    pattern: mapTerm(pattern, map),
    result: mapTerm(result, map),
    condition: condition && map(condition),
  };
}

function mapTerm<T extends Term>(term: T, map: (expression: Expression) => Expression): T {
  if (term.kind === "expression") return term.role ? term : { ...term, expression: map(term.expression) };
  if (term.kind !== "operation") return term;
  const conditionalFlags = term.conditionalFlags.map(({ flag, condition }) => ({ flag, condition: map(condition) }));
  return { ...term, conditionalFlags, operands: term.operands.map((operand) => mapTerm(operand, map)) };
}

/** The operations of a side, users first. */
export function operationsOf(side: Term): Operation[] {
  return termsOf(side).filter((term) => term.kind === "operation");
}
