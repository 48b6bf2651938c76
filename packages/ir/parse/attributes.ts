import { Since } from "../model/rows.ts";
import type { Reader } from "./reader.ts";
import { skipParentheses } from "./skip.ts";
import { keyword, Token, tokenTable } from "./tokens.ts";
import { parseType } from "./types.ts";

/** What a list of attributes says. More attributes only ever add bits. */
export enum AttributeBit {
  NoRead = 1 << 0,
  NoWrite = 1 << 1,
  NoUnwind = 1 << 2,
  WillReturn = 1 << 3,
  NoReturn = 1 << 4,
  Pinning = 1 << 5,
  StrictFloat = 1 << 6,
  Untouchable = 1 << 7,
  NullIsValid = 1 << 8,
  FlushesDenormals = 1 << 9,
  Coroutine = 1 << 10,
  NoUndef = 1 << 11,
  NonNull = 1 << 12,
  Dereferenceable = 1 << 13,
  Range = 1 << 14,
  /** A promise about a value, which can be dropped. */
  Promise = 1 << 15,
  /** Also a promise, unless it comes with `InMemory`. */
  Align = 1 << 16,
  /** The argument is what the pointer points to. */
  InMemory = 1 << 17,
  SignExtended = 1 << 18,
  OptimizedForSize = 1 << 19,
}

export enum AttributePlace {
  Function = 1,
  Value = 2,
  /** Within `attributes #n = { ... }`, where no other group can be named. */
  Group = Function | 4,
}

enum Argument {
  None,
  Optional,
  Required,
  Type,
}

const PLACES = tokenTable();
const ARGUMENTS = tokenTable();
const BITS = tokenTable();
const RELEASES = tokenTable();

function mark(table: Int32Array, value: number, names: string): void {
  for (const name of names.split(" ")) table[keyword(name)] |= value;
}

mark(
  PLACES,
  AttributePlace.Function | AttributePlace.Value,
  "align alignstack nofree preallocated readnone readonly writeonly",
);
mark(
  PLACES,
  AttributePlace.Value,
  "allocalign allocptr byref byval captures dead_on_return dead_on_unwind dereferenceable dereferenceable_or_null " +
    "elementtype immarg inalloca initializes inreg nest noalias nocapture noext nofpclass nonnull noundef range " +
    "returned signext sret swiftasync swifterror swiftself writable zeroext",
);
mark(
  PLACES,
  AttributePlace.Function,
  "allockind allocsize alwaysinline argmemonly builtin cold convergent coro_elide_safe " +
    "coro_only_destroy_when_complete disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable " +
    "inaccessiblemem_or_argmemonly inaccessiblememonly inlinehint jumptable memory minsize mustprogress naked " +
    "nobuiltin nocallback nocf_check nocreateundeforpoison nodivergencesource noduplicate noimplicitfloat noinline " +
    "nomerge nonlazybind noprofile norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync nounwind " +
    "null_pointer_is_valid optdebug optforfuzzing optnone optsize presplitcoroutine returns_twice safestack " +
    "sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memory sanitize_memtag " +
    "sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking sanitize_thread sanitize_type " +
    "shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq sspstrong strictfp uwtable " +
    "vscale_range willreturn",
);

mark(ARGUMENTS, Argument.Optional, "uwtable dead_on_return");
mark(ARGUMENTS, Argument.Required, "alignstack allockind allocsize captures initializes nofpclass range vscale_range");
mark(ARGUMENTS, Argument.Required, "dereferenceable dereferenceable_or_null");
mark(ARGUMENTS, Argument.Type, "byref byval elementtype inalloca preallocated sret");

mark(BITS, AttributeBit.NoRead, "readnone writeonly");
mark(BITS, AttributeBit.NoWrite, "readnone readonly");
mark(BITS, AttributeBit.NoUnwind, "nounwind");
mark(BITS, AttributeBit.WillReturn, "willreturn");
mark(BITS, AttributeBit.NoReturn, "noreturn");
mark(
  BITS,
  AttributeBit.Pinning,
  "convergent nomerge noduplicate returns_twice strictfp inalloca preallocated swifterror",
);
mark(BITS, AttributeBit.StrictFloat, "strictfp");
mark(BITS, AttributeBit.Untouchable, "optnone naked");
mark(BITS, AttributeBit.OptimizedForSize, "optsize minsize");
mark(BITS, AttributeBit.NullIsValid, "null_pointer_is_valid");
mark(BITS, AttributeBit.Coroutine, "presplitcoroutine");
mark(BITS, AttributeBit.NoUndef, "noundef dereferenceable dereferenceable_or_null");
mark(BITS, AttributeBit.NonNull, "nonnull");
mark(BITS, AttributeBit.Dereferenceable, "dereferenceable");
mark(BITS, AttributeBit.SignExtended, "signext");
mark(BITS, AttributeBit.Range, "range");
mark(BITS, AttributeBit.Promise, "noundef nonnull range dereferenceable dereferenceable_or_null nofpclass noalias");
mark(BITS, AttributeBit.InMemory, "byref byval inalloca preallocated sret");

