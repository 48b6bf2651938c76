// Tokens and the table that recognises keywords.

import { FLAG_KEYWORDS, opName, predicateName } from "../model/names.ts";
import { isIntrinsicOp, Op } from "../model/opcodes.ts";

/** Members in lower case are keywords, named as they are spelled. {@link keyword} numbers further ones. */
// biome-ignore format: a table
export enum Token {
  /** A word that is no keyword. */
  Word,
  End, Space, Comment,
  IntegerType,
  /** At most nine digits. Any other integer is a `LongInteger`. */
  Integer,
  LongInteger, Float, String,
  // Each numbered kind follows its named kind.
  LocalName, LocalNumber, GlobalName, GlobalNumber, LabelName, LabelNumber, MetadataName, MetadataNumber,
  DebugRecord, AttributeGroup, ComdatName, Summary, Exclaim, Ellipsis, Invalid,
  // One character each.
  Comma, Equals, Colon, Bar, OpenSquare, CloseSquare, OpenBrace, CloseBrace, OpenAngle, CloseAngle, CloseParen,
  // The three that continue a type.
  OpenParen, Star, addrspace,

  void, half, bfloat, float, double, x86_fp80, fp128, ppc_fp128, label, metadata, token,
  ptr, x86_mmx, x86_amx, target, opaque, type, x, vscale,
  true, false, null, none, undef, poison, zeroinitializer, c, splat, blockaddress, dso_local_equivalent, no_cfi,
  ptrauth, asm, sideeffect, inteldialect, unwind, inrange,
  define, declare, attributes, module, source_filename, triple, datalayout, comdat, distinct,
  uselistorder, uselistorder_bb, global, constant, alias, ifunc,
  private, internal, external, extern_weak, weak, linkonce, common, appending, available_externally, weak_odr,
  linkonce_odr, dso_local, dso_preemptable, default, hidden, protected, dllimport, dllexport, thread_local,
  unnamed_addr, local_unnamed_addr, externally_initialized,
  section, partition, code_model, gc, prefix, prologue, personality, cc,
  tail, musttail, notail, to, from, within, caller, cleanup, catch, filter,
  volatile, atomic, syncscope, unordered, monotonic, acquire, release, acq_rel, seq_cst,
  align, alignstack, inalloca, swifterror, memory, range,
  Count,
}

const MOST_KEYWORDS = 512;
const MOST_STATES = 2560;
const LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789_";

/** The columns of {@link KEYWORD_STEPS}: none, each of `LETTERS`, and one for capitals, which no keyword has. */
export enum Letter {
  None = 0,
  Capital = 38,
  Count = 39,
}

/** The column for each byte. */
export const LETTER_OF: Uint8Array = new Uint8Array(256).fill(Letter.Capital, 0x41, 0x5b);
for (let index = 0; index < LETTERS.length; index++) LETTER_OF[LETTERS.charCodeAt(index)] = index + 1;

/** A trie. State 1 is its root and 0 its dead end; column 0 holds the token that ends at a state. */
export const KEYWORD_STEPS: Uint16Array = new Uint16Array(MOST_STATES * Letter.Count);
let stateCount = 2;
let tokenCount: number = Token.Count;

/** The token for `text`, which becomes a keyword if it is not one yet. */
export function keyword(text: string, token?: Token): Token {
  let state = 1;
  for (let index = 0; index < text.length; index++) {
    const step = state * Letter.Count + LETTER_OF[text.charCodeAt(index)];
    state = KEYWORD_STEPS[step] ||= stateCount++;
  }
  KEYWORD_STEPS[state * Letter.Count] ||= token ?? tokenCount++;
  if (stateCount > MOST_STATES || tokenCount > MOST_KEYWORDS) throw new RangeError("the keyword table is full");
  return KEYWORD_STEPS[state * Letter.Count];
}

/** A number for each token, 0 until set. */
export function tokenTable(): Int32Array {
  return new Int32Array(MOST_KEYWORDS);
}

export function isWord(token: Token): boolean {
  return token === Token.Word || token >= Token.addrspace;
}

export const OP_OF: Int32Array = tokenTable();
export const FLAGS_OF: Int32Array = tokenTable();
/** The predicate plus one. */
export const INTEGER_PREDICATE_OF: Int32Array = tokenTable();
export const FLOAT_PREDICATE_OF: Int32Array = tokenTable();

for (let token = Token.addrspace; token < Token.Count; token++) keyword(Token[token], token);
for (let op = Op.Add; op < Op.Count; op++) if (!isIntrinsicOp(op)) OP_OF[keyword(opName(op))] = op;
for (const [text, flags] of FLAG_KEYWORDS) FLAGS_OF[keyword(text)] = flags;
for (let predicate = 0; predicate < 16; predicate++) {
  FLOAT_PREDICATE_OF[keyword(predicateName(Op.FCmp, predicate))] = predicate + 1;
  const name = predicateName(Op.ICmp, predicate);
  if (name) INTEGER_PREDICATE_OF[keyword(name)] = predicate + 1;
}

export const PUNCTUATION = ",=:|[]{}<>)(*";

/** How an error message names a keyword or punctuation. */
export function spellToken(token: Token): string {
  return token >= Token.addrspace ? Token[token] : PUNCTUATION[token - Token.Comma];
}
