// Takes the variables, functions and metadata nodes in a window of the module, as far as they are laid out as LLVM does.
// The parser reads the rest, and the first header of each shape.

import { Description, Entity, Job, KeyKind, KnownGlobal, Phrase } from "../../memo/records.ts";
import { Byte } from "../../model/byte.ts";
import { Defined } from "../../parse/defined.ts";
import { byteAt, get, hasText, isDigit, set } from "../access.ts";
import { closingEnd, isUnusual, setUnusual } from "./brackets.ts";
import { addName, recordOfName } from "./globals.ts";
import { readHeader, scanned, startsFunction } from "./headers.ts";
import { makeRoom } from "./learned.ts";
import { capacity, ENTITY, job, nodes, operands, setJob, textEnd, words } from "./memory.ts";
import { readSignature } from "./parameters.ts";
import { findPhrase } from "./phrases.ts";
import { findByte, nameEnd, readNumber, skipBlanks, value } from "./text.ts";

/** Where the node of the last `!n =` starts. */
let node: usize = 0;

/**
 * Gives the start of the first entity that is left for the parser, and describes it in `Job.Entity`. It raises the counts
 * of globals and metadata nodes. The new globals' records are listed at `Job.Words`, the `Defined` fields of those with a body at
 * `Job.Operands`, and the nodes' offsets at `Job.Nodes`.
 */
export function outline(start: usize): usize {
  const firstGlobal = job(Job.GlobalCount);
  const firstNode = job(Job.MetadataCount);
  setJob(Job.DefinitionCount, 0);
  let position = start;
  let room = capacity;
  while (true) {
    const isMetadata = byteAt(position) === Byte.Exclaim;
    const isGlobal = byteAt(position) === Byte.At || startsFunction(position);
    setUnusual(false);
    set(ENTITY, Entity.Description, 0);
    const end = isMetadata ? readMetadata(position) : isGlobal ? readHeader(position) : 0;
    // Starting again within what has been scanned could take quadratic time.
    const next = skipBlanks(end !== 0 ? end : findByte(isGlobal ? scanned : position, Byte.LineFeed));
    const isPlain = end !== 0 && !isUnusual && next < textEnd && startsEntity(next) && room-- > 0;
    set(ENTITY, Entity.End, end as i32);
    set(ENTITY, Entity.Next, next as i32);
    if (!isPlain) set(ENTITY, Entity.Description, 0);
    if (!isPlain || !(isMetadata ? takeMetadata(firstNode) : takeGlobal(position, firstGlobal))) return position;
    position = next;
  }
}

function startsEntity(start: usize): bool {
  const first = byteAt(start);
  return first === Byte.At || first === Byte.Exclaim || startsFunction(start) || hasText(start, ascii("attr"));
}

function offsetOf(address: usize): i32 {
  return (address as i32) + job(Job.TextShift);
}

/** Gives the end of the node that is next in sequence, or 0. */
function readMetadata(start: usize): usize {
  const numberEnd = isDigit(byteAt(start + 1)) ? readNumber(start + 1) : 0;
  if (numberEnd === 0 || value !== job(Job.MetadataCount) || !hasText(numberEnd, ascii(" = "))) return 0;
  node = numberEnd + 3;
  let position = node;
  if (hasText(position, ascii("distinct")) && byteAt(position + 8) === Byte.Space) position += 9;
  // The parser looks at module flags, which start with a number.
  if (byteAt(position) !== Byte.Exclaim || hasText(position, ascii("!{i32 "))) return 0;
  if (byteAt(position + 1) === Byte.OpenBrace) return closingEnd(position + 1);
  const kindEnd = byteAt(position + 1) > Byte.At ? nameEnd(position + 1) : 0;
  return kindEnd !== 0 && byteAt(kindEnd) === Byte.OpenParen ? closingEnd(kindEnd) : 0;
}

function takeMetadata(first: i32): bool {
  const number = job(Job.MetadataCount);
  set(nodes, number - first, offsetOf(node));
  setJob(Job.MetadataCount, number + 1);
  return true;
}

function takeGlobal(start: usize, first: i32): bool {
  const description = get(ENTITY, Entity.Description) as usize;
  if (get(description, Description.Model) === 0) return false;
  set(ENTITY, Entity.Description, 0);
  const nameStart = get(ENTITY, Entity.NameStart) as usize;
  const nameStop = get(ENTITY, Entity.NameEnd) as usize;
  const isFunction = byteAt(start) !== Byte.At;
  makeRoom();
  const type = isFunction ? readSignature(nameStop, get(description, Description.Type)) : variableType(description);
  const record = type === 0 ? 0 : addName(nameStart, nameStop);
  if (record === 0) return false;
  const index = job(Job.GlobalCount);
  set(record, KnownGlobal.Index, index);
  set(record, KnownGlobal.ValueType, type);
  set(record, KnownGlobal.Description, description as i32);
  set(record, KnownGlobal.Start, offsetOf(start));
  set(record, KnownGlobal.NameStart, offsetOf(nameStart));
  set(record, KnownGlobal.NameEnd, offsetOf(nameStop));
  if (isFunction && get(ENTITY, Entity.Inner) !== 0) {
    set(record, KnownGlobal.BodyStart, offsetOf(get(ENTITY, Entity.Inner)));
    set(record, KnownGlobal.End, offsetOf(get(ENTITY, Entity.End)));
    listDefinition(record, description);
  }
  set(words, index - first, record as i32);
  setJob(Job.GlobalCount, index + 1);
  return true;
}

/** 0 if the parser refuses it. */
function variableType(description: usize): i32 {
  const start = get(ENTITY, Entity.ArrayType) as usize;
  if (start === 0) return get(description, Description.Type);
  const end = get(ENTITY, Entity.ArrayTypeEnd) as usize;
  const phrase = findPhrase(KeyKind.DeclaredType, start, end, end);
  return phrase === 0 ? 0 : get(phrase, Phrase.Type);
}

function listDefinition(record: usize, description: usize): void {
  const count = job(Job.DefinitionCount);
  const defined = operands + (count as usize) * Defined.Size * 4;
  set(defined, Defined.Global, get(record, KnownGlobal.Index));
  set(defined, Defined.Model, get(description, Description.Model) - 1);
  set(defined, Defined.Description, description as i32);
  set(defined, Defined.Start, get(record, KnownGlobal.Start));
  set(defined, Defined.NameEnd, get(record, KnownGlobal.NameEnd));
  set(defined, Defined.BodyStart, get(record, KnownGlobal.BodyStart));
  set(defined, Defined.End, get(record, KnownGlobal.End));
  setJob(Job.DefinitionCount, count + 1);
}

/** Makes the global that the parser has just read the model of its shape. `type` is a function's result, or else `valueType`. */
export function adoptModel(valueType: i32, type: i32): void {
  const description = get(ENTITY, Entity.Description) as usize;
  const record = recordOfName(get(ENTITY, Entity.NameStart), get(ENTITY, Entity.NameEnd));
  set(record, KnownGlobal.ValueType, valueType);
  set(record, KnownGlobal.Description, description as i32);
  set(description, Description.Model, get(record, KnownGlobal.Index) + 1);
  set(description, Description.Type, type);
}
