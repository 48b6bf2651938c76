// Proves that one function refines another by running them side by side, region by region. Loops are cut at their
// headers, so the proof holds for any number of turns, and one function runs for ever only if the other does.
import { Op } from "@dagfold/ir";
import type { Region } from "../functions/blocks.ts";
import type { Header } from "../functions/header.ts";
import { accessesOf } from "./aliasing.ts";
import { alignFlows } from "./alignment.ts";
import { Correspondence, Unproved } from "./correspondence.ts";
import { isDispensable, matchEvents } from "./events.ts";
import { matchExits } from "./exits.ts";
import { lastCertain } from "./flow.ts";
import { Induction } from "./induction.ts";
import { Invariants } from "./invariants.ts";
import { Lemmas } from "./lemmas.ts";
import { type Metadata, MetadataReader } from "./metadata.ts";
import { isCallOf, type Node, Program, textOf } from "./program.ts";
import type { Queries } from "./queries.ts";
import { Samples } from "./samples.ts";
import { requireLikeHeaders, requireLikeLoops } from "./setting.ts";
import { pairSlots } from "./slots.ts";
import { Stretch } from "./stretch.ts";
import { type Tools, Values } from "./values.ts";

const MOST_GUESSES = 4;

class Proof {
  private readonly tools: Tools;
  private readonly values: Values;
  private readonly induction: Induction;

  constructor([source, target]: Program[], { queries, refused }: { queries: Queries; refused: ReadonlySet<string> }) {
    const known = new Correspondence(source, target);
    const lemmas = new Lemmas(known, queries);
    this.tools = { known, lemmas, samples: new Samples(source.body.module.layout?.bigEndian ?? false, known.identify) };
    this.values = new Values(this.tools);
    this.induction = new Induction(this.tools, { values: this.values, refused });
    const invariants = new Invariants(known, { lemmas, samplesOf: (phi) => this.induction.traceOf(phi).flat() });
    lemmas.reconcile = (old, changed) => this.values.reconcile(old, changed);
    lemmas.strengthen = (phis, options) => invariants.examine(phis, options);
  }

  run(): void {
    const { known, lemmas } = this.tools;
    const { source, target } = known;
    for (const [index, argument] of source.arguments.entries()) known.pair(argument, target.arguments[index]);
    pairSlots(known);
    try {
      for (const region of source.flow.regions) this.step([region, target.region(region.number)]);
    } catch (error) {
      if (error instanceof Unproved && lemmas.obstacle) error.message += ` (${lemmas.obstacle})`;
      throw error;
    }
  }

  private step(regions: [Region, Region]): void {
    const { tools, values, induction } = this;
    const { known } = tools;
    const [old, changed] = [known.source, known.target].map((program, side) =>
      regions[side].blocks.flatMap((block) => program.nodesOf(block)),
    );
    // Memory agreed on every way here. For a latch, that is proved in its turn.
    const [header] = regions[0].blocks;
    if (old[0].memory.join === header || changed[0].memory.join === regions[1].blocks[0]) {
      known.pairStatesAt(header, [old[0].memory, changed[0].memory]);
    }
    if (header.isHeader) induction.enter(header);
    values.offer(regions[1]);

    const last = known.source.terminatorOf(lastCertain(regions[0]));
    // From the last event on, the source is sure to have undefined behaviour.
    const isDoomed = (node: Node): boolean => last.op === Op.Unreachable && node.segment === last.segment;
    const events = changed.filter(({ kind }) => kind === "event");
    let spare = old.filter(({ kind }) => kind === "event").length - events.length;
    let position = 0;
    const nextStretch = (): Stretch => {
      const start = position;
      position = events.length > 0 ? changed.indexOf(events[0], start) + 1 : changed.length;
      const steps = changed.slice(start, position).filter(({ kind }) => kind !== "event");
      return new Stretch(tools, { values, steps, memory: (changed[start] ?? changed[start - 1]).memory });
    };
    let stretch = nextStretch();
    const left = this.writesLeft(old);
    for (const [index, node] of old.entries()) {
      if (isDoomed(node)) return;
      if (node.kind === "phi" || node.kind === "slot") continue;
      if (node.kind !== "event") stretch.run(node, left[index]);
      else if (spare > 0 && isDispensable(known, node) && !this.seemAlike(node, events[0])) {
        spare--;
        stretch.run(node, left[index]);
      } else {
        const event = events.shift();
        if (event?.shape !== node.shape) throw new Unproved(`the calls differ at ${textOf(node)}`);
        values.settle(node.operands);
        const dying = isCallOf(node, /^llvm\.lifetime\.end/) ? node.operands.at(-1) : undefined;
        stretch.finish(node.segment, { isDying: (base) => base === dying && base.kind === "slot" });
        matchEvents(tools, node, event);
        stretch = nextStretch();
      }
      if (node.isPartial) values.settle([node]);
    }
    if (events.length > 0) throw new Unproved(`the calls differ at ${textOf(events[0])}`);
    const proved = matchExits(tools, regions);
    stretch.finish(last.segment, { proved, isDying: ({ kind }) => kind === "slot" && last.op === Op.Ret });
    induction.leave(regions[0]);
  }

  /** For each node, how many of the writes that the target can see lie between it and the next event. */
  private writesLeft(nodes: Node[]): number[] {
    const { known } = this.tools;
    let count = 0;
    const counts = nodes.toReversed().map((node) => {
      const isSeen = accessesOf(node)[0]?.writes === true && !known.writesHidden(node);
      const after = count;
      count = node.kind === "event" && !known.writesHidden(node) ? 0 : count + Number(isSeen);
      return after + Number(isSeen);
    });
    return counts.reverse();
  }

  private seemAlike(source: Node, target: Node | undefined): boolean {
    const { known, samples } = this.tools;
    if (source.shape !== target?.shape || known.writesHidden(source)) return false;
    this.values.settle(source.operands);
    return source.operands.every((operand, index) => {
      const other = target.operands[index];
      const agrees = operand.kind !== "constant" && `${samples.of(operand).at(-1)}` === `${samples.of(other).at(-1)}`;
      return agrees || known.counterpart(operand) === other;
    });
  }
}

/** Returns if the proof succeeds. Throws `Unproved` or `NotModelled` if it does not. */
export function proveInLockstep([source, target]: Header[], queries: Queries): void {
  requireLikeHeaders(source, target);
  const flows = alignFlows(source.body, target.body);
  if (!flows) throw new Unproved("the control flow of the two functions could not be matched");
  const numbering = {
    shared: new Map<string, Metadata>(),
    keepsNumbers: target.differingMetadata(source) === undefined,
  };
  const programs = [source, target].map((header, side) => {
    const metadata = new MetadataReader(header.body.module, numbering);
    return new Program(header, { flow: flows[side], metadata, isTarget: side === 1 });
  });
  requireLikeLoops(programs[0], programs[1]);
  const refused = new Set<string>();
  let first: Unproved | undefined;
  for (;;) {
    try {
      new Proof(programs, { queries, refused }).run();
      return;
    } catch (error) {
      if (!(error instanceof Unproved)) throw error;
      first ??= error;
      if (error.guess === undefined || refused.size === MOST_GUESSES) throw first;
      refused.add(error.guess);
    }
  }
}
