// The shortcut for calls. The arguments are read one by one. All else is one phrase: the words before the callee, with a
// tag that holds whatever the rest of the statement adds to the instruction's row.

import { Description, Job, KeyKind, KnownGlobal, Most, Phrase } from "../../memo/records.ts";
import { Byte } from "../../model/byte.ts";
import { Op } from "../../model/opcodes.ts";
import { Flag, TypeField } from "../../model/rows.ts";
import { byteAt, get, isDigit, set } from "../access.ts";
import { cursor, eat, moveTo, readGlobal, readLocal, readPlainAttachments, readValue } from "./cursor.ts";
import { descriptionOf } from "./globals.ts";
import { tagOf } from "./key_table.ts";
import { job, KEY } from "./memory.ts";
import { applyRange, findPhrase, itemEnd, lastWord } from "./phrases.ts";
import { finishInstruction, operandCount } from "./rows.ts";
import { findSigil, readNumber, value } from "./text.ts";
import { memberOf, typeField } from "./types.ts";

/** Their types are listed at `KEY`. */
let argumentCount: i32 = 0;

/** Gives the flags that the arguments add, or -1. */
function readArguments(): i32 {
  let flags = 0;
  argumentCount = 0;
  if (eat(ascii("()"))) return 0;
  if (!eat(ascii("("))) return -1;
  do {
    if (itemEnd(cursor) === 0 || argumentCount === Most.Parameters) return -1;
    const phrase = findPhrase(KeyKind.Argument, cursor, lastWord - 1, lastWord - 1);
    moveTo(lastWord);
    if (phrase === 0 || !readValue(get(phrase, Phrase.Type))) return -1;
    set(KEY, argumentCount++, get(phrase, Phrase.Type));
    flags |= get(phrase, Phrase.Flags);
  } while (eat(ascii(", ")));
  return eat(ascii(")")) ? flags : -1;
}

function acceptsArguments(signature: i32): bool {
  const count = typeField(signature, TypeField.Count);
  if (argumentCount < count || (argumentCount > count && typeField(signature, TypeField.IsVariadic) === 0))
    return false;
  for (let index = 0; index < count; index++) if (memberOf(signature, index) !== get(KEY, index)) return false;
  return true;
}

/** One more than the number of the attribute group, 0 for none, or -1. */
function readGroup(): i32 {
  if (!eat(ascii(" #"))) return 0;
  moveTo(isDigit(byteAt(cursor)) ? readNumber(cursor) : 0);
  return cursor !== 0 && value < 0xffff ? value + 1 : -1;
}

export function readCall(): i32 {
  const start = cursor;
  const first = operandCount;
  const callee = findSigil(start);
  let declared = 0;
  let calleeClass = 0;
  moveTo(callee);
  if (byteAt(callee) === Byte.At) {
    const global = readGlobal();
    if (global === 0 || get(descriptionOf(global), Description.CallOp) !== Op.Call) return 0;
    declared = get(global, KnownGlobal.ValueType);
    calleeClass = get(descriptionOf(global), Description.Class);
  } else if (!readLocal(job(Job.PointerType))) return 0;

  const argumentFlags = readArguments();
  const group = argumentFlags < 0 ? -1 : readGroup();
  const attached = group < 0 ? -1 : readPlainAttachments();
  if (attached < 0 || calleeClass > 0xffff || (declared !== 0 && !acceptsArguments(declared))) return 0;
  // The flags lie above the keywords, which leaves room for the function's context and the dialect so far.
  const added = ((argumentFlags | attached) & ~Flag.Keywords) | (job(Job.Context) << 8) | job(Job.Dialect);
  const detail = ((added as u64) << 32) | ((calleeClass as u64) << 16) | (group as u64);
  const phrase = findPhrase(tagOf(KeyKind.Call, detail), start, callee, cursor);
  if (phrase === 0) return 0;

  const type = get(phrase, Phrase.Type);
  const written = get(phrase, Phrase.Signature);
  if (declared !== 0 && typeField(declared, TypeField.Element) !== type) return 0;
  if (written !== 0 && written !== declared && !acceptsArguments(written)) return 0;
  const node = finishInstruction(Op.Call, type, get(phrase, Phrase.Flags), argumentCount, 0, first);
  applyRange(phrase, node);
  return node;
}
