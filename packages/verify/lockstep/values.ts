// Finds, for each value of the source that matters, a value of the target that refines it.
import { Op } from "@dagfold/ir";
import type { Region } from "../functions/blocks.ts";
import { type Access, accessesOf, distance, originOf, storedBy } from "./aliasing.ts";
import { typesOf } from "./cone.ts";
import type { Correspondence } from "./correspondence.ts";
import { mayBeUndefined } from "./description.ts";
import { agreeOnEdge, incomingFrom } from "./edges.ts";
import { isAnchor, regionsInto } from "./flow.ts";
import { type Lemmas, Need } from "./lemmas.ts";
import { impliesTags } from "./metadata.ts";
import { type Node, precedes, type State, structureOf } from "./program.ts";
import type { Samples } from "./samples.ts";

export interface Tools {
  known: Correspondence;
  lemmas: Lemmas;
  samples: Samples;
}

const EXTENSIONS: readonly Op[] = [Op.ZExt, Op.SExt];
const MOST_CANDIDATES = 2;
const MOST_FAILURES = 5;
const MOST_RECONCILING_LEMMAS = 4;
const DEEPEST_RECONCILING = 200;

function append(lists: Map<string, Node[]>, key: string, node: Node): void {
  const list = lists.get(key);
  if (list) list.push(node);
  else lists.set(key, [node]);
}

function promisesNoMore(target: Node, source: Node): boolean {
  return (target.flags & ~source.flags) === 0 && target.promises.every((text) => source.promises.includes(text));
}

export class Values {
  private readonly known: Correspondence;
  private readonly lemmas: Lemmas;
  private readonly samples: Samples;
  private readonly byStructure = new Map<string, Node[]>();
  private readonly byFingerprint = new Map<string, Node[]>();
  /** Those that have no plain twin in the target. */
  private readonly sourcesByStructure = new Map<string, Node[]>();
  private readonly settled = new Set<Node>();
  private readonly reconciled = new Set<string>();
  /** For a node with no counterpart, the longest chain of such nodes under it for which a guess has failed. */
  private readonly failures = new Map<Node, number>();
  private unsampled: Node[];

  constructor({ known, lemmas, samples }: Tools) {
    this.known = known;
    this.lemmas = lemmas;
    this.samples = samples;
    const { target } = known;
    this.unsampled = [...target.arguments, ...target.constants.values()];
    for (const node of target.instructions) {
      if (node.same !== node || (node.kind !== "pure" && node.kind !== "read")) continue;
      append(this.byStructure, structureOf(node, node.operands), node);
    }
  }

  /** Makes the target's nodes of one more region candidates. */
  offer({ blocks }: Region): void {
    const nodes = blocks.flatMap((block) => this.known.target.nodesOf(block));
    this.unsampled.push(...nodes.filter((node) => node.same === node && node.type !== "void"));
  }

  /** Pairs what it can of the nodes and of all that they are computed from. */
  settle(nodes: readonly Node[]): void {
    const stack = nodes.toReversed();
    const waiting = new Set<Node>();
    while (stack.length > 0) {
      const node = stack[stack.length - 1];
      const isComputed =
        node.kind === "phi" ? !node.segment.block.isHeader : node.kind === "pure" || node.kind === "read";
      if (!isComputed || this.settled.has(node)) stack.pop();
      else if (!waiting.has(node)) {
        waiting.add(node);
        stack.push(...[...node.operands, ...this.gatesOf(node)].reverse());
      } else {
        this.settled.add(node);
        const found = this.known.spent.has(node) ? undefined : this.findCounterpart(node);
        if (found) this.known.pair(node, found);
        this.failures.set(node, found ? 0 : (this.failures.get(node) ?? this.failuresUnder(node)));
      }
    }
  }

  /**
   * For two values that must agree, and that are built alike. A change that holds only under a condition does not show
   * in the samples, so this goes down to where they differ, and pairs the nodes on the way back up.
   */
  reconcile(source: Node, target: Node): void {
    const { known, lemmas } = this;
    let lemmasLeft = MOST_RECONCILING_LEMMAS;
    const isFree = (node: Node): boolean =>
      (node.kind === "pure" || node.kind === "read") && !known.counterpart(node) && !known.spent.has(node);
    const visit = (old: Node, changed: Node, depth: number): boolean => {
      const key = `${old.id} ${changed.id}`;
      if (!isFree(old) || old.type !== changed.type || this.reconciled.has(key))
        return known.counterpart(old) === changed;
      this.reconciled.add(key);
      const isAlike = old.shape === changed.shape && depth < DEEPEST_RECONCILING;
      const agrees =
        isAlike && old.operands.map((operand, at) => visit(operand, changed.operands[at], depth + 1)).every(Boolean);
      const isTwin = agrees && promisesNoMore(changed, old) && (!old.chooses || known.canFollow(changed, old.segment));
      // The caller proves the top itself.
      const isProved = (): boolean =>
        depth > 0 &&
        lemmasLeft-- > 0 &&
        lemmas.refines(changed, old, { at: { segment: old.late }, need: isAlike ? Need.Duty : Need.Guess });
      if (!isFree(old)) return false;
      const found =
        old.kind === "read"
          ? agrees && !known.forwarded.has(old) && this.forLoad(old)
          : (isTwin || isProved()) && changed;
      if (found) known.pair(old, found);
      return found === changed;
    };
    if (source.shape === target.shape) visit(source, target, 0);
  }

