// The initializers of globals, which are read when they are first asked for.
import { GlobalKind } from "../../model/global_kind.ts";
import { Op } from "../../model/opcodes.ts";
import { TypeKind } from "../../model/rows.ts";
import { TextBuffer } from "../memory/text_buffer.ts";
import { layout } from "../model/data_layout.ts";
import { current } from "../model/function.ts";
import { GlobalRow, globals } from "../model/module.ts";
import { writeUnquoted } from "../model/names.ts";
import { clearRows, initializerRows, Node, operand, opOf, Type, typeOf, wordOf } from "../model/rows.ts";
import { addressOf } from "../model/source.ts";
import { integerType } from "../model/type_interning.ts";
import {
  addressSpaceOf,
  allocSizeOf,
  bitsOf,
  elementOf,
  isAggregate,
  isFixedVector,
  kindOf,
  lengthOf,
  memberOffset,
  memberType,
} from "../model/types.ts";
import { ANY_POINTER, startBody, traitsOfBody } from "./body.ts";
import { parseConstant } from "./constants.ts";
import { eat, meaning, provedDialect, startReading } from "./cursor.ts";
import { parseExpression } from "./expressions.ts";
import { lexer } from "./lexer.ts";
import { Token } from "./tokens.ts";
import { parseType } from "./types.ts";

const UNKNOWN = -1;

/** The bytes of the `c"..."` initializers that have been asked for, which need no rows. */
const strings = new TextBuffer();

export function clearInitializers(): void {
  strings.clear();
  initializerRows.enter();
  clearRows();
  initializerRows.leave();
}

/** Makes a variable's initializer or an alias's target the current rows, and gives its row. */
export function readInitializer(index: i32): Node {
  clearRows();
  const value = parseInitializer(globals.at(index));
  current.global = index;
  current.entry = current.spelling = 0;
  current.dialect = provedDialect();
  current.traits = traitsOfBody();
  return value;
}

function parseInitializer(global: GlobalRow): Node {
  startBody(global.valueStart, 0);
  if (global.kind === GlobalKind.Variable) return parseConstant(global.valueType);
  return meaning().op !== 0 ? parseExpression(ANY_POINTER) : parseConstant(parseType());
}

/** Copies bytes of a variable's initializer as they lie in memory. False if they are not all known. */
export function readGlobalBytes(index: i32, offset: i32, length: i32, into: usize): bool {
  const global = globals.at(index);
  if (global.kind !== GlobalKind.Variable || global.isDeclaration || offset < 0) return false;
  if (global.initializer === 0) keepString(global);
  if (global.initializer < 0) {
    if (length > lengthOf(global.valueType) - offset) return false;
    memory.copy(into, strings.start + ~global.initializer + offset, length);
    return true;
  }
  initializerRows.enter();
  if (global.initializer === 0) global.initializer = parseInitializer(global);
  let count = 0;
  for (; count < length && offset + count >= 0; count++) {
    const byte = constantByte(global.initializer, typeOf(global.initializer), offset + count);
    if (byte === UNKNOWN) break;
    store<u8>(into + count, byte);
  }
  initializerRows.leave();
  return count === length;
}

function keepString(global: GlobalRow): void {
  const type = global.valueType;
  const start = strings.length;
  startReading(global.valueStart);
  if (!eat(Token.C) || kindOf(type) !== TypeKind.Array || elementOf(type) !== integerType(8)) return;
  writeUnquoted(strings, addressOf(lexer.start), lexer.end - lexer.start);
  if (strings.length - start === lengthOf(type)) global.initializer = ~start;
  else strings.length = start;
}

/** `UNKNOWN` for padding, undef, poison, an address, or an unknown layout. A zero or a splat stands for each of its parts. */
function constantByte(value: Node, type: Type, offset: i32): i32 {
  const op = opOf(value);
  if (op === Op.Undef || op === Op.Poison || op === Op.Global || op === Op.Expression) return UNKNOWN;
  if (!isAggregate(type) && !isFixedVector(type)) return scalarByte(value, type, offset);
  const isStruct = kindOf(type) === TypeKind.Struct;
  const index = isStruct ? memberAt(type, offset) : strideOf(type) > 0 ? offset / strideOf(type) : UNKNOWN;
  if (index === UNKNOWN || index >= lengthOf(type)) return UNKNOWN;
  const part = op === Op.Aggregate || op === Op.Vector ? operand(value, index) : value;
  return constantByte(
    part,
    memberType(type, index),
    offset - (isStruct ? memberOffset(type, index) : index * strideOf(type)),
  );
}

function memberAt(struct: Type, offset: i32): i32 {
  if (allocSizeOf(struct) < 0) return UNKNOWN;
  let low = 0;
  for (let high = lengthOf(struct) - 1; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if (memberOffset(struct, middle) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

function strideOf(type: Type): i32 {
  if (!isFixedVector(type)) return allocSizeOf(elementOf(type));
  return bitsOf(type) % 8 === 0 ? bitsOf(type) / 8 : UNKNOWN;
}

function scalarByte(value: Node, type: Type, offset: i32): i32 {
  const kind = kindOf(type);
  const size = bitsOf(type) / 8;
  if (kind > TypeKind.Pointer || kind === TypeKind.PpcFp128 || bitsOf(type) % 8 !== 0 || offset >= size) return UNKNOWN;
  if (kind === TypeKind.Pointer) return addressSpaceOf(type) === 0 ? 0 : UNKNOWN;
  if (opOf(value) === Op.Zero) return 0;
  if (size > 1 && !layout.isKnown) return UNKNOWN;
  const position = layout.isBigEndian ? size - 1 - offset : offset;
  return (wordOf(value, bitsOf(type), position >> 2) >> (8 * (position & 3))) & 0xff;
}
