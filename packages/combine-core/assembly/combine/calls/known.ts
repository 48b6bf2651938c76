// Calls whose meaning follows from the callee's name: the C library, and intrinsics that have no opcode.

import { globals } from "../../../../ir/assembly/model/module.ts";
import { GlobalKind } from "../../../../ir/model/global_kind.ts";
import { callAttribute, calleeNameOf, callsIntrinsic, functionAttribute } from "../../analysis/attributes.ts";
import { intOf } from "../../graph/constants.ts";
import { detailOf, hasAnyFlag, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { bitsOf, hasFloatLanes, isVector, kindOf } from "../../graph/types.ts";
import { Flag, Node, Op, TypeKind } from "../../ir.ts";
import { clampTo } from "../../numbers/integer.ts";
import { abandon, begin, commitWithin, propose } from "../../rewrite/attempt.ts";

/** Runs inside an attempt. It gives the call's value, 0 for no change, or the call itself to have it deleted. */
export type CallFold = (call: Node) => Node;

class KnownCall {
  constructor(
    readonly id: i32,
    readonly prefix: string,
    readonly names: string[],
    readonly signature: string,
    readonly fold: CallFold,
  ) {}

  hasName(name: string): bool {
    if (!name.startsWith(this.prefix)) return false;
    const rest = name.substring(this.prefix.length);
    for (let index = 0; index < this.names.length; index++) {
      const own = this.names[index];
      if (own.endsWith("*") ? rest.startsWith(own.slice(0, -1)) : rest === own) return true;
    }
    return false;
  }
}

const knownCalls: KnownCall[] = [];
const UNKNOWN = -1;

/**
 * Gives `fold` the calls of `prefix` followed by one of `names`, in which a final `*` is any text.
 * `signature` has a letter for the result and for each argument: `i` an integer of 16 to 64 bits, `p` a pointer, `f` a
 * scalar float of the result's type, `?` anything. A final `*` allows more arguments.
 */
export function onCall(id: i32, prefix: string, names: string, signature: string, fold: CallFold): void {
  knownCalls.push(new KnownCall(id, prefix, names.split(" "), signature, fold));
}

export function argument(call: Node, index: i32): Node {
  return operand(call, index + 1);
}

/** An argument as an unsigned number, at most `i32.MAX_VALUE`. -1 unless it is a constant. */
export function countArgument(call: Node, index: i32): i32 {
  const value = argument(call, index);
  return opOf(value) === Op.Int ? clampTo(i32.MAX_VALUE, intOf(value), widthOf(value)) : -1;
}

function findRow(name: string): i32 {
  for (let index = 0; index < knownCalls.length; index++) if (knownCalls[index].hasName(name)) return index + 1;
  return UNKNOWN;
}

/** The row's index plus one, or `UNKNOWN`. A function that the module defines is not the library's. */
function rowOf(call: Node): i32 {
  if (opOf(operand(call, 0)) !== Op.Global) return callsIntrinsic(call) ? findRow(calleeNameOf(call)) : UNKNOWN;
  const callee = globals.at(detailOf(operand(call, 0)));
  if (callee.knownCall === 0) {
    const isExternal = callee.kind === GlobalKind.Function && callee.isDeclaration && !callee.isExternWeak;
    callee.knownCall = isExternal ? findRow(calleeNameOf(call)) : UNKNOWN;
  }
  return callee.knownCall;
}

function hasSignature(call: Node, signature: string): bool {
  const isOpen = signature.endsWith("*");
  const count = signature.length - (isOpen as i32);
  if (operandCount(call) !== detailOf(call) + 1) return false;
  if (isOpen ? operandCount(call) < count : operandCount(call) !== count) return false;
  for (let position = 0; position < count; position++) {
    const type = typeOf(position === 0 ? call : operand(call, position));
    const letter = signature.charAt(position);
    if (letter === "i" && (kindOf(type) !== TypeKind.Integer || bitsOf(type) < 16 || bitsOf(type) > 64)) return false;
    if (letter === "p" && kindOf(type) !== TypeKind.Pointer) return false;
    if (letter === "f" && (type !== typeOf(call) || !hasFloatLanes(type) || isVector(type))) return false;
  }
  return true;
}

function hasLibraryMeaning(call: Node): bool {
  return callAttribute(call, "nobuiltin") === null && functionAttribute('"no-builtin') === null;
}

export function foldKnownCall(call: Node): bool {
  const row = rowOf(call);
  if (row === UNKNOWN) return false;
  const known = knownCalls[row - 1];
  const isLibrary = known.prefix.length === 0;
  if (!hasSignature(call, known.signature) || (isLibrary && hasAnyFlag(call, Flag.Pinned))) return false;
  begin(call);
  const value = known.fold(call);
  if (value === 0 || (isLibrary && !hasLibraryMeaning(call))) return abandon();
  propose(call, value === call ? 0 : value);
  return commitWithin(known.id, 0);
}
