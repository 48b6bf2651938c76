// The C library's functions on strings, bytes and characters, where constants settle them.

import { stringAt } from "../../../../ir/assembly/memory/text_buffer.ts";
import { isDigit } from "../../../../ir/assembly/model/names.ts";
import { calleeNameOf } from "../../analysis/attributes.ts";
import { ConstantBytes } from "../../analysis/memory/objects.ts";
import { intOf, smallConstant, zeroOf } from "../../graph/constants.ts";
import { hasTrait } from "../../graph/function.ts";
import { detailOf, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { hasPointerLanes, integerType } from "../../graph/types.ts";
import { Flag, Node, Op, Trait } from "../../ir.ts";
import { build, buildFrom } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildWith } from "../scalar/builders.ts";
import { argument, countArgument, onCall } from "./known.ts";

const STRING_CALL = defineCombine("string-call", "Computes a call of the C library on constant strings or characters");

/** No more bytes than this are read for one call. */
const LONGEST = 1024;

function numberFor(call: Node, value: i64): Node {
  return smallConstant(typeOf(call), value);
}

/** The address `offset` bytes into the first argument, or null if that is -1. */
function pointerFor(call: Node, offset: i32): Node {
  const start = argument(call, 0);
  if (offset <= 0) return offset === 0 ? start : zeroOf(typeOf(call));
  if (hasTrait(Trait.TypedPointers)) return 0;
  const index = smallConstant(integerType(32), offset);
  return buildFrom(Op.GetElementPtr, typeOf(start), [start, index], Flag.InBounds, integerType(8));
}

/** An argument up to its first zero, or its first `limit` bytes. Null if they are not known. */
function textArgument(call: Node, index: i32, limit: i32 = i32.MAX_VALUE): string | null {
  const bytes = new ConstantBytes(argument(call, index));
  let length = 0;
  for (; length < limit && bytes.at(length) !== 0; length++)
    if (length === LONGEST || bytes.at(length) < 0) return null;
  return length === 0 ? "" : stringAt(bytes.read(0, length), length);
}

function isEmpty(text: string | null): bool {
  return text !== null && text.length === 0;
}

/** The last argument if the call has `count`, and otherwise no limit. -1 if it is not a constant. */
function limitOf(call: Node, count: i32): i32 {
  return detailOf(call) === count ? countArgument(call, count - 1) : i32.MAX_VALUE;
}

function foldLength(call: Node): Node {
  const limit = limitOf(call, 2);
  const text = textArgument(call, 0, limit < 0 ? i32.MAX_VALUE : limit);
  return text === null || (limit < 0 && text.length > 0) ? 0 : numberFor(call, text.length);
}

function foldComparison(call: Node, endsAtZero: bool): Node {
  const limit = argument(call, 0) === argument(call, 1) ? 0 : limitOf(call, 3);
  if (limit < 0) return 0;
  const left = new ConstantBytes(argument(call, 0));
  const right = new ConstantBytes(argument(call, 1));
  for (let index = 0; index < limit; index++) {
    const first = left.at(index);
    const second = right.at(index);
    if (first < 0 || second < 0 || index === LONGEST) return 0;
    if (first !== second) return numberFor(call, first < second ? -1 : 1);
    if (endsAtZero && first === 0) break;
  }
  return numberFor(call, 0);
}

function foldSearch(call: Node, isBackward: bool): Node {
  const isString = detailOf(call) === 2;
  const limit = limitOf(call, 3);
  const bytes = new ConstantBytes(argument(call, 0));
  // A search that went past the object would be undefined.
  if (limit === 0 || (bytes.length === 0 && !isString)) return pointerFor(call, -1);
  if (opOf(argument(call, 1)) !== Op.Int) return 0;
  const wanted = (intOf(argument(call, 1)) & 0xff) as i32;
  let found = -1;
  for (let index = 0; index !== limit && index !== bytes.length; index++) {
    const byte = bytes.at(index);
    if (byte < 0 || index === LONGEST) return 0;
    if (byte === wanted) found = index;
    if ((found >= 0 && !isBackward) || (isString && byte === 0)) break;
  }
  return limit < 0 && found >= 0 ? 0 : pointerFor(call, found);
}

