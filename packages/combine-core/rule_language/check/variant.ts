import { allowedFlags, Flag } from "@dagfold/ir";
import type { Expression, LaneType, Operation, Term, TypeConstraint, Variant } from "../ast.ts";
import { isLaneNumber, isReshape } from "../lanes.ts";
import { RuleError } from "../rule_error.ts";
import type { Clause, Syntax } from "../syntax/tree.ts";
import { conjunctsOf, operationsOf, termsOf } from "../walk.ts";
import { ExpressionChecker } from "./expression.ts";
import { LeftSide } from "./left_side.ts";
import { Questions } from "./questions.ts";
import { RightSide } from "./right_side.ts";
import { Scope } from "./scope.ts";
import { checkLanes, settleShapes } from "./shapes.ts";
import { anyType, integerType } from "./type_solver.ts";

interface VariantSyntax {
  readonly pattern: Syntax;
  readonly result: Syntax;
  readonly clauses: readonly Clause[];
}

/** Checks the names and types of one variant of a rule. */
export function checkVariant(label: string, syntax: VariantSyntax): Variant {
  const scope = new Scope();
  const expressions = new ExpressionChecker(scope);
  const root = { type: scope.solver.fresh(anyType), shape: scope.shapes.add() };
  const left = new LeftSide(scope, expressions);
  const pattern = left.pattern(syntax.pattern, root);
  const right = new RightSide(scope, expressions, { pattern, marks: left.marks });
  const questions = new Questions(scope, right);
  expressions.computedOperand = (operand) => questions.operand(operand);
  const result = right.term(syntax.result, root);
  const spellings = new Map<Expression, string>();
  let condition: Expression | undefined;
  for (const clause of [...left.clauses, ...syntax.clauses]) {
    const test = expressions.condition(clause.syntax);
    for (const conjunct of conjunctsOf(test)) spellings.set(conjunct, clause.text);
    condition = condition ? expressions.both(condition, test, clause.syntax.offset) : test;
  }
  scope.applyPendingAnnotations();
  openSignsOfReusedZeros(scope);
  for (const [name, operation] of scope.operations) {
    if (name.startsWith("%") && !scope.flagTested.has(name)) operation.name = undefined;
  }
  settleTypes(scope, pattern, result);
  settleShapes(scope, pattern, [result, ...questions.values.map(({ term }) => term as Term)]);
  scope.solver.checkConstraints();
  const variant = { label, pattern, result, condition, spellings, ...renumber(scope) };
  questions.tellApart();
  checkLanes(variant, scope);
  return variant;
}

/** A reused instruction lives on with its flags, and so do those that feed it. Unlike the others, `nsz` changes a value. */
function openSignsOfReusedZeros({ operations, flagTested, solver }: Scope): void {
  const surviving = new Set([...operations.values()].filter(({ reused }) => reused).flatMap(termsOf));
  for (const [name, operation] of operations) {
    const mayBeFloat = solver.get(operation.type).classes.includes("float");
    if (!surviving.has(operation) || !mayBeFloat) continue;
    operation.optionalFlags |= allowedFlags(operation.op) & Flag.NoSignedZeros & ~operation.flags;
    flagTested.add(name);
  }
}

/** Every type must follow from what is matched. Counts that nothing else types, as in `width(x) < 8`, are `i32`. */
function settleTypes(scope: Scope, pattern: Operation, result: Term): void {
  const { solver } = scope;
  const matched = new Set(termsOf(pattern).map(({ type }) => solver.find(type)));
  // A lane type at one end of a new reshape can follow from the other end. `checkLanes` sees that it does.
  const reshaped = operationsOf(result)
    .filter(isReshape)
    .flatMap((reshape) => [reshape, reshape.operands[0]]);
  for (const { type } of reshaped) {
    if (matched.has(solver.find(type)) || solver.get(type).bits !== undefined) continue;
    if (!solver.get(type).classes.includes("integer")) throw unknownType(scope.nodes.get(result) ?? 0);
    solver.restrict(type, integerType, 0);
    matched.add(solver.find(type));
  }
  const isGiven = (type: number) => matched.has(solver.find(type)) || solver.get(type).bits !== undefined;
  const hasGivenWidth = (type: number) =>
    solver.constraints.some(({ constraint }) => {
      if (constraint.kind !== "same-width") return false;
      const pair = [constraint.type, constraint.other];
      return pair.some((member) => solver.find(member) === solver.find(type)) && pair.some(isGiven);
    });
  const counts = [];
  for (const [node, offset] of scope.nodes) {
    const { kind } = node as Term | Expression;
    if (node.of !== undefined && node.of !== node.type && !isGiven(node.of)) throw unknownType(offset);
    if (isGiven(node.type)) continue;
    if (!solver.get(node.type).classes.includes("integer")) throw unknownType(offset);
    solver.restrict(node.type, integerType, offset);
    if (hasGivenWidth(node.type)) continue;
    if ((node.shape !== undefined && !isLaneNumber(node as Expression)) || kind === "resize") throw unknownType(offset);
    counts.push(node.type);
  }
  for (const type of counts) solver.restrict(type, { ...integerType, bits: 32 }, 0);
}

function unknownType(offset: number): RuleError {
  return new RuleError("cannot tell the type of this; annotate it, as in `(zext:i32 x)` or `trunc:x(C)`", offset);
}

/** Replaces the solver's variables by dense numbers. */
function renumber({ solver, shapes, nodes }: Scope): Pick<Variant, "types" | "constraints"> {
  const types: LaneType[] = [];
  const numbers = new Map<number | string, number>();
  const numberOf = (variable: number) => {
    const type = solver.get(variable);
    const key = type.bits === undefined ? solver.find(variable) : `${type.bits} ${type.floatKind}`;
    const number = numbers.get(key) ?? types.push(type) - 1;
    numbers.set(key, number);
    return number;
  };
  for (const node of nodes.keys()) {
    node.type = numberOf(node.type);
    if (node.of !== undefined) node.of = numberOf(node.of);
    if (node.shape !== undefined) node.shape = shapes.find(node.shape);
  }
  const constraints = new Map<string, TypeConstraint>();
  for (const { constraint } of solver.constraints) {
    const type = numberOf(constraint.type);
    const renumbered =
      "bits" in constraint ? { ...constraint, type } : { ...constraint, type, other: numberOf(constraint.other) };
    constraints.set(JSON.stringify(renumbered), renumbered);
  }
  return { types, constraints: [...constraints.values()] };
}
