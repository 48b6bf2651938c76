// One side of a refinement check, while it is turned into terms.
//
// Each use of a value that depends on undef may see other bits, so a value is a function that is called at each use.
// The target's choices are unknowns like the inputs. The source's choices are the prover's to make: it either guesses
// them from the target's (a witness), or leaves them to the solver as universal variables.
import { type ChoiceHints, type Chooser, chooseLane, defined, type Lane } from "../semantics/lane.ts";
import { sameProvenance } from "../semantics/provenance.ts";
import { and, eq, ite, not, or } from "../smt/logic.ts";
import { remembered } from "../smt/remembered.ts";
import { constant, FALSE, subterms, type Term, TRUE, variable } from "../smt/term.ts";

/**
 * What an input can be, besides a value or poison: nothing else, any set of values (as `and undef, 1` is), or undef
 * as a whole. A target that uses an input n times needs a set of no more than n members to go wrong.
 */
export type UndefModel = "none" | "sets" | "whole";

/** How the source chooses: like the target's matching use, like its first use, or towards its result. */
export type Witness = "matching" | "first" | "result";

export interface Input {
  key: string;
  /** One value that the input may have. `tag` tells the unknowns of each apart, and is empty for the first. */
  member(tag: string): Lane;
}

export interface Fault {
  condition: Term;
  reason: string;
}

export interface Observation {
  what: string;
  lane: Lane;
}

export interface Role {
  undefModel: UndefModel;
  /** For a source, the target that it is checked against. Without a witness its choices are universal. */
  against?: { target: Execution; witness?: Witness };
  /** Results are read twice, to show whether they are stable. */
  observesTwice?: boolean;
}

function append<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key) ?? [];
  if (!list.includes(value)) list.push(value);
  lists.set(key, list);
}

const partsOf = remembered((term: Term) => new Set(subterms([term])));

export class Execution implements Chooser {
  readonly role: Role;
  /** Where it has undefined behaviour. */
  readonly faults: Fault[] = [];
  /** What holds for every input that matters. */
  readonly assumptions: Term[] = [];
  readonly observations: Observation[] = [];
  readonly approximations = new Set<string>();
  /** The variables that stand for its choices. */
  readonly choices: Term[] = [];
  /** Whether it made any choice, and any choice that stays fixed although its operand varies. */
  hasChosen = false;
  hasFrozen = false;
  /** Counts the uses of what may be undef. A value that raises it cannot be cached. */
  varyingUses = 0;
  /** Whether some use saw a member other than the first. */
  hasSecondMember = false;

  private readonly chosen = new Map<string, Term[]>();
  private readonly choiceCounts = new Map<string, number>();
  /** For each input, the tags of the members seen: in all, under a `freeze`, and in each round of evaluation. */
  private readonly members = new Map<string, string[]>();
  /** For each input, how many members `freeze` has claimed. Later uses start after them. */
  private readonly claimed = new Map<string, number>();
  private uses = new Map<string, number>();
  private round = 0;
  private isFreezing = false;
  private wanted: Term | undefined;

  constructor(role: Role) {
    this.role = role;
  }

  approximate(reason: string): void {
    this.approximations.add(reason);
  }

  fault(condition: Term, reason: string): void {
    if (condition !== FALSE) this.faults.push({ condition, reason });
  }

  choose(key: string, width: number, { when = TRUE, toward }: ChoiceHints = {}): Term {
    this.hasChosen = true;
    const { target, witness } = this.role.against ?? {};
    const name = `${key} ${width}`;
    if (!target || !witness) {
      const choice = ite(when, this.fresh(width), 0);
      append(this.chosen, name, choice);
      return choice;
    }
    const count = this.choiceCounts.get(name) ?? 0;
    this.choiceCounts.set(name, count + 1);
    const matches = target.chosen.get(name);
    const match = matches?.[witness === "first" ? 0 : Math.min(count, matches.length - 1)];
    return ite(when, this.guess(match, width, toward), 0);
  }

  /** One use of the constant `undef`. */
  undef(width: number): Lane {
    this.hasChosen = true;
    const key = `undef ${width}`;
    const { against } = this.role;
    if (against && !against.witness) {
      this.varyingUses++;
      return defined(this.fresh(width));
    }
    const tag = this.nextTag(key);
    const own = variable(key + tag, width);
    return defined(against ? this.guess(against.target.tagsOf(key).includes(tag) ? own : undefined, width) : own);
  }

  /** One use of an input. */
  read(input: Input): Lane {
    const { undefModel, against } = this.role;
    const first = input.member("");
    if (undefModel === "none") return first;
    if (undefModel === "whole") {
      const anything = { ...this.undef(first.bits.width), poison: first.poison };
      return chooseLane(variable(`${input.key} is undef`, 1), anything, first);
    }
    if (!against || against.witness) return input.member(this.nextTag(input.key, input));
    this.varyingUses++;
    const tags = new Set(["", ...against.target.tagsOf(input.key)]);
    return [...tags].map(input.member).reduce((rest, member) => chooseLane(this.fresh(1), member, rest));
  }

