// Stamps functions one after another into a pack.

import { Job } from "../../memo/records.ts";
import { Packed } from "../../model/rows.ts";
import { set } from "../access.ts";
import {
  capacity,
  job,
  moveNodes,
  NODE_BYTES,
  nodes,
  OPERAND_BYTES,
  operands,
  PACK,
  PACK_END,
  words,
} from "./memory.ts";
import { nodeCount, operandCount } from "./rows.ts";
import { stampBody } from "./statements.ts";

/** Like `stampBody`, to `Job.Pack` from the field `at` on. Sets the function's `Length` and counts. */
export function packBody(nameEnd: usize, start: usize, at: i32): i32 {
  const header = PACK + (at as usize) * 4;
  const rows = header + Packed.Size * 4;
  if (rows + (capacity as usize) * (NODE_BYTES + OPERAND_BYTES + 4) > PACK_END) return 0;
  const usualNodes = nodes;
  moveNodes(rows);
  const entry = stampBody(nameEnd, start);
  moveNodes(usualNodes);
  if (entry === 0) return 0;
  const operandsStart = rows + (nodeCount as usize) * NODE_BYTES;
  const wordsStart = operandsStart + (operandCount as usize) * OPERAND_BYTES;
  const wordCount = job(Job.WordCount);
  memory.copy(operandsStart, operands, wordsStart - operandsStart);
  memory.copy(wordsStart, words, (wordCount as usize) * 4);
  set(header, Packed.Length, (((wordsStart - header) >> 2) as i32) + wordCount);
  set(header, Packed.NodeCount, nodeCount);
  set(header, Packed.OperandCount, operandCount);
  set(header, Packed.WordCount, wordCount);
  return entry;
}