  private failuresUnder({ operands }: Node): number {
    return operands.reduce((most, operand) => Math.max(most, this.failures.get(operand) ?? 0), 0);
  }

  /** The conditions on which a phi inside a region depends. */
  private gatesOf({ kind, segment: { block }, program }: Node): Node[] {
    if (kind !== "phi" || isAnchor(block)) return [];
    return block.region.blocks
      .filter(({ order }) => order < block.order)
      .flatMap((each) => program.terminatorOf(each).operands);
  }

  private findCounterpart(node: Node): Node | undefined {
    if (node.kind === "read") return this.forLoad(node) ?? this.bySamples(node);
    if (node.kind === "phi")
      return (isAnchor(node.segment.block) ? this.forPhi(node) : undefined) ?? this.bySamples(node);
    const alike = this.alike(node).filter((each) => !node.chooses || this.known.canFollow(each, node.segment));
    const same = this.best(
      node,
      alike.filter((each) => promisesNoMore(each, node)),
    );
    // With fewer flags, it may be another node's twin, while this one has gained a flag.
    if (same && (same.flags === node.flags || alike.length === 1)) return same;
    const flagged = alike.filter((each) => !promisesNoMore(each, node) && !(same && this.isClaimed(each)));
    const repeated = !same && flagged.length < 2 && this.likeEarlier(node);
    if (repeated) return repeated;
    const at = { segment: node.late };
    const isRefined = (each: Node): boolean =>
      this.lemmas.refines(each, node, { at, need: same ? Need.Guess : Need.Duty });
    const nearest = this.best(node, flagged);
    const isNearer = nearest && (!same || this.isClaimed(same) || this.isBeside(nearest, node));
    return (
      (isNearer && isRefined(nearest) ? nearest : same) ??
      (node.op === Op.Freeze ? this.forFreeze(node) : this.bySamples(node, alike))
    );
  }

  /** The counterpart of an earlier node of the source that computes the same. */
  private likeEarlier(node: Node): Node | undefined {
    const { known } = this;
    // Operands with one counterpart are not enough: one of them may be poison more often.
    const key = structureOf(node, node.operands);
    const isAlike = (each: Node): boolean =>
      !each.chooses && promisesNoMore(each, node) && precedes(each.late, node.late);
    const found = (this.sourcesByStructure.get(key) ?? []).filter(isAlike).map((each) => known.counterpart(each));
    append(this.sourcesByStructure, key, node);
    return found.find((each) => each && !this.alike(node).some((other) => other !== each && !this.isClaimed(other)));
  }

  /** The target's nodes that do the same to the counterparts of the operands. */
  private alike(node: Node): Node[] {
    const operands = node.operands.map((operand) => this.known.counterpart(operand));
    return operands.includes(undefined) ? [] : (this.byStructure.get(structureOf(node, operands as Node[])) ?? []);
  }

  private isClaimed(node: Node): boolean {
    return this.known.partners.has(node);
  }

  private tookPlaceOfLike(target: Node, { shape }: Node): boolean {
    return target.shape !== shape && (this.known.partners.get(target) ?? []).some((each) => each.shape === shape);
  }

  private isBeside(target: Node, { segment, late }: Node): boolean {
    return [segment, late].some(({ block }) => block.region.number === target.segment.block.region.number);
  }

  /** The candidate that has most likely taken the node's place. */
  private best(node: Node, candidates: Node[]): Node | undefined {
    return candidates.length > 1 ? this.ranked(node, candidates)[0] : candidates[0];
  }

