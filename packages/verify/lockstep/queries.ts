// Puts the violations of a lemma to the solver, each with no more facts than it needs.

import { shapeOf } from "../refinement/discharge.ts";
import { difference } from "../smt/arithmetic.ts";
import { all, and, any, conjuncts } from "../smt/logic.ts";
import { ruleOut, solve } from "../smt/solve.ts";
import { isUnknown, simplifyUnder, substitute } from "../smt/substitute.ts";
import { FALSE, subterms, type Term, TRUE, variable } from "../smt/term.ts";
import type { Violation } from "./attempt.ts";
import { Unproved } from "./correspondence.ts";

export type Outcome = "impossible" | "possible" | "unknown";

const OUTCOMES = { unsatisfiable: "impossible", satisfiable: "possible", unknown: "unknown" } as const;
const MOST_FACTS = 24;
const MOST_EXPANDED_CHOICES = 6;
const EFFORT_FOR_GUESSES = 3;
/** For each unit of effort, how large the queries may be in all that turn out to have a solution. */
const TERMS_IN_VAIN = 8000;

/** The lanes that a term speaks of, and those of them whose objects it speaks of. */
interface Subjects {
  all: ReadonlySet<string>;
  objects: string[];
}

/** The members, the poison and the object of a lane all count as that lane, and so do those of a byte of memory. */
function subjectOf({ name, operands }: Term): string {
  return operands.length > 0 ? `${operands[0].id}` : (/^(v[\d.]+|@\S+)/.exec(name)?.[0] ?? name);
}

interface Circumstances {
  facts: Term[];
  /** The proof fails without it, so it gets the full effort. */
  isNeeded: boolean;
  /** The source's choices. */
  universal: readonly Term[];
}

/** One choice of the source must avoid all the violations that it bears on. Those of other lanes are another matter. */
function groupByChoices(conditions: Term[], universal: ReadonlySet<Term>): { parts: Term[]; choices: Term[] }[] {
  let groups: { parts: Term[]; choices: Term[] }[] = [];
  for (const condition of conditions) {
    const own = subterms([condition]).filter((term) => universal.has(term));
    const linked = groups.filter(({ choices }) => choices.some((choice) => own.includes(choice)));
    const parts = [...linked.flatMap((group) => group.parts), condition];
    const choices = [...new Set([...linked.flatMap((group) => group.choices), ...own])];
    groups = [...groups.filter((group) => !linked.includes(group)), { parts, choices }];
  }
  return groups;
}

/** Bytes at fixed distances from each other are just so many unknowns. Each lane of a vector then asks the same. */
function withoutAddresses(formula: Term, universal: Term[]): Term {
  const bytes = subterms([formula]).filter(({ kind }) => kind === "apply");
  if (bytes.length === 0 || subterms(bytes).some((term) => universal.includes(term))) return formula;
  const firsts = new Map(bytes.map(({ name, operands }) => [name, operands[0]]));
  const isApart = ({ name, operands }: Term): boolean => {
    const first = firsts.get(name) as Term;
    return operands.length === 1 && operands[0].width === first.width && difference(operands[0], first) !== undefined;
  };
  if (!bytes.every(isApart)) return formula;
  return substitute(formula, (old, rebuilt) =>
    old.kind === "apply"
      ? variable(`${old.name} at ${difference(old.operands[0], firsts.get(old.name) as Term)}`, old.width)
      : rebuilt,
  );
}

export class Queries {
  private readonly effort: number;
  /** The lanes of a vector, and the copies in an unrolled loop, ask the same question about other unknowns. */
  private readonly outcomes = new Map<string, { outcome: Outcome; effort: number }>();
  private readonly subjects = new WeakMap<Term, Subjects>();

  private readonly limits: number;
  private wasted = 0;
  private termsInVain = 0;

  /** `limits` queries may use up their whole effort, before the function is given up. */
  constructor(effort: number, limits = 8) {
    this.limits = limits;
    this.effort = effort;
  }

  ruleOut(violations: readonly Violation[], { facts, isNeeded, universal }: Circumstances): Outcome {
    const effort = isNeeded ? this.effort : Math.min(this.effort, EFFORT_FOR_GUESSES);
    const plain = all(conjuncts(all(facts)).filter(isLiteral));
    const known = and(plain, simplifyUnder(all(facts), plain));
    if (universal.length > 0) {
      const conditions = violations.map(({ condition, given }) => simplifyUnder(and(condition, given), known));
      for (const { parts, choices } of groupByChoices(conditions, new Set(universal))) {
        const outcome = this.decideForAll(any(parts), { choices, known, effort });
        if (outcome !== "impossible") return outcome;
      }
      return "impossible";
    }
    for (const { condition, given } of violations) {
      const outcome = this.decide(condition, and(known, simplifyUnder(given, plain)), effort);
      if (outcome !== "impossible") return outcome;
    }
    return "impossible";
  }

