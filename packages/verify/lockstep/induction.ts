// Guesses how the phis of a loop correspond. A guess is assumed in the loop, and proved on every edge into its header.

import { Op } from "@dagfold/ir";
import type { Block, Region } from "../functions/blocks.ts";
import type { Value } from "../interpreter/values.ts";
import { type LaneType, NotModelled } from "../semantics/lane.ts";
import { integerOf } from "./aliasing.ts";
import { typesOf } from "./cone.ts";
import { type LaneRelation, type Relation, Unproved } from "./correspondence.ts";
import { agreeOnEdge, type Hypothesis, incomingFrom } from "./edges.ts";
import { type Node, type Program, textOf } from "./program.ts";
import type { Tools, Values } from "./values.ts";

const TRACED_ROUNDS = 12;

/** The lanes of a value in each round. */
type Trace = bigint[][];

function read(bits: bigint, width: number, isSigned: boolean): bigint {
  return isSigned ? BigInt.asIntN(width, bits) : bits;
}

export function applyRelation({ isSigned, scale, offset }: LaneRelation, bits: bigint, [from, to]: number[]): bigint {
  return BigInt.asUintN(to, read(bits, from, isSigned) * scale + offset);
}

/** The ways in which a lane could follow from a lane of the basis, the plainest first. */
function fitLane(
  wanted: bigint[],
  basis: Trace,
  { from, to, isSigned }: { from: LaneType; to: LaneType; isSigned: boolean },
): LaneRelation[] {
  const fits = [...basis[0].keys()].flatMap((lane) => {
    const steps = basis.map((lanes, round) => [
      BigInt.asIntN(to.width, read(lanes[lane], from.width, isSigned) - read(basis[0][lane], from.width, isSigned)),
      BigInt.asIntN(to.width, wanted[round] - wanted[0]),
    ]);
    const size = (step: bigint): bigint => (step < 0n ? -step : step);
    const [least] = steps.filter(([step]) => step !== 0n).sort(([a], [b]) => Number(size(a) - size(b)));
    const scales = new Set(least && !to.pointer && !to.float ? [1n, least[1] / least[0]] : [1n]);
    return [...scales].flatMap((scale) => {
      const offset = BigInt.asUintN(to.width, wanted[0] - read(basis[0][lane], from.width, isSigned) * scale);
      const relation = { lane, isSigned, scale, offset };
      const holds = basis.every(
        (lanes, round) => applyRelation(relation, lanes[lane], [from.width, to.width]) === wanted[round],
      );
      return holds && scale !== 0n && !(to.float && offset !== 0n) ? [relation] : [];
    });
  });
  return fits.sort((a, b) => Number(a.offset !== 0n) - Number(b.offset !== 0n));
}

function nameOf({ source, target, relation }: Hypothesis): string {
  return `${source.id} ${target.id} ${relation ? [relation.basis.id, relation.lanes[0].isSigned] : ""}`;
}

/** What a phi takes for the next turn of its loop. */
function nextOf({ operands, segment: { block } }: Node): Node {
  return operands.find((_, index) => block.dominates(block.predecessors[index])) as Node;
}

/** The value from before the loop that a phi's next value is compared with. */
function boundOf(phi: Node): Node | undefined {
  const { block } = phi.segment;
  return nextOf(phi)
    .users.flatMap(({ op, operands }) => (op === Op.ICmp ? operands : []))
    .find(({ segment }) => segment.block !== block && segment.block.dominates(block));
}

export class Induction {
  private readonly tools: Tools;
  private readonly values: Values;
  /** The guesses that failed in an earlier try at the whole function. */
  private readonly refused: ReadonlySet<string>;
  private readonly hypotheses = new Map<Block, Hypothesis[]>();
  private readonly traces = new Map<Program, (node: Node) => Trace>();

  constructor(tools: Tools, { values, refused }: { values: Values; refused: ReadonlySet<string> }) {
    this.tools = tools;
    this.values = values;
    this.refused = refused;
  }

  traceOf(node: Node): Trace {
    const { program } = node;
    const traces = this.traces.get(program) ?? this.tools.samples.traces(program, TRACED_ROUNDS);
    this.traces.set(program, traces);
    return traces(node);
  }

