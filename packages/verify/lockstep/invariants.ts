// Simple facts about the phis of the source, such as that a counter is never negative. They are guessed from a
// run, and those that do not hold on every edge are dropped until the rest prove each other.
import { NodeField, Op, Predicate } from "@dagfold/ir";
import { compare } from "../semantics/integer.ts";
import { type Lane, NotModelled } from "../semantics/lane.ts";
import { signOf } from "../smt/bits.ts";
import { and, eq, ne, not, ult } from "../smt/logic.ts";
import { constant, type Term, TRUE } from "../smt/term.ts";
import { typesOf } from "./cone.ts";
import type { Correspondence, Invariant } from "./correspondence.ts";
import { type Lemmas, Need } from "./lemmas.ts";
import { type Node, precedes } from "./program.ts";

type Test = (lane: Lane) => Term;

const MOST_PHIS = 12;
const MOST_NODES = 60;

/** The phis from which this one is computed, itself included. */
function phisBehind(phi: Node): Node[] {
  const seen = new Set([phi]);
  for (const { kind, operands } of seen) {
    if (seen.size < MOST_NODES && (kind === "phi" || kind === "pure"))
      for (const operand of operands) seen.add(operand);
  }
  return [...seen].filter(({ kind }) => kind === "phi").slice(0, MOST_PHIS);
}

function candidatesFor(phi: Node, samples: bigint[]): Test[] {
  const [{ width, float, pointer }] = typesOf(phi);
  if (float || width === 1 || !/^(i\d+|ptr|<\d+ x i\d+>)$/.test(phi.type)) return [];
  const union = samples.reduce((bits, sample) => bits | sample, 0n);
  const varying = samples.reduce((bits, sample) => bits | (sample ^ samples[0]), 0n);
  const steady = ((varying & -varying) - 1n) & 0xffn;
  // A short run of a counter says nothing about how far it goes.
  const narrow = [8, 16, 32].filter(
    (bits) => bits < width && union >> BigInt(bits) === 0n && union >> BigInt(bits - 2) !== 0n,
  );
  // The run takes no heed of branches, so it shows negative numbers that a test has ruled out.
  const always: Test[] = pointer ? [] : [({ bits }) => not(signOf(bits))];
  if (!phi.segment.block.isHeader) return always;
  const tests: (Test | false)[] = pointer
    ? [({ bits }) => ne(bits, 0)]
    : [
        ({ bits }) => and(not(signOf(bits)), ne(bits, 0)),
        ...[...new Set([steady, steady & 3n, steady & 1n])]
          .filter((mask) => mask !== 0n)
          .map(
            (mask): Test =>
              ({ bits }) =>
                eq(and(bits, mask), samples[0] & mask),
          ),
        ...narrow.map(
          (count): Test =>
            ({ bits }) =>
              ult(bits, 1n << BigInt(count)),
        ),
        union <= 1n && (({ bits }) => ult(bits, 2)),
      ];
  const holdsOf = (test: Test, sample: bigint): boolean =>
    test({ bits: constant(width, sample), poison: TRUE }) === TRUE;
  const seen = tests.filter((test) => test !== false).filter((test) => samples.every((each) => holdsOf(test, each)));
  return [...always, ...seen];
}

/** That a counter has not passed what a branch compares it with. */
function boundsFor(phi: Node, samples: bigint[]): Invariant[] {
  const { block } = phi.segment;
  const steps = phi.operands.filter((_, index) => block.dominates(block.predecessors[index]));
  const isBefore = ({ kind, late }: Node): boolean =>
    kind === "constant" || (late.block !== block && precedes(late, phi.segment));
  const rises =
    samples.filter((sample, at) => sample > samples[at - 1]).length >=
    samples.filter((sample, at) => sample < samples[at - 1]).length;
  return [phi, ...steps].flatMap((counter) =>
    (counter.kind === "constant" ? [] : counter.users).flatMap(({ op, operands, users, program, row }) => {
      const bound = operands.find((each) => each !== counter);
      if (op !== Op.ICmp || !bound || !isBefore(bound) || !users.some((user) => user.op === Op.Br)) return [];
      const sign = program.body.field(row, NodeField.A) & Predicate.Signed;
      // After a test at the bottom of the loop, the counter is short of the bound. At the top, it may have reached it.
      const order = (rises ? Predicate.Ult : Predicate.Ugt) | (counter === phi ? Predicate.Eq : 0) | sign;
      return {
        bound,
        holds: (lane: Lane, limit: Lane) => and(not(limit.poison), compare(order, lane.bits, limit.bits)),
      };
    }),
  );
}

export class Invariants {
  private readonly known: Correspondence;
  private readonly lemmas: Lemmas;
  private readonly samplesOf: (phi: Node) => bigint[];
  private readonly examined = new Set<Node>();
  private readonly bounded = new Set<Node>();

  constructor(known: Correspondence, { lemmas, samplesOf }: { lemmas: Lemmas; samplesOf(phi: Node): bigint[] }) {
    this.known = known;
    this.lemmas = lemmas;
    this.samplesOf = samplesOf;
  }

  /** Tells whether it found something new. Bounds are seldom needed, so they are sought apart. */
  examine(phis: Node[], { seeksBounds }: { seeksBounds: boolean }): boolean {
    const { invariants } = this.known;
    const examined = seeksBounds ? this.bounded : this.examined;
    const fresh = phis.filter((phi) => !examined.has(phi));
    const group = [...new Set(seeksBounds ? fresh : fresh.flatMap(phisBehind))].filter((phi) => !examined.has(phi));
    const proved = new Set(group.flatMap((phi) => invariants.get(phi) ?? []));
    for (const phi of group) {
      examined.add(phi);
      invariants.set(phi, [...(invariants.get(phi) ?? []), ...this.guess(phi, seeksBounds)]);
    }
    for (let hasShrunk = true; hasShrunk; ) {
      hasShrunk = false;
      for (const phi of group) {
        const assumed = invariants.get(phi) as Invariant[];
        const kept = assumed.filter(
          (each) => proved.has(each) || phi.operands.every((_, index) => this.holdsOnEdge(phi, index, each)),
        );
        invariants.set(phi, kept);
        hasShrunk ||= kept.length < assumed.length;
      }
    }
    return group.some((phi) => invariants.get(phi)?.some((each) => !proved.has(each)));
  }

  private guess(phi: Node, seeksBounds: boolean): Invariant[] {
    try {
      const samples = this.samplesOf(phi);
      if (seeksBounds) return /^i\d+$/.test(phi.type) && phi.segment.block.isHeader ? boundsFor(phi, samples) : [];
      return candidatesFor(phi, samples).map((holds) => ({ holds }));
    } catch (error) {
      if (error instanceof NotModelled) return [];
      throw error;
    }
  }

  private holdsOnEdge(phi: Node, index: number, { bound, holds }: Invariant): boolean {
    const { block } = phi.segment;
    const incoming = phi.operands[index];
    return this.lemmas.prove(
      {
        at: { segment: phi.program.endOf(block.predecessors[index]), next: block },
        nodes: bound ? [incoming, bound] : [incoming],
        isAboutSource: true,
        state(attempt) {
          const { source } = attempt;
          const [value, limit] = [source.of(incoming), source.of(bound ?? incoming)];
          for (const lane of typesOf(phi).keys()) {
            const [seen, other] = source.execution.evaluate(() => [value()(lane), ...(bound ? [limit()(lane)] : [])]);
            attempt.deny(not(holds(seen, other)), not(seen.poison));
          }
        },
      },
      Need.Guess,
    );
  }
}