  private ranked(node: Node, candidates: Node[]): Node[] {
    const { source } = this.known;
    const isAbove = ({ segment }: Node): boolean =>
      source.region(segment.block.region.number).blocks[0].dominates(node.late.block);
    const score = (each: Node): number =>
      8 * Number(!node.chooses && each.op === node.op && each.flags === node.flags && isAbove(each)) +
      4 * Number(!this.isClaimed(each) && this.isBeside(each, node)) +
      2 * Number(isAbove(each)) +
      Number(!this.isClaimed(each)) +
      Number(each.users.length === node.users.length) / 2;
    return candidates.toSorted((a, b) => score(b) - score(a));
  }

  private sampledAlike(node: Node): Node[] {
    const { samples } = this;
    for (const each of this.unsampled) append(this.byFingerprint, samples.tameFingerprint(each), each);
    this.unsampled = [];
    const near = this.byFingerprint.get(samples.tameFingerprint(node)) ?? [];
    const equal = near.filter((each) => `${samples.of(each)}` === `${samples.of(node)}`);
    // An index that would overflow in the source leaves its address open.
    return equal.length > 0 || node.op !== Op.GetElementPtr ? equal : near;
  }

  private bySamples(node: Node, failed: Node[] = []): Node | undefined {
    const { known, samples } = this;
    const at = { segment: node.late };
    const inputs = node.operands.map(known.identify).filter(({ kind }) => kind !== "constant");
    // What follows from a value that was not proved seldom is, and each try looks at more than the last.
    const failures = this.failuresUnder(node);
    if (failures >= MOST_FAILURES) return undefined;
    const equal = this.sampledAlike(node);
    // Under a condition, as that a number is positive, a node may agree with another that has the same operand.
    const agreesSometimes = (each: Node): boolean =>
      samples.of(each).filter((value, round) => `${value}` === `${samples.of(node)[round]}`).length > 1;
    const shared = node.kind === "pure" ? inputs.find(({ program }) => program.isTarget) : undefined;
    const siblings = (shared?.users ?? []).filter(
      (each) =>
        (each.kind === "pure" || (each.kind === "phi" && !isAnchor(each.segment.block))) &&
        each.type === node.type &&
        (this.isClaimed(each) ? this.tookPlaceOfLike(each, node) : this.isBeside(each, node)),
    );
    // Few samples tell little about a value that is seldom anything but zero.
    const isTelling = new Set(samples.of(node).map(String)).size > 2;
    const isClose = (each: Node): boolean =>
      siblings.includes(each) || inputs.some((input) => input === each || input.operands.includes(each));
    const isLikely = (each: Node): boolean =>
      (isTelling && !(each.kind === "read" && node.kind === "read" && this.isClaimed(each))) || isClose(each);
    const needFor = (each: Node): Need => {
      // Facts about sixteen lanes are dear, and a load that needs them is better left to the store that it feeds.
      if (node.kind === "read" && node.type.startsWith("<")) return Need.Hunch;
      if (!siblings.includes(each)) return isTelling ? Need.Guess : Need.Hunch;
      if (!equal.includes(each) && node.type.startsWith("<")) return Need.Hunch;
      return isTelling && !this.isClaimed(each) && each.op !== node.op ? Need.Duty : Need.Guess;
    };
    // The two extensions are one for a number that is not negative, which the samples need not know.
    const extensions = (EXTENSIONS.includes(node.op) && equal.length === 0 ? (shared?.users ?? []) : []).filter(
      ({ op, type }) => EXTENSIONS.includes(op) && type === node.type,
    );
    const candidates = [
      ...this.ranked(node, equal.filter(isLikely)),
      ...this.ranked(node, extensions),
      ...(isTelling && equal.length === 0 ? siblings.filter(agreesSometimes) : []),
      ...equal.filter(({ kind }) => kind === "constant" && !isTelling && node.type !== "i1"),
    ];
    return [...new Set(candidates)]
      .filter((each) => !failed.includes(each))
      .slice(0, MOST_CANDIDATES)
      .find((each) => {
        this.failures.set(node, failures + 1);
        return this.lemmas.refines(each, node, { at, need: failures > 1 ? Need.Hunch : needFor(each) });
      });
  }

  /** Any value that refines the operand, and is neither undef nor poison, is one that the `freeze` could give. */
  private forFreeze(node: Node): Node | undefined {
    const [operand] = node.operands;
    const candidates = this.ranked(node, this.sampledAlike(node)).slice(0, MOST_CANDIDATES);
    return candidates.find(
      (each) =>
        this.known.canFollow(each, node.segment) &&
        this.lemmas.prove({
          at: { segment: node.segment },
          nodes: [each, operand],
          state(attempt) {
            const [value, lanes] = [attempt.target.of(each), typesOf(node).length];
            attempt.refines(value, attempt.source.of(operand), { lanes });
            for (let lane = 0; lane < lanes; lane++) attempt.require(value, lane);
          },
        }),
    );
  }

