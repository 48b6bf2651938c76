// One function as the proof sees it: a graph of nodes, with memory in SSA form.
import { type Body, Flag, formatInstruction, formatValue, isCommutativeOp, Op } from "@dagfold/ir";
import { type Block, commonDominator, type Region } from "../functions/blocks.ts";
import type { Header } from "../functions/header.ts";
import { NotModelled } from "../semantics/lane.ts";
import { type Description, describe, type Kind, type Setting } from "./description.ts";
import type { Flow } from "./flow.ts";
import type { MetadataReader } from "./metadata.ts";

/** A part of a block that ends with an event or with the block. Once it has begun, all of it runs. */
export interface Segment {
  block: Block;
  index: number;
  /** The same for two segments only if no object can be freed between them. */
  epoch: State;
}

/** The memory after a write, after several paths have met, or at the entry. */
export interface State {
  id: number;
  write?: Node;
  join?: Block;
  /** The state before the write, or that of each path. */
  earlier: State[];
}

export interface Node extends Description {
  /** Unique over both functions, and greater than that of an operand, but for a phi's. */
  id: number;
  program: Program;
  row: number;
  op: Op;
  type: string;
  flags: number;
  /** Those of a phi are in the order of its block's predecessors. Blocks are left out. */
  operands: Node[];
  users: Node[];
  /** That of the entry for a constant or an argument. */
  segment: Segment;
  /** The last segment that comes before all its uses. */
  late: Segment;
  /** The memory before it, and after. */
  memory: State;
  after: State;
  /** In the target, the first node that is sure to have the same value. */
  same: Node;
}

export interface ProgramOptions {
  flow: Flow;
  metadata: MetadataReader;
  isTarget: boolean;
}

