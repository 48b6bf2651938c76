// What an identity of real numbers does not show: that the result has no more flags, poison or undef than before.
import { conjunctsOf, type Term as Pattern, termsOf } from "@dagfold/combine-core";
import { Flag, flagKeywords, Op } from "@dagfold/ir";
import { REWRITE_FLAGS } from "../semantics/float.ts";
import { and, any, not } from "../smt/logic.ts";
import { solve } from "../smt/solve.ts";
import { assignmentsOf } from "./assignments.ts";
import { Instance, type Outline } from "./instance.ts";

/** These hold for the operands and the result of the root, so no other instruction can vouch for them. */
const VALUE_FLAGS = [Flag.NoNaNs, Flag.NoInfinities, Flag.NoSignedZeros];

function addedFlag(outline: Outline): Flag | undefined {
  const { variant, matched, made } = outline;
  const instances = assignmentsOf(variant).map(({ types }) => new Instance(outline, types));
  return [...VALUE_FLAGS, ...REWRITE_FLAGS].find((flag) =>
    instances.some((instance) => {
      const has = (operations: typeof made) => any(operations.map((operation) => instance.flag(operation, flag)));
      const vouching = VALUE_FLAGS.includes(flag) ? [variant.pattern] : matched;
      return solve({ formula: and(has(made), not(has(vouching))) }, 1).status !== "unsatisfiable";
    }),
  );
}

/** The name of each free value below a term, once for each use. `always` leaves out what a select can shield. */
function usesIn(outline: Outline, term: Pattern, always: boolean): string[] {
  if (term.kind === "value") {
    const operation = outline.named.get(term.name);
    return operation ? usesIn(outline, operation, always) : [term.name];
  }
  if (term.kind !== "operation") return [];
  const uses = term.operands.map((operand) => usesIn(outline, operand, always));
  if (!always || term.op !== Op.Select) return uses.flat();
  return [...uses[0], ...uses[1].filter((name) => uses[2].includes(name))];
}

/** Why the rule may be wrong even if both sides are the same real number. Undefined if it cannot be. */
export function doubtBesideAlgebra(outline: Outline): string | undefined {
  const { pattern, result, condition } = outline.variant;
  const flag = addedFlag(outline);
  if (flag) return `the result has ${flagKeywords(Op.FAdd, flag)} where the matched instruction may not`;
  const parts = condition ? conjunctsOf(condition) : [];
  const isKnown = (fact: string, name: string): boolean =>
    parts.some(
      (part) => part.kind === "fact" && part.name === fact && part.operands.some((operand) => operand.name === name),
    );
  const uses = usesIn(outline, result, false);
  const poisoning = usesIn(outline, pattern, true);
  const shielded = uses.find((name) => !poisoning.includes(name) && !isKnown("not_poison", name));
  if (shielded) return `a select may have shielded the result from ${shielded}: require not_poison(${shielded})`;
  const repeated = uses.find((name, index) => uses.indexOf(name) < index && !isKnown("not_undef", name));
  if (repeated) return `the result uses ${repeated} twice: require not_undef(${repeated})`;
  const reused = termsOf(result).flatMap((term) => (term.kind === "value" && outline.named.get(term.name)) || []);
  const hasSelect = outline.matched.some(({ op }) => op === Op.Select);
  return hasSelect && reused.length > 0 ? "a select may have shielded the result from a reused instruction" : undefined;
}
