// Terminators and exception pads, apart from the calls among them.
import { Op } from "../../model/opcodes.ts";
import { Flag, TypeKind } from "../../model/rows.ts";
import { HashIndex, mixHash } from "../memory/hash_index.ts";
import { refuse } from "../model/errors.ts";
import { Node, Type, wordOf } from "../model/rows.ts";
import { simpleType } from "../model/type_interning.ts";
import { showType } from "../model/type_text.ts";
import { BOOLEAN, bitsOf, isCompatible, kindOf, VOID } from "../model/types.ts";
import { body } from "./body.ts";
import { isSamePlain, parseTypedConstant } from "./constants.ts";
import { at, eat, expect } from "./cursor.ts";
import { lexer, next } from "./lexer.ts";
import { parseTypedArgument } from "./metadata.ts";
import {
  addNode,
  opAt,
  refuseOperand,
  requireKind,
  requirePointer,
  requireType,
  typeAt,
  waiting,
  wrongOperand,
} from "./row_builder.ts";
import { Token } from "./tokens.ts";
import { parseResultType, parseType } from "./types.ts";
import { parseLabel, parseTypedValue, parseValue } from "./values.ts";

const UNWINDS = Flag.Pinned | Flag.ReadsMemory | Flag.WritesMemory | Flag.MayNotContinue;

/** The constants of the switch that is being read. */
const cases = new HashIndex();

/** Reads what follows the keyword of `op`. */
export function parseControlInstruction(op: Op): Node {
  if (op === Op.Br) parseBranch();
  else if (op === Op.Ret) parseReturn();
  else if (op === Op.Switch) parseSwitch();
  else if (op === Op.IndirectBr) {
    parseTypedValue();
    requirePointer(0);
    expect(Token.Comma);
    parseList(parseLabel);
  } else if (op !== Op.Unreachable) return addNode(op, parseExceptionInstruction(op), 0, UNWINDS);
  return addNode(op, VOID, 0, Flag.Pinned);
}

/** Reads `[ item, ... ]`. False if it is empty. */
export function parseList(parseItem: () => void): bool {
  expect(Token.OpenSquare);
  if (eat(Token.CloseSquare)) return false;
  do parseItem();
  while (eat(Token.Comma));
  expect(Token.CloseSquare);
  return true;
}

function parseBranch(): void {
  if (!at(Token.Label)) {
    parseTypedValue();
    requireType(0, BOOLEAN);
    expect(Token.Comma);
    parseLabel();
    expect(Token.Comma);
  }
  parseLabel();
}

function parseReturn(): void {
  const start = lexer.start;
  const type = parseResultType();
  if (!isCompatible(type, body.returnType)) {
    refuse("the function returns " + showType(body.returnType) + ", not " + showType(type), start);
  }
  if (type !== VOID) parseValue(type);
}

function parseSwitch(): void {
  const type = parseTypedValue();
  requireKind(0, TypeKind.Integer, "an integer");
  expect(Token.Comma);
  parseLabel();
  expect(Token.OpenSquare);
  cases.empty();
  while (!eat(Token.CloseSquare)) {
    parseTypedConstant();
    requireType(waiting.length - 1, type);
    addCase(waiting.length - 1);
    expect(Token.Comma);
    parseLabel();
  }
}

function addCase(position: i32): void {
  if (opAt(position) !== Op.Int) refuseOperand(position, "a case must be an integer constant");
  const value = waiting.at(position).value;
  const width = bitsOf(typeAt(position));
  let hash = 0;
  for (let index = 0; index * 32 < width; index++) hash = mixHash(hash, wordOf(value, width, index));
  for (let slot = cases.first(hash); slot.value !== 0; slot = cases.after(slot)) {
    if (slot.hash === hash && isSamePlain(slot.value, value))
      refuseOperand(position, "the switch already has this case");
  }
  cases.add(hash, value);
}

/** Gives the type of the result. */
function parseExceptionInstruction(op: Op): Type {
  if (op === Op.LandingPad) return parseLandingPad();
  if (op === Op.Resume) {
    parseTypedValue();
    return VOID;
  }
  const tokenType = simpleType(TypeKind.Token);
  const leavesPad = op === Op.CatchRet || op === Op.CleanupRet;
  expect(leavesPad ? Token.From : Token.Within);
  parseValue(tokenType);
  if (op === Op.CatchPad || op === Op.CleanupPad) parseList(parseTypedArgument);
  else if (op === Op.CatchRet) {
    expect(Token.To);
    parseLabel();
  } else {
    if (op === Op.CatchSwitch) parseList(parseLabel);
    expect(Token.Unwind);
    if (eat(Token.To)) expect(Token.Caller);
    else parseLabel();
  }
  return leavesPad ? VOID : tokenType;
}

function parseLandingPad(): Type {
  const type = parseType();
  eat(Token.Cleanup);
  while (at(Token.Catch) || at(Token.Filter)) {
    const isFilter = at(Token.Filter);
    next();
    if ((kindOf(parseTypedConstant()) === TypeKind.Array) !== isFilter) {
      wrongOperand(waiting.length - 1, isFilter ? "an array" : "a type other than an array");
    }
  }
  return type;
}
