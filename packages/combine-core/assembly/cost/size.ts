// Which rewrites are made in a function that is optimised for size: those that are sure to save bytes.

import { blockOf, isConstant, operand, operandCount } from "../graph/nodes.ts";
import { added, Change, changes, dying, subjectOf, weigh } from "../graph/proposal.ts";
import { Note, note } from "../graph/rows.ts";
import { List, Node } from "../ir.ts";
import { leastBytesSaved } from "./price/price.ts";
import { makesVectorWork } from "./unpriced.ts";

/** A rewrite that saves fewer bytes is as likely to lose them to the choice of registers, or to be made by `llc` anyway. */
const LEAST_SAVING = 4;

function liesIn(block: Node, nodes: List): bool {
  for (let index = 0; index < nodes.length; index++) if (blockOf(nodes.get(index)) !== block) return false;
  return true;
}

/** Whether a value is new, or the code that goes has held it in a register. */
function isAtHand(value: Node): bool {
  if (value === 0 || isConstant(value) || note(value, Note.Tentative) !== 0) return true;
  for (let at = 0; at < dying.length; at++) {
    for (let index = 0; index < operandCount(dying.get(at)); index++) {
      if (operand(dying.get(at), index) === value) return true;
    }
  }
  return false;
}

/** A value that lives longer can cost a spill, or push another out of the registers that have short encodings. */
function needsNoOtherValue(): bool {
  for (let at = 0; at < changes.length; at += 3) {
    if (changes.get(at) > Change.Operand || !isAtHand(changes.get(at + 2))) return false;
  }
  for (let at = 0; at < added.length; at++) {
    for (let index = 0; index < operandCount(added.get(at)); index++) {
      if (!isAtHand(operand(added.get(at), index))) return false;
    }
  }
  return true;
}

/** Code in other blocks is left alone, since the code generator merges and moves it by what it finds there. */
export function savesBytes(_id: i32): bool {
  weigh();
  const block = blockOf(subjectOf(0));
  if (!liesIn(block, added) || !liesIn(block, dying) || !needsNoOtherValue() || makesVectorWork()) return false;
  return leastBytesSaved() >= LEAST_SAVING;
}
