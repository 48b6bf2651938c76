// Finds the template of the statement that was last read. Its shape leads to a list of the slots whose text matters,
// such as a struct's name or index, and the shape with that text leads to the template.

import { Job, KeyKind, Slot } from "../../memo/records.ts";
import { Byte } from "../../model/byte.ts";
import { get, set } from "../access.ts";
import { learn } from "./host.ts";
import { tagOf } from "./key_table.ts";
import { learned } from "./learned.ts";
import { job, KEY, slotAt } from "./memory.ts";
import { keyEnd, slotCount } from "./shape.ts";

function shapeTag(): u64 {
  return tagOf(KeyKind.Shape, job(Job.Context));
}

function variantTag(shape: usize): u64 {
  return tagOf(KeyKind.Variant, shape);
}

/** The template, or 0. */
export function findTemplate(start: usize, end: usize): usize {
  const shape = learned.find(shapeTag(), KEY, keyEnd - KEY);
  if (shape === 0) return learnShape(start, end);
  if (get(shape, 0) === 0) return shape + 4;
  const length = writeVariantKey(shape);
  const template = learned.find(variantTag(shape), KEY, length);
  return template !== 0 ? template : learnVariant(shape, length, start, end);
}

/** A shape's record is the number of its fixed slots, and then either those slots or, with none, the template. */
function learnShape(start: usize, end: usize): usize {
  const length = keyEnd - KEY;
  const shape = learned.nextRecord(length);
  // Leaves room for the list and for the key of the first variant.
  const draft = shape + 4 * (slotCount as usize) + (end - start) + (slotCount as usize) + 64;
  const bytes = learn(start, end, slotCount, (draft + 3) & ~3) as usize;
  if (bytes === 0) return 0;
  let fixed = 0;
  for (let slot = 1; slot < slotCount; slot++) if (get(slotAt(slot), Slot.IsFree) === 0) set(shape, ++fixed, slot);
  set(shape, 0, fixed);
  let template = shape + 4;
  if (fixed === 0) learned.add(shapeTag(), KEY, length, 4 + bytes);
  else {
    learned.add(shapeTag(), KEY, length, 4 + 4 * (fixed as usize));
    const variantLength = writeVariantKey(shape);
    learned.find(variantTag(shape), KEY, variantLength);
    template = learned.nextRecord(variantLength);
    learned.add(variantTag(shape), KEY, variantLength, bytes);
  }
  memory.copy(template, (draft + 3) & ~3, bytes);
  return template;
}

function learnVariant(shape: usize, length: usize, start: usize, end: usize): usize {
  const template = learned.nextRecord(length);
  const bytes = learn(start, end, slotCount, template) as usize;
  if (bytes === 0) return 0;
  // Each slot that the key leaves out must be free in this variant too.
  for (let index = 1; index <= get(shape, 0); index++) set(slotAt(get(shape, index)), Slot.IsFree, 1);
  for (let slot = 1; slot < slotCount; slot++) if (get(slotAt(slot), Slot.IsFree) === 0) return 0;
  learned.add(variantTag(shape), KEY, length, bytes);
  return template;
}

/** Gives the key's length. */
function writeVariantKey(shape: usize): usize {
  let key = KEY;
  for (let index = 1; index <= get(shape, 0); index++) {
    const slot = slotAt(get(shape, index));
    const start = get(slot, Slot.Start) as usize;
    const length = (get(slot, Slot.End) as usize) - start;
    for (let offset: usize = 0; offset < length; offset += 16) v128.store(key + offset, v128.load(start + offset));
    store<u8>(key + length, Byte.Space);
    key += length + 1;
  }
  return key - KEY;
}
