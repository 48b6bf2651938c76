// The instructions that allocate, read or write memory, apart from calls.
import { Op } from "../../model/opcodes.ts";
import { Flag, TypeKind } from "../../model/rows.ts";
import { refuse } from "../model/errors.ts";
import { Node, nodes, Type } from "../model/rows.ts";
import { pairType } from "../model/type_interning.ts";
import { showType } from "../model/type_text.ts";
import { BOOLEAN, hasFloatLanes, kindOf, types, VOID } from "../model/types.ts";
import { pointerTo } from "./body.ts";
import {
  at,
  atAnyOf,
  eat,
  eatOperandComma,
  expect,
  expected,
  expectThat,
  showToken,
  skipString,
  tokenText,
} from "./cursor.ts";
import { readAlignment } from "./integers.ts";
import { fail, lexer } from "./lexer.ts";
import { addNode, requireKind, requirePointer, requireType, waiting, wrongOperand } from "./row_builder.ts";
import { Token } from "./tokens.ts";
import { parseAddressSpace, parseType } from "./types.ts";
import { parseNextValue, parseTypedValue } from "./values.ts";

const ORDERED = Flag.ReadsMemory | Flag.WritesMemory | Flag.Pinned;
const VOLATILE = Flag.Volatile | Flag.MayNotContinue | ORDERED;
const ATOMIC = Flag.Atomic | ORDERED;

const FLOAT_UPDATES: StaticArray<string> = ["fadd", "fsub", "fmax", "fmin", "fmaximum", "fminimum"];
// biome-ignore format: a table
const INTEGER_UPDATES: StaticArray<string> = [
  "add", "sub", "and", "nand", "or", "xor", "max", "umax", "min", "umin", "uinc_wrap", "udec_wrap", "usub_cond",
  "usub_sat",
];

/** Reads what follows the keyword of any `op` from `Op.Alloca` to `Op.VAArg`. */
export function parseMemoryInstruction(op: Op): Node {
  if (op === Op.Load || op === Op.Store) return parseAccess(op);
  if (op === Op.Alloca) return parseAlloca();
  if (op === Op.CmpXchg) return parseCompareExchange();
  if (op === Op.AtomicRmw) return parseReadModifyWrite();
  if (op === Op.Fence) {
    parseOrdering([Token.Unordered, Token.Monotonic]);
    return finish(op, VOID, ATOMIC);
  }
  parseTypedValue();
  expect(Token.Comma);
  return finish(op, parseType(), ORDERED);
}

/** Reads the alignment, if any, and makes the node. */
function finish(op: Op, type: Type, flags: i32): Node {
  const node = addNode(op, type, 0, flags);
  if (eatOperandComma()) {
    expect(Token.Align);
    nodes.at(node).b = readAlignment();
  }
  return node;
}

function requireSized(type: Type, start: i32): void {
  if (!types.at(type).isSized) refuse(showType(type) + " has no size", start);
}

function parseAccess(op: Op): Node {
  const isLoad = op === Op.Load;
  let flags = isLoad ? Flag.ReadsMemory : Flag.WritesMemory;
  if (eat(Token.Atomic)) flags |= ATOMIC;
  if (eat(Token.Volatile)) flags |= VOLATILE;
  const start = lexer.start;
  const type = isLoad ? parseType() : parseTypedValue();
  requireSized(type, start);
  parseNextValue();
  requirePointer(waiting.length - 1);
  if (flags & Flag.Atomic) parseOrdering([isLoad ? Token.Release : Token.Acquire, Token.AcqRel]);
  return finish(op, isLoad ? type : VOID, flags);
}

function parseOrdering(forbidden: StaticArray<Token>): void {
  if (eat(Token.SyncScope)) {
    expect(Token.OpenParen);
    skipString();
    expect(Token.CloseParen);
  }
  if (forbidden.includes(lexer.token)) fail("the ordering cannot be " + showToken() + " here");
  expectThat(atAnyOf(Token.Unordered, Token.SeqCst), "an atomic ordering");
}

function parseAlloca(): Node {
  const isForArguments = eat(Token.InAlloca);
  const isPinned = eat(Token.SwiftError) || isForArguments;
  const start = lexer.start;
  const allocated = parseType();
  requireSized(allocated, start);
  let hasMore = eatOperandComma();
  if (hasMore && !at(Token.Align) && !at(Token.AddrSpace)) {
    parseTypedValue();
    requireKind(0, TypeKind.Integer, "an integer count");
    hasMore = eatOperandComma();
  }
  let alignment = 0;
  if (hasMore && eat(Token.Align)) {
    alignment = readAlignment();
    hasMore = eatOperandComma();
  }
  if (hasMore && !at(Token.AddrSpace)) expected("'align', 'addrspace' or metadata");
  const type = pointerTo(allocated, hasMore ? parseAddressSpace(0) : 0);
  const node = addNode(Op.Alloca, type, 0, isPinned ? Flag.Pinned : 0);
  nodes.at(node).a = allocated;
  nodes.at(node).b = alignment;
  return node;
}

function parseCompareExchange(): Node {
  eat(Token.Weak);
  const flags = eat(Token.Volatile) ? ATOMIC | VOLATILE : ATOMIC;
  parseTypedValue();
  requirePointer(0);
  const type = parseNextValue();
  requireSized(type, waiting.at(1).start);
  parseNextValue();
  requireType(2, type);
  parseOrdering([Token.Unordered]);
  parseOrdering([Token.Unordered, Token.Release, Token.AcqRel]);
  return finish(Op.CmpXchg, pairType(type, BOOLEAN), flags);
}

function parseReadModifyWrite(): Node {
  const flags = eat(Token.Volatile) ? ATOMIC | VOLATILE : ATOMIC;
  const update = tokenText();
  const isOnFloats = FLOAT_UPDATES.includes(update);
  const isOnIntegers = INTEGER_UPDATES.includes(update);
  expectThat(isOnFloats || isOnIntegers || update === "xchg", "an atomic operation");
  parseTypedValue();
  requirePointer(0);
  const type = parseNextValue();
  if (isOnFloats ? !hasFloatLanes(type) : kindOf(type) > (isOnIntegers ? TypeKind.Integer : TypeKind.Pointer)) {
    wrongOperand(1, "a type that '" + update + "' works on");
  }
  parseOrdering([Token.Unordered]);
  return finish(Op.AtomicRmw, type, flags);
}
