// Finds rules that can never fire.

import { isCommutativeOp, isCompareOp, isIntegerBinaryOp, swapPredicate } from "@dagfold/ir";
import type { Operation, Rule, Term } from "../ast.ts";
import { expressionsOf } from "../walk.ts";
import { Step } from "./format.ts";
import { instructionsIn, type Leaf } from "./leaf.ts";

/** A warning for each rule all of whose variants lose to another rule, or to constant folding. */
export function findUnreachableRules(rules: readonly Rule[], leaves: readonly Leaf[]): string[] {
  const certainByOpcode = new Map<number, Leaf[]>();
  const firstByContent = new Map<string, Leaf>();
  const winners = new Map<Leaf, string>();
  for (const leaf of leaves.toSorted((left, right) => left.rank - right.rank)) {
    const { pattern } = leaf.slots.variant;
    const content = [leaf.slots.keys, leaf.steps, leaf.result, leaf.slots.variant.keep].join(";");
    const certain = certainByOpcode.get(pattern.op) ?? [];
    const winner = firstByContent.get(content) ?? certain.find((other) => covers(other, leaf));
    if (isIntegerBinaryOp(pattern.op) && pattern.operands.every(({ kind }) => kind === "expression")) {
      winners.set(leaf, "constant folding");
    } else if (winner) {
      winners.set(leaf, `\`${rules[winner.rule].name}\``);
    } else {
      firstByContent.set(content, leaf);
      if (alwaysFires(leaf)) certainByOpcode.set(pattern.op, [...certain, leaf]);
    }
  }
  const reachable = new Set(leaves.filter((leaf) => !winners.has(leaf)).map(({ rule }) => rule));
  const reasons = new Map([...winners].map(([{ rule }, reason]) => [rule, reason]));
  return rules.flatMap(({ name, location: { fileName, line, column } }, index) => {
    if (reachable.has(index)) return [];
    return `${fileName}:${line}:${column}: warning: \`${name}\` never fires, because ${reasons.get(index)} comes first`;
  });
}

/** Whether the leaf rewrites whatever has its opcodes, flags and literals. */
function alwaysFires({ steps, slots: { variant } }: Leaf): boolean {
  const isTotal = expressionsOf(variant).every((expression) => {
    if (expression.kind === "integer") return expression.value >= -1n && expression.value <= 1n;
    if (expression.kind === "fold") return !isPartial(expression.op);
    return ["constant", "flag", "choice", "signed-minimum"].includes(expression.kind);
  });
  const { pattern, result, keep } = variant;
  if (keep === "cheaper") return false;
  const mayOnlyAddFlags = result.kind === "operation" && result.op === pattern.op && instructionsIn(pattern) === 1;
  return isTotal && !mayOnlyAddFlags && instructionsIn(result) <= 1 && steps.every(([step]) => step === Step.HasFlags);
}

function isPartial(op: number): boolean {
  return !(isIntegerBinaryOp(op) && isCommutativeOp(op));
}

function covers(general: Leaf, special: Leaf): boolean {
  if (general.slots.terms.length > special.slots.terms.length) return false;
  return matches([[general.slots.variant.pattern, special.slots.variant.pattern]], new Map());
}

/** Whether, in each pair, all that the second term matches is matched by the first. */
function matches(pairs: readonly [Term, Term][], bound: ReadonlyMap<string, Term>): boolean {
  if (pairs.length === 0) return true;
  const [[general, special], ...rest] = pairs;
  if (general.kind !== "value" && general.kind !== special.kind) return false;
  const name = "name" in general ? general.name : undefined;
  const earlier = name === undefined ? undefined : bound.get(name);
  if (earlier && !isSameNode(earlier, special)) return false;
  const extended = name === undefined ? bound : new Map(bound).set(name, special);
  if (general.kind !== "operation") return matchesOperand(general, special) && matches(rest, extended);
  if (special.kind !== "operation" || general.op !== special.op || general.member !== special.member) return false;
  if (general.flags & ~special.flags) return false;
  return ordersOf(special).some(({ predicate, operands }) => {
    const inner = general.operands.map((operand, index): [Term, Term] => [operand, operands[index]]);
    return general.predicate === predicate && matches([...inner, ...rest], extended);
  });
}

function matchesOperand(general: Term, special: Term): boolean {
  if (general.kind !== "expression" || special.kind !== "expression") return true;
  const [wanted, found] = [general.expression, special.expression];
  return (
    wanted.kind === "constant" ||
    (wanted.kind === "integer" && found.kind === "integer" && wanted.value === found.value)
  );
}

function isSameNode(left: Term, right: Term): boolean {
  return "name" in left && "name" in right && left.name !== undefined && left.name === right.name;
}

function ordersOf(operation: Operation): Pick<Operation, "predicate" | "operands">[] {
  const { op, predicate, operands } = operation;
  if (!isCommutativeOp(op) && !isCompareOp(op)) return [operation];
  const [first, second, ...others] = operands;
  return [operation, { predicate: swapPredicate(predicate), operands: [second, first, ...others] }];
}
