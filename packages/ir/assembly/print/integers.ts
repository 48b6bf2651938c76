// Integer constants, in signed decimal.
import { Byte } from "../../model/byte.ts";
import { List } from "../memory/list.ts";
import { Node, nodes, wordOf } from "../model/rows.ts";
import { output } from "./editor.ts";

const GROUP_DIGITS = 9;
const GROUP: u64 = 1000000000;

/** A wide number in 32-bit words, and then in groups of digits. The least significant come first. */
const magnitude = new List();
const groups = new List();

export function writeInteger(constant: Node, width: i32): void {
  if (width === 1) output.add(nodes.at(constant).a === 0 ? "false" : "true");
  else if (width > 64) writeWideInteger(constant, width);
  else {
    const spare = (64 - width) as i64;
    const value = ((lowBitsOf(constant, width) as i64) << spare) >> spare;
    if (value < 0) output.addByte(Byte.Minus);
    output.addNumber(abs(value) as u64);
  }
}

export function lowBitsOf(constant: Node, width: i32): u64 {
  return ((wordOf(constant, width, 1) as u64) << 32) | (wordOf(constant, width, 0) as u64);
}

function writeWideInteger(constant: Node, width: i32): void {
  const count = (width + 31) >> 5;
  const spare = (count << 5) - width;
  const top = ((wordOf(constant, width, count - 1) as i32) << spare) >> spare;
  if (top < 0) output.addByte(Byte.Minus);
  magnitude.clear();
  for (let index = 0, carry = 1; index < count; index++) {
    const word = index === count - 1 ? top : (wordOf(constant, width, index) as i32);
    magnitude.push(top < 0 ? ~word + carry : word);
    if (word !== 0) carry = 0;
  }
  groups.clear();
  do groups.push(takeLowestGroup());
  while (magnitude.length > 0);
  output.addNumber(groups.pop());
  while (groups.length > 0) writeDigits(groups.pop(), GROUP_DIGITS);
}

function takeLowestGroup(): i32 {
  let remainder: u64 = 0;
  for (let index = magnitude.length - 1; index >= 0; index--) {
    const dividend = (remainder << 32) | (magnitude.get(index) as u32 as u64);
    magnitude.set(index, (dividend / GROUP) as i32);
    remainder = dividend % GROUP;
  }
  while (magnitude.length > 0 && magnitude.get(magnitude.length - 1) === 0) magnitude.pop();
  return remainder as i32;
}

/** The last `count` digits of `value`, with leading zeros. */
export function writeDigits(value: u64, count: i32, base: u64 = 10): void {
  const start = output.extend(count);
  for (let index = count - 1, rest = value; index >= 0; index--, rest /= base) {
    store<u8>(start + index, "0123456789ABCDEF".charCodeAt((rest % base) as i32));
  }
}
