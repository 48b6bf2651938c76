// Proves small claims. Each starts at the shared values nearest to it, and looks further only when that is not enough.
import { Op } from "@dagfold/ir";
import type { UndefModel, Witness } from "../refinement/execution.ts";
import { NotModelled } from "../semantics/lane.ts";
import { checkDeadline } from "../smt/deadline.ts";
import { Attempt, type Claim } from "./attempt.ts";
import { typesOf, type Way } from "./cone.ts";
import type { Correspondence } from "./correspondence.ts";
import type { Place } from "./facts.ts";
import { regionsInto } from "./flow.ts";
import { Frontier } from "./frontier.ts";
import { type Node, precedes } from "./program.ts";
import type { Outcome, Queries } from "./queries.ts";

interface Stage {
  /** How many more levels of shared values are opened. */
  levels: number;
  /** How far from the cones facts are sought. */
  facts: number;
  opensReads?: boolean;
}

const STAGES: Stage[] = [
  { levels: 0, facts: 0 },
  { levels: 0, facts: 2 },
  { levels: 2, facts: 2 },
  { levels: 4, facts: 3 },
  { levels: 1, facts: 3, opensReads: true },
  { levels: 6, facts: 4, opensReads: true },
];
const BALANCING_ROUNDS = 3;
const OTHER_WITNESSES: Witness[] = ["first", "result"];

/** How many stages a claim is worth. A hunch or a guess is only of use if it holds. */
export enum Need {
  Hunch = 2,
  Guess = 4,
  Duty = 6,
}

interface Try {
  frontier: Frontier;
  facts: number;
  need: Need;
}

export class Lemmas {
  /** Why the last claim could not even be put to the solver, if so. */
  obstacle = "";
  /** Looks for invariants of these phis of the source. Tells whether it found a new one. */
  strengthen: (phis: Node[], options: { seeksBounds: boolean }) => boolean = () => false;
  /** Pairs what it can of the nodes under two values that must agree. */
  reconcile: (source: Node, target: Node) => void = () => {};
  private readonly known: Correspondence;
  private readonly queries: Queries;

  constructor(known: Correspondence, queries: Queries) {
    this.known = known;
    this.queries = queries;
  }

  prove(claim: Claim, need: Need = Need.Duty): boolean {
    const frontier = new Frontier(claim, this.known);
    let tried = "";
    let limitsMet = 0;
    this.obstacle = "";
    for (const { levels, facts, opensReads = false } of STAGES.slice(0, need)) {
      frontier.opensReads ||= opensReads && frontier.readsMemory();
      frontier.deepen(levels);
      frontier.balance(facts > 0 ? BALANCING_ROUNDS : 1);
      const phis = facts > 0 && need > Need.Hunch && !claim.isAboutSource ? this.phisAt(frontier, facts > 2) : [];
      const found = [false, ...(facts > 2 && need === Need.Duty ? [true] : [])].map((seeksBounds) =>
        this.strengthen(phis, { seeksBounds }),
      );
      const isStronger = found.includes(true);
      const key = `${frontier.size} ${facts} ${frontier.opensReads}`;
      if (key === tried && !isStronger) continue;
      tried = key;
      try {
        const outcome = this.tryWays(claim, { frontier, facts, need });
        if (outcome === "impossible") return true;
        // More detail seldom makes a hard query easier.
        if (outcome === "unknown" && facts > 0 && ++limitsMet >= (need === Need.Duty ? 2 : 1)) break;
      } catch (error) {
        if (!(error instanceof NotModelled)) throw error;
        this.obstacle = `not modelled: ${error.message}`;
      }
    }
    if (limitsMet > 0) this.obstacle = "the solver reached its limit";
    return false;
  }

  /** Whether a value of the target refines one of the source at a place. */
  refines(target: Node, source: Node, { at, need }: { at: Place; need?: Need }): boolean {
    if (this.known.counterpart(source) === target) return true;
    return this.prove(
      {
        at,
        nodes: [target, source],
        mayChoose: this.known.canFollow(target, at.segment),
        state(attempt) {
          attempt.refines(attempt.target.of(target), attempt.source.of(source), { lanes: typesOf(source).length });
        },
      },
      need,
    );
  }

  /** The source's phis among the leaves, and with `looksAside` those that a leaf is compared with. */
  private phisAt(frontier: Frontier, looksAside: boolean): Node[] {
    const { partners, relations } = this.known;
    const nodes = [...frontier.leaves().keys()].flatMap((leaf) => [
      relations.get(leaf)?.basis ?? leaf,
      ...(partners.get(leaf) ?? []),
    ]);
    const compared = (looksAside ? nodes : [])
      .flatMap(({ users }) => users.flatMap(({ op, operands }) => (op === Op.ICmp ? operands : [])))
      .filter((node) => node.kind === "phi" && precedes(node.segment, frontier.claim.at.segment));
    return [...nodes, ...compared].filter(({ kind, program }) => kind === "phi" && !program.isTarget);
  }

  /** Each way into the last join is a case of its own, in which the phis there are plain values. */
  private tryWays(claim: Claim, options: Try): Outcome {
    const join = options.frontier.lastJoin();
    const ways = join ? regionsInto(join).map((from) => ({ to: join.region.number, from })) : [undefined];
    const chosen: Node[] = [];
    for (const way of ways) {
      const outcome = this.tryWitnesses(claim, { ...options, way, chosen });
      if (outcome !== "impossible") return outcome;
    }
    for (const node of chosen) this.known.spent.add(node);
    return "impossible";
  }

  private tryWitnesses(claim: Claim, options: Try & { way?: Way; chosen: Node[] }): Outcome {
    const { frontier, facts, need, way, chosen } = options;
    const { known, queries } = this;
    const isNeeded = need === Need.Duty && facts > 0;
    const run = (witness: Witness | undefined, undefModel: UndefModel = "sets"): [Outcome, Attempt] => {
      checkDeadline();
      const attempt = new Attempt(claim, { known, frontier, witness, undefModel, way });
      const { violations, source } = attempt;
      if (violations.length === 0) return ["impossible", attempt];
      const universal = witness ? [] : source.execution.choices;
      return [queries.ruleOut(violations, { facts: attempt.facts(facts), isNeeded, universal }), attempt];
    };
    let [outcome, attempt] = run("matching");
    const { hasSecondMember } = attempt.target.execution;
    if (outcome !== "impossible" && !claim.isAboutSource && attempt.source.execution.hasChosen) {
      // If it fails even without undef, no other use of the members will help.
      const isDueToUndef = hasSecondMember && run("matching", "none")[0] === "impossible";
      const others = isDueToUndef
        ? (["first", "result", undefined] as const)
        : outcome === "possible" && !hasSecondMember
          ? OTHER_WITNESSES
          : [];
      for (const witness of others) if (outcome !== "impossible") [outcome, attempt] = run(witness);
    }
    if (outcome === "impossible") chosen.push(...attempt.chosen());
    return outcome;
  }
}