  /** `header` is the source's. */
  enter(header: Block): void {
    const { known } = this.tools;
    const entries = new Set(header.entries.map(({ region }) => region));
    for (const region of entries) this.settleEdge(region, header);
    const hypotheses = this.inOrder(header) ?? this.byTraces(header);
    this.hypotheses.set(header, hypotheses);
    for (const region of entries) this.check(region, header);
    for (const { source, target, relation } of hypotheses) {
      if (relation) this.relate(relation.basis === source ? target : source, relation);
      else known.pair(source, target);
    }
  }

  /** Proves the guesses for each loop whose next turn the region may start. */
  leave(region: Region): void {
    for (const header of new Set(region.blocks.flatMap(({ successors }) => successors))) {
      if (!this.hypotheses.has(header)) continue;
      this.settleEdge(region, header);
      this.check(region, header);
    }
  }

  private settleEdge(region: Region, header: Block): void {
    const phis = this.tools.known.source.phisOf(header);
    const incoming = phis.flatMap(({ operands }) =>
      operands.filter((_, index) => header.predecessors[index].region === region),
    );
    this.values.settle(incoming);
  }

  private check({ number }: Region, header: Block): void {
    for (const hypothesis of this.hypotheses.get(header) ?? []) {
      if (agreeOnEdge(hypothesis, { ...this.tools, number })) continue;
      const failure = new Unproved(`${textOf(hypothesis.source)} was not shown to stay in step with the target's loop`);
      failure.guess = nameOf(hypothesis);
      throw failure;
    }
  }

  private relate(defined: Node, relation: Relation): void {
    const { known, samples } = this.tools;
    const { basis, lanes, origin } = relation;
    const widths = [basis, defined].map((node) => typesOf(node)[0].width);
    const follow = (value: Value, round: number): Value => {
      const [bits, starts] = [value, origin ? samples.of(origin)[round] : []].map((each) => [each].flat() as bigint[]);
      const results = lanes.map((each, at) =>
        applyRelation({ ...each, offset: each.offset + (starts[at] ?? 0n) }, bits[each.lane], widths),
      );
      return defined.type.startsWith("<") ? results : results[0];
    };
    known.relations.set(defined, relation);
    samples.set(defined, samples.of(basis).map(follow));
  }

  private phisAt(header: Block): [sources: Node[], targets: Node[]] {
    const { source, target } = this.tools.known;
    return [source.phisOf(header), target.phisOf(target.region(header.region.number).blocks[0])];
  }

  private isAllowed(hypothesis: Hypothesis): boolean {
    return !this.refused.has(nameOf(hypothesis));
  }

  /** Most loops keep their phis as they were. */
  private inOrder(header: Block): Hypothesis[] | undefined {
    const [sources, targets] = this.phisAt(header);
    if (sources.length !== targets.length) return undefined;
    const { number } = header.entries[0].region;
    const hypotheses = sources.map((source, index) => ({ source, target: targets[index] }));
    const startsAlike = ({ source, target }: Hypothesis): boolean => {
      const first = incomingFrom(source, number);
      return first !== undefined && this.tools.known.counterpart(first) === incomingFrom(target, number);
    };
    return hypotheses.every((each) => startsAlike(each) && this.isAllowed(each)) ? hypotheses : undefined;
  }

  private byTraces(header: Block): Hypothesis[] {
    const [sources, targets] = this.phisAt(header);
    const found: Hypothesis[] = [];
    const isFree = (node: Node): boolean => !found.some(({ source, target }) => source === node || target === node);
    const isDefined = (node: Node): boolean =>
      found.some(({ target, relation }) => target === node && relation && relation.basis !== node);
    const take = (candidates: Hypothesis[]): void => {
      found.push(...candidates.filter((each) => this.isAllowed(each)).slice(0, 1));
    };
    const pairsFor = (source: Node, candidates: Node[]): Hypothesis[] =>
      candidates.filter(({ type }) => type === source.type).map((target) => ({ source, target }));
    const agree = ({ source, target }: Hypothesis): boolean => `${this.traceOf(source)}` === `${this.traceOf(target)}`;
    for (const source of sources) take(pairsFor(source, targets.filter(isFree)).filter(agree));
    for (const target of targets.filter(isFree))
      take(sources.filter(isFree).flatMap((source) => this.relations({ source, target }, source)));
    for (const source of sources.filter(isFree)) {
      const plain = targets.filter((target) => !isDefined(target));
      take([
        ...pairsFor(source, plain).filter(agree),
        ...this.unchanging(source),
        ...plain.flatMap((target) => this.relations({ source, target }, target)),
        ...plain.flatMap((target) => this.byCounter({ source, target })),
      ]);
    }
    for (const target of targets.filter(isFree)) this.besideItsBasis(target, found);
    // A change that holds only under a condition does not show in the traces.
    for (const source of sources.filter(isFree)) take(pairsFor(source, targets.filter(isFree)));
    return found;
  }

