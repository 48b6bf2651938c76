// Parameter lists, read phrase by phrase. `start` is the address of the `(`.

import { Job, KeyKind, Most, Phrase } from "../../memo/records.ts";
import { Byte } from "../../model/byte.ts";
import { Op } from "../../model/opcodes.ts";
import { byteAt, get, hasText, isDigit, set } from "../access.ts";
import { internSignature } from "./host.ts";
import { tagOf } from "./key_table.ts";
import { hasRoom, learned } from "./learned.ts";
import { defineName, defineNumber, nextNumber } from "./locals.ts";
import { capacity, job, KEY } from "./memory.ts";
import { applyRange, findPhrase, itemEnd, lastWord } from "./phrases.ts";
import { appendNode, nodeCount, place } from "./rows.ts";
import { readLocalName, skipBlanks, value } from "./text.ts";

/** Of the parameter that was last read: the `%` of its name or 0, its end, and where the next one or the `)` is. */
let nameStart: usize = 0;
let end: usize = 0;
let next: usize = 0;

/** The phrase for the type and attributes, or 0. The name's number or hash goes to `value`. */
function readParameter(tag: u64, start: usize): usize {
  end = itemEnd(start);
  if (end === 0) return 0;
  next = byteAt(end) === Byte.Comma ? skipBlanks(end + 1) : end;
  if (next !== end && byteAt(next) === Byte.CloseParen) return 0;
  nameStart = lastWord > start && byteAt(lastWord) === Byte.Percent ? lastWord : 0;
  const typeEnd = nameStart === 0 ? end : nameStart - 1;
  const phrase = findPhrase(tag, start, typeEnd, typeEnd);
  return nameStart === 0 || readLocalName(nameStart) === end ? phrase : 0;
}

function endsList(position: usize): bool {
  return byteAt(position) === Byte.CloseParen || hasText(position, ascii("...)"));
}

/** The type of a function with these parameters, or 0. */
export function readSignature(start: usize, result: i32): i32 {
  let count = 0;
  for (next = start + 1; !endsList(next); count++) {
    const phrase = readParameter(KeyKind.DeclaredType, next);
    if (phrase === 0 || count === Most.Parameters) return 0;
    set(KEY, count, get(phrase, Phrase.Type));
  }
  const isVariadic = byteAt(next) === Byte.Dot;
  const tag = tagOf(KeyKind.Signature, ((result as u64) << 1) | (isVariadic as u64));
  const known = learned.find(tag, KEY, (count as usize) * 4);
  if (known !== 0) return get(known, 0);
  const type = internSignature(result, KEY, count, isVariadic);
  if (hasRoom()) set(learned.add(tag, KEY, (count as usize) * 4, 4), 0, type);
  return type;
}

/** Appends the rows of a function's arguments. */
export function stampParameters(start: usize): bool {
  next = skipBlanks(start + 1);
  for (let position = 0; !endsList(next); position++) {
    const first = next;
    const phrase = readParameter(tagOf(KeyKind.Parameter, job(Job.Context)), first);
    if (phrase === 0 || nodeCount + 3 > capacity) return false;
    const node = appendNode(Op.Argument, get(phrase, Phrase.Type), get(phrase, Phrase.Flags), position, 0);
    place(node, first, end);
    applyRange(phrase, node);
    const isNumbered = nameStart === 0 || isDigit(byteAt(nameStart + 1));
    const key = nameStart === 0 ? nextNumber : value;
    if (!(isNumbered ? defineNumber(node, key) : defineName(node, nameStart + 1, end, key))) return false;
  }
  return true;
}