  private forPhi(node: Node): Node | undefined {
    const { known } = this;
    const { block } = node.segment;
    const numbers = regionsInto(block);
    const [anchor] = known.target.region(block.region.number).blocks;
    const agreements = (each: Node): number =>
      numbers.filter((number) => {
        const [before, after] = [incomingFrom(node, number), incomingFrom(each, number)];
        return before && known.counterpart(before) === after;
      }).length;
    const phis = known.target.phisOf(anchor).filter(({ type }) => type === node.type);
    const same = this.best(
      node,
      phis.filter((each) => agreements(each) === numbers.length && promisesNoMore(each, node)),
    );
    if (same) return same;
    const equal = this.sampledAlike(node);
    const score = (each: Node): number => agreements(each) + (equal.includes(each) ? numbers.length : 0);
    const free = phis
      .filter((each) => !this.isClaimed(each) || equal.includes(each))
      .sort((a, b) => score(b) - score(a));
    const likely = free.filter((each) => score(each) > 0 || free.length === 1);
    const others = equal.filter(
      (each) => !phis.includes(each) && node.operands.some((operand) => known.counterpart(operand) === each),
    );
    return [...others, ...likely]
      .slice(0, MOST_CANDIDATES)
      .find((each) =>
        numbers.every((number) =>
          agreeOnEdge({ source: node, target: each }, { known, lemmas: this.lemmas, number, need: Need.Guess }),
        ),
      );
  }

  private forLoad(node: Node): Node | undefined {
    const { known } = this;
    const [access] = accessesOf(node);
    const reaches = (read: Access, stop: State | undefined): boolean =>
      stop !== undefined && originOf(read, { stop, identify: known.identify })?.state === stop;
    // Either load may come first. The target's need not run on every path, so only the source's metadata is sure to hold.
    const readsSame = (each: Node): boolean =>
      this.keepsPromises(each, node) &&
      (reaches(access, known.sourceStates.get(each.memory)) ||
        (impliesTags(node.tags, each.tags) && reaches(accessesOf(each)[0], known.versions.get(node.memory))));
    const alike = known.isHidden(access) ? [] : this.alike(node);
    const inPlace = alike.filter((each) => each.memory === known.versions.get(node.memory)).find(readsSame);
    if (inPlace) return inPlace;
    const moved = alike
      .toReversed()
      .slice(0, 4 * MOST_CANDIDATES)
      .find(readsSame);
    const stored = moved ? undefined : this.forward(node);
    if (stored) return known.counterpart(stored);
    if (moved || access.mask || known.isHidden(access)) return moved;
    // Perhaps only the address is computed in another way.
    const { target } = known;
    const beside = target.region(node.segment.block.region.number).blocks.flatMap((block) => target.nodesOf(block));
    const free = beside.filter((each) => each.shape === node.shape && each.same === each && !this.isClaimed(each));
    const lastAddress = ({ operands }: Node): unknown => this.samples.of(operands[0]).at(-1);
    const load = free.find((each) => lastAddress(each) === lastAddress(node) && readsSame(each));
    const at = { segment: node.segment };
    if (load) this.reconcile(access.pointer, load.operands[0]);
    return load && this.lemmas.refines(load.operands[0], access.pointer, { at, need: Need.Guess }) ? load : undefined;
  }

  /** A promise that is undefined behaviour to break changes nothing, once a load that has run has made it. */
  private keepsPromises(target: Node, source: Node): boolean {
    const hasRun = (each: Node): boolean =>
      each.kind === "read" &&
      promisesNoMore(target, each) &&
      each.promises.some(mayBeUndefined) &&
      precedes(each.segment, source.segment);
    return promisesNoMore(target, source) || (this.known.partners.get(target) ?? []).some(hasRun);
  }

  /** Notes the store that the load reads from, if there is one. Gives the stored value if that is all that it reads. */
  private forward(load: Node): Node | undefined {
    const { known, samples } = this;
    const [read] = accessesOf(load);
    const origin = load.op === Op.Load ? originOf(read, { identify: known.identify }) : undefined;
    const store = origin?.state.write;
    const stored = store && storedBy(store);
    if (!origin || !stored) return undefined;
    const [written] = accessesOf(store);
    const offset = distance(written.pointer, read.pointer, origin.span.identify);
    if (offset === undefined || !read.size || !written.size || offset < 0 || offset + read.size > written.size)
      return undefined;
    this.settle([stored]);
    known.forwarded.set(load, { store, offset });
    samples.forward(load, { stored, offset, repeats: store.kind === "event" });
    return stored.type === load.type ? stored : undefined;
  }
}
