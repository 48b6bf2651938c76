// Constant expressions, and the other constants that are kept as text.

import { isCastOp, isCompareOp, isPureOp } from "../../model/opcode_queries.ts";
import { Op } from "../../model/opcodes.ts";
import { Since, TypeKind } from "../../model/rows.ts";
import { refuse } from "../model/errors.ts";
import { globals } from "../model/module.ts";
import { Node, nodes, operand, opOf, Type, typeOf } from "../model/rows.ts";
import { showType } from "../model/type_text.ts";
import { bitsOf, kindOf } from "../model/types.ts";
import { ANY_POINTER, expressions, showWanted } from "./body.ts";
import { addSplat, findGlobal, isPlain, parseTypedConstant, suit } from "./constants.ts";
import { at, atAnyOf, atLocal, eat, expect, expectThat, meaning, prove } from "./cursor.ts";
import { lexer, next } from "./lexer.ts";
import { operationType } from "./operation_types.ts";
import { parseFlags, parseIndex, parsePredicate } from "./operations.ts";
import { addLeaf, addNode, requirePointer, waiting } from "./row_builder.ts";
import { skipParentheses } from "./skip.ts";
import { Token } from "./tokens.ts";
import { parseType } from "./types.ts";
import { isUsableAs } from "./values.ts";

/** The `Op.Expression` for the text from `start` to the last token read. `computed` is the row that computes it, or 0. */
export function addExpression(type: Type, start: i32, computed: Node): Node {
  const node = addLeaf(Op.Expression, type, expressions.add(start, lexer.previousEnd, start) || start, computed);
  nodes.at(node).textStart = start;
  nodes.at(node).textEnd = lexer.previousEnd;
  return node;
}

/** `type` is `ANY_POINTER` where an expression is written without its type. */
export function parseExpression(type: Type): Node {
  const start = lexer.start;
  const op: Op = meaning().op;
  if (isPureOp(op) && op !== Op.Phi && op !== Op.Freeze) return parseOperation(op, type);
  if (at(Token.None)) {
    suit(type, kindOf(type) === TypeKind.Token);
    next();
  } else {
    suit(type, atAnyOf(Token.BlockAddress, Token.PtrAuth) && kindOf(type) === TypeKind.Pointer);
    parseAddress();
  }
  return addExpression(type, start, 0);
}

function parseAddress(): void {
  const form = lexer.token;
  next();
  if (form === Token.DsoLocalEquivalent || form === Token.NoCfi) {
    findGlobal();
    next();
    return;
  }
  expect(Token.OpenParen);
  if (form === Token.PtrAuth) {
    const base = waiting.length;
    do parseTypedConstant();
    while (eat(Token.Comma));
    requirePointer(base);
    waiting.length = base;
  } else {
    expectThat(globals.at(findGlobal()).bodyStart !== 0, "a function that has a body");
    expect(Token.Comma);
    expectThat(atLocal(), "a block's name");
  }
  expect(Token.CloseParen);
}

function parseOperation(op: Op, written: Type): Node {
  const start = lexer.start;
  const base = waiting.length;
  next();
  const flags = parseFlags(op);
  let isInRange = op === Op.GetElementPtr && eat(Token.InRange);
  if (isInRange) {
    prove(Since.GepFlags);
    skipParentheses();
  }
  let detail = isCompareOp(op) ? parsePredicate(op) : 0;
  expect(Token.OpenParen);
  if (op === Op.GetElementPtr) {
    detail = parseType();
    expect(Token.Comma);
  }
  const firstIndex = op === Op.ExtractValue ? 1 : op === Op.InsertValue ? 2 : i32.MAX_VALUE;
  do {
    if (op === Op.GetElementPtr && eat(Token.InRange)) isInRange = true;
    if (waiting.length - base >= firstIndex) parseIndex();
    else parseTypedConstant();
  } while (eat(Token.Comma));
  if (isCastOp(op)) expect(Token.To);
  const named = isCastOp(op) ? parseType() : detail;
  if (!hasOperandCount(op, waiting.length - base)) refuse("wrong number of operands", start);
  expect(Token.CloseParen);
  const type = operationType(op, base, named);
  if (!isUsableAs(type, written)) {
    refuse("this expression has type " + showType(type) + ", but is used as " + showWanted(written), start);
  }
  const computed = addNode(op, type, base, flags);
  nodes.at(computed).a = detail;
  const lane = op === Op.ShuffleVector ? splattedLane(computed) : 0;
  if (lane !== 0) return addSplat(type, lane);
  return addExpression(written === ANY_POINTER ? type : written, start, isInRange ? 0 : computed);
}

function hasOperandCount(op: Op, count: i32): bool {
  if (op === Op.GetElementPtr) return true;
  if (op === Op.ExtractValue || op === Op.InsertValue) return count >= (op === Op.ExtractValue ? 2 : 3);
  if (op === Op.Select || op === Op.InsertElement || op === Op.ShuffleVector) return count === 3;
  return count === (op === Op.FNeg || isCastOp(op) ? 1 : 2);
}

/** The lane of `shufflevector (insertelement (_, lane, 0), _, zeroinitializer)`, the old way to write a splat. Else 0. */
function splattedLane(shuffle: Node): Node {
  const vector = nodes.at(operand(shuffle, 0));
  const insert = vector.op === Op.Expression ? vector.b : 0;
  if (opOf(insert) !== Op.InsertElement || !isZero(operand(shuffle, 2))) return 0;
  return isZero(operand(insert, 2)) && isPlain(operand(insert, 1)) ? operand(insert, 1) : 0;
}

function isZero(node: Node): bool {
  return opOf(node) === Op.Int && bitsOf(typeOf(node)) <= 64 && (nodes.at(node).a | nodes.at(node).b) === 0;
}