const NO_DESCRIPTION = { promises: [], tags: new Map() };
const UNSAFE_CONSTANT = /\b([us](div|rem)|blockaddress)\b[^"]*\(/;

export function precedes(a: Segment, b: Segment): boolean {
  return a.block === b.block ? a.index <= b.index : a.block.dominates(b.block);
}

export function textOf({ program: { body }, row }: Node): string {
  const text = formatInstruction(body, row)
    .trim()
    .replace(/\s+/g, " ")
    .replace(/, ![a-z].*/, "");
  return `\`${text.length > 100 ? `${text.slice(0, 97)}...` : text}\``;
}

/** Equal for nodes that do the same to the same values, whatever their flags. */
export function structureOf({ op, shape }: Node, operands: Node[]): string {
  const ids = operands.map(({ id }) => id);
  return `${shape};${ids.length === 2 && isCommutativeOp(op) ? ids.sort() : ids}`;
}

export function isCallOf({ call }: Node, name: RegExp): boolean {
  return call !== undefined && name.test(call.callee);
}

export const SCOPE_DECLARATION = /^llvm\.experimental\.noalias\.scope\.decl$/;
export const LIFETIME_MARKER = /^llvm\.lifetime\./;
export const MEMORY_INTRINSIC = /^llvm\.mem(cpy|move|set)\.p/;

function isWrite(node: Node): boolean {
  return node.kind === "write" || (node.kind === "event" && !node.call?.isRemovable);
}

function mayFree(node: Node): boolean {
  return (
    node.kind === "event" && isWrite(node) && !isCallOf(node, MEMORY_INTRINSIC) && !isCallOf(node, SCOPE_DECLARATION)
  );
}

export class Program {
  readonly header: Header;
  readonly body: Body;
  readonly flow: Flow;
  readonly isTarget: boolean;
  readonly arguments: Node[];
  /** In reverse postorder. */
  readonly instructions: Node[];
  /** By their text. */
  readonly constants = new Map<string, Node>();
  readonly metadata: MetadataReader;
  private readonly nodes = new Map<number, Node>();
  private readonly contents = new Map<Block, { nodes: Node[]; segments: Segment[] }>();
  private readonly regions: Map<number, Region>;
  private readonly start: Segment;
  private live: Set<Node> | undefined;
  private count = 0;

  constructor(header: Header, { flow, metadata, isTarget }: ProgramOptions) {
    const { body, impliedFlags } = header;
    this.header = header;
    this.body = body;
    this.flow = flow;
    this.isTarget = isTarget;
    this.metadata = metadata;
    this.regions = new Map(flow.regions.map((region) => [region.number, region]));
    this.start = { block: flow.blocks[0], index: 0, epoch: this.state([]) };
    this.arguments = body.arguments().map((row, index) => {
      const promises = header.promisesAt(index);
      return this.add(row, { ...NO_DESCRIPTION, kind: "argument", shape: `argument ${index}`, promises }, this.start);
    });
    this.instructions = flow.blocks.flatMap((block) => this.addBlock(block, { body, metadata, impliedFlags }));
    const memory = this.thread(isWrite);
    const epochs = this.thread(mayFree);
    for (const node of this.instructions) {
      [node.memory, node.after] = memory.get(node) as [State, State];
      node.segment.epoch = (epochs.get(node) as [State, State])[0];
      if (node.op === Op.Invoke) this.endOf(node.segment.block).epoch = (epochs.get(node) as [State, State])[1];
    }
    this.link();
    this.findLateSegments();
  }

  /** The node of an argument or an instruction. */
  at(row: number): Node | undefined {
    return this.nodes.get(row)?.same;
  }

  region(number: number): Region {
    return this.regions.get(number) as Region;
  }

  nodesOf(block: Block): Node[] {
    return this.contents.get(block)?.nodes ?? [];
  }

  /** Without those that feed only each other. */
  phisOf(block: Block): Node[] {
    this.live ??= this.findLive();
    return this.nodesOf(block).filter((node) => node.kind === "phi" && this.live?.has(node));
  }

  terminatorOf(block: Block): Node {
    return this.nodesOf(block).at(-1) as Node;
  }

  endOf(block: Block): Segment {
    return this.contents.get(block)?.segments.at(-1) as Segment;
  }

  private findLive(): Set<Node> {
    const live = new Set(
      this.instructions.filter(({ kind, isPartial }) => isPartial || (kind !== "pure" && kind !== "phi")),
    );
    for (const { operands } of live) for (const operand of operands) live.add(operand);
    return live;
  }

  private nextId(): number {
    return 2 * this.count++ + Number(this.isTarget);
  }

  private state(earlier: State[], details: Partial<State> = {}): State {
    return { id: this.nextId(), earlier, ...details };
  }

  private add(row: number, description: Description, segment: Segment): Node {
    const { body } = this;
    const { epoch } = this.start;
    const node = {
      ...description,
      id: this.nextId(),
      program: this as Program,
      row,
      op: body.op(row),
      type: body.module.types.format(body.type(row)),
      flags: body.flags(row) & Flag.Keywords,
      operands: [] as Node[],
      users: [] as Node[],
      segment,
      late: segment,
      memory: epoch,
      after: epoch,
    } as Node;
    node.same = node;
    if (node.kind !== "constant") this.nodes.set(row, node);
    return node;
  }

  private addBlock(block: Block, setting: Setting): Node[] {
    const segments = [block === this.start.block ? this.start : { ...this.start, block }];
    const nodes = this.body.instructions(block.row).map((row) => {
      const node = this.add(row, describe(setting, row), segments[segments.length - 1]);
      if (node.kind === "event") segments.push({ ...this.start, block, index: segments.length });
      const isHarmless = (["phi", "pure", "exit"] as Kind[]).includes(node.kind) && !node.isPartial;
      if (!block.isCertain && !isHarmless) throw new NotModelled(`${textOf(node)} in a block that only one side has`);
      return node;
    });
    this.contents.set(block, { nodes, segments });
    return nodes;
  }

  /** The state before each instruction and after it, where `isStep` tells the instructions that make a new one. */
  private thread(isStep: (node: Node) => boolean): Map<Node, [State, State]> {
    const changing = new Set(this.instructions.filter(isStep).flatMap(({ segment }) => segment.block.loops()));
    const around = new Map<Node, [State, State]>();
    const atEnd = (block: Block): State => (around.get(this.terminatorOf(block)) as [State, State])[1];
    const joins: State[] = [];
    for (const block of this.flow.blocks) {
      const arriving = new Set(block.entries.map(atEnd));
      let [state] = arriving;
      if (arriving.size !== 1 || changing.has(block)) {
        state = this.state([], { join: block });
        joins.push(state);
      }
      for (const node of this.nodesOf(block)) {
        const next = isStep(node) ? this.state([state], { write: node }) : state;
        around.set(node, [state, next]);
        state = next;
      }
    }
    for (const state of joins) state.earlier = (state.join as Block).predecessors.map(atEnd);
    return around;
  }

  private operandAt(row: number): Node {
    const known = this.at(row);
    if (known) return known;
    const { body } = this;
    const spelled = formatValue(body, row);
    if (spelled.startsWith("%") || UNSAFE_CONSTANT.test(spelled)) throw new NotModelled(`the operand ${spelled}`);
    const text = spelled.startsWith("!") ? `!${this.metadata.read(spelled).id}` : spelled;
    const shape = `${body.module.types.format(body.type(row))} ${text}`;
    const node = this.constants.get(shape) ?? this.add(row, { ...NO_DESCRIPTION, kind: "constant", shape }, this.start);
    this.constants.set(shape, node);
    return node;
  }

  private link(): void {
    const { body } = this;
    const firsts = new Map<string, Node>();
    for (const node of this.instructions.filter(({ kind }) => kind !== "phi")) {
      const rows = body.operandsOf(node.row).filter((row) => body.op(row) !== Op.Block);
      node.operands = rows.map((row) => this.operandAt(row));
      if (!this.isTarget || node.chooses || (node.kind !== "pure" && node.kind !== "read")) continue;
      const memory = node.kind === "read" ? `${node.memory.id} ${node.promises}` : "";
      const key = `${structureOf(node, node.operands)};${node.flags};${memory}`;
      node.same = firsts.get(key) ?? node;
      firsts.set(key, node.same);
    }
    for (const node of this.instructions.filter(({ kind }) => kind === "phi")) {
      const rows = body.operandsOf(node.row);
      node.operands = node.segment.block.predecessors.map(({ row }) => this.operandAt(rows[rows.indexOf(row) - 1]));
    }
    for (const node of this.instructions) {
      if (node.same === node) for (const operand of new Set(node.operands)) operand.users.push(node);
    }
  }

  private findLateSegments(): void {
    const earlier = (a: Segment, b: Segment): Segment => {
      if (precedes(a, b)) return a;
      return precedes(b, a) ? b : this.endOf(commonDominator(a.block, b.block));
    };
    for (const node of this.instructions.toReversed()) {
      if (node.kind !== "pure" || node.isPartial || node.chooses || node.users.length === 0) continue;
      const uses = node.users.flatMap(({ kind, late, operands, segment }) =>
        kind === "phi"
          ? segment.block.predecessors.filter((_, index) => operands[index] === node).map((from) => this.endOf(from))
          : [late],
      );
      node.late = uses.reduce(earlier);
    }
  }
}
