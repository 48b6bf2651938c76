// Where the target computes one of the source's addresses or conditions in another way, a small proof shows them equal,
// and the target goes on with the source's term. What is loaded from there is then the same term, with no further proof.
import type { Discharger } from "../refinement/discharge.ts";
import { and, ne } from "../smt/logic.ts";
import { Sampler } from "../smt/sample.ts";
import { evaluate, isUnknown } from "../smt/substitute.ts";
import { isConstant, subterms, type Term } from "../smt/term.ts";

const SAMPLES = 6;
const MOST_CANDIDATES = 3;
/** Each costs the solver's whole effort, and every later address and condition would ask the like again. */
const MOST_UNANSWERED = 1;

export class Landmarks {
  /** Whether some term was replaced, so that the proof now rests on `assumption`. */
  isUsed = false;
  readonly assumption: Term;
  private readonly terms: ReadonlySet<Term>;
  private readonly discharger: Discharger;
  private readonly sampler = new Sampler();
  private readonly models = Array.from({ length: SAMPLES }, () => new Map<Term, bigint>());
  private readonly fingerprints = new Map<Term, string>();
  private unanswered = 0;

  /** `assumption` says that the run of the source that computed `terms` has no undefined behaviour. */
  constructor(terms: Iterable<Term>, { assumption, discharger }: { assumption: Term; discharger: Discharger }) {
    this.terms = new Set(terms);
    this.assumption = assumption;
    this.discharger = discharger;
  }

  /** A term that equals `term` wherever `when` holds. */
  align(term: Term, when: Term): Term {
    if (this.terms.has(term) || isConstant(term)) return term;
    const unknowns = new Set(subterms([term]).filter(isUnknown));
    const shared = (other: Term): number => subterms([other]).filter((part) => unknowns.has(part)).length;
    const candidates = [...this.terms]
      .filter((each) => each.width === term.width && this.fingerprint(each) === this.fingerprint(term))
      .filter((each) => shared(each) > 0)
      .sort((a, b) => shared(b) - shared(a));
    const equal = candidates.slice(0, MOST_CANDIDATES).find((each) => this.isImpossible(and(when, ne(each, term))));
    this.isUsed ||= equal !== undefined;
    return equal ?? term;
  }

  private isImpossible(condition: Term): boolean {
    if (this.unanswered === MOST_UNANSWERED) return false;
    const { status } = this.discharger.find(condition, this.assumption);
    if (status === "unknown") this.unanswered++;
    return status === "unsatisfiable";
  }

  /** The term's values on small inputs, where no flag is broken. */
  private fingerprint(term: Term): string {
    let known = this.fingerprints.get(term);
    if (known === undefined) {
      const unknowns = subterms([term]).filter(isUnknown);
      const values = this.models.map((model, round) => {
        for (const unknown of unknowns) {
          if (!model.has(unknown))
            model.set(
              unknown,
              unknown.width > 1 ? this.sampler.random(Math.min(2 + 2 * round, Math.ceil(unknown.width / 2))) : 0n,
            );
        }
        return evaluate(term, model);
      });
      known = values.join();
      this.fingerprints.set(term, known);
    }
    return known;
  }
}
