// The regions that a proof steps through.
import { type Body, isDivisionOp, isPureOp, Op } from "@dagfold/ir";
import type { Block, Region } from "../functions/blocks.ts";

export interface Flow {
  /** In reverse postorder, as are `regions`. */
  blocks: Block[];
  regions: Region[];
}

/** It only computes values and branches. */
export function isIdle(body: Body, block: number): boolean {
  return body.instructions(block).every((node) => {
    const op = body.op(node);
    return op === Op.Phi || op === Op.Br || op === Op.Switch || (isPureOp(op) && !isDivisionOp(op));
  });
}

/** The region that a block could join: that of all its predecessors, if it is idle or sure to run. */
export function regionToJoin(body: Body, block: Block): { region: Region; isCertain: boolean } | undefined {
  const region = block.predecessors[0]?.region;
  if (!region || block.isHeader || block.predecessors.some((each) => each.region !== region)) return undefined;
  if (block.predecessors.some(({ row }) => body.op(body.terminator(row)) === Op.Invoke)) return undefined;
  const since = region.blocks.slice(region.blocks.findLastIndex(({ isCertain }) => isCertain));
  const inside = new Set([...since.slice(1), block].map(({ row }) => row));
  const isCertain = since.every(({ row }) => body.successors(row).every((next) => inside.has(next)));
  return isCertain || isIdle(body, block.row) ? { region, isCertain } : undefined;
}

/** `numberOf` tells the anchors. Undefined if some other block fits no region. */
export function divide(body: Body, blocks: Block[], numberOf: (block: Block) => number | undefined): Flow | undefined {
  const regions: Region[] = [];
  for (const block of blocks) {
    const number = numberOf(block);
    if (number !== undefined) {
      block.region = { number, blocks: [] };
      regions.push(block.region);
    } else {
      const joined = regionToJoin(body, block);
      if (!joined) return undefined;
      Object.assign(block, joined);
    }
    block.region.blocks.push(block);
  }
  return { blocks, regions };
}

export function isAnchor(block: Block): boolean {
  return block.region.blocks[0] === block;
}

/** The block of the region after which control may leave it. */
export function lastCertain({ blocks }: Region): Block {
  return blocks.findLast(({ isCertain }) => isCertain) as Block;
}

/** The numbers of the regions that lead to an anchor. */
export function regionsInto({ predecessors }: Block): number[] {
  return [...new Set(predecessors.map(({ region }) => region.number))];
}
