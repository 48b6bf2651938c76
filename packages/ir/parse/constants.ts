import { parseFloatLiteral } from "../model/float_literals.ts";
import { unquoteBytes } from "../model/identifiers.ts";
import { LIMITS } from "../model/limits.ts";
import { Op } from "../model/opcodes.ts";
import { Flag, NodeField, Since, TypeKind } from "../model/rows.ts";
import { AttributeBit } from "./attributes.ts";
import { expression, parseExpression } from "./expressions.ts";
import type { GlobalEntry } from "./global_entry.ts";
import type { Parser } from "./parser.ts";
import { Token } from "./tokens.ts";
import { isValueKind, parseType } from "./types.ts";

/** A longer splat of an address stays an expression, and does not get a row for each lane. */
const LONGEST_SPELLED_OUT_SPLAT = 1024;

/** Reads a constant of `type` and returns its row. */
export function parseConstant(parser: Parser, type: number): number {
  const { reader, rows, types } = parser;
  const kind = types.kind(type);
  let node: number;
  switch (reader.token) {
    case Token.Integer:
    case Token.LongInteger:
      if (kind !== TypeKind.Integer) mismatch(parser, type);
      node = reader.at(Token.Integer)
        ? smallInteger(parser, type, reader.value)
        : number(parser, Op.Int, type, reader.integerValue());
      break;
    case Token.GlobalName:
    case Token.GlobalNumber:
      node = globalReference(parser, findGlobal(parser), type);
      break;
    case Token.null:
      node = kind === TypeKind.Pointer ? rows.constant(Op.Null, type, 0, 0) : mismatch(parser, type);
      break;
    case Token.true:
    case Token.false:
      if (type !== parser.booleanType) mismatch(parser, type);
      node = rows.constant(Op.Int, type, reader.at(Token.true) ? 1 : 0, 0);
      break;
    case Token.Float: {
      const bits = parseFloatLiteral(reader.byteText(), kind);
      node = number(parser, Op.Float, type, bits ?? mismatch(parser, type));
      break;
    }
    case Token.undef:
    case Token.poison:
      if (!isValueKind(kind)) mismatch(parser, type);
      node = rows.constant(reader.at(Token.undef) ? Op.Undef : Op.Poison, type, 0, 0);
      break;
    case Token.zeroinitializer:
      node = isValueKind(kind) ? zero(parser, type) : mismatch(parser, type);
      break;
    default:
      reader.descend();
      node = parseCompoundConstant(parser, type);
      reader.nesting--;
      return node;
  }
  reader.next();
  return node;
}

/** Reads a type and a constant, pushes the constant, and returns the type. */
export function parseTypedConstant(parser: Parser): number {
  const { reader } = parser;
  const type = parseType(reader);
  const start = reader.start;
  parser.rows.push(parseConstant(parser, type), type, start, reader.previousEnd);
  return type;
}

export function mismatch(parser: Parser, type: number): never {
  return parser.reader.expected(`a value of type ${parser.show(type)}`);
}

/** The global that the token here names. */
export function findGlobal({ reader, scope }: Parser): GlobalEntry {
  if (!reader.at(Token.GlobalName) && !reader.at(Token.GlobalNumber)) reader.expected("the name of a global");
  const entry = reader.lookUp(scope.globals.names);
  return entry === 0 ? reader.fail(`use of undefined global '${reader.excerpt()}'`) : scope.globals.at(entry - 1);
}

/** Those of a reference, where null is not valid. */
export function flagsOfGlobal({ header, isIntrinsic }: GlobalEntry): number {
  const { kind, isConstant } = header;
  const mayBeNull = header.isExternWeak || header.isAbsolute || kind === "alias" || kind === "ifunc";
  // A declaration may be an alias in another module, and the linker may merge constants.
  const isOwn = kind === "variable" && !header.isDeclaration && !isConstant;
  return (
    (mayBeNull ? 0 : Flag.NonNull) |
    (isIntrinsic ? Flag.Intrinsic : 0) |
    (isOwn ? Flag.OwnVariable : 0) |
    (isConstant && header.hasDefinitiveInitializer ? Flag.KnownContents : 0)
  );
}

export function globalReference(parser: Parser, global: GlobalEntry, type: number): number {
  const { types, rows } = parser;
  const space = types.addressSpace(type);
  // An alias need not write its address space, and without a layout a function's depends on the target.
  const spaceKnown = global.kind === "variable" || (global.kind === "function" && types.layout !== undefined);
  if (types.kind(type) !== TypeKind.Pointer || (space !== global.addressSpace && spaceKnown)) mismatch(parser, type);
  const node = rows.constant(Op.Global, type, global.index, 0);
  const isNullValid = space !== 0 || parser.functionBits & AttributeBit.NullIsValid;
  rows.addFlags(node, flagsOfGlobal(global) & (isNullValid ? ~Flag.NonNull : -1));
  return node;
}

function smallInteger(parser: Parser, type: number, value: number): number {
  const bits = parser.types.bits(type);
  if (bits > 64) return number(parser, Op.Int, type, BigInt(value));
  const low = bits >= 32 ? value : value & ~(-1 << bits);
  const high = value >= 0 || bits <= 32 ? 0 : bits === 64 ? -1 : ~(-1 << (bits - 32));
  return parser.rows.constant(Op.Int, type, low, high);
}

