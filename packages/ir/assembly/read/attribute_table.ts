// Every attribute that is a keyword: where it can stand, what follows it, what it says, and since when.
import { keywords } from "./keywords.ts";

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
  Group = AttributePlace.Function | 4,
}

export enum Argument {
  None,
  Optional,
  Required,
  Type,
}

allow(
  AttributePlace.Value,
  `noundef nonnull signext zeroext align alignstack allocalign allocptr byref byval captures dead_on_return
  dead_on_unwind dereferenceable dereferenceable_or_null elementtype immarg inalloca initializes inreg nest noalias
  nocapture noext nofpclass nofree preallocated range readnone readonly returned sret swiftasync swifterror swiftself
  writable writeonly`,
);
allow(
  AttributePlace.Function,
  `align alignstack allockind allocsize alwaysinline argmemonly builtin cold convergent coro_elide_safe
  coro_only_destroy_when_complete disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable
  inaccessiblemem_or_argmemonly inaccessiblememonly inlinehint jumptable memory minsize mustprogress naked nobuiltin
  nocallback nocf_check nocreateundeforpoison nodivergencesource noduplicate nofree noimplicitfloat noinline nomerge
  nonlazybind noprofile norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync nounwind
  null_pointer_is_valid optdebug optforfuzzing optnone optsize preallocated presplitcoroutine readnone readonly
  returns_twice safestack sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memory sanitize_memtag
  sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking sanitize_thread sanitize_type
  shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq sspstrong strictfp uwtable
  vscale_range willreturn writeonly`,
);

takes(Argument.Optional, "uwtable dead_on_return");
takes(Argument.Required, "alignstack allockind allocsize captures initializes nofpclass range vscale_range");
takes(Argument.Required, "dereferenceable dereferenceable_or_null");
takes(Argument.Type, "byref byval elementtype inalloca preallocated sret");

says(AttributeBit.NoRead, "readnone writeonly");
says(AttributeBit.NoWrite, "readnone readonly");
says(AttributeBit.NoUnwind, "nounwind");
says(AttributeBit.WillReturn, "willreturn");
says(AttributeBit.NoReturn, "noreturn");
says(AttributeBit.Pinning, "convergent nomerge noduplicate returns_twice strictfp inalloca preallocated swifterror");
says(AttributeBit.StrictFloat, "strictfp");
says(AttributeBit.Untouchable, "optnone naked");
says(AttributeBit.OptimizedForSize, "optsize minsize");
says(AttributeBit.NullIsValid, "null_pointer_is_valid");
says(AttributeBit.Coroutine, "presplitcoroutine");
says(AttributeBit.NoUndef, "noundef dereferenceable dereferenceable_or_null");
says(AttributeBit.NonNull, "nonnull");
says(AttributeBit.Dereferenceable, "dereferenceable");
says(AttributeBit.SignExtended, "signext");
says(AttributeBit.Range, "range");
says(AttributeBit.Promise, "noundef nonnull range dereferenceable dereferenceable_or_null nofpclass noalias");
says(AttributeBit.InMemory, "byref byval inalloca preallocated sret");

since(15, "allocalign allockind allocptr fn_ret_thunk_extern nosanitize_bounds presplitcoroutine");
since(16, "memory skipprofile");
since(17, "nofpclass");
since(18, "dead_on_unwind optdebug writable");
since(19, "initializes range sanitize_numerical_stability");
since(20, "captures nodivergencesource noext sanitize_realtime sanitize_type");
since(21, "dead_on_return");
since(22, "nocreateundeforpoison sanitize_alloc_token");

function allow(place: AttributePlace, words: string): void {
  const list = keywords(words);
  for (let index = 0; index < list.length; index++) list[index].places |= place as u8;
}

function takes(argument: Argument, words: string): void {
  const list = keywords(words);
  for (let index = 0; index < list.length; index++) list[index].argument = argument as u8;
}

function says(bit: AttributeBit, words: string): void {
  const list = keywords(words);
  for (let index = 0; index < list.length; index++) list[index].bits |= bit;
}

function since(release: u8, words: string): void {
  const list = keywords(words);
  for (let index = 0; index < list.length; index++) list[index].release = release;
}
