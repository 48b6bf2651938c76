// One try at a claim: both cones as terms, with a given frontier and given facts.

import type { Value } from "../functions/value.ts";
import { World } from "../functions/world.ts";
import { Execution, type Input, type UndefModel, type Witness } from "../refinement/execution.ts";
import { type Lane, mismatches, NotModelled } from "../semantics/lane.ts";
import { and, any, conjuncts, eq, implies, not } from "../smt/logic.ts";
import { remembered } from "../smt/remembered.ts";
import { FALSE, type Term, TRUE } from "../smt/term.ts";
import { type Access, accessesOf, areDisjoint, originOf } from "./aliasing.ts";
import { Cone, type Scope, type Way } from "./cone.ts";
import { addressesOf } from "./contents.ts";
import type { Correspondence } from "./correspondence.ts";
import { Facts, isRequired, type Place, type Statement } from "./facts.ts";
import type { Frontier } from "./frontier.ts";
import { type Node, precedes, type State } from "./program.ts";

export interface Claim {
  at: Place;
  /** The nodes that it speaks of. */
  nodes: Node[];
  /** The source may choose, as for the payload of a NaN, to suit the target. */
  mayChoose?: boolean;
  /** It speaks of the source alone, for all its choices. Both cones are then the same. */
  isAboutSource?: boolean;
  /** Accesses of the source that have run, whose promises keep addresses apart. */
  accesses?: Node[];
  state(attempt: Attempt): void;
}

/** What must be impossible where `given` holds. */
export interface Violation {
  condition: Term;
  given: Term;
}

interface AttemptOptions {
  known: Correspondence;
  frontier: Frontier;
  /** Without one, the source's choices are left to the solver. */
  witness: Witness | undefined;
  undefModel: UndefModel;
  way: Way | undefined;
}

const MOST_WITNESSES = 24;
const MOST_MEMBERS = 4;
/** Up to this depth, facts do not look behind their other operands. */
const NEAR = 2;
const MOST_EXTRA_NODES = 60;

/** Sees the same member of every set of values. */
class OneMember extends Execution {
  private readonly tag: string;

  constructor(tag: string) {
    super({ undefModel: "none" });
    this.tag = tag;
  }

  override read(input: Input): Lane {
    return input.member(this.tag);
  }
}

export class Attempt {
  readonly target: Cone;
  readonly source: Cone;
  private readonly claim: Claim;
  private readonly frontier: Frontier;
  private readonly scope: Scope;
  private readonly denied: Violation[] = [];
  private touched: Map<Term, { access: Access; when: Term }[]> | undefined;

  private readonly isDisjointFrom = remembered((one: Access) =>
    remembered((other: Access): boolean => {
      const isComparable = (one.writes || other.writes) && one.node.segment === other.node.segment;
      return isComparable && areDisjoint(one, other, { identify: this.scope.known.identify, keepsScope: () => true });
    }),
  );

  constructor(claim: Claim, { known, frontier, witness, undefModel, way }: AttemptOptions) {
    this.claim = claim;
    this.frontier = frontier;
    const moved = frontier.movedReads();
    const scope: Scope = {
      known,
      way,
      world: new World([known.source.body, known.target.body], { readsConstants: false }),
      isOpen: (node) => frontier.isOpen(node),
      leafOf: (node) => frontier.leafOf(node),
      relationOf: (node) => (claim.isAboutSource ? undefined : known.relations.get(node)),
      isRequired: (leaf) =>
        (leaf.program.isTarget ? (known.partners.get(leaf) ?? []) : [leaf]).some((each) =>
          isRequired(each, claim.at.segment),
        ),
      tags: new Set([""]),
      seesThroughStores: frontier.opensReads,
      seesPastStores: moved.length > 0,
      unchangedBytes: remembered((version: State) => this.findUnchanged(moved, version)),
      areApart: (a, b) => this.areApart(a, b),
    };
    this.scope = scope;
    const target = new Execution({ undefModel });
    const execution = new Execution({ undefModel, against: { target, witness } });
    this.target = new Cone(claim.isAboutSource ? known.source : known.target, { scope, execution: target });
    this.source = claim.isAboutSource ? this.target : new Cone(known.source, { scope, execution });
    claim.state(this);
  }

  deny(condition: Term, given: Term = TRUE): void {
    // The parts of a disjunction are easier to rule out one by one.
    const parts = condition.kind === "not" ? conjuncts(condition.operands[0]).map(not) : [condition];
    for (const part of parts) if (and(part, given) !== FALSE) this.denied.push({ condition: part, given });
  }

  /** Claims that one use of a lane of the target refines one of the source, wherever `when` holds. */
  refinesLane(target: () => Lane, source: () => Lane, when: Term = TRUE): void {
    const [after, before] = [this.observe(this.target, target), this.observe(this.source, source)];
    const [differs, isPoison] = mismatches({ ...before, poison: FALSE }, after);
    const given = and(when, not(before.poison));
    this.deny(differs, and(given, not(isPoison)));
    this.deny(isPoison, given);
  }

  refines(target: Value, source: Value, { lanes, when }: { lanes: number; when?: Term }): void {
    for (let lane = 0; lane < lanes; lane++) {
      this.refinesLane(
        () => target()(lane),
        () => source()(lane),
        when,
      );
    }
  }

  /** Claims that a lane of the target is one fixed value, wherever `when` holds. */
  require(value: Value, lane: number, when: Term = TRUE): Lane {
    const { execution } = this.target;
    const { length } = execution.faults;
    const seen = execution.require(() => value()(lane), { when: TRUE, reason: "" });
    for (const { condition } of execution.faults.splice(length)) this.deny(condition, when);
    return seen;
  }