/** A new `Op.Int` or `Op.Float` row that holds the low bits of `value`. */
export function number(parser: Parser, op: Op, type: number, value: bigint): number {
  const { rows } = parser;
  const width = parser.types.bits(type);
  const bits = BigInt.asUintN(width, value);
  if (width <= 64) return rows.leaf(op, type, Number(bits & 0xffffffffn) | 0, Number(bits >> 32n) | 0);
  const count = 2 * Math.ceil(width / 64);
  if ((rows.wordCount + count) * 4 > LIMITS.wideConstantBytes) {
    parser.reader.fail(`a function's wide constants are limited to ${LIMITS.wideConstantBytes} bytes`);
  }
  const first = rows.addWords(count);
  const digits = bits.toString(16);
  for (let end = digits.length, word = first; end > 0; end -= 8, word++) {
    rows.words[word] = Number.parseInt(digits.slice(Math.max(0, end - 8), end), 16);
  }
  return rows.leaf(op, type, first, 0);
}

function zero(parser: Parser, type: number): number {
  const { types } = parser;
  if (types.hasIntegerLanes(type)) return smallInteger(parser, type, 0);
  if (types.hasFloatLanes(type)) return number(parser, Op.Float, type, 0n);
  return parser.rows.constant(types.hasPointerLanes(type) ? Op.Null : Op.Zero, type, 0, 0);
}

function parseCompoundConstant(parser: Parser, type: number): number {
  const { reader, types, rows } = parser;
  const kind = types.kind(type);
  const base = rows.depth;
  if (reader.at(Token.splat)) return parseSplat(parser, type);
  if (reader.at(Token.c)) parseCharacters(parser, type);
  else if (reader.at(Token.OpenSquare)) {
    if (kind !== TypeKind.Array) mismatch(parser, type);
    parseElements(parser, type, Token.CloseSquare);
  } else if (reader.at(Token.OpenAngle) && kind === TypeKind.Vector) {
    parseElements(parser, type, Token.CloseAngle);
    return vector(parser, type, base);
  } else if (reader.at(Token.OpenAngle) || reader.at(Token.OpenBrace)) {
    const packed = reader.eat(Token.OpenAngle);
    if (kind !== TypeKind.Struct || packed !== types.isPacked(type) || !reader.at(Token.OpenBrace))
      mismatch(parser, type);
    parseElements(parser, type, Token.CloseBrace);
    if (packed) reader.expect(Token.CloseAngle);
  } else return parseExpression(parser, type);
  return rows.attach(rows.leaf(Op.Aggregate, type, 0, 0), base);
}

function parseElements(parser: Parser, type: number, closing: Token): void {
  const { reader, types, rows } = parser;
  const { start } = reader;
  const length = types.length(type);
  let count = 0;
  reader.next();
  if (!reader.at(closing)) {
    do {
      parseTypedConstant(parser);
      if (count < length) parser.requireType(rows.depth - 1, types.member(type, count));
      count++;
    } while (reader.eat(Token.Comma));
  }
  reader.expect(closing);
  if (count !== length) reader.fail(`${parser.show(type)} does not have ${count} elements`, start);
}

function parseCharacters(parser: Parser, type: number): void {
  const { reader, types, rows } = parser;
  const byteType = types.integer(8);
  reader.next();
  const { start, end } = reader;
  reader.skipString();
  const bytes = unquoteBytes(reader.source, start, end);
  if (type !== types.array(byteType, bytes.length)) {
    reader.fail(`a string of ${bytes.length} bytes does not have type ${parser.show(type)}`, start);
  }
  for (const byte of bytes) rows.push(rows.constant(Op.Int, byteType, byte, 0), byteType, 0, 0);
}

function parseSplat(parser: Parser, type: number): number {
  const { reader, types, rows } = parser;
  const { start } = reader;
  const base = rows.depth;
  if (!types.isVector(type)) mismatch(parser, type);
  reader.prove(Since.Splat);
  reader.next();
  reader.expect(Token.OpenParen);
  parseTypedConstant(parser);
  parser.requireType(base, types.scalar(type));
  reader.expect(Token.CloseParen);
  const lane = rows.valueAt(base);
  rows.depth = base;
  if (isPlain(rows.op(lane))) return splat(parser, type, lane);
  if (types.kind(type) !== TypeKind.Vector || types.length(type) > LONGEST_SPELLED_OUT_SPLAT) {
    return expression(parser, type, start, 0);
  }
  while (rows.depth - base < types.length(type)) rows.push(lane, types.scalar(type), 0, 0);
  return rows.attach(rows.leaf(Op.Vector, type, 0, 0), base);
}

/** The constants whose splat is the same opcode with a vector type. */
export function isPlain(op: Op): boolean {
  return op >= Op.Int && op <= Op.Poison;
}

export function splat({ rows }: Parser, type: number, lane: number): number {
  return rows.constant(rows.op(lane), type, rows.get(lane, NodeField.A), rows.get(lane, NodeField.B));
}

function vector(parser: Parser, type: number, base: number): number {
  const { rows } = parser;
  const first = rows.valueAt(base);
  let uniform = isPlain(rows.op(first));
  for (let lane = base + 1; uniform && lane < rows.depth; lane++)
    uniform = samePlain(parser, first, rows.valueAt(lane));
  if (!uniform) return rows.attach(rows.leaf(Op.Vector, type, 0, 0), base);
  rows.depth = base;
  return splat(parser, type, first);
}

function samePlain({ rows, types }: Parser, left: number, right: number): boolean {
  const op = rows.op(left);
  if (op !== rows.op(right)) return false;
  const leftLow = rows.get(left, NodeField.A);
  const rightLow = rows.get(right, NodeField.A);
  const bits = op <= Op.Float ? types.bits(rows.get(left, NodeField.Type)) : 0;
  if (bits <= 64) return leftLow === rightLow && rows.get(left, NodeField.B) === rows.get(right, NodeField.B);
  for (let word = 0; word * 32 < bits; word++)
    if (rows.words[leftLow + word] !== rows.words[rightLow + word]) return false;
  return true;
}
