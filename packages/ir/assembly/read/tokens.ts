// biome-ignore format: a table
export enum Token {
  /** A word that is no keyword. */
  Word,
  End, IntegerType, String,
  /** At most nine digits. Any other integer is a `LongInteger`. */
  Integer,
  LongInteger, Float,
  // Each numbered kind follows its named kind.
  LocalName, LocalNumber, GlobalName, GlobalNumber, LabelName, LabelNumber, MetadataName, MetadataNumber,
  DebugRecord, AttributeGroup, ComdatName, Summary, Exclaim, Ellipsis,

  // These are in the order of `PUNCTUATION`. Each closing bracket follows its opening one, but for `)`.
  Comma, Equals, Colon, Bar, OpenSquare, CloseSquare, OpenBrace, CloseBrace, OpenAngle, CloseAngle, CloseParen,
  // These two and `addrspace` continue a type.
  OpenParen, Star,

  // The keywords that the grammar names, line for line as in `NAMED_KEYWORDS`. The others are numbered from `Count` on.
  AddrSpace, Ptr, Label, Metadata, X86Mmx, X86Amx, Target, Opaque, Type, X, VScale,
  True, False, Null, None, Undef, Poison, ZeroInitializer, C, Splat, BlockAddress, DsoLocalEquivalent, NoCfi, PtrAuth,
  Asm, SideEffect, IntelDialect, Unwind, InRange, Nusw,
  Tail, MustTail, NoTail, To, From, Within, Caller, Cleanup, Catch, Filter,
  Volatile, Atomic, SyncScope, Unordered, Monotonic, Acquire, Release, AcqRel, SeqCst,
  Align, AlignStack, InAlloca, SwiftError, Memory, Range, SanitizeMemtag,
  Define, Declare, Attributes, Module, SourceFilename, Triple, DataLayout, Comdat, Distinct,
  UseListOrder, UseListOrderBb, Global, Constant, Alias, IFunc,
  Private, Internal, External, ExternWeak, Weak, LinkOnce, Common, Appending, AvailableExternally, WeakOdr, LinkOnceOdr,
  DsoLocal, DsoPreemptable, Default, Hidden, Protected, DllImport, DllExport, ThreadLocal,
  UnnamedAddr, LocalUnnamedAddr, ExternallyInitialized,
  Section, Partition, CodeModel, Gc, Prefix, Prologue, Personality, Cc,
  Count,
}

export const PUNCTUATION = ",=:|[]{}<>)(*";

export const NAMED_KEYWORDS = `
  addrspace ptr label metadata x86_mmx x86_amx target opaque type x vscale
  true false null none undef poison zeroinitializer c splat blockaddress dso_local_equivalent no_cfi ptrauth
  asm sideeffect inteldialect unwind inrange nusw
  tail musttail notail to from within caller cleanup catch filter
  volatile atomic syncscope unordered monotonic acquire release acq_rel seq_cst
  align alignstack inalloca swifterror memory range sanitize_memtag
  define declare attributes module source_filename triple datalayout comdat distinct
  uselistorder uselistorder_bb global constant alias ifunc
  private internal external extern_weak weak linkonce common appending available_externally weak_odr linkonce_odr
  dso_local dso_preemptable default hidden protected dllimport dllexport thread_local
  unnamed_addr local_unnamed_addr externally_initialized
  section partition code_model gc prefix prologue personality cc`;

export function isWord(token: Token): bool {
  return token === Token.Word || token >= Token.AddrSpace;
}