  get violations(): readonly Violation[] {
    return this.denied;
  }

  /** The source's nodes whose choices this attempt has made. */
  chosen(): Node[] {
    return [...this.source.seen.keys()].filter(
      (node) => node.chooses && !node.program.isTarget && this.frontier.isOpen(node),
    );
  }

  /** What holds of the unknowns at the claim's place. `depth` is how far to look from them; 0 gives the bare minimum. */
  facts(depth: number): Term[] {
    return [...(depth > 0 ? this.factsOfRun(depth) : []), ...this.scope.world.facts];
  }

  private factsOfRun(depth: number): Term[] {
    const { frontier, scope } = this;
    const seen = [...new Set([...this.source.seen.keys(), ...this.target.seen.keys()])];
    const leaves = new Set(seen.filter((node) => !frontier.isOpen(node)).map((node) => frontier.leafOf(node)));
    const bases = [...leaves].flatMap((leaf) => scope.relationOf(leaf)?.basis ?? []);
    const seeds = [...seen, ...leaves, ...bases].flatMap((node) =>
      node.program.isTarget ? (scope.known.partners.get(node) ?? []) : [node],
    );
    const own = seen.filter((node) => !node.program.isTarget && frontier.isOpen(node));
    const facts = new Facts(this.claim.at, { phis: own.filter(({ kind }) => kind === "phi"), way: scope.way });
    facts.search(seeds, depth);
    const opened = new Set(own.map((node) => frontier.classOf(node)));
    // What a value is compared with may be bounded by how it is computed.
    let behind = [...facts.between];
    for (let level = 0; depth > NEAR && level < depth; level++) {
      behind = behind.flatMap(({ kind, operands }) => (kind === "pure" ? operands : [])).slice(0, MOST_EXTRA_NODES);
      for (const node of behind) facts.between.add(node);
    }
    const decided = new Map<Node, boolean>();
    const isOpen = (node: Node): boolean => {
      const isWanted = (): boolean => {
        if (node.chooses || leaves.has(frontier.classOf(node)) || !frontier.canOpen(node)) return false;
        if (opened.has(frontier.classOf(node))) return node.kind === "pure" || own.includes(node);
        const isNear = frontier.isOpen(node) && decided.size < facts.between.size + MOST_EXTRA_NODES;
        return node.kind === "pure" && (facts.between.has(node) || isNear);
      };
      if (!decided.has(node)) decided.set(node, isWanted());
      return decided.get(node) as boolean;
    };
    const witnesses = facts.witnesses.slice(0, MOST_WITNESSES * depth);
    const [first, ...others] = [...scope.tags].slice(0, MOST_MEMBERS).map((tag) => {
      const cone = new Cone(scope.known.source, { scope: { ...scope, isOpen }, execution: new OneMember(tag) });
      return witnesses.map((witness): Statement => {
        try {
          return facts.state(cone, witness);
        } catch (error) {
          if (!(error instanceof NotModelled)) throw error;
          return { holds: [], fixed: [] };
        }
      });
    });
    const agreements = others.flatMap((statements) =>
      statements.flatMap(({ fixed }, index) =>
        fixed.length === first[index].fixed.length
          ? fixed.map(({ when, bits }, at) => implies(when, eq(bits, first[index].fixed[at].bits)))
          : [],
      ),
    );
    return [...[first, ...others].flat().flatMap(({ holds }) => holds), ...agreements];
  }

  private observe({ execution }: Cone, lane: () => Lane): Lane {
    execution.observe("", lane);
    return execution.observations[execution.observations.length - 1].lane;
  }

  /** The target's loads may have lost the metadata that let them sink, so the source's tell which bytes were spared. */
  private findUnchanged(reads: Node[], version: State): Map<Term, State> {
    const { identify, sourceStates } = this.scope.known;
    const start = sourceStates.get(version);
    const unchanged = new Map<Term, State>();
    const haveRun = reads.filter(
      ({ program, segment }) => !program.isTarget && precedes(segment, this.claim.at.segment),
    );
    for (const read of haveRun.flatMap(accessesOf)) {
      const stop = read.node.memory;
      if (!start || this.scope.known.isHidden(read) || originOf(read, { start, stop, identify })?.state !== stop)
        continue;
      const earlier = this.source.contents.snapshot(stop, read);
      const cells = earlier.values.length === 0 ? this.source.contents.cellsOf(read) : [];
      for (const address of cells.filter(({ when }) => when === TRUE).flatMap(addressesOf))
        unchanged.set(address, earlier.version);
    }
    return unchanged;
  }

  private areApart(a: Term, b: Term): Term {
    const touched = this.touched ?? this.findTouched();
    const pairs = (touched.get(a) ?? []).flatMap((first) =>
      (touched.get(b) ?? []).flatMap((second) =>
        this.isDisjointFrom(first.access)(second.access) ? and(first.when, second.when) : [],
      ),
    );
    return pairs.length === 1 ? pairs[0] : any(pairs);
  }

  private findTouched(): NonNullable<Attempt["touched"]> {
    const touched: Attempt["touched"] = new Map();
    this.touched = touched;
    for (const access of (this.claim.accesses ?? []).filter(({ kind }) => kind !== "event").flatMap(accessesOf)) {
      for (const cell of this.source.contents.cellsOf(access)) {
        for (const address of addressesOf(cell))
          touched.set(address, [...(touched.get(address) ?? []), { access, when: cell.when }]);
      }
    }
    return touched;
  }
}
