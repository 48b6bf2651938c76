import { Op } from "../model/opcodes.ts";
import { Flag, TypeKind } from "../model/rows.ts";
import type { Parser } from "./parser.ts";
import { isWord, Token } from "./tokens.ts";
import { isSized, parseAddressSpace, parseType } from "./types.ts";
import { parseNextValue, parseTypedValue } from "./values.ts";

const ORDERED = Flag.ReadsMemory | Flag.WritesMemory | Flag.Pinned;
const VOLATILE = Flag.Volatile | Flag.MayNotContinue | ORDERED;
const ATOMIC = Flag.Atomic | ORDERED;

/** Reads what follows the keyword of any `op` from `Op.Alloca` to `Op.VAArg`. */
export function parseMemoryInstruction(parser: Parser, op: Op): number {
  const { reader } = parser;
  switch (op) {
    case Op.Load:
    case Op.Store:
      return parseAccess(parser, op);
    case Op.Alloca:
      return parseAlloca(parser);
    case Op.CmpXchg:
      return parseCompareExchange(parser);
    case Op.AtomicRmw:
      return parseReadModifyWrite(parser);
    case Op.Fence:
      parseOrdering(parser, [Token.unordered, Token.monotonic]);
      return finish(parser, op, 0, ATOMIC);
    default:
      parseTypedValue(parser);
      reader.expect(Token.Comma);
      return finish(parser, op, parseType(reader), ORDERED);
  }
}

/** Reads the alignment, if any, and makes the node. */
function finish({ reader, rows }: Parser, op: Op, type: number, flags: number): number {
  let alignment = 0;
  if (reader.eatOperandComma()) {
    reader.expect(Token.align);
    alignment = reader.readAlignment();
  }
  const node = rows.attach(rows.leaf(op, type, 0, alignment), 0);
  rows.addFlags(node, flags);
  return node;
}

function requireSized(parser: Parser, type: number, start: number): void {
  if (!isSized(parser.scope, type)) parser.reader.fail(`${parser.show(type)} has no size`, start);
}

function parseAccess(parser: Parser, op: Op): number {
  const { reader, rows } = parser;
  let flags = op === Op.Load ? Flag.ReadsMemory : Flag.WritesMemory;
  if (reader.eat(Token.atomic)) flags |= ATOMIC;
  if (reader.eat(Token.volatile)) flags |= VOLATILE;
  const start = reader.start;
  const type = op === Op.Load ? parseType(reader) : parseTypedValue(parser);
  requireSized(parser, type, start);
  parseNextValue(parser);
  parser.requirePointer(rows.depth - 1);
  if (flags & Flag.Atomic) parseOrdering(parser, [op === Op.Load ? Token.release : Token.acquire, Token.acq_rel]);
  return finish(parser, op, op === Op.Load ? type : 0, flags);
}

function parseOrdering({ reader }: Parser, forbidden: Token[]): void {
  if (reader.eat(Token.syncscope)) {
    reader.expect(Token.OpenParen);
    reader.skipString();
    reader.expect(Token.CloseParen);
  }
  if (reader.token < Token.unordered || reader.token > Token.seq_cst) reader.expected("an atomic ordering");
  if (forbidden.includes(reader.token)) reader.fail(`the ordering cannot be '${reader.text()}' here`);
  reader.next();
}

function parseAlloca(parser: Parser): number {
  const { reader, rows } = parser;
  const inArguments = reader.eat(Token.inalloca);
  const pinned = reader.eat(Token.swifterror) || inArguments;
  const start = reader.start;
  const allocated = parseType(reader);
  requireSized(parser, allocated, start);
  let more = reader.eatOperandComma();
  if (more && !reader.at(Token.align) && !reader.at(Token.addrspace)) {
    if (parser.types.kind(parseTypedValue(parser)) !== TypeKind.Integer) parser.wrongOperand(0, "an integer count");
    more = reader.eatOperandComma();
  }
  let alignment = 0;
  if (more && reader.eat(Token.align)) {
    alignment = reader.readAlignment();
    more = reader.eatOperandComma();
  }
  if (more && !reader.at(Token.addrspace)) reader.expected("'align', 'addrspace' or metadata");
  const type = parser.pointerTo(allocated, more ? parseAddressSpace(reader) : 0);
  const node = rows.attach(rows.leaf(Op.Alloca, type, allocated, alignment), 0);
  if (pinned) rows.addFlags(node, Flag.Pinned);
  return node;
}

function parseCompareExchange(parser: Parser): number {
  const { reader } = parser;
  reader.eat(Token.weak);
  const flags = reader.eat(Token.volatile) ? ATOMIC | VOLATILE : ATOMIC;
  parseTypedValue(parser);
  parser.requirePointer(0);
  const type = parseNextValue(parser);
  requireSized(parser, type, parser.rows.startAt(1));
  parseNextValue(parser);
  parser.requireType(2, type);
  parseOrdering(parser, [Token.unordered]);
  parseOrdering(parser, [Token.unordered, Token.release, Token.acq_rel]);
  return finish(parser, Op.CmpXchg, parser.types.struct([type, parser.booleanType]), flags);
}

function parseReadModifyWrite(parser: Parser): number {
  const { reader, types } = parser;
  const flags = reader.eat(Token.volatile) ? ATOMIC | VOLATILE : ATOMIC;
  const operation = isWord(reader.token) ? reader.text() : "";
  const onFloats = /^f(add|sub|max|min|maximum|minimum)$/.test(operation);
  const onIntegers = /^(add|sub|n?and|x?or|u?max|u?min|u(inc|dec)_wrap|usub_(cond|sat))$/.test(operation);
  if (!onFloats && !onIntegers && operation !== "xchg") reader.expected("an atomic operation");
  reader.next();
  parseTypedValue(parser);
  parser.requirePointer(0);
  const type = parseNextValue(parser);
  const kind = types.kind(type);
  if (onFloats ? !types.hasFloatLanes(type) : kind > (onIntegers ? TypeKind.Integer : TypeKind.Pointer)) {
    parser.wrongOperand(1, `a type that '${operation}' works on`);
  }
  parseOrdering(parser, [Token.unordered]);
  return finish(parser, Op.AtomicRmw, type, flags);
}