mark(RELEASES, 15, "allocalign allockind allocptr fn_ret_thunk_extern nosanitize_bounds presplitcoroutine");
mark(RELEASES, 16, "memory skipprofile");
mark(RELEASES, 17, "nofpclass");
mark(RELEASES, 18, "dead_on_unwind optdebug writable");
mark(RELEASES, 19, "initializes range sanitize_numerical_stability");
mark(RELEASES, 20, "captures nodivergencesource noext sanitize_realtime sanitize_type");
mark(RELEASES, 21, "dead_on_return");
mark(RELEASES, 22, "nocreateundeforpoison sanitize_alloc_token");

/** Reads all the attributes here, and adds their text to `texts`. Returns a set of {@link AttributeBit}. */
export function parseAttributes(reader: Reader, place: AttributePlace, texts?: string[]): number {
  let bits = 0;
  while (atAttribute(reader, place)) {
    const start = reader.start;
    if (reader.token === Token.AttributeGroup) {
      const group = reader.scope.groups[reader.value];
      bits |= group?.bits ?? 0;
      if (texts) for (const text of group?.texts ?? []) texts.push(text);
      reader.next();
    } else {
      bits |= parseAttribute(reader);
      texts?.push(reader.scope.text(start, reader.previousEnd));
    }
  }
  return bits;
}

export function atAttribute({ token }: Reader, place: AttributePlace): boolean {
  if ((PLACES[token] & place) !== 0 || token === Token.String) return true;
  return token === Token.AttributeGroup && place === AttributePlace.Function;
}

/** Reads one attribute that is not a group. */
export function parseAttribute(reader: Reader): number {
  const token = reader.token;
  if (token === Token.String) return parseStringAttribute(reader);
  reader.prove(RELEASES[token]);
  reader.next();
  if (token === Token.memory) return parseMemoryEffects(reader);
  if (token === Token.align || (token === Token.alignstack && reader.at(Token.Equals))) {
    reader.eat(Token.Equals);
    reader.readAlignment();
    return AttributeBit.Align;
  }
  if (token === Token.range) reader.rangeStart = reader.start;
  const argument = ARGUMENTS[token];
  if (argument === Argument.Type) {
    reader.expect(Token.OpenParen);
    parseType(reader);
    reader.expect(Token.CloseParen);
  } else if (argument === Argument.Required || (argument === Argument.Optional && reader.at(Token.OpenParen))) {
    skipParentheses(reader);
  }
  return BITS[token];
}

function parseStringAttribute(reader: Reader): number {
  const denormals = reader.spells('"denormal-fp-math"') || reader.spells('"denormal-fp-math-f32"');
  let bits = reader.spells('"null-pointer-is-valid"') ? AttributeBit.NullIsValid : 0;
  if (reader.spells('"coroutine.presplit"')) bits = AttributeBit.Coroutine;
  reader.next();
  if (!reader.eat(Token.Equals)) return bits;
  if (denormals && !reader.spells('"ieee"') && !reader.spells('"ieee,ieee"')) bits = AttributeBit.FlushesDenormals;
  reader.skipString();
  return bits;
}

function parseMemoryEffects(reader: Reader): number {
  const start = reader.start;
  skipParentheses(reader);
  const text = reader.scope.text(start, reader.previousEnd);
  if (text.includes("errnomem")) reader.prove(21);
  if (text.includes("target_mem")) reader.prove(Since.Newest);
  return (text.includes("read") ? 0 : AttributeBit.NoRead) | (text.includes("write") ? 0 : AttributeBit.NoWrite);
}

/** Passes a calling convention. Any word that means nothing else here is taken for one. */
export function skipCallingConvention(reader: Reader): boolean {
  if (reader.eat(Token.cc)) reader.readCount(2 ** 32 - 1, "a calling convention");
  else if (!reader.at(Token.Word) || !/^cc\d+$|cc$|_/.test(reader.byteText())) return false;
  else {
    const takesArgument = reader.spells("riscv_vls_cc");
    reader.next();
    if (takesArgument && reader.at(Token.OpenParen)) skipParentheses(reader);
  }
  return true;
}
