// The part of one function that a lemma looks at. Beyond its frontier, a value is an unknown that both functions share.
import { NodeField, Op } from "@dagfold/ir";
import { slotSize } from "../functions/accesses.ts";
import type { Block, Region } from "../functions/blocks.ts";
import { branches, merge } from "../functions/control_flow.ts";
import { withFastMath } from "../functions/flags.ts";
import { Frame } from "../functions/frame.ts";
import { encodeInstruction } from "../functions/instructions.ts";
import { knownCall } from "../functions/known_calls.ts";
import { readPromises } from "../functions/promises.ts";
import { derive, fixedValue, laneTypes, type Value } from "../functions/value.ts";
import type { World } from "../functions/world.ts";
import type { Execution, Input } from "../refinement/execution.ts";
import { type Lane, type LaneType, NotModelled, poisonIf } from "../semantics/lane.ts";
import { isAligned } from "../semantics/pointer.ts";
import { noProvenance } from "../semantics/provenance.ts";
import { add, mul } from "../smt/arithmetic.ts";
import { sext, zext } from "../smt/bits.ts";
import { all, and, any, eq, not } from "../smt/logic.ts";
import { FALSE, type Term, TRUE, truth, variable } from "../smt/term.ts";
import { Contents } from "./contents.ts";
import type { Correspondence, Invariant, Relation } from "./correspondence.ts";
import { mayBeUndefined } from "./description.ts";
import { isAnchor } from "./flow.ts";
import { isCallOf, LIFETIME_MARKER, type Node, type Program, type State } from "./program.ts";
import { isWellDefined, mayBeUndef } from "./undef.ts";

/** An edge between two regions, by their numbers. */
export interface Way {
  from: number;
  to: number;
}

/** What the cones of one attempt share. */
export interface Scope {
  known: Correspondence;
  world: World;
  /** The one way into a join that the attempt is about. */
  way: Way | undefined;
  /** Whether a node is computed from its operands. */
  isOpen(node: Node): boolean;
  /** The node whose unknown stands for one that is not open. */
  leafOf(node: Node): Node;
  relationOf(node: Node): Relation | undefined;
  /** Whether a leaf is known to be neither undef nor poison at the place of the claim. */
  isRequired(leaf: Node): boolean;
  /** Tells the members of a set of values that have been used. */
  tags: Set<string>;
  /** Reads look through the stores that both functions make. */
  seesThroughStores: boolean;
  /** They look through those that they are known not to overlap. */
  seesPastStores: boolean;
  /** The bytes of a version of memory that are still those of an earlier one. */
  unchangedBytes(version: State): ReadonlyMap<Term, State>;
  /** Where two addresses are known to differ. */
  areApart(a: Term, b: Term): Term;
}

const MOST_NODES = 1500;

export function typesOf({ program, row }: Node): LaneType[] {
  return laneTypes(program.body.module.types, program.body.type(row));
}

/** Whether control last came to an anchor from this region. Both functions go the same way. */
export function cameFrom(anchor: Block, { number }: Region, way?: Way): Term {
  if (way?.to === anchor.region.number) return truth(way.from === number);
  const numbers = [...new Set(anchor.predecessors.map(({ region }) => region.number))].sort((a, b) => a - b);
  if (numbers.length <= 2) {
    const isFirst = numbers.length === 1 ? TRUE : variable(`way into ${anchor.region.number}`, 1);
    return number === numbers[0] ? isFirst : not(isFirst);
  }
  const selector = variable(`way into ${anchor.region.number}`, 32 - Math.clz32(numbers.length));
  const is = numbers.slice(0, -1).map((_, index) => eq(selector, index));
  return is[numbers.indexOf(number)] ?? not(any(is));
}

export class Cone extends Frame {
  readonly program: Program;
  readonly scope: Scope;
  readonly contents: Contents = new Contents(this);
  readonly seen = new Map<Node, Value>();
  private readonly reachedBlocks = new Map<Block, Term>();
  private readonly exits = new Map<Block, [number, Term][]>();

