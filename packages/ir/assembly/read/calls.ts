// `call`, `invoke` and `callbr`.
import { GlobalKind } from "../../model/global_kind.ts";
import { isIntrinsicOp, isMaskedOp, maskedAddressIndex } from "../../model/opcode_queries.ts";
import { Op } from "../../model/opcodes.ts";
import { Flag, TypeKind } from "../../model/rows.ts";
import { layout } from "../model/data_layout.ts";
import { GlobalRow, globalNames, globals } from "../model/module.ts";
import { unquote } from "../model/names.ts";
import { Node, nodes, Type } from "../model/rows.ts";
import { showType } from "../model/type_text.ts";
import { elementOf, isCompatible, kindOf, LABEL, lengthOf, memberRow, types, VOID } from "../model/types.ts";
import { AttributeBit, AttributePlace } from "./attribute_table.ts";
import { alignmentSince, parseAttributes, skipCallingConvention } from "./attributes.ts";
import { ANY_POINTER, functionIs, opaquePointer, pointerTo } from "./body.ts";
import { callEffects, describeIntrinsic } from "./callees.ts";
import { addGlobalReference } from "./constants.ts";
import { parseList } from "./control_instructions.ts";
import { at, atGlobal, atLocal, eat, expect, expected, lookUp, meaning, skipString, undefinedUse } from "./cursor.ts";
import { addExpression, parseExpression } from "./expressions.ts";
import { addIntrinsic } from "./intrinsic_calls.ts";
import { lexer, next } from "./lexer.ts";
import { parseArgument, parseMetadataOperand, parseTypedArgument } from "./metadata.ts";
import { checkFastMath, parseFlags } from "./operations.ts";
import { applyAttributes } from "./promises.ts";
import { addNode, pushSince, refuseOperand, typeAt, waiting, wrongOperand } from "./row_builder.ts";
import { Token } from "./tokens.ts";
import { parseAddressSpace, parseResultType, parseType } from "./types.ts";
import { parseLabel, parseValue } from "./values.ts";

const ANY_EFFECT = Flag.ReadsMemory | Flag.WritesMemory | Flag.MayNotContinue;

/** These stand in for a declaration where a call has none. */
const unknownCallee = new GlobalRow();
const undeclaredIntrinsic = new GlobalRow();

/** What the parts of a call add to its node. Calls do not nest, so one record serves all. */
@unmanaged
class Site {
  flags: i32;
  /** The `align` on a masked intrinsic's address. */
  alignment: i32;
}

const site = new Site();

/** Reads what follows the keyword of `op`. */
export function parseCall(op: Op, isMustTail: bool): Node {
  const start = lexer.start;
  const fastMath = parseFlags(op);
  const hasConvention = skipCallingConvention();
  const resultStart = lexer.start;
  const resultBits = parseAttributes(AttributePlace.Value);
  const addressSpace = parseAddressSpace(layout.programAddressSpace);
  const written = parseResultType();
  const hasSignature = kindOf(written) === TypeKind.Function;
  const result = hasSignature ? elementOf(written) : written;
  if (fastMath !== 0) checkFastMath(result, start);
  site.flags = isMustTail || op !== Op.Call ? Flag.Pinned : 0;
  site.alignment = 0;
  let callee = parseCallee(opaquePointer(addressSpace));
  const calleeOp = callee.callOp;
  if (calleeOp === Op.Debug && op === Op.Call && result === VOID) return parseDebugCall();
  parseArguments(calleeOp, isMustTail);
  if (hasSignature && !acceptsArguments(written, result))
    refuseOperand(0, "the arguments do not suit " + showType(written));
  // What a declaration says does not hold for a call with another signature.
  if (callee.valueType !== VOID && !acceptsArguments(callee.valueType, result)) callee = unknownCallee;
  const argumentCount = waiting.length - 1;
  const siteBits = parseAttributes(AttributePlace.Function);
  if (at(Token.OpenSquare) && parseList(parseBundle)) {
    // The bundles of an assume only promise.
    site.flags |= calleeOp === Op.Assume ? Flag.Pinned : Flag.Pinned | ANY_EFFECT;
  }
  if (op !== Op.Call) parseSuccessors(op);

  const isPlain = !(site.flags & Flag.Pinned) && !(siteBits & AttributeBit.Pinning) && !hasConvention;
  let node = isPlain && isIntrinsicOp(callee.callOp) ? addIntrinsic(callee, result, site.alignment) : 0;
  if (node === 0) {
    // A coroutine can change threads at any suspension, and with them what a call without effects returns.
    const pinned = functionIs(AttributeBit.Coroutine) ? Flag.Pinned : 0;
    node = addNode(op, result, 0, callEffects(siteBits | callee.functionBits) | pinned);
    nodes.at(node).a = argumentCount;
  }
  const annotated = resultBits & (AttributeBit.Promise | AttributeBit.Align) ? Flag.Annotated : 0;
  nodes.at(node).flags |= fastMath | site.flags | annotated;
  const bits = resultBits | callee.resultBits;
  if (bits !== 0) applyAttributes(node, bits, resultBits & AttributeBit.Range ? resultStart : callee.resultStart);
  return node;
}

