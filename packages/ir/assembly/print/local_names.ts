// Chooses the names of a changed function, so that none repeats and the numbers are in an order that LLVM accepts.
import { Byte } from "../../model/byte.ts";
import { Op } from "../../model/opcodes.ts";
import { keepsNumbers } from "../../model/spelling.ts";
import { List } from "../memory/list.ts";
import { current } from "../model/function.ts";
import { isDigit, nameEnd, unquote } from "../model/names.ts";
import { Node, nodes, opOf, typeOf } from "../model/rows.ts";
import { byteAt } from "../model/source.ts";
import { VOID } from "../model/types.ts";
import { output, writeSource } from "./editor.ts";
import { isInserted } from "./placement.ts";

/** By node: 0 if its name stays, n + 1 for a new number n, and -(n + 1) for the fresh name `%tn`. */
const chosen = new List();
const unnamed = new List();
const heirs = new List();
/** By n: whether the source has a `%tn`. */
const taken = new List();

/** Gives whether some value that the source names is now called otherwise. */
export function chooseNames(): bool {
  chosen.reset(nodes.length);
  unnamed.clear();
  let afterArguments = 0;
  for (let node = 1; node < current.entry; node++) afterArguments = max(afterArguments, nameOf(node));
  let renames = false;
  if (keepsNumbers(current.dialect, current.spelling)) keepNumbers(afterArguments);
  else renames = renumber(afterArguments);
  if (unnamed.length > 0) nameAfresh();
  for (let index = 0; index < unnamed.length; index++) if (nameOf(unnamed.get(index)) !== 0) renames = true;
  return renames;
}

/** Goes back to the names in the rows. */
export function forgetNames(): void {
  chosen.clear();
}

export function isRenamed(node: Node): bool {
  return node < chosen.length && chosen.get(node) !== 0;
}

/** Without the `%`. Until names are chosen, a new node that has none is called after its row. */
export function writeName(node: Node): void {
  const name = isRenamed(node) ? chosen.get(node) : nameOf(node);
  if (name > 0) output.addNumber(name - 1);
  else if (name < 0 && !isRenamed(node)) writeSource(-name, nameEnd(-name));
  else {
    output.add(name < 0 ? "t" : "new");
    output.addNumber(name < 0 ? -name - 1 : node);
  }
}

function nameOf(node: Node): i32 {
  return nodes.at(node).name;
}

function renumber(first: i32): bool {
  let renames = false;
  let next = first;
  for (let node = current.entry; node !== 0; node = nodes.at(node).next) {
    if (typeOf(node) === VOID) continue;
    if (nameOf(node) === 0) unnamed.push(node);
    else if (nameOf(node) > 0 && nameOf(node) !== ++next) {
      chosen.set(node, next);
      renames = true;
    }
  }
  return renames;
}

/** An inserted node keeps the number that it inherits, unless a node that stays in place follows with a lower one. */
function keepNumbers(first: i32): void {
  heirs.clear();
  let last = first;
  for (let node = current.entry; node !== 0; node = nodes.at(node).next) {
    const name = nameOf(node);
    if (name < 0 || typeOf(node) === VOID) continue;
    if (name !== 0 && !isInserted(node)) {
      while (heirs.length > 0) {
        const heir = heirs.pop();
        if (nameOf(heir) >= name) unnamed.push(heir);
      }
      last = name;
    } else if (name <= last) unnamed.push(node);
    else {
      heirs.push(node);
      last = name;
    }
  }
}

/** Each node takes at most one number for itself and blocks one with its old name, so larger ones do not matter. */
function nameAfresh(): void {
  taken.reset(2 * nodes.length);
  for (let node = 1; node < nodes.length; node++) {
    const number = nameOf(node) < 0 && opOf(node) !== Op.None ? freshNumberAt(-nameOf(node)) : -1;
    if (number >= 0 && number < taken.length) taken.set(number, 1);
  }
  for (let index = 0, next = 0; index < unnamed.length; index++) {
    while (taken.get(next) !== 0) next++;
    chosen.set(unnamed.get(index), -++next);
  }
}

/** The n of a name that reads `tn`, or -1. */
function freshNumberAt(start: i32): i32 {
  const isQuoted = byteAt(start) === Byte.Quote;
  if (!isQuoted && (byteAt(start) !== Byte.LowerT || !isDigit(byteAt(start + 1)))) return -1;
  const name = unquote(start, nameEnd(start));
  if (name.length < 2 || name.length > 10 || !name.startsWith("t")) return -1;
  if (name.length > 2 && name.startsWith("t0")) return -1;
  let number = 0;
  for (let index = 1; index < name.length; index++) {
    if (!isDigit(name.charCodeAt(index))) return -1;
    number = number * 10 + name.charCodeAt(index) - Byte.Zero;
  }
  return number;
}
