// Where the cones of a claim end. At first, that is at every value which both functions are known to share.
import { Op } from "@dagfold/ir";
import type { Block } from "../functions/blocks.ts";
import { isKnownCall } from "../functions/known_calls.ts";
import { accessesOf, storedBy } from "./aliasing.ts";
import type { Claim } from "./attempt.ts";
import type { Correspondence } from "./correspondence.ts";
import { isAnchor } from "./flow.ts";
import type { Node } from "./program.ts";

const MOST_NODES = 400;

export class Frontier {
  /** Loads that both functions make are opened too. */
  opensReads = false;
  readonly claim: Claim;
  private readonly known: Correspondence;
  private readonly opened = new Set<Node>();

  constructor(claim: Claim, known: Correspondence) {
    this.claim = claim;
    this.known = known;
  }

  /** What a node is opened along with. */
  classOf(node: Node): Node {
    return this.claim.isAboutSource ? node : this.known.identify(node);
  }

  leafOf(node: Node): Node {
    const shared = this.classOf(node);
    return this.opened.has(shared) || this.known.relations.has(shared) ? node : shared;
  }

  isOpen(node: Node): boolean {
    const { known, claim } = this;
    const shared = this.classOf(node);
    const isShared = claim.isAboutSource || known.partners.has(shared);
    return this.canOpen(node) && (!isShared || this.opened.has(shared) || known.relations.has(shared));
  }

  canOpen(node: Node): boolean {
    const { known, claim } = this;
    const { kind, op, program, segment } = node;
    if (kind === "read") {
      const isLost = known.isHidden(accessesOf(node)[0]) && !known.forwarded.has(node);
      return !isLost && !claim.isAboutSource;
    }
    if (kind === "phi" ? segment.block.isHeader : kind !== "pure") return false;
    if (op === Op.Call && !isKnownCall(program.body, node.row)) return false;
    if (!node.chooses) return true;
    if (program.isTarget) return !known.partners.has(node);
    // The source chooses once each time that the node runs, so only one proof may say how.
    const isFree = !known.spent.has(node) && !known.counterpart(node) && op !== Op.Freeze;
    return isFree && claim.mayChoose === true && segment.block.loop === claim.at.segment.block.loop;
  }

  /** The leaves, each with the nodes that it stands for. */
  leaves(): Map<Node, Node[]> {
    const leaves = new Map<Node, Node[]>();
    for (const node of this.nodes()) {
      if (node.kind === "constant" || this.isOpen(node)) continue;
      leaves.set(this.classOf(node), [...(leaves.get(this.classOf(node)) ?? []), node]);
    }
    return leaves;
  }

  readsMemory(): boolean {
    return this.claim.accesses !== undefined || this.nodes().some((node) => node.kind === "read" && this.isOpen(node));
  }

  /** The open loads, unless they are all made between the same two stores. */
  movedReads(): Node[] {
    const reads = this.nodes().filter((node) => node.kind === "read" && this.isOpen(node));
    return new Set(reads.map(({ memory }) => this.known.versions.get(memory) ?? memory)).size > 1 ? reads : [];
  }

  /** The last anchor that has an open phi. */
  lastJoin(): Block | undefined {
    const joins = this.nodes().flatMap((node) => (node.kind === "phi" && this.isOpen(node) ? node.segment.block : []));
    const inSource = joins.filter(isAnchor).map(({ region }) => this.known.source.region(region.number).blocks[0]);
    return inSource.sort((a, b) => b.order - a.order)[0];
  }

  /** Up to the leaves. None if they are too many to go on from. */
  private nodes(): Node[] {
    const seen = new Set(this.claim.nodes);
    for (const node of seen) {
      if (seen.size > MOST_NODES) return [];
      if (this.isOpen(node)) for (const part of this.partsOf(node)) seen.add(part);
      const origin = this.claim.isAboutSource ? undefined : this.known.relations.get(node)?.origin;
      if (origin) seen.add(origin);
    }
    return [...seen];
  }

  /** Opens the leaves that only one function has, the latest first, until the two meet or `rounds` are over. */
  balance(rounds: number): void {
    for (let round = 0; round < rounds && !this.claim.isAboutSource; round++) {
      const lopsided = this.openable().filter(([, nodes]) => new Set(nodes.map(({ program }) => program)).size === 1);
      // A leaf that lies under another may yet be reached from the other side.
      const under = new Set(lopsided.flatMap(([leaf]) => leaf.operands.flatMap((each) => [each, ...each.operands])));
      const uppermost = lopsided.filter(([leaf]) => !under.has(leaf));
      if (uppermost.length === 0) return;
      for (const [leaf] of uppermost) this.opened.add(leaf);
    }
  }

  deepen(levels: number): void {
    for (let level = 0; level < levels; level++) {
      for (const [leaf] of this.openable()) if (leaf.kind !== "read" || this.opensReads) this.opened.add(leaf);
    }
  }

  /** Grows whenever the frontier moves. */
  get size(): number {
    return this.opened.size;
  }

  private openable(): [Node, Node[]][] {
    return [...this.leaves()].filter(([leaf, nodes]) => {
      // A constant has nothing behind it, and a source node that stays a leaf would lose its tie to the target.
      const canAllOpen = [leaf, ...nodes].every((node) => this.canOpen(node));
      return canAllOpen && !this.opened.has(leaf);
    });
  }

  private partsOf(node: Node): Node[] {
    const { kind, operands, segment, program } = node;
    const forwarded = this.known.forwarded.get(node);
    if (forwarded) return [storedBy(forwarded.store) as Node];
    if (kind !== "phi" || isAnchor(segment.block)) return operands;
    const before = segment.block.region.blocks.filter(({ order }) => order < segment.block.order);
    const gates = before.slice(before.findLastIndex(({ isCertain }) => isCertain));
    return [...operands, ...gates.flatMap((block) => program.terminatorOf(block).operands.slice(0, 1))];
  }
}