  constructor(program: Program, { scope, execution }: { scope: Scope; execution: Execution }) {
    const impliedFlags = program.isTarget ? program.header.impliedFlags : 0;
    super(program.body, { world: scope.world, execution, impliedFlags, encode: encodeInstruction });
    this.program = program;
    this.scope = scope;
    // Undefined behaviour is ruled out where an instruction runs, and not where its value is used.
    this.reached = FALSE;
  }

  override value(row: number): Value {
    const node = this.program.at(row);
    return node ? this.of(node) : super.value(row);
  }

  /** Gives any one use: that the lane is fixed is proved apart. */
  override steer(value: Value, { lane }: { lane: number }): Lane {
    return this.execution.evaluate(() => value()(lane));
  }

  /** What would be undefined behaviour stays poison, since the cone knows nothing of what runs. */
  override promised(value: Value, options: Parameters<Frame["promised"]>[1]): Value {
    return this.tested(value, options.types, options.promises.tests);
  }

  /** It must not be called while a use is evaluated, since a `freeze` has to claim its members first. */
  of(node: Node): Value {
    let value = this.seen.get(node);
    if (!value) {
      if (this.seen.size > MOST_NODES) throw new NotModelled("so large a change");
      value = this.withPromises(node, this.encode(node));
      this.seen.set(node, value);
    }
    return value;
  }

  /** The value with each lane that fails a test made poison. */
  tested(value: Value, types: LaneType[], tests: readonly ((lane: Lane, type: LaneType) => Term)[]): Value {
    if (tests.length === 0) return value;
    return derive(this.execution, [value], ([use], index) => {
      const lane = use(index);
      return poisonIf(lane, not(all(tests.map((test) => test(lane, types[index])))));
    });
  }

  related(basis: Value, { lanes, origin }: Relation, types: LaneType[]): Value {
    const values = origin ? [basis, this.coneOf(origin).of(origin)] : [basis];
    return derive(this.execution, values, ([use, start], index) => {
      const { lane, isSigned, scale, offset } = lanes[index];
      const { bits, poison, provenance } = use(lane);
      const result = add(mul((isSigned ? sext : zext)(bits, types[index].width), scale), offset);
      const first = start?.(index);
      return first
        ? poisonIf({ ...first, bits: add(first.bits, result) }, poison)
        : { bits: result, poison, provenance };
    });
  }

  /** Where the block runs, given that its region does. */
  runs(block: Block): Term {
    const known = block.isCertain
      ? TRUE
      : (this.reachedBlocks.get(block) ?? any(block.predecessors.map((from) => this.goes(from, block.row))));
    this.reachedBlocks.set(block, known);
    return known;
  }

  /** Where the terminator of `from`, if it runs, leads to the block with this row. */
  branchesTo(from: Block, row: number): Term {
    const terminator = this.program.terminatorOf(from);
    if (terminator.kind !== "exit") return TRUE;
    const exits = this.exits.get(from) ?? branches(this, terminator.row);
    this.exits.set(from, exits);
    return any(exits.filter(([to]) => to === row).map(([, when]) => when));
  }

  goes(from: Block, row: number): Term {
    return and(this.runs(from), this.branchesTo(from, row));
  }

  /** What a phi takes when control comes from the region with this number. */
  arriving(phi: Node, number: number): Value {
    const { block } = phi.segment;
    const ways = block.predecessors.flatMap((from, index) => (from.region.number === number ? { from, index } : []));
    const arrivals = ways.map(({ from, index }) => ({
      when: ways.length > 1 ? this.goes(from, block.row) : TRUE,
      value: this.of(phi.operands[index]),
    }));
    return withFastMath(this, phi.row, merge(this, arrivals, typesOf(phi)));
  }

  private encode(node: Node): Value {
    const { scope } = this;
    if (node.kind === "constant") return this.constantOf(node);
    if (!scope.isOpen(node)) return this.leaf(scope.leafOf(node));
    if (node.kind === "read") return this.contents.load(node);
    if (node.op === Op.Call) return knownCall(this, node.row) as Value;
    if (node.kind !== "phi") return encodeInstruction(this, node.row);
    const { block } = node.segment;
    const regions = [...new Set(block.predecessors.map(({ region }) => region))].sort((a, b) => a.number - b.number);
    const arrivals = regions.flatMap((region) => {
      const when = isAnchor(block) ? cameFrom(block, region, scope.way) : TRUE;
      return when === FALSE ? [] : { when, value: this.arriving(node, region.number) };
    });
    return merge(this, arrivals, typesOf(node));
  }

