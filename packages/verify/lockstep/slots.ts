// Pairs the stack slots. Where a slot lies is the source's choice, so it can lie where the target's does.
import { NodeField } from "@dagfold/ir";
import { slotSize } from "../functions/accesses.ts";
import { isPrivate } from "./aliasing.ts";
import { type Correspondence, Unproved } from "./correspondence.ts";
import { type Node, type Program, textOf } from "./program.ts";

function slotsOf({ instructions }: Program): Node[] {
  return instructions.filter(({ kind }) => kind === "slot");
}

function fits(source: Node, target: Node): boolean {
  const [old, changed] = [source, target].map(({ program: { body }, row, type }) => ({
    type,
    size: slotSize(body, row),
    alignment: body.field(row, NodeField.B),
    content: body.module.types.format(body.field(row, NodeField.A)),
  }));
  const isAligned =
    old.alignment > 0 ? changed.alignment >= old.alignment : changed.alignment === 0 && changed.content === old.content;
  return old.type === changed.type && old.size >= 0 && old.size === changed.size && isAligned;
}

/** The first region that uses the slot. */
function firstUse({ users }: Node): number {
  return Math.min(...users.map(({ segment }) => segment.block.region.number));
}

/** The target may lack private slots, which are then hidden from the comparison of memory. */
export function pairSlots(known: Correspondence): void {
  const [sources, targets] = [slotsOf(known.source), slotsOf(known.target)];
  let spare = sources.length - targets.length;
  for (const source of sources) {
    const [target] = targets;
    const isFit = target !== undefined && fits(source, target);
    if (spare > 0 && isPrivate(source) && !(isFit && isPrivate(target) && firstUse(source) === firstUse(target)))
      spare--;
    else if (isFit) known.pair(source, targets.shift() as Node);
    else throw new Unproved(`${textOf(source)} has no like in the target`);
  }
  if (targets.length > 0) throw new Unproved(`${textOf(targets[0])} has no like in the source`);
}
