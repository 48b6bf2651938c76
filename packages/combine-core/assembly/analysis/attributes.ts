// Attributes and names that no row holds. Each question reads the text again, so ask only where the answer is likely to matter.

import { globals } from "../../../ir/assembly/model/module.ts";
import { isDigit, unquote } from "../../../ir/assembly/model/names.ts";
import { byteAt, hasTextAt } from "../../../ir/assembly/model/source.ts";
import { AttributePlace } from "../../../ir/assembly/read/attribute_table.ts";
import { atAttribute, parseAttribute } from "../../../ir/assembly/read/attributes.ts";
import { withoutSuffix } from "../../../ir/assembly/read/callees.ts";
import { startReading, tokenText } from "../../../ir/assembly/read/cursor.ts";
import { AttributeSpan, functionAttributesAt, readCallText } from "../../../ir/assembly/read/instruction_text.ts";
import { lexer, next } from "../../../ir/assembly/read/lexer.ts";
import { parseType } from "../../../ir/assembly/read/types.ts";
import { Byte } from "../../../ir/model/byte.ts";
import { GlobalKind } from "../../../ir/model/global_kind.ts";
import { current } from "../graph/function.ts";
import { detailOf, hasAnyFlag, operand, opOf } from "../graph/nodes.ts";
import { field } from "../graph/rows.ts";
import { Flag, isIntrinsicOp, Node, NodeField, Op } from "../ir.ts";

/** The words, numbers and strings that follow an attribute's name. */
function argumentsBetween(start: i32, end: i32): string[] {
  const words: string[] = [];
  startReading(start);
  for (next(); lexer.start < end; next()) {
    if (lexer.end - lexer.start > 1 || isDigit(byteAt(lexer.start))) words.push(tokenText());
  }
  return words;
}

function findValueAttribute(name: string): string[] | null {
  while (atAttribute(AttributePlace.Value)) {
    const start = lexer.start;
    parseAttribute();
    if (hasTextAt(start, name)) return argumentsBetween(start, lexer.previousEnd);
  }
  return null;
}

/** The arguments of the attribute whose name starts with `name`, on a parameter or a call's result. Null if there is none. */
export function valueAttribute(value: Node, name: string): string[] | null {
  if (field(value, NodeField.TextEnd) === 0) return null;
  if (opOf(value) === Op.Argument) {
    startReading(field(value, NodeField.TextStart));
    parseType();
    return findValueAttribute(name);
  }
  const isCall = opOf(value) === Op.Call || isIntrinsicOp(opOf(value));
  return isCall && hasAnyFlag(value, Flag.Annotated) ? findAmong(readCallText(value).result, name) : null;
}

/** The same, on the result of the current function. */
export function resultAttribute(name: string): string[] | null {
  startReading(globals.at(current.global).resultStart);
  return findValueAttribute(name);
}

function findAmong(attributes: AttributeSpan[], name: string): string[] | null {
  for (let index = attributes.length - 1; index >= 0; index--) {
    const attribute = attributes[index];
    if (hasTextAt(attribute.start, name)) return argumentsBetween(attribute.start, attribute.end);
  }
  return null;
}

/** The same, on the current function. */
export function functionAttribute(name: string): string[] | null {
  return findAmong(functionAttributesAt(globals.at(current.global).attributesStart), name);
}

/** The same, on a call of a named function or else on its callee. */
export function callAttribute(call: Node, name: string): string[] | null {
  const atSite = findAmong(functionAttributesAt(readCallText(call).function.start), name);
  if (atSite !== null || opOf(operand(call, 0)) !== Op.Global) return atSite;
  const callee = globals.at(detailOf(operand(call, 0)));
  return callee.kind === GlobalKind.Function ? findAmong(functionAttributesAt(callee.attributesStart), name) : null;
}

export function nameOfGlobal(index: i32): string {
  return unquote(globals.at(index).nameStart, globals.at(index).nameEnd);
}

/** An intrinsic need not be declared, and is then a piece of text. */
export function callsIntrinsic(call: Node): bool {
  const callee = operand(call, 0);
  if (opOf(callee) !== Op.Expression) return hasAnyFlag(callee, Flag.Intrinsic);
  return byteAt(field(callee, NodeField.TextStart)) === Byte.At;
}

/** For a call of a global or an intrinsic. An intrinsic's name comes without its types. */
export function calleeNameOf(call: Node): string {
  const callee = operand(call, 0);
  const name =
    opOf(callee) === Op.Global
      ? nameOfGlobal(detailOf(callee))
      : unquote(field(callee, NodeField.TextStart) + 1, field(callee, NodeField.TextEnd));
  // The `f2i` of NVPTX only looks like a type.
  return callsIntrinsic(call) && !name.startsWith("llvm.nvvm.") ? withoutSuffix(name) : name;
}
