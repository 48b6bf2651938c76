import type { Term, Variant } from "../ast.ts";
import { conjunctsOf, expressionsOf, termsOf } from "../walk.ts";
import { expressionCode } from "./expression_code.ts";
import { Key, Step } from "./format.ts";
import { derivationSteps, questionSteps, releaseSteps, vectorSteps } from "./lane_steps.ts";
import { resultCode } from "./result_code.ts";
import { Slots } from "./slots.ts";
import { typeSteps } from "./type_steps.ts";

/** One variant, ready for the table. */
export interface Leaf {
  readonly slots: Slots;
  readonly rule: number;
  readonly rank: number;
  /** Cheapest first. Each step is one array of words. */
  readonly steps: readonly (readonly number[])[];
  readonly result: readonly number[];
}

export function compileLeaf(variant: Variant, rule: number): Leaf {
  const slots = new Slots(variant);
  const conditions = variant.condition ? conjunctsOf(variant.condition) : [];
  const [derivations, questions] = [derivationSteps(slots), questionSteps(slots)];
  const steps = [
    ...flagSteps(slots),
    ...releaseSteps(slots),
    ...typeSteps(slots, [...vectorSteps(slots), ...derivations]),
    ...constantSteps(slots),
    ...(questions.length > 0 ? [[Step.Begin], ...questions] : []),
    ...conditions.map((condition) => [Step.Holds, ...expressionCode(condition, slots)]),
  ];
  // Extra slots do not outlast the walk, so they are filled again.
  const asksAgain = expressionsOf({ ...variant, condition: undefined }).some(({ kind }) => kind === "fact");
  const refill = [...derivations, ...(asksAgain ? questions : []), [Step.Build]].flat();
  const result = [...refill, ...resultCode(variant.result, variant.pattern, slots)];
  return { slots, rule, rank: rankOf(slots), steps, result };
}

function flagSteps(slots: Slots): number[][] {
  return [...slots.operands.keys()].flatMap((slot) => {
    const term = slots.terms[slot];
    return term.kind === "operation" && term.flags !== 0 ? [[Step.HasFlags, slot, term.flags]] : [];
  });
}

function constantSteps(slots: Slots): number[][] {
  // Matching takes an undef lane for a number of its choice, which an instruction that lives on would not honour.
  const reused = new Set(
    slots.terms.flatMap((term) => (term.kind === "operation" && term.reused ? termsOf(term) : [])),
  );
  return slots.terms.flatMap((term, slot) => {
    if (term.kind !== "expression" || term.role) return [];
    const { expression } = term;
    const steps = reused.has(term) ? [[Step.HasNoUndefLane, slot]] : [];
    const binds = expression.kind === "constant" && slots.named(expression.name) === slot;
    if (!binds && slots.keys[slot] === Key.Number)
      steps.unshift([Step.Equals, slot, ...expressionCode(expression, slots)]);
    return steps;
  });
}

export function instructionsIn(term: Term): number {
  return termsOf(term).filter(({ kind }) => kind === "operation").length;
}

/** Rules that create nothing come first, then those that can save the most instructions. */
function rankOf(slots: Slots): number {
  const { pattern, result } = slots.variant;
  const created = instructionsIn(result);
  if (created === 0) return 0;
  const keptNames = new Set(termsOf(result).flatMap((term) => (term.kind === "value" ? [term.name] : [])));
  const kept = new Set([...keptNames].flatMap((name) => termsOf(slots.terms[slots.named(name)])));
  const freed = termsOf(pattern).filter((term) => term.kind === "operation" && !kept.has(term)).length;
  return Math.max(1, 16 + created - freed);
}
