// The state of one function while it is encoded.
import {
  type Body,
  formatInstruction,
  formatValue,
  isDivisionOp,
  isInstructionOp,
  NodeField,
  Op,
  type TypeTable,
} from "@dagfold/ir";
import type { Execution } from "../refinement/execution.ts";
import { defined, type Lane, type LaneType, NotModelled, poisonIf, poisonLane } from "../semantics/lane.ts";
import { isDereferenceable } from "../semantics/pointer.ts";
import { all, and, eq, not, or } from "../smt/logic.ts";
import { constant, FALSE, type Term, TRUE } from "../smt/term.ts";
import type { Landmarks } from "./landmarks.ts";
import { Memory } from "./memory.ts";
import type { Promises } from "./promises.ts";
import { derive, laneType, laneTypes, type Value } from "./value.ts";
import type { World } from "./world.ts";

/** One cell that is read or written. */
export interface Access {
  key: string;
  writes: boolean;
  /** It is sure to be in a stack slot. */
  isLocal: boolean;
  promises: readonly string[];
}

export interface Surroundings {
  world: World;
  execution: Execution;
  /** For a target, the source's. */
  landmarks?: Landmarks;
  /** The fast-math flags that every instruction has. */
  impliedFlags: number;
  /** Computes an instruction or a constant expression. */
  encode(frame: Frame, node: number): Value;
}

export class Frame {
  readonly body: Body;
  readonly types: TypeTable;
  readonly world: World;
  readonly execution: Execution;
  readonly memory: Memory;
  readonly values = new Map<number, Value>();
  /** Where the current instruction is reached. */
  reached: Term = TRUE;
  /** The addresses and conditions that it has used. */
  readonly landmarks = new Set<Term>();
  readonly accesses: Access[] = [];
  /** A description of each call, which the other function must match. */
  readonly calls: string[] = [];
  /** What the caller or a callee sees. It is evaluated last, after every `freeze`. */
  readonly results: { what: string; lane(): Lane }[] = [];
  allocas = 0;
  /** Only their first turns are encoded, so nothing can be proved. */
  hasLoops = false;
  /** The least alignment of a stack slot that states none. LLVM may give it more. */
  unstatedAlignment = Number.POSITIVE_INFINITY;
  private readonly surroundings: Surroundings;

  constructor(body: Body, surroundings: Surroundings) {
    const { world, execution } = surroundings;
    this.body = body;
    this.types = body.module.types;
    this.world = world;
    this.execution = execution;
    this.surroundings = surroundings;
    this.memory = new Memory(execution, { world, bigEndian: body.module.layout?.bigEndian ?? false });
  }

  flags(node: number): number {
    return this.body.flags(node) | this.surroundings.impliedFlags;
  }

  lanesOf(node: number): LaneType[] {
    return laneTypes(this.types, this.body.type(node));
  }

  operands(node: number): Value[] {
    return this.body.operandsOf(node).map((operand) => this.value(operand));
  }

  value(node: number): Value {
    const value = this.values.get(node) ?? this.constant(node);
    this.values.set(node, value);
    return value;
  }

  describe(node: number): string {
    return `\`${formatInstruction(this.body, node).trim()}\``;
  }

  /** One lane of an address or a condition, which must be neither poison nor undef wherever `when` holds. */
  steer(value: Value, { lane, when, reason }: { lane: number; when: Term; reason: string }): Lane {
    const aligned = (): Lane => {
      const seen = value()(lane);
      const bits = this.surroundings.landmarks?.align(seen.bits, and(when, not(seen.poison))) ?? seen.bits;
      this.landmarks.add(bits);
      return { ...seen, bits };
    };
    return this.execution.require(aligned, { when, reason });
  }

  /** The value as its attributes or metadata leave it. `what` names it in a report. */
  promised(value: Value, { promises, types, what }: { promises: Promises; types: LaneType[]; what: string }): Value {
    const { tests, noUndef, dereferenceable } = promises;
    const { execution, reached } = this;
    const tested = derive(execution, [value], ([use], index) => {
      const lane = use(index);
      return poisonIf(lane, not(all(tests.map((test) => test(lane, types[index])))));
    });
    if (!noUndef) return tests.length > 0 ? tested : value;
    const lanes = types.map((_, index) => execution.require(() => tested()(index), { when: reached, reason: what }));
    for (const lane of dereferenceable ? lanes : []) {
      const isLive = and(
        isDereferenceable(lane, dereferenceable?.size ?? 0),
        lane.provenance ? this.memory.survives(lane.provenance) : FALSE,
      );
      const isKept = or(isLive, dereferenceable?.orNull ? eq(lane.bits, 0) : FALSE);
      execution.fault(and(reached, not(isKept)), `${what} is not dereferenceable`);
    }
    // Past this point the value is fixed, or the behaviour is undefined anyway.
    return () => (index) => ({ ...lanes[index], poison: FALSE });
  }

  private constant(node: number): Value {
    const { body, execution, world } = this;
    const op = body.op(node);
    // A constant is encoded once, wherever it is used, so it must not have undefined behaviour.
    if (isDivisionOp(op)) throw new NotModelled("a division in a constant");
    if (isInstructionOp(op)) return this.surroundings.encode(this, node);
    if (op === Op.Expression) {
      const computed = body.field(node, NodeField.B);
      if (/\binrange\b/.test(formatValue(body, node))) throw new NotModelled("inrange");
      if (computed) return this.value(computed);
      throw new NotModelled("a constant that is no number and no address");
    }
    const types = this.lanesOf(node);
    if (op === Op.Vector || op === Op.Aggregate) {
      const places = body.operandsOf(node).flatMap((part, index) => this.lanesOf(part).map((_, lane) => [index, lane]));
      return derive(execution, this.operands(node), (uses, lane) => uses[places[lane][0]](places[lane][1]));
    }
    return derive(execution, [], (_, lane) => {
      const { width, pointer } = types[lane];
      if (op === Op.Undef) return execution.undef(width);
      if (op === Op.Poison) return poisonLane(width);
      if (op === Op.Global)
        return world.global(body.module, body.global(node), laneType(this.types, body.type(node)).width);
      return pointer ? world.null(width) : defined(constant(width, op === Op.Zero ? 0n : body.bits(node)));
    });
  }
}
