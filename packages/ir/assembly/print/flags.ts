// The keyword flags after an opcode.
import { Byte } from "../../model/byte.ts";
import { isCastOp, isIntegerBinaryOp } from "../../model/opcode_queries.ts";
import { Op } from "../../model/opcodes.ts";
import { Flag } from "../../model/rows.ts";
import { flagKeywords } from "../../model/vocabulary.ts";
import { isDigit, nameEnd } from "../model/names.ts";
import { Node, nodes, opOf } from "../model/rows.ts";
import { byteAt, hasTextAt } from "../model/source.ts";
import { Span } from "../read/instruction_text.ts";
import { output } from "./editor.ts";

/** Each after a space. */
export function writeFlags(node: Node, op: Op = opOf(node)): void {
  if ((nodes.at(node).flags & Flag.Keywords) === 0) return;
  const keywords = flagKeywords(op, nodes.at(node).flags);
  for (let index = 0; index < keywords.length; index++) {
    output.addByte(Byte.Space);
    output.add(keywords[index]);
  }
}

function wordEnd(start: i32): i32 {
  let end = start;
  while (byteAt(end) >= Byte.LowerA && byteAt(end) <= Byte.LowerZ) end++;
  return end;
}

/**
 * Where the flags are, each with the space before it, if the text goes `%name = opcode flags... iN`. A compare has its
 * predicate after the flags.
 */
export function findIntegerFlags(node: Node): Span | null {
  const op = opOf(node);
  const start = nodes.at(node).textStart;
  if ((!isIntegerBinaryOp(op) && !isCastOp(op) && op !== Op.ICmp) || byteAt(start) !== Byte.Percent) return null;
  const opcode = nameEnd(start + 1) + " = ".length;
  if (!hasTextAt(opcode - " = ".length, " = ") || wordEnd(opcode) === opcode) return null;
  const flags = new Span();
  flags.start = flags.end = wordEnd(opcode);
  for (let space = flags.start; byteAt(space) === Byte.Space && wordEnd(space + 1) > space + 1; ) {
    if (op !== Op.ICmp) flags.end = space;
    if (byteAt(space + 1) === Byte.LowerI && isDigit(byteAt(space + 2))) return flags;
    if (hasTextAt(space, " ptr") || hasTextAt(space, " to ")) return null;
    flags.end = space;
    space = wordEnd(space + 1);
  }
  return null;
}
