// Finds where brackets close, for the outline. At the window's end, they all do.
import { Byte } from "../../model/byte.ts";
import { byteAt, hasText, isDigit } from "../access.ts";
import { textEnd } from "./memory.ts";
import { equalTo, findByte, lineEnd, skipBlanks } from "./text.ts";

/** The entity holds something that the index pass has to note or to judge. */
export let isUnusual: bool = false;

export function setUnusual(isSo: bool): void {
  isUnusual = isSo;
}

/** Whether the `k` at `position` is that of `blockaddress`. */
export function isInBlockAddress(position: usize): bool {
  return hasText(position - 2, ascii("ocka"));
}

/** Strings, comments, and the `k` of `blockaddress`. */
export function skipStopsIn(bytes: v128): v128 {
  const comments = v128.or(equalTo(bytes, Byte.Semicolon), equalTo(bytes, Byte.Slash));
  return v128.or(comments, v128.or(equalTo(bytes, Byte.Quote), equalTo(bytes, Byte.LowerK)));
}

/** Passes what starts with the byte at `position`, which is one of those. */
function passStop(position: usize): usize {
  const byte = byteAt(position);
  if (byte === Byte.Semicolon) return skipBlanks(position);
  if (byte === Byte.Quote) return findByte(position + 1, Byte.Quote) + 1;
  if (byte === Byte.Slash || isInBlockAddress(position)) isUnusual = true;
  return position + 1;
}

/** The end of the bracket, of any kind, that closes the one at `start`. */
export function closingEnd(start: usize): usize {
  let depth = 1;
  for (let position = start + 1; position < textEnd; ) {
    const bytes = v128.load(position);
    // Setting bit 5 makes braces of square brackets.
    const folded = v128.or(bytes, i8x16.splat(0x20));
    const opening = v128.or(
      equalTo(folded, Byte.OpenBrace),
      v128.or(equalTo(bytes, Byte.OpenParen), equalTo(bytes, Byte.OpenAngle)),
    );
    const closing = v128.or(
      equalTo(folded, Byte.CloseBrace),
      v128.or(equalTo(bytes, Byte.CloseParen), equalTo(bytes, Byte.CloseAngle)),
    );
    const stops = i8x16.bitmask(v128.or(v128.or(opening, closing), skipStopsIn(bytes)));
    if (stops === 0) {
      position += 16;
      continue;
    }
    const stop = stops & -stops;
    position += ctz(stops) as usize;
    if (stop & i8x16.bitmask(opening)) depth++;
    else if (stop & i8x16.bitmask(closing) && --depth === 0) return position + 1;
    position = passStop(position);
  }
  return textEnd;
}

/** Braces, quotes, slashes and the `ka` of `blockaddress`. */
function rareBytesAt(position: usize): v128 {
  const bytes = v128.load(position);
  const braces = v128.or(equalTo(bytes, Byte.OpenBrace), equalTo(bytes, Byte.CloseBrace));
  const pairs = v128.and(equalTo(bytes, Byte.LowerK), equalTo(v128.load(position + 1), Byte.LowerA));
  return v128.or(v128.or(braces, pairs), v128.or(equalTo(bytes, Byte.Quote), equalTo(bytes, Byte.Slash)));
}

/** Whether a `;` comes before `position` on its line. There are no strings from `start` to there. */
function isInComment(start: usize, position: usize): bool {
  for (let before = position - 1; before >= start; before--) {
    if (byteAt(before) === Byte.Semicolon) return true;
    if (byteAt(before) === Byte.LineFeed || byteAt(before) === Byte.Return) break;
  }
  return false;
}

/** The end of the body whose `{` is at `start`. Comments are common, so they are found only by looking back. */
export function bodyEnd(start: usize): usize {
  let depth = 1;
  let plainStart = start + 1;
  for (let position = plainStart; position < textEnd; ) {
    const stops = i8x16.bitmask(rareBytesAt(position)) | (i8x16.bitmask(rareBytesAt(position + 16)) << 16);
    if (stops === 0) {
      position += 32;
      continue;
    }
    position += ctz(stops) as usize;
    if (isInComment(plainStart, position)) position = lineEnd(position);
    else {
      if (byteAt(position) === Byte.CloseBrace && --depth === 0) return position + 1;
      if (byteAt(position) === Byte.OpenBrace) {
        depth++;
        // The indices of a `uselistorder`.
        if (isDigit(byteAt(skipBlanks(position + 1)))) isUnusual = true;
      }
      position = passStop(position);
    }
    plainStart = position;
  }
  return textEnd;
}
