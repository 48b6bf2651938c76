// Text for people: messages, traces and graphs. These work on rows in any state.

import type { Body } from "../model/body.ts";
import { byteString, bytesOf, decodeText } from "../model/bytes.ts";
import { NAME_BYTES } from "../model/identifiers.ts";
import { NodeField } from "../model/rows.ts";
import { InstructionSpeller } from "./instruction_speller.ts";
import { printFunction } from "./print_function.ts";
import { type Names, spellRowName, spellValue } from "./values.ts";

const decode = (bytes: Uint8Array): string => decodeText(bytes, 0, bytes.length);

/** Joins strings of bytes, with a space where two words would run together. */
function joinApart(left: string, right: string): string {
  const wordsMeet = NAME_BYTES[left.charCodeAt(left.length - 1)] === 1 && NAME_BYTES[right.charCodeAt(0)] === 1;
  return wordsMeet ? `${left} ${right}` : left + right;
}

function rowNames(body: Body): Names {
  return { of: (node) => spellRowName(body, node) ?? `%new${node}`, isRenamed: () => false };
}

/** A value as an operand, without its type: `%x`, `@g`, `-1`, `<i8 1, i8 2>`. A new node without a name is `%newROW`. */
export function formatValue(body: Body, node: number): string {
  return decode(bytesOf(spellValue(body, node, rowNames(body))));
}

/** An instruction with its present operands, on one line. */
export function formatInstruction(body: Body, node: number): string {
  const speller = new InstructionSpeller(body, rowNames(body));
  const end = body.field(node, NodeField.TextEnd);
  if (end === 0) return decode(bytesOf(speller.fromFields(node)));
  const { source } = body.module;
  let position = body.field(node, NodeField.TextStart);
  const pieces: string[] = [];
  for (const edit of speller.editsOf(node)) {
    pieces.push(byteString(source, position, edit.start), edit.text);
    position = Math.max(position, edit.end);
  }
  const text = [...pieces, byteString(source, position, end)].reduce(joinApart);
  // Outside strings, a line break and the comment before it become one space.
  return decode(bytesOf(text)).replace(/("[^"]*")|(?:[ \t]*(?:;.*)?[\r\n])+[ \t]*/g, (_, quoted) => quoted ?? " ");
}

/** The whole function, as {@link printFunction} writes it. */
export function formatFunction(body: Body): string {
  return decode(printFunction(body, { transient: true }).text);
}