  /** Whether the violation can happen whatever the source chooses. */
  private decideForAll(
    violation: Term,
    { choices, known, effort }: { choices: Term[]; known: Term; effort: number },
  ): Outcome {
    if (choices.length <= MOST_EXPANDED_CHOICES && choices.every(({ width }) => width === 1)) {
      const eitherWay = (formula: Term, choice: Term): Term =>
        all([TRUE, FALSE].map((value) => substitute(formula, (old, rebuilt) => (old === choice ? value : rebuilt))));
      return this.decide(choices.reduce(eitherWay, violation), known, effort);
    }
    const [, , near] = this.selections(violation, conjuncts(known));
    return this.solve(and(violation, ...near), effort, choices);
  }

  private decide(condition: Term, assumption: Term, effort: number): Outcome {
    const violation = assumption === FALSE ? FALSE : simplifyUnder(condition, assumption);
    if (violation === FALSE) return "impossible";
    const parts = conjuncts(assumption).filter((part) => part !== TRUE && !isLiteral(part));
    let outcome: Outcome = "possible";
    for (const chosen of new Set(this.selections(violation, parts).map(all))) {
      outcome = this.solve(and(violation, chosen), effort);
      if (outcome === "impossible") break;
    }
    return outcome;
  }

  /** No facts; those that speak only of the violation's values, without objects and with; and those that lead on. */
  private selections(violation: Term, facts: readonly Term[]): Term[][] {
    const own = this.subjectsOf(violation).all;
    // The bounds of an object are dear, and seldom tell anything but about a pointer into it.
    const parts = facts.filter((part) => {
      const { objects } = this.subjectsOf(part);
      return objects.length === 0 || objects.some((subject) => own.has(subject));
    });
    const foreign = (part: Term, near: ReadonlySet<string>): number =>
      [...this.subjectsOf(part).all].filter((subject) => !near.has(subject)).length;
    const touching = (near: ReadonlySet<string>): Term[] =>
      parts.filter((part) => foreign(part, near) < this.subjectsOf(part).all.size || own.size === 0);
    const direct = touching(own);
    // Two loads may be equal because their addresses are.
    const addresses = subterms([violation])
      .filter(({ kind }) => kind === "variable")
      .map(subjectOf);
    const wider = new Set([...own, ...addresses, ...direct.flatMap((part) => [...this.subjectsOf(part).all])]);
    const rank = (part: Term): number => foreign(part, own) + 2 * foreign(part, wider);
    const related = touching(wider).sort((a, b) => rank(a) - rank(b));
    const near = direct.filter((part) => foreign(part, own) === 0).slice(0, MOST_FACTS);
    const isAboutObjects = (term: Term): boolean => this.subjectsOf(term).objects.length > 0;
    const plain = isAboutObjects(violation) ? near : near.filter((part) => !isAboutObjects(part));
    return [[], plain, near, [...near, ...related.slice(near.length, near.length + MOST_FACTS)]];
  }

  private subjectsOf(term: Term): Subjects {
    let found = this.subjects.get(term);
    if (!found) {
      const unknowns = new Set([term]);
      for (const each of unknowns) if (!isUnknown(each)) for (const operand of each.operands) unknowns.add(operand);
      const named = [...unknowns].filter(isUnknown);
      found = {
        all: new Set(named.map(subjectOf)),
        objects: named.filter(({ name }) => / (start|end)$/.test(name)).map(subjectOf),
      };
      this.subjects.set(term, found);
    }
    return found;
  }

  private solve(given: Term, effort: number, universal: Term[] = []): Outcome {
    if (given === FALSE) return "impossible";
    const formula = withoutAddresses(given, universal);
    const shape = shapeOf(formula, universal);
    const known = this.outcomes.get(shape);
    if (known && (known.outcome !== "unknown" || known.effort >= effort)) return known.outcome;
    const outcome =
      OUTCOMES[universal.length > 0 ? solve({ formula, universal }, effort).status : ruleOut(formula, effort)];
    this.outcomes.set(shape, { outcome, effort });
    if (outcome === "unknown") this.wasted += effort;
    if (outcome === "possible") this.termsInVain += subterms([formula]).length;
    if (this.wasted > this.limits * this.effort || this.termsInVain > TERMS_IN_VAIN * this.effort)
      throw new Unproved("the solver reached its limit too often");
    return outcome;
  }
}

function isLiteral(term: Term): boolean {
  return isUnknown(term.kind === "not" ? term.operands[0] : term);
}
