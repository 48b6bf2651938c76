// Turns the rows of a function into a graph. The two loops meet every row, so they avoid branching on its kind.
import { isConstantOp, List, Op, OperandField } from "../ir.ts";
import { blocks } from "./blocks.ts";
import { internSourceConstant, resetConstants } from "./constants.ts";
import { blockOf, opOf } from "./nodes.ts";
import { Note, nodeCount, note, operandRowCount, resetNotes, setNote, setUseField } from "./rows.ts";
import { linkUse, userOf, valueAt } from "./uses.ts";

/** The bitcasts and GEPs of the source, in its order. */
export const castsAndAddresses = new List();
const constants = new List();

function sortNodes(): void {
  const count = nodeCount();
  constants.allot(count);
  castsAndAddresses.allot(count);
  let constantCount = 0;
  let castCount = 0;
  for (let node = 1; node < count; node++) {
    const op = opOf(node);
    constants.set(constantCount, node);
    constantCount += isConstantOp(op) as i32;
    castsAndAddresses.set(castCount, node);
    castCount += ((op === Op.BitCast) as i32) | ((op === Op.GetElementPtr) as i32);
    if (op === Op.Assume) setNote(blockOf(node), Note.HasAssume, 1);
  }
  constants.length = constantCount;
  castsAndAddresses.length = castCount;
}

function linkOperands(): void {
  const count = operandRowCount();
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
  resetNotes();
  sortNodes();
  resetConstants(constants.length);
  for (let index = 0; index < constants.length; index++) internSourceConstant(constants.get(index));
  linkOperands();
  forgetUses(constants);
  forgetUses(blocks);
}
