// Stamps functions one after another into a pack.

import { Job } from "../../memo/records.ts";
import { Packed } from "../../model/rows.ts";
import { keepsNumbers, withMaskedSpelling } from "../../model/spelling.ts";
import { get, set } from "../access.ts";
import { enterFunction, traits } from "./functions.ts";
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
  setJob,
  words,
} from "./memory.ts";
import { nodeCount, operandCount } from "./rows.ts";
import { stampEntered } from "./statements.ts";

/**
 * Appends the `count` functions that are listed at `Job.Functions` to the pack, and raises `Job.PackLength`. The first is
 * number `first` of its module. False if it stops at one that is left to the parser, or has no room.
 */
export function packBodies(first: i32, count: i32): bool {
  for (let index = 0; index < count; index++) {
    const header = PACK + (job(Job.PackLength) as usize) * 4;
    enterFunction(index);
    if (!packEntered(header)) return false;
    set(header, Packed.Function, first + index);
    setJob(Job.PackLength, job(Job.PackLength) + get(header, Packed.Length));
  }
  return true;
}

function packEntered(header: usize): bool {
  const rows = header + Packed.Size * 4;
  if (rows + (capacity as usize) * (NODE_BYTES + OPERAND_BYTES + 4) > PACK_END) return false;
  const usualNodes = nodes;
  moveNodes(rows);
  const entry = stampEntered();
  moveNodes(usualNodes);
  if (entry === 0) return false;
  const operandsStart = rows + (nodeCount as usize) * NODE_BYTES;
  const wordsStart = operandsStart + (operandCount as usize) * OPERAND_BYTES;
  const wordCount = job(Job.WordCount);
  const spelling = withMaskedSpelling(job(Job.Spelling), job(Job.MaskedSpelling));
  memory.copy(operandsStart, operands, wordsStart - operandsStart);
  memory.copy(wordsStart, words, (wordCount as usize) * 4);
  set(header, Packed.Length, (((wordsStart - header) >> 2) as i32) + wordCount);
  set(header, Packed.NodeCount, nodeCount);
  set(header, Packed.OperandCount, operandCount);
  set(header, Packed.WordCount, wordCount);
  set(header, Packed.Entry, entry);
  set(header, Packed.Traits, traits);
  set(header, Packed.Dialect, job(Job.Dialect));
  set(header, Packed.Spelling, spelling);
  set(header, Packed.KeepsNumbers, keepsNumbers(job(Job.Dialect), spelling) as i32);
  return true;
}
