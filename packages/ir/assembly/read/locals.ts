// The names and numbers of the function's values.

import { Job } from "../../memo/records.ts";
import { Byte } from "../../model/byte.ts";
import { NodeField, Since } from "../../model/rows.ts";
import { byteAt, get, set } from "../access.ts";
import { capacity, job, names, nodeAt, numbered, setJob } from "./memory.ts";
import { nameEnd, wordAt } from "./text.ts";

export let nextNumber: i32 = 0;
let nameCount: i32 = 0;
/** The table of names holds pairs of a node and a hash. It is emptied when the first name comes. */
let nameMask: i32 = 0;

export function resetLocals(): void {
  nextNumber = 0;
  nameCount = 0;
}

export function numberedNode(number: i32): i32 {
  return number < nextNumber ? get(numbered, number) : 0;
}

export function defineNumber(node: i32, number: i32): bool {
  if (number !== nextNumber && !skipTo(number)) return false;
  set(numbered, number, node);
  set(nodeAt(node), NodeField.Name, number + 1);
  nextNumber = number + 1;
  return nextNumber < capacity;
}

function skipTo(number: i32): bool {
  if (number < nextNumber || number >= capacity) return false;
  memory.fill(numbered + (nextNumber as usize) * 4, 0, ((number - nextNumber) as usize) * 4);
  setJob(Job.Dialect, max<i32>(job(Job.Dialect), Since.NumberGaps));
  return true;
}

export function namedNode(start: usize, end: usize, hash: i32): i32 {
  return nameCount === 0 ? 0 : get(placeOf(start, end, hash), 0);
}

export function defineName(node: i32, start: usize, end: usize, hash: i32): bool {
  if (nameCount++ === 0) {
    nameMask = (1 << (31 - clz(capacity))) - 1;
    memory.fill(names, 0, ((nameMask + 1) as usize) * 8);
  }
  const place = placeOf(start, end, hash);
  if (get(place, 0) !== 0 || nameCount > nameMask - (nameMask >> 2)) return false;
  set(place, 0, node);
  set(place, 1, hash);
  set(nodeAt(node), NodeField.Name, -((start as i32) + job(Job.TextShift)));
  return true;
}

/** Where the name is, or belongs. */
function placeOf(start: usize, end: usize, hash: i32): usize {
  let index = hash;
  while (true) {
    const place = names + ((index++ & nameMask) as usize) * 8;
    const node = get(place, 0);
    if (node === 0) return place;
    if (get(place, 1) !== hash) continue;
    const known = (-get(nodeAt(node), NodeField.Name) - job(Job.TextShift)) as usize;
    if (isSameName(known, nameEnd(known), start, end)) return place;
  }
}

function isSameName(left: usize, leftEnd: usize, right: usize, rightEnd: usize): bool {
  const leftQuote = (byteAt(left) === Byte.Quote ? 1 : 0) as usize;
  const rightQuote = (byteAt(right) === Byte.Quote ? 1 : 0) as usize;
  const length = leftEnd - left - 2 * leftQuote;
  let same = length === rightEnd - right - 2 * rightQuote;
  for (let offset: usize = 0; same && offset < length; offset += 8) {
    same = wordAt(left + leftQuote + offset, length - offset) === wordAt(right + rightQuote + offset, length - offset);
  }
  return same;
}
