// What has been established about two functions so far.
import { Trait } from "@dagfold/ir";
import type { Block } from "../functions/blocks.ts";
import type { Lane } from "../semantics/lane.ts";
import type { Term } from "../smt/term.ts";
import { type Access, accessesOf, addressOf } from "./aliasing.ts";
import { isCallOf, LIFETIME_MARKER, type Node, type Program, type Segment, type State } from "./program.ts";

/** Ends a proof. It says nothing about whether the target is wrong. */
export class Unproved extends Error {
  /** The phi whose guessed partner or relation did not hold. Another guess may. */
  guess: string | undefined;
}

/** One lane of a phi, as `scale * basis[lane] + offset`. */
export interface LaneRelation {
  lane: number;
  isSigned: boolean;
  scale: bigint;
  offset: bigint;
}

/** A phi of a loop that follows from a phi of the other function. */
export interface Relation {
  basis: Node;
  lanes: LaneRelation[];
  /** For a phi of the source, a value from before the loop that is added, lane by lane. */
  origin?: Node;
}

export interface Invariant {
  /** A value from before the loop, of which `holds` gets the same lane. */
  bound?: Node;
  holds(lane: Lane, bound: Lane): Term;
}

export class Correspondence {
  readonly source: Program;
  readonly target: Program;
  /** For a node of the target, the nodes of the source that it refines. */
  readonly partners = new Map<Node, Node[]>();
  /** For a state of either function, the target's state that refines the source's memory there. */
  readonly versions = new Map<State, State>();
  /** For a state of the target, the first of the source that it refines. */
  readonly sourceStates = new Map<State, State>();
  /** The source's loads that read part or all of what one store wrote. */
  readonly forwarded = new Map<Node, { store: Node; offset: number }>();
  readonly relations = new Map<Node, Relation>();
  /** What holds of each lane of a phi of the source, unless it is poison. */
  readonly invariants = new Map<Node, Invariant[]>();
  /** The source's nodes whose choices a proof has made. No other may make them again. */
  readonly spent = new Set<Node>();
  private readonly counterparts = new Map<Node, Node>();

  constructor(source: Program, target: Program) {
    this.source = source;
    this.target = target;
  }

  /** The target's node that refines a node of the source, wherever `node.late` has run. */
  counterpart(node: Node): Node | undefined {
    return node.kind === "constant" ? this.target.constants.get(node.shape) : this.counterparts.get(node);
  }

  pair(source: Node, target: Node): void {
    this.counterparts.set(source, target);
    const others = this.partners.get(target);
    if (others) others.push(source);
    else this.partners.set(target, [source]);
  }

  /** The node that stands for a value in both functions. */
  readonly identify = (node: Node): Node => (node.program.isTarget ? node : (this.counterpart(node) ?? node));

  pairStates(source: State, target: State): void {
    if (!this.versions.has(source)) this.versions.set(source, target);
    this.versions.set(target, target);
    if (!this.sourceStates.has(target)) this.sourceStates.set(target, source);
  }

  /** At an anchor. A state of the source that was there before it keeps what it had. */
  pairStatesAt(anchor: Block, [source, target]: State[]): void {
    if (source.join === anchor) this.versions.set(source, target);
    this.versions.set(target, target);
    if (!this.sourceStates.has(target)) this.sourceStates.set(target, source);
  }

  /** Before LLVM 17, a load that broke its `!range` or `!nonnull` had undefined behaviour. */
  get hasStrictMetadata(): boolean {
    return [this.source, this.target].some(({ body }) => body.traits & Trait.TypedPointers);
  }

  /** It lies in a private slot that only the source has. */
  isHidden({ pointer }: Pick<Access, "pointer">): boolean {
    const { base } = addressOf(pointer);
    return base.kind === "slot" && !base.program.isTarget && !this.counterparts.has(base);
  }

  /** It changes no memory that the target has. */
  writesHidden(node: Node): boolean {
    const pointer = isCallOf(node, LIFETIME_MARKER) ? node.operands.at(-1) : accessesOf(node)[0]?.pointer;
    return pointer !== undefined && this.isHidden({ pointer });
  }

  /** The source can take over the choices of a node of the target only if that makes them no more often. */
  canFollow({ segment }: Node, { block }: Segment): boolean {
    const { loop } = segment.block;
    return !loop || block.loops().some(({ region }) => region.number === loop.region.number);
  }
}