function foldSubstring(call: Node): Node {
  const text = textArgument(call, 0);
  const part = textArgument(call, 1);
  if (isEmpty(part) || argument(call, 0) === argument(call, 1)) return argument(call, 0);
  return text === null || part === null ? 0 : pointerFor(call, text.indexOf(part));
}

/** `strspn` counts the first bytes that are in a set, `strcspn` those that are not, and `strpbrk` points past those. */
function foldSpan(call: Node, isInSet: bool): Node {
  const text = textArgument(call, 0);
  const set = textArgument(call, 1);
  const isPointer = hasPointerLanes(typeOf(call));
  if (isEmpty(text) || (isEmpty(set) && (isInSet || isPointer))) return zeroOf(typeOf(call));
  if (text === null || set === null) return 0;
  let length = 0;
  while (length < text.length && set.includes(text.charAt(length)) === isInSet) length++;
  return isPointer ? pointerFor(call, length < text.length ? length : -1) : numberFor(call, length);
}

function foldEmptyCopy(call: Node): Node {
  const isIdle = limitOf(call, 3) === 0 || (calleeNameOf(call).endsWith("cat") && isEmpty(textArgument(call, 1)));
  return isIdle ? argument(call, 0) : 0;
}

/** Only plain decimal digits, which mean the same in every locale and set no `errno`. */
function foldNumber(call: Node): Node {
  if (detailOf(call) === 3 && (opOf(argument(call, 1)) !== Op.Null || countArgument(call, 2) !== 10)) return 0;
  const text = textArgument(call, 0);
  if (text === null || text.length === 0 || text.length > 18) return 0;
  for (let index = 0; index < text.length; index++) if (!isDigit(text.charCodeAt(index))) return 0;
  const number = i64.parse(text, 10);
  return number >> ((widthOf(call) - 1) as i64) === 0 ? numberFor(call, number) : 0;
}

function foldOnInteger(call: Node): Node {
  const name = calleeNameOf(call);
  const value = argument(call, 0);
  if (typeOf(value) !== typeOf(call)) return 0;
  if (name.endsWith("abs")) return build(Op.Abs, typeOf(call), value, smallConstant(integerType(1), 1));
  if (name === "toascii") return buildWith(Op.And, value, 0x7f);
  const code = countArgument(call, 0);
  return code < 0 ? 0 : numberFor(call, (name === "isascii" ? code <= 0x7f : isDigit(code)) as i64);
}

export function knowStringCalls(): void {
  onCall(STRING_CALL, "", "strlen", "ip", foldLength);
  onCall(STRING_CALL, "", "strnlen", "ipi", foldLength);
  onCall(STRING_CALL, "", "strcmp", "ipp", (call: Node) => foldComparison(call, true));
  onCall(STRING_CALL, "", "strncmp", "ippi", (call: Node) => foldComparison(call, true));
  onCall(STRING_CALL, "", "memcmp bcmp", "ippi", (call: Node) => foldComparison(call, false));
  onCall(STRING_CALL, "", "strchr", "ppi", (call: Node) => foldSearch(call, false));
  onCall(STRING_CALL, "", "strrchr", "ppi", (call: Node) => foldSearch(call, true));
  onCall(STRING_CALL, "", "memchr", "ppii", (call: Node) => foldSearch(call, false));
  onCall(STRING_CALL, "", "memrchr", "ppii", (call: Node) => foldSearch(call, true));
  onCall(STRING_CALL, "", "strstr", "ppp", foldSubstring);
  onCall(STRING_CALL, "", "strspn", "ipp", (call: Node) => foldSpan(call, true));
  onCall(STRING_CALL, "", "strcspn", "ipp", (call: Node) => foldSpan(call, false));
  onCall(STRING_CALL, "", "strpbrk", "ppp", (call: Node) => foldSpan(call, false));
  onCall(STRING_CALL, "", "strcat", "ppp", foldEmptyCopy);
  onCall(STRING_CALL, "", "strncat strncpy stpncpy", "pppi", foldEmptyCopy);
  onCall(STRING_CALL, "", "atoi atol atoll", "ip", foldNumber);
  onCall(STRING_CALL, "", "strtol strtoll strtoul strtoull", "ippi", foldNumber);
  onCall(STRING_CALL, "", "abs labs llabs isascii isdigit toascii", "ii", foldOnInteger);
}
