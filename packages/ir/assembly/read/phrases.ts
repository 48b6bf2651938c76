// A phrase is a part of a statement that means the same wherever it stands, such as a type with its attributes.
// Its ends are a guess. The parser reads it once, and confirms them.

import { Job, Phrase } from "../../memo/records.ts";
import { Byte } from "../../model/byte.ts";
import { Op } from "../../model/opcodes.ts";
import { NodeField, TypeField } from "../../model/rows.ts";
import { byteAt, get, set } from "../access.ts";
import { learnPhrase } from "./host.ts";
import { hasRoom, learned } from "./learned.ts";
import { job, nodeAt, setJob, textEnd } from "./memory.ts";
import { appendNode } from "./rows.ts";
import { equalTo, findByte } from "./text.ts";
import { typeField } from "./types.ts";

const LONGEST_PHRASE: usize = 4096;

/** The record for the text from `start` to `end`, or 0. To learn it, the parser reads on to `contextEnd`. */
export function findPhrase(tag: u64, start: usize, end: usize, contextEnd: usize): usize {
  const length = end - start;
  if (length - 1 >= LONGEST_PHRASE) return 0;
  let record = learned.find(tag, start, length);
  if (record === 0) {
    if (!hasRoom()) return 0;
    record = learned.addBlank(tag, start, length, Phrase.Size);
    learnPhrase((tag & 0xff) as i32, start, contextEnd, (tag >> 8) as i32, record);
  }
  const dialect = get(record, Phrase.Dialect);
  if (dialect > job(Job.Dialect)) setJob(Job.Dialect, dialect);
  return dialect === 0 ? 0 : record;
}

/** Gives `node` the range that its phrase promises. It may add two rows. */
export function applyRange(phrase: usize, node: i32): void {
  if (get(phrase, Phrase.Op) !== Op.Int) return;
  const lane = typeField(get(phrase, Phrase.Type), TypeField.Scalar);
  set(nodeAt(node), NodeField.Range, appendNode(Op.Int, lane, 0, get(phrase, Phrase.A), get(phrase, Phrase.B)));
  appendNode(Op.Int, lane, 0, get(phrase, Phrase.UpperA), get(phrase, Phrase.UpperB));
}

/** Where the last word of the item that was last read starts. */
export let lastWord: usize = 0;

/** The comma or bracket after an argument or a parameter. 0 if it is not on this line. */
export function itemEnd(start: usize): usize {
  let depth = 0;
  let word = start;
  for (let position = start; position < textEnd; ) {
    const bytes = v128.load(position);
    // `(` and `)` differ in their last bit.
    const brackets = v128.or(
      equalTo(v128.or(bytes, i8x16.splat(1)), Byte.CloseParen),
      v128.or(equalTo(bytes, Byte.OpenBrace), equalTo(bytes, Byte.CloseBrace)),
    );
    const marks = v128.or(
      equalTo(bytes, Byte.Comma),
      v128.or(equalTo(bytes, Byte.Quote), equalTo(bytes, Byte.LineFeed)),
    );
    const plain = ctz(i8x16.bitmask(v128.or(brackets, marks)) | 0x10000);
    const spaces = i8x16.bitmask(equalTo(bytes, Byte.Space)) & ((1 << plain) - 1);
    if (spaces !== 0) word = position + 32 - (clz(spaces) as usize);
    position += plain as usize;
    if (plain === 16) continue;
    const byte = byteAt(position);
    if (depth === 0 && (byte === Byte.Comma || byte === Byte.CloseParen)) {
      lastWord = word;
      return position;
    }
    if (byte === Byte.LineFeed) return 0;
    if (byte === Byte.Quote) position = findByte(position + 1, Byte.Quote);
    else if (byte !== Byte.Comma) depth += byte === Byte.OpenParen || byte === Byte.OpenBrace ? 1 : -1;
    position++;
  }
  return 0;
}