  /** For a phi that the target keeps in two forms. Both are then told by the source's. */
  private besideItsBasis(target: Node, found: Hypothesis[]): void {
    for (const [index, kept] of found.entries()) {
      const { source } = kept;
      const isAlone = !found.some((each) => each !== kept && each.target === kept.target);
      const added = this.relations({ source, target }, source).find((each) => this.isAllowed(each));
      if (
        !added ||
        !isAlone ||
        kept.target.segment.block !== target.segment.block ||
        (kept.relation && kept.relation.basis !== source)
      )
        continue;
      const lanes = typesOf(source).map((_, lane) => ({ lane, isSigned: false, scale: 1n, offset: 0n }));
      found.splice(index, 1, { relation: { basis: source, lanes }, ...kept }, added);
      return;
    }
  }

  /** A phi that never changes is refined by what refines its first value, if that is computed before the loop. */
  private unchanging(source: Node): Hypothesis[] {
    const { known } = this.tools;
    const { block } = source.segment;
    const first = incomingFrom(source, block.entries[0].region.number);
    const target = first && known.counterpart(first);
    const [header] = known.target.region(block.region.number).blocks;
    const isBefore = target && target.segment.block !== header && target.segment.block.dominates(header);
    return first && isBefore && `${this.traceOf(source)}` === `${this.traceOf(first)}` ? [{ source, target }] : [];
  }

  /** The step of each lane of a phi, if it is the same in every turn. */
  private stepsOf(phi: Node): bigint[] | undefined {
    const [{ width }] = typesOf(phi);
    const after = this.traceOf(nextOf(phi));
    const [first, ...others] = this.traceOf(phi).map((lanes, round) =>
      lanes.map((bits, lane) => BigInt.asIntN(width, after[round][lane] - bits)),
    );
    return others.every((steps) => `${steps}` === `${first}`) ? first : undefined;
  }

  /**
   * A phi that goes in even steps is its first value, plus a multiple of a counter. A counter that starts at no constant
   * is taken to end at 0, when the phi reaches its bound.
   */
  private byCounter({ source, target }: Hypothesis): Hypothesis[] {
    const { number } = source.segment.block.entries[0].region;
    const start = incomingFrom(target, number);
    const first = start && integerOf(start);
    const origin = first === undefined ? boundOf(source) : incomingFrom(source, number);
    const isFit = /^i\d+$/.test(target.type) && /^(<\d+ x )?(i\d\d?|ptr)>?$/.test(source.type);
    if (!origin || !isFit || source.segment.block.entries.length > 1) return [];
    const [steps, [unit] = []] = [this.stepsOf(source), this.stepsOf(target)];
    if (!unit || !steps?.every((step) => step % unit === 0n)) return [];
    const lanes = steps.map((step) => ({
      lane: 0,
      isSigned: false,
      scale: step / unit,
      offset: (-(first ?? 0n) * step) / unit,
    }));
    return [{ source, target, relation: { basis: target, lanes, origin } }];
  }

  private relations({ source, target }: Hypothesis, basis: Node): Hypothesis[] {
    const defined = basis === source ? target : source;
    try {
      const [[from], types] = [typesOf(basis), typesOf(defined)];
      const isPlain = (node: Node): boolean => !/^[{[%]|^<\{/.test(node.type) && node.flags === 0;
      if (!isPlain(source) || !isPlain(target) || from.pointer !== types[0].pointer || from.float !== types[0].float)
        return [];
      // A wider lane may have more in it than the narrower one tells.
      if (basis === source && from.width > types[0].width && types.length > 1) return [];
      return (from.width < types[0].width ? [true, false] : [false]).flatMap((isSigned) => {
        const lanes = types.map((to, lane) => {
          const wanted = this.traceOf(defined).map((each) => each[lane]);
          return fitLane(wanted, this.traceOf(basis), { from, to, isSigned })[0];
        });
        return lanes.every(Boolean) ? [{ source, target, relation: { basis, lanes } }] : [];
      });
    } catch (error) {
      if (error instanceof NotModelled) return [];
      throw error;
    }
  }
}
