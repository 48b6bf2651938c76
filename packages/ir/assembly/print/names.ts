// Chooses the names of a changed function, so that none repeats and the numbers are in an order that LLVM accepts.
import { Byte } from "../../model/byte.ts";
import { Op } from "../../model/opcodes.ts";
import { NodeField } from "../../model/rows.ts";
import { byteAt, get, isDigit, set } from "../access.ts";
import { append, appendNumber, appendText, isNameByte } from "./editor.ts";
import { freshNumberOf } from "./host.ts";
import { addressOf, chosen, field, isNew, listed, nodeCount, opOf, unnamed } from "./memory.ts";

/** Some value that the source text names is now called otherwise. */
export let anyRenamed: bool = false;
let unnamedCount: i32 = 0;

export function chooseNames(entry: i32, keepsNumbers: bool): void {
  anyRenamed = false;
  unnamedCount = 0;
  let afterArguments = 0;
  for (let node = 1; node < entry; node++) afterArguments = max(afterArguments, nameOf(node));
  if (keepsNumbers) keepNumbers(entry, afterArguments);
  else renumber(entry, afterArguments);
  if (unnamedCount > 0) nameAfresh();
}

export function nameOf(node: i32): i32 {
  return field(node, NodeField.Name);
}

export function isRenamed(node: i32): bool {
  return get(chosen, node) !== 0;
}

export function hasName(node: i32): bool {
  return nameOf(node) !== 0 || isRenamed(node);
}

function renumber(entry: i32, first: i32): void {
  let next = first;
  for (let node = entry; node !== 0; node = field(node, NodeField.Next)) {
    if (field(node, NodeField.Type) === 0) continue;
    if (nameOf(node) === 0) set(unnamed, unnamedCount++, node);
    else if (nameOf(node) > 0 && nameOf(node) !== ++next) {
      set(chosen, node, next);
      anyRenamed = true;
    }
  }
}

function keepNumbers(entry: i32, first: i32): void {
  // New nodes with inherited numbers are listed. Those hold unless a source node with a lower one follows.
  let heirCount = 0;
  let last = first;
  for (let node = entry; node !== 0; node = field(node, NodeField.Next)) {
    const name = nameOf(node);
    if (name < 0 || field(node, NodeField.Type) === 0) continue;
    if (!isNew(node) && name !== 0) {
      while (heirCount > 0) {
        const heir = get(listed, --heirCount);
        if (nameOf(heir) >= name) set(unnamed, unnamedCount++, heir);
      }
      last = name;
    } else if (name <= last) set(unnamed, unnamedCount++, node);
    else {
      set(listed, heirCount++, node);
      last = name;
    }
  }
}

function mayLookFresh(name: usize): bool {
  const second = byteAt(name + 1);
  if (byteAt(name) === Byte.Quote) return second === Byte.LowerT || second === Byte.Backslash;
  return byteAt(name) === Byte.LowerT && isDigit(second);
}

/** Each node takes or blocks at most one number for itself and one for its old name, so a byte for each will do. */
function nameAfresh(): void {
  const limit = 2 * nodeCount;
  memory.fill(listed, 0, limit as usize);
  for (let node = 1; node < nodeCount; node++) {
    if (nameOf(node) >= 0 || opOf(node) === Op.None || !mayLookFresh(addressOf(-nameOf(node)))) continue;
    const number = freshNumberOf(node);
    if ((number as u32) < (limit as u32)) store<bool>(listed + (number as usize), true);
  }
  let next = 0;
  for (let index = 0; index < unnamedCount; index++) {
    const node = get(unnamed, index);
    while (load<bool>(listed + (next as usize))) next++;
    set(chosen, node, -++next);
    if (nameOf(node) !== 0) anyRenamed = true;
  }
}

/** The end of the name or number at `start`, which has no sigil. */
export function nameEnd(start: usize): usize {
  let end = start + 1;
  if (byteAt(start) === Byte.Quote) while (byteAt(end++) !== Byte.Quote);
  else while (isNameByte(byteAt(end))) end++;
  return end;
}

/** For a node that has a name, old or new. */
export function appendName(node: i32): void {
  const fresh = get(chosen, node);
  const name = fresh !== 0 ? fresh : nameOf(node);
  appendText(fresh < 0 ? ascii("%t") : ascii("%"));
  if (fresh < 0 || name > 0) appendNumber(abs(name) - 1);
  else append(addressOf(-name), nameEnd(addressOf(-name)));
}
