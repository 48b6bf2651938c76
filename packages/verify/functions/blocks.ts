// The control flow of one function: its order, dominators and loops.
import type { Body } from "@dagfold/ir";
import { NotModelled } from "../semantics/lane.ts";

export class Block {
  readonly row: number;
  /** Each once, and only over edges that may be taken. */
  readonly successors: Block[] = [];
  readonly predecessors: Block[] = [];
  /** Its place in reverse postorder. */
  order = 0;
  dominator: Block | undefined;
  /** The places in a preorder of the dominator tree that it and all below it take. */
  span = { start: 0, size: 1 };
  /** The header of the innermost loop. That of a header is itself. */
  loop: Block | undefined;
  /** Of a header: the header of the next loop out. */
  outerLoop: Block | undefined;
  /** Set where two functions are run side by side. */
  region!: Region;
  /** It runs whenever its region does. */
  isCertain = true;

  constructor(row: number) {
    this.row = row;
  }

  get isHeader(): boolean {
    return this.loop === this;
  }

  /** The predecessors that are no latches. */
  get entries(): Block[] {
    return this.predecessors.filter((each) => !this.dominates(each));
  }

  dominates({ span }: Block): boolean {
    return span.start >= this.span.start && span.start < this.span.start + this.span.size;
  }

  /** The headers of the loops around it, the innermost first. */
  loops(): Block[] {
    return this.loop ? [this.loop, ...(this.loop.outerLoop?.loops() ?? [])] : [];
  }
}

/** A block that both functions have, its anchor, and the blocks after it that only one has. It holds no loop. */
export interface Region {
  /** The same in both functions. */
  number: number;
  blocks: Block[];
}

/** The blocks that the entry reaches, in reverse postorder, with their dominators and loops. */
export function orderBlocks(body: Body, successorsOf: (row: number) => number[]): Block[] {
  const known = new Map<number, Block>();
  const path: { block: Block; rest: number[] }[] = [];
  const enter = (row: number): Block => {
    const block = new Block(row);
    known.set(row, block);
    path.push({ block, rest: [...new Set(successorsOf(row))].sort((a, b) => a - b) });
    return block;
  };
  const blocks: Block[] = [];
  for (enter(body.entry); path.length > 0; ) {
    const { block, rest } = path[path.length - 1];
    const next = rest.pop();
    if (next === undefined) {
      blocks.push(block);
      path.pop();
      continue;
    }
    const successor = known.get(next) ?? enter(next);
    block.successors.push(successor);
    successor.predecessors.push(block);
  }
  for (const [order, block] of blocks.reverse().entries()) block.order = order;
  findDominators(blocks);
  findLoops(blocks);
  return blocks;
}

export function commonDominator(a: Block, b: Block): Block {
  while (a !== b) {
    if (a.order > b.order) a = a.dominator as Block;
    else b = b.dominator as Block;
  }
  return a;
}

/** One pass is enough for a reducible graph, and `findLoops` refuses any other. */
function findDominators(blocks: Block[]): void {
  const others = blocks.slice(1);
  for (const block of others) {
    block.dominator = block.predecessors.filter(({ order }) => order < block.order).reduce(commonDominator);
  }
  for (const { dominator, span } of others.toReversed()) (dominator as Block).span.size += span.size;
  const nextFree = [1];
  for (const { dominator, span, order } of others) {
    span.start = nextFree[(dominator as Block).order];
    nextFree[(dominator as Block).order] += span.size;
    nextFree[order] = span.start + 1;
  }
}

function findLoops(blocks: Block[]): void {
  for (const header of blocks.toReversed()) {
    const members = new Set(header.predecessors.filter(({ order }) => order >= header.order));
    if (members.size === 0) continue;
    header.loop = header;
    for (const member of members) {
      if (!header.dominates(member)) throw new NotModelled("a loop with several entries");
      if (member === header) continue;
      if (member.isHeader) member.outerLoop ??= header;
      member.loop ??= header;
      for (const predecessor of member.predecessors) members.add(predecessor);
    }
  }
}
