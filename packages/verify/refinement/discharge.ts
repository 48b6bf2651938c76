// Shows that no violation can happen under an assumption, one small query at a time.
import { and, conjuncts } from "../smt/logic.ts";
import type { Answer } from "../smt/query.ts";
import { solve } from "../smt/solve.ts";
import { simplifyUnder } from "../smt/substitute.ts";
import { FALSE, subterms, type Term, TRUE } from "../smt/term.ts";

/** With no more parts than this, an assumption is used whole. */
const FEW_PARTS = 12;

/** Text that is equal only for formulas that differ in no more than the names of their variables. */
function shapeOf(formula: Term): string {
  const places = new Map([[formula, 0]]);
  let text = "";
  for (const { kind, width, operands, value, factors, name } of places.keys()) {
    text += `\n${kind} ${width} ${value} ${factors} ${kind === "variable" ? "" : name}:`;
    for (const operand of operands) {
      if (!places.has(operand)) places.set(operand, places.size);
      text += ` ${places.get(operand)}`;
    }
  }
  return text;
}

export class Discharger {
  private readonly effort: number;
  private readonly answers = new Map<Term, Answer>();
  /** The lanes of a vector ask the same question about other variables. */
  private readonly byShape = new Map<string, Answer>();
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
      // What is assumed about other lanes seldom matters, and slows the solver down.
      const own = new Set([...this.variablesOf(violation), ...this.variablesOf(simplified)]);
      const related = parts.filter((part) => this.variablesOf(part).every((each) => own.has(each)));
      const answer = related.length < parts.length && this.solve(and(TRUE, simplified, ...related));
      if (answer && answer.status === "unsatisfiable") return answer;
    }
    return this.solve(and(simplified, assumption));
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
    const found =
      this.variables.get(term) ?? subterms([term]).filter(({ kind, width }) => kind === "variable" && width > 1);
    this.variables.set(term, found);
    return found;
  }
}
