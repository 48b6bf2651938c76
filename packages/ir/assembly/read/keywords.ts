// The hash table of keywords, and what each one means.
import { Byte } from "../../model/byte.ts";
import { isInstructionOp, isIntrinsicOp, opName } from "../../model/opcode_queries.ts";
import { Op } from "../../model/opcodes.ts";
import { TypeKind } from "../../model/rows.ts";
import { FLAG_SPELLINGS, FLOAT_PREDICATES, INTEGER_PREDICATES } from "../../model/vocabulary.ts";
import { stringAt, TextBuffer } from "../memory/text_buffer.ts";
import { isSameBytes, loadHead } from "../model/symbol_table.ts";
import { TYPE_KEYWORDS } from "../model/type_text.ts";
import { NAMED_KEYWORDS, PUNCTUATION, Token } from "./tokens.ts";

/** Every token has one. A field is 0 where the token has no such meaning. */
@unmanaged
export class Keyword {
  /** The first eight bytes. */
  head: u64;
  /** Where it is in `texts`. */
  start: u16;
  length: u8;
  op: u8;
  flags: u16;
  /** These three are one more than what they name. */
  typeKind: u8;
  integerPredicate: u8;
  floatPredicate: u8;
  /** As an attribute: its `AttributePlace` set, its `Argument`, the release that brought it, and its `AttributeBit` set. */
  places: u8;
  argument: u8;
  release: u8;
  bits: i32;
}

const MOST_TOKENS = 512;
const SLOT_BITS = 12;
const KEYWORDS = memory.data(MOST_TOKENS * (offsetof<Keyword>() as i32), 16);
/** Each holds a token, as a `u16`. */
const SLOTS = memory.data(2 << SLOT_BITS, 2);
const texts = new TextBuffer();
let tokenCount: i32 = Token.AddrSpace;

export function keywordOf(token: Token): Keyword {
  return changetype<Keyword>(KEYWORDS + (token as usize) * offsetof<Keyword>());
}

/** How a message names a keyword or punctuation. */
export function spellToken(token: Token): string {
  if (token < Token.AddrSpace) return PUNCTUATION.charAt(token - Token.Comma);
  return stringAt(texts.start + keywordOf(token).start, keywordOf(token).length);
}

/** The token for a word, which is `Token.Word` if it is no keyword. */
export function findKeyword(word: usize, length: i32): Token {
  return load<u16>(slotFor(word, length));
}

function slotFor(word: usize, length: i32): usize {
  const head = loadHead(word, length);
  let index = (((head + length) * 0x9e3779b97f4a7c15) >> (64 - SLOT_BITS)) as usize;
  while (true) {
    const slot = SLOTS + ((index++ & ((1 << SLOT_BITS) - 1)) << 1);
    const token: Token = load<u16>(slot);
    const keyword = keywordOf(token);
    const startsAlike = keyword.head === head && keyword.length === length;
    if (startsAlike && (length <= 8 || isSameBytes(texts.start + keyword.start, word, length))) return slot;
    if (token === Token.Word) return slot;
  }
}

/** Gives the keyword for each of the words, and adds those that are new. */
export function keywords(words: string): Keyword[] {
  const found: Keyword[] = [];
  for (let start = 0, end = 0; end <= words.length; end++) {
    if (end < words.length && words.charCodeAt(end) > Byte.Space) continue;
    if (end > start) found.push(keyword(words.substring(start, end)));
    start = end + 1;
  }
  return found;
}

function keyword(word: string): Keyword {
  const start = texts.length;
  texts.add(word);
  const slot = slotFor(texts.start + start, word.length);
  if (load<u16>(slot) !== Token.Word) return keywordOf(load<u16>(slot));
  assert(tokenCount < MOST_TOKENS);
  store<u16>(slot, tokenCount);
  const added = keywordOf(tokenCount++);
  added.head = loadHead(texts.start + start, word.length);
  added.start = start as u16;
  added.length = word.length as u8;
  return added;
}

function defineKeywords(): void {
  keywords(NAMED_KEYWORDS);
  assert(tokenCount === Token.Count);
  for (let op = Op.None; op < Op.Count; op++)
    if (isInstructionOp(op) && !isIntrinsicOp(op)) keyword(opName(op)).op = op as u8;
  for (let kind = TypeKind.Void; kind <= TypeKind.Token; kind++) {
    if (TYPE_KEYWORDS[kind].length > 0) keyword(TYPE_KEYWORDS[kind]).typeKind = (kind + 1) as u8;
  }
  for (let index = 0; index < FLAG_SPELLINGS.length; index++) {
    keyword(FLAG_SPELLINGS[index].text).flags = FLAG_SPELLINGS[index].flags as u16;
  }
  for (let index = 0; index < INTEGER_PREDICATES.length; index++) {
    if (INTEGER_PREDICATES[index].length > 0) keyword(INTEGER_PREDICATES[index]).integerPredicate = (index + 1) as u8;
  }
  for (let index = 0; index < FLOAT_PREDICATES.length; index++) {
    keyword(FLOAT_PREDICATES[index]).floatPredicate = (index + 1) as u8;
  }
}

defineKeywords();
