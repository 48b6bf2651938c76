// Turns the rows that the host copied in into a graph. The two loops meet every row, so they avoid branching on its kind.
import { rejectUse } from "../host.ts";
import { Op, OperandField, Use } from "../ir.ts";
import { List } from "../memory/list.ts";
import { blocks, findEdges } from "./blocks.ts";
import { internSourceConstant, resetConstants } from "./constants.ts";
import { blockDominates, findDominators, isReachable } from "./dominators.ts";
import { blockOf, opOf } from "./nodes.ts";
import { Note, nodeCount, note, operandRowCount, setNote, setUseField } from "./rows.ts";
import { linkUse, userOf, valueAt } from "./uses.ts";

/** The bitcasts and GEPs of the source, in its order. */
export const castsAndAddresses = new List();
const constants = new List();

function sortNodes(): void {
  const count = nodeCount;
  constants.allot(count);
  castsAndAddresses.allot(count);
  let constantCount = 0;
  let castCount = 0;
  for (let node = 1; node < count; node++) {
    const op = opOf(node);
    constants.set(constantCount, node);
    constantCount += (((op - Op.Int) as u32) <= ((Op.Expression - Op.Int) as u32)) as i32;
    castsAndAddresses.set(castCount, node);
    castCount += ((op === Op.BitCast) as i32) | ((op === Op.GetElementPtr) as i32);
    if (op === Op.Assume) setNote(blockOf(node), Note.HasAssume, 1);
  }
  constants.length = constantCount;
  castsAndAddresses.length = castCount;
}

/** Every walk over operands ends only because definitions come before uses, so input that breaks this is refused. */
function isDefinedBeforeUse(use: Use): bool {
  const user = userOf(use);
  const home = blockOf(valueAt(use));
  const isPhi = opOf(user) === Op.Phi;
  const block = isPhi ? valueAt(use + 1) : blockOf(user);
  if (block === home && (isPhi || valueAt(use) < user)) return true;
  return !isReachable(block) || (block !== home && blockDominates(home, block));
}

function linkOperands(): void {
  const count = operandRowCount;
  for (let use = 1; use < count; use++) {
    const user = userOf(use);
    const value = valueAt(use);
    const interned = note(value, Note.Interned);
    setUseField(use, OperandField.Value, select(interned, value, interned !== 0));
    if (opOf(user) === Op.Debug) {
      linkUse(use);
      continue;
    }
    const next = note(value, Note.FirstUse);
    setUseField(use, OperandField.NextUse, next);
    setUseField(use, OperandField.PreviousUse, 0);
    setUseField(next, OperandField.PreviousUse, use);
    setNote(value, Note.FirstUse, use);
    setNote(value, Note.UseCount, note(value, Note.UseCount) + 1);
    const home = blockOf(value);
    const isEarlier = ((value < user) as i32) & ((opOf(user) !== Op.Phi) as i32);
    const isPlainlyDefined = ((home === 0) as i32) | (isEarlier & (blockDominates(home, blockOf(user)) as i32));
    if (isPlainlyDefined === 0 && !isDefinedBeforeUse(use)) rejectUse(use);
  }
}

/** Constants and blocks have no use lists, though `linkOperands` gives one to every value. */
function forgetUses(values: List): void {
  for (let index = 0; index < values.length; index++) {
    setNote(values.get(index), Note.FirstUse, 0);
    setNote(values.get(index), Note.UseCount, 0);
  }
}

export function loadGraph(): void {
  findEdges();
  findDominators();
  sortNodes();
  resetConstants(constants.length);
  for (let index = 0; index < constants.length; index++) internSourceConstant(constants.get(index));
  linkOperands();
  forgetUses(constants);
  forgetUses(blocks);
}