  /** The members of an input that either side has seen. */
  membersOf(input: Input): Lane[] {
    const tags = ["", ...this.tagsOf(input.key), ...(this.role.against?.target.tagsOf(input.key) ?? [])];
    return [...new Set(tags)].map(input.member);
  }

  /** Starts a new use of a value. Uses that are judged apart can share their unknowns. */
  evaluate<Result>(value: () => Result, round = 0): Result {
    const outer = { uses: this.uses, round: this.round };
    this.uses = new Map();
    this.round = round;
    const result = value();
    this.uses = outer.uses;
    this.round = outer.round;
    return result;
  }

  /** Evaluates a `freeze`. The caller keeps the result for all its uses. */
  freeze(value: () => Lane): Lane {
    const { isFreezing, varyingUses } = this;
    const hasChosen = this.hasChosen;
    this.hasChosen = false;
    this.isFreezing = true;
    const lane = value();
    this.hasFrozen ||= this.hasChosen || this.varyingUses > varyingUses;
    this.hasChosen ||= hasChosen;
    this.isFreezing = isFreezing;
    this.varyingUses = varyingUses;
    return lane;
  }

  /** Uses a value that has undefined behaviour, wherever `when` holds, if it is poison or not one fixed value. */
  require(value: () => Lane, { when, reason }: { when: Term; reason: string }): Lane {
    const { varyingUses } = this;
    const lane = this.evaluate(value);
    this.fault(and(when, lane.poison), `${reason} is poison`);
    if (this.varyingUses > varyingUses) {
      const again = this.evaluate(value, 1);
      const same = and(eq(lane.bits, again.bits), sameProvenance(lane.provenance, again.provenance));
      this.fault(and(when, or(again.poison, not(same))), `${reason} is undef`);
    }
    return lane;
  }

  /** Records a result. Both sides record theirs in the same order. */
  observe(what: string, value: () => Lane): void {
    for (let round = 0; round < (this.role.observesTwice ? 2 : 1); round++) {
      this.wanted = this.role.against?.target.observations[this.observations.length]?.lane.bits;
      this.observations.push({ what, lane: this.evaluate(value, round) });
    }
    this.wanted = undefined;
  }

  private fresh(width: number): Term {
    const choice = variable(`${this.role.against ? "source" : "target"} choice ${this.choices.length}`, width);
    this.choices.push(choice);
    return choice;
  }

  private guess(match: Term | undefined, width: number, toward: ChoiceHints["toward"] = (wanted) => wanted): Term {
    const { target, witness } = this.role.against ?? {};
    // A frozen value must not follow a result that varies from use to use.
    const suggested = this.wanted && !(this.isFreezing && target?.varyingUses) ? toward(this.wanted) : undefined;
    const result = suggested?.width === width ? suggested : undefined;
    return (witness === "result" ? (result ?? match) : match) ?? constant(width, 0);
  }

  private tagsOf(key: string): readonly string[] {
    return this.members.get(key) ?? [];
  }

  private nextTag(key: string, input?: Input): string {
    this.varyingUses++;
    const index = this.uses.get(key) ?? this.claimed.get(key) ?? 0;
    this.uses.set(key, index + 1);
    if (this.isFreezing) this.claimed.set(key, index + 1);
    const own = index === 0 && this.round === 0 ? "" : ` #${this.round}.${index}`;
    const tag = this.role.against ? this.follow(key, own, input) : own;
    for (const list of [key, `${key} in ${this.isFreezing ? "freeze" : this.round}`]) append(this.members, list, tag);
    this.hasSecondMember ||= tag !== "";
    return tag;
  }

  /** The member that a source with a witness takes. Any is sound, except that `freeze` may only follow `freeze`. */
  private follow(key: string, own: string, input?: Input): string {
    const { target, witness } = this.role.against as Required<NonNullable<Role["against"]>>;
    const frozen = target.tagsOf(`${key} in freeze`);
    const plain = target.tagsOf(`${key} in ${this.round}`);
    const usable = this.isFreezing ? frozen : [...(this.round === 0 || plain.length === 0 ? frozen : []), ...plain];
    // Two overlapping loads may each be frozen, and a result then shows which of them it came from.
    const parts = input && usable.length > 1 && this.wanted && !this.isFreezing ? partsOf(this.wanted) : undefined;
    const shown = input && parts ? usable.filter((tag) => parts.has(input.member(tag).bits)) : [];
    const tags = shown.length > 0 ? shown : usable;
    if (tags.length === 0) {
      if (this.isFreezing) return target.tagsOf(key).length > 0 ? " #spare" : "";
      return this.round === 0 ? "" : ` #${this.round}.0`;
    }
    this.hasChosen ||= usable.length > 1;
    if (witness === "first") return tags[0];
    return witness === "matching" && tags.includes(own) ? own : tags[tags.length - 1];
  }
}