  /** A pure instruction applies its own. What is undefined behaviour to break is among the facts. */
  private withPromises(node: Node, value: Value): Value {
    const { promises, program, kind, op } = node;
    const isApplied = kind === "pure" && op !== Op.Call;
    const matters = program.isTarget ? this.scope.isOpen(node) : !promises.some(mayBeUndefined);
    const own = matters && !isApplied ? promises.flatMap((text) => readPromises([text]).tests) : [];
    return this.withInvariants(node, own.length > 0 ? this.tested(value, typesOf(node), own) : value);
  }

  private withInvariants(phi: Node, value: Value): Value {
    // The target's cone has only the phi itself from the source.
    const usable = (this.scope.known.invariants.get(phi) ?? []).filter(({ bound }) => !bound || !this.program.isTarget);
    return usable.reduce((tested: Value, invariant) => this.keeping(invariant, tested), value);
  }

  /** The value, with each lane that breaks the invariant made poison. */
  private keeping({ bound, holds }: Invariant, value: Value): Value {
    return derive(this.execution, bound ? [value, this.of(bound)] : [value], ([use, limit], index) => {
      const lane = use(index);
      return poisonIf(lane, not(holds(lane, limit?.(index))));
    });
  }

  /** One that evaluates the node in this cone's role. */
  private coneOf({ program }: Node): Cone {
    return program === this.program ? this : new Cone(program, { scope: this.scope, execution: this.execution });
  }

  private constantOf(node: Node): Value {
    const { program, row, op } = node;
    try {
      const value = program === this.program ? super.value(row) : this.coneOf(node).value(row);
      if (op === Op.Global) value()(0);
      return value;
    } catch (error) {
      if (!(error instanceof NotModelled)) throw error;
      return this.unknown(this.scope.known.identify(node));
    }
  }

  private leaf(node: Node): Value {
    if (node.kind === "constant") return this.constantOf(node);
    if (node.kind === "slot") return this.slot(node);
    const relation = this.scope.relationOf(node);
    if (!relation) return this.unknown(node);
    const { basis } = relation;
    return this.related(this.withInvariants(basis, this.unknown(basis)), relation, typesOf(node));
  }

  /** One use of an input that may be any set of values. */
  use({ key, member }: Input): Lane {
    const noted = (tag: string): Lane => {
      this.scope.tags.add(tag);
      return member(tag);
    };
    return this.execution.read({ key, member: noted });
  }

  private unknown(node: Node): Value {
    const { world } = this;
    const isFixed = isWellDefined(node) || this.scope.isRequired(node);
    const varies = !isFixed && mayBeUndef(node, world.maskGivesUndef !== FALSE);
    const types = typesOf(node);
    return derive(this.execution, [], (_, lane) => {
      const input = world.input(`v${node.id}.${lane}`, types[lane]);
      if (varies) return this.use(input);
      return isFixed ? { ...input.member(""), poison: FALSE } : input.member("");
    });
  }

  private slot(node: Node): Value {
    const { body } = node.program;
    const [{ width }] = typesOf(node);
    const size = slotSize(body, node.row);
    const alignment = body.field(node.row, NodeField.B) || 1;
    if (size < 0 || Math.max(size, alignment) >= 2 ** (width - 2)) return this.unknown(node);
    const start = variable(`v${node.id}.0`, width);
    const hasMarkers = node.program.instructions.some((each) => isCallOf(each, LIFETIME_MARKER));
    const readable = hasMarkers ? variable(`v${node.id}.0 readable`, 1) : TRUE;
    const writable = variable(`v${node.id}.0 writable`, 1);
    const provenance = this.world.admit({ ...noProvenance(width), start, end: add(start, size), readable, writable });
    this.world.facts.add(isAligned(start, alignment));
    return fixedValue([{ bits: start, poison: FALSE, provenance }]);
  }
}
