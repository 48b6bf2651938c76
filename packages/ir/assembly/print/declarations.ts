// The declarations that new calls need. LLVM declares an undeclared intrinsic for each call on its own, so calls of one
// name may differ in their signatures. A name that the source calls in that way therefore stays undeclared.
import { Byte } from "../../model/byte.ts";
import { TextBuffer } from "../memory/text_buffer.ts";
import { definitions, GlobalRow, globalNamed, globalNames, globals, moduleFacts } from "../model/module.ts";
import { nameEnd, spellName } from "../model/names.ts";
import { Type } from "../model/rows.ts";
import { addressOf, lanesWith } from "../model/source.ts";
import { SymbolTable } from "../model/symbol_table.ts";
import { writeType } from "../model/type_text.ts";
import { elementOf, lengthOf, memberType } from "../model/types.ts";
import { tokenEnd } from "../read/instruction_text.ts";

/** Each ends in a zero byte, and may be there many times. */
export const declarations = new TextBuffer();

const undeclaredNames = new SymbolTable();

export function requestDeclaration(name: string, signature: Type): void {
  if (globalNamed(name) >= 0 || isCalledUndeclared(name)) return;
  declarations.add("declare ");
  writeType(declarations, elementOf(signature));
  declarations.add(" @" + spellName(name) + "(");
  for (let index = 0; index < lengthOf(signature); index++) {
    if (index > 0) declarations.add(", ");
    writeType(declarations, memberType(signature, index));
  }
  declarations.add(")\0");
}

/** It goes by the text, since the answer must not depend on which functions have been read. */
function isCalledUndeclared(name: string): bool {
  if (!moduleFacts.knowsUndeclaredNames) {
    undeclaredNames.clear();
    for (let index = 0; index < definitions.length; index++) listUndeclaredNames(globals.at(definitions.get(index)));
    moduleFacts.knowsUndeclaredNames = true;
  }
  return undeclaredNames.getText(name) !== 0;
}

function listUndeclaredNames(definition: GlobalRow): void {
  let lexed = definition.bodyStart;
  for (let at = findIntrinsic(lexed, definition.end); at < definition.end; at = findIntrinsic(at + 1, definition.end)) {
    const end = nameEnd(at + 1);
    if (end > definition.end || globalNames.get(at + 1, end) !== 0) continue;
    // In a comment or a string, it is no token.
    while (lexed < end) lexed = tokenEnd(lexed);
    if (lexed === end) undeclaredNames.add(at + 1, end, 1);
  }
}

/** The next `@` that may start an intrinsic's name: it has a quote after it, or the dot of `@llvm.`. */
function findIntrinsic(start: i32, end: i32): i32 {
  for (let offset = start; offset < end; offset += 16) {
    const address = addressOf(offset);
    const isQuoted = lanesWith(v128.load(address, 1), Byte.Quote);
    const fits = v128.or(isQuoted, lanesWith(v128.load(address, 5), Byte.Dot));
    const found = i8x16.bitmask(v128.and(lanesWith(v128.load(address), Byte.At), fits));
    if (found !== 0) return offset + ctz(found);
  }
  return end;
}
