// Constant expressions, and the other constants that are kept as text.

import { hashBytes } from "../model/hash.ts";
import { isCastOp, isCompareOp, Op } from "../model/opcodes.ts";
import { NodeField, Since, TypeKind } from "../model/rows.ts";
import { findGlobal, isPlain, mismatch, parseTypedConstant, splat } from "./constants.ts";
import { operationType } from "./operation_types.ts";
import { parseFlags, parseIndex, parsePredicate } from "./operations.ts";
import { ANY_POINTER, type Parser } from "./parser.ts";
import { skipParentheses } from "./skip.ts";
import { OP_OF, Token } from "./tokens.ts";
import { parseType } from "./types.ts";

/** The `Op.Expression` for the text from `start` to the last token read. `computed` is the row that computes it, or 0. */
export function expression(parser: Parser, type: number, start: number, computed: number): number {
  const { rows, reader } = parser;
  const { expressions } = parser.scope;
  const end = reader.previousEnd;
  const hash = hashBytes(reader.source, start, end);
  expressions.add(start, end, hash, start);
  const node = rows.leaf(Op.Expression, type, expressions.get(start, end, hash), computed);
  rows.set(node, NodeField.TextStart, start);
  rows.set(node, NodeField.TextEnd, end);
  return node;
}

/** `type` is `ANY_POINTER` where an expression is written without its type. */
export function parseExpression(parser: Parser, type: number): number {
  const { reader, types } = parser;
  const { token, start } = reader;
  const op: Op = OP_OF[token];
  if (op !== Op.None && op <= Op.InsertValue && op !== Op.Freeze) return parseOperation(parser, op, type);
  if (token === Token.none) {
    if (types.kind(type) !== TypeKind.Token) mismatch(parser, type);
    reader.next();
  } else if (token < Token.blockaddress || token > Token.ptrauth || types.kind(type) !== TypeKind.Pointer) {
    mismatch(parser, type);
  } else {
    reader.next();
    parseAddress(parser, token);
  }
  return expression(parser, type, start, 0);
}

function parseAddress(parser: Parser, form: Token): void {
  const { reader, rows } = parser;
  if (form === Token.dso_local_equivalent || form === Token.no_cfi) {
    findGlobal(parser);
    reader.next();
    return;
  }
  reader.expect(Token.OpenParen);
  if (form === Token.ptrauth) {
    const base = rows.depth;
    do parseTypedConstant(parser);
    while (reader.eat(Token.Comma));
    parser.requirePointer(base);
    rows.depth = base;
  } else {
    if (findGlobal(parser).bodyStart === 0) reader.expected("a function that has a body");
    reader.next();
    reader.expect(Token.Comma);
    if (!reader.eat(Token.LocalName) && !reader.eat(Token.LocalNumber)) reader.expected("a block's name");
  }
  reader.expect(Token.CloseParen);
}

function parseOperation(parser: Parser, op: Op, written: number): number {
  const { reader, rows, types } = parser;
  const { start } = reader;
  const base = rows.depth;
  reader.next();
  const flags = parseFlags(parser, op);
  let inRange = op === Op.GetElementPtr && reader.eat(Token.inrange);
  if (inRange) {
    reader.prove(Since.GepFlags);
    skipParentheses(reader);
  }
  let detail = isCompareOp(op) ? parsePredicate(parser, op) : 0;
  reader.expect(Token.OpenParen);
  if (op === Op.GetElementPtr) {
    detail = parseType(reader);
    reader.expect(Token.Comma);
  }
  const firstIndex = op === Op.ExtractValue ? 1 : op === Op.InsertValue ? 2 : Number.POSITIVE_INFINITY;
  do {
    if (op === Op.GetElementPtr && reader.eat(Token.inrange)) inRange = true;
    if (rows.depth - base >= firstIndex) parseIndex(parser);
    else parseTypedConstant(parser);
  } while (reader.eat(Token.Comma));
  if (isCastOp(op)) reader.expect(Token.to);
  const target = isCastOp(op) ? parseType(reader) : detail;
  if (!hasOperandCount(op, rows.depth - base)) reader.fail("wrong number of operands", start);
  reader.expect(Token.CloseParen);
  const type = operationType(parser, op, base, target);
  if (written === ANY_POINTER ? types.kind(type) !== TypeKind.Pointer : !types.compatible(type, written)) {
    reader.fail(`this expression has type ${parser.show(type)}, but is used as ${parser.show(written)}`, start);
  }
  const computed = rows.attach(rows.leaf(op, type, detail, 0), base);
  rows.addFlags(computed, flags);
  const lane = op === Op.ShuffleVector ? splattedLane(parser, computed) : 0;
  if (lane !== 0) return splat(parser, type, lane);
  return expression(parser, written === ANY_POINTER ? type : written, start, inRange ? 0 : computed);
}

function hasOperandCount(op: Op, count: number): boolean {
  if (op === Op.GetElementPtr) return true;
  if (op === Op.ExtractValue || op === Op.InsertValue) return count >= (op === Op.ExtractValue ? 2 : 3);
  if (op === Op.Select || op === Op.InsertElement || op === Op.ShuffleVector) return count === 3;
  return count === (op === Op.FNeg || isCastOp(op) ? 1 : 2);
}

/** The lane of `shufflevector (insertelement (_, lane, 0), _, zeroinitializer)`, the old way to write a splat. Else 0. */
function splattedLane({ rows, types }: Parser, shuffle: number): number {
  const isZero = (node: number): boolean =>
    rows.op(node) === Op.Int &&
    types.bits(rows.get(node, NodeField.Type)) <= 64 &&
    (rows.get(node, NodeField.A) | rows.get(node, NodeField.B)) === 0;
  const source = rows.operand(shuffle, 0);
  const insert = rows.op(source) === Op.Expression ? rows.get(source, NodeField.B) : 0;
  if (rows.op(insert) !== Op.InsertElement || !isZero(rows.operand(shuffle, 2))) return 0;
  return isZero(rows.operand(insert, 2)) && isPlain(rows.op(rows.operand(insert, 1))) ? rows.operand(insert, 1) : 0;
}
