// Shows that no violation can happen under an assumption, one small query at a time.
import { skeleton } from "../smt/abstract.ts";
import { exhaust } from "../smt/exhaust.ts";
import { and, conjuncts } from "../smt/logic.ts";
import type { Answer } from "../smt/query.ts";
import { solve } from "../smt/solve.ts";
import { simplifyUnder } from "../smt/substitute.ts";
import { FALSE, subterms, type Term, TRUE } from "../smt/term.ts";

/** With no more parts than this, an assumption is used whole. */
const FEW_PARTS = 12;
const PARTS_FOR_LOGIC = 3;
const STEPS_FOR_LOGIC = 30_000;

/** Text that is equal only for formulas that differ in no more than the names of their variables. */
export function shapeOf(formula: Term, universal: readonly Term[] = []): string {
  const places = new Map([[formula, 0]]);
  let text = "";
  for (const { kind, width, operands, value, factors, name } of places.keys()) {
    text += `\n${kind} ${width} ${value} ${factors} ${kind === "variable" ? "" : name}:`;
    for (const operand of operands) {
      if (!places.has(operand)) places.set(operand, places.size);
      text += ` ${places.get(operand)}`;
    }
  }
  return text + universal.map((term) => ` all ${places.get(term)}`).join("");
}

export class Discharger {
  private readonly effort: number;
  private readonly answers = new Map<Term, Answer>();
  /** The lanes of a vector ask the same question about other variables. */
  private readonly byShape = new Map<string, Answer>();
  private readonly skeletons = new Map<Term, Term>();
  private readonly variables = new Map<Term, Term[]>();

  constructor(effort: number) {
    this.effort = effort;
  }

  /** Looks for inputs that meet `assumption` and cause `violation`. */
  find(violation: Term, assumption: Term): Answer {
    if (violation === FALSE || and(violation, assumption) === FALSE) return { status: "unsatisfiable" };
    const simplified = simplifyUnder(violation, assumption);
    const parts = conjuncts(assumption);
    if (parts.length > FEW_PARTS && simplified !== FALSE) {
      if (this.followsByLogic(simplified, parts)) return { status: "unsatisfiable" };
      // What is assumed about other lanes seldom matters, and slows the solver down.
      const own = new Set([...this.variablesOf(violation), ...this.variablesOf(simplified)]);
      const related = parts.filter((part) => {
        const variables = this.variablesOf(part);
        return variables.some((each) => own.has(each)) && variables.every((each) => own.has(each) || each.width === 1);
      });
      const answer = related.length < parts.length && this.solve(and(TRUE, simplified, ...related));
      if (answer && answer.status === "unsatisfiable") return answer;
    }
    return this.solve(and(simplified, assumption));
  }

  /** Most questions about poison are settled without knowing what any comparison means. */
  private followsByLogic(violation: Term, parts: readonly Term[]): boolean {
    const outline = this.skeletonOf(violation);
    const atoms = new Set(this.variablesOf(outline));
    const ranked = parts
      .map((part) => this.skeletonOf(part))
      .map((part) => ({ part, shared: this.variablesOf(part).filter((atom) => atoms.has(atom)).length }))
      .filter(({ shared }) => shared > 0)
      .sort((a, b) => b.shared - a.shared);
    const formula = and(outline, ...ranked.slice(0, PARTS_FOR_LOGIC).map(({ part }) => part));
    return exhaust({ formula }, STEPS_FOR_LOGIC).status === "unsatisfiable";
  }

  private skeletonOf(term: Term): Term {
    const found = this.skeletons.get(term) ?? skeleton(term);
    this.skeletons.set(term, found);
    return found;
  }

  private solve(formula: Term): Answer {
    const known = this.answers.get(formula);
    if (known) return known;
    const shape = shapeOf(formula);
    const answer = this.byShape.get(shape) ?? solve({ formula }, this.effort);
    if (answer.status !== "satisfiable") this.byShape.set(shape, answer);
    this.answers.set(formula, answer);
    return answer;
  }

  private variablesOf(term: Term): Term[] {
    const found = this.variables.get(term) ?? subterms([term]).filter(({ kind }) => kind === "variable");
    this.variables.set(term, found);
    return found;
  }
}