/** Pushes the callee, and gives what is known of it. */
function parseCallee(pointer: Type): GlobalRow {
  const start = lexer.start;
  if (atGlobal()) return parseNamedCallee(pointer);
  if (at(Token.Asm)) pushSince(parseInlineAssembly(pointer), pointer, start);
  else if (meaning().op !== 0) pushSince(parseExpression(ANY_POINTER), pointer, start);
  else parseValue(atLocal() ? ANY_POINTER : pointer);
  return unknownCallee;
}

function parseNamedCallee(pointer: Type): GlobalRow {
  const start = lexer.start;
  const entry = lookUp(globalNames);
  if (entry === 0) {
    const name = unquote(start + 1, lexer.end);
    if (!name.startsWith("llvm.")) undefinedUse("global");
    describeIntrinsic(undeclaredIntrinsic, name);
    next();
    pushSince(addExpression(pointer, start, 0), pointer, start);
    return undeclaredIntrinsic;
  }
  const global = globals.at(entry - 1);
  const node = addGlobalReference(entry - 1, pointerTo(global.valueType, global.addressSpace));
  next();
  pushSince(node, pointer, start);
  return global.kind === GlobalKind.Function ? global : unknownCallee;
}

function parseInlineAssembly(pointer: Type): Node {
  const start = lexer.start;
  next();
  site.flags |= eat(Token.SideEffect) ? Flag.Pinned | ANY_EFFECT : Flag.Pinned;
  eat(Token.AlignStack);
  eat(Token.IntelDialect);
  eat(Token.Unwind);
  skipString();
  expect(Token.Comma);
  skipString();
  return addExpression(pointer, start, 0);
}

function parseArguments(calleeOp: Op, isMustTail: bool): void {
  const alignedPosition = isMaskedOp(calleeOp) ? maskedAddressIndex(calleeOp) + 1 : 0;
  expect(Token.OpenParen);
  if (eat(Token.CloseParen)) return;
  do {
    if (isMustTail && eat(Token.Ellipsis)) break;
    const type = parseType();
    const attributesStart = lexer.start;
    let bits = parseAttributes(AttributePlace.Value);
    if (waiting.length === alignedPosition && isAlignmentPromised(bits)) {
      site.alignment = alignmentSince(attributesStart, AttributePlace.Value);
      bits &= ~AttributeBit.Align;
    }
    site.flags |= argumentFlags(bits) | (kindOf(type) === TypeKind.Token ? Flag.Pinned : 0);
    parseArgument(type);
  } while (eat(Token.Comma));
  expect(Token.CloseParen);
}

function isAlignmentPromised(bits: i32): bool {
  return (bits & (AttributeBit.Align | AttributeBit.InMemory)) === AttributeBit.Align;
}

/** What an argument with the attributes `bits` adds to the flags of its call. */
function argumentFlags(bits: i32): i32 {
  return (
    (bits & AttributeBit.Promise || isAlignmentPromised(bits) ? Flag.Annotated : 0) |
    (bits & AttributeBit.Pinning ? Flag.Pinned : 0) |
    (bits & AttributeBit.InMemory ? Flag.ReadsMemory : 0)
  );
}

/** Whether the waiting arguments and `result` suit the function type `signature`. */
function acceptsArguments(signature: Type, result: Type): bool {
  const count = lengthOf(signature);
  const given = waiting.length - 1;
  if (given < count || (given > count && !types.at(signature).isVariadic)) return false;
  for (let index = 0; index < count; index++) {
    const parameter = memberRow(signature, index).type;
    if (!isCompatible(parameter, typeAt(index + 1)) && kindOf(parameter) !== TypeKind.Metadata) return false;
  }
  return isCompatible(elementOf(signature), result);
}

function parseBundle(): void {
  skipString();
  expect(Token.OpenParen);
  if (eat(Token.CloseParen)) return;
  do parseTypedArgument();
  while (eat(Token.Comma));
  expect(Token.CloseParen);
}

function parseSuccessors(op: Op): void {
  for (let position = 1; position < waiting.length; position++) {
    if (typeAt(position) === LABEL) wrongOperand(position, "an argument that is no label");
  }
  expect(Token.To);
  parseLabel();
  if (op === Op.CallBr) parseList(parseLabel);
  else {
    expect(Token.Unwind);
    parseLabel();
  }
}

function parseDebugCall(): Node {
  waiting.clear();
  expect(Token.OpenParen);
  do {
    // The oldest signature has an offset among the metadata.
    if (!eat(Token.Metadata) && !at(Token.IntegerType)) expected("'metadata'");
    parseMetadataOperand();
  } while (eat(Token.Comma));
  expect(Token.CloseParen);
  parseAttributes(AttributePlace.Function);
  return addNode(Op.Debug, VOID, 0, 0);
}
