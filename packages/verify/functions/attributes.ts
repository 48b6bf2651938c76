// What is known of each attribute and each kind of metadata. Whatever no list names makes a pair undecided.

export type Role =
  /** It says nothing about behaviour. */
  | "hint"
  /** The model gives it its meaning. */
  | "value"
  /** It says how a function is called or compiled, so both functions must have it. */
  | "interface"
  /** Only a call could break it. */
  | "aboutCalls"
  /** It holds of every refinement of a function of which it holds. */
  | "inherited"
  /** It restricts which memory is touched, and is kept by touching the same memory in the same way. */
  | "aboutMemory"
  /** It concerns the callee alone, so it is harmless on a call that both functions make. */
  | "aboutCallee";

const NAMES: Record<Role, string> = {
  hint: `
    alwaysinline inlinehint noinline cold hot minsize optsize optnone optdebug optforfuzzing uwtable nobuiltin nomerge
    nonlazybind noprofile skipprofile ssp sspstrong sspreq safestack shadowcallstack immarg
    "frame-pointer" "no-builtins" "stack-protector-buffer-size" "tune-cpu" "warn-stack-size" "disable-tail-calls"
    !dbg !DIAssignID !prof !unpredictable !nontemporal !annotation !nosanitize !srcloc !llvm.loop !llvm.access.group
    !heapallocsite`,
  value: `
    noundef nonnull range align dereferenceable dereferenceable_or_null nofpclass
    !noundef !nonnull !range !align !dereferenceable !dereferenceable_or_null`,
  interface: `
    signext zeroext noext inreg nest swiftself alignstack convergent noduplicate noredzone noimplicitfloat nocf_check
    vscale_range null_pointer_is_valid strictfp
    "target-cpu" "target-features" "target-abi" "min-legal-vector-width" "prefer-vector-width" "use-soft-float"
    "no-trapping-math" "denormal-fp-math" "denormal-fp-math-f32" "null-pointer-is-valid" "probe-stack" "stackrealign"
    "stack-probe-size" "no-jump-tables" "branch-target-enforcement" "sign-return-address" "sign-return-address-key"
    "guarded-control-stack" "patchable-function-entry" "correctly-rounded-divide-sqrt-fp-math" "unsafe-fp-math"
    "no-nans-fp-math" "no-infs-fp-math" "no-signed-zeros-fp-math" "approx-func-fp-math" "less-precise-fpmad"`,
  aboutCalls: "nounwind nofree nosync norecurse nocallback willreturn mustprogress",
  inherited: "nocreateundeforpoison",
  aboutMemory: `
    memory readnone readonly writeonly argmemonly inaccessiblememonly inaccessiblemem_or_argmemonly noalias nocapture
    captures writable initializes sret dead_on_unwind dead_on_return !tbaa !tbaa.struct !alias.scope !noalias
    !invariant.load`,
  aboutCallee: `
    noreturn returned speculatable builtin allockind allocsize allocalign allocptr byval byref elementtype naked
    sanitize_address sanitize_hwaddress sanitize_memory sanitize_thread !callees`,
};

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) => names.match(/\S+/g)?.map((name) => [name, role as Role]) ?? []),
);

/** Such as `range`, `"target-cpu"` or `!tbaa`. */
export function nameOf(text: string): string {
  return /^("[^"]*"|[^\s(=]*)/.exec(text)?.[0] ?? text;
}

export function roleOf(text: string): Role | undefined {
  return text.startsWith('"no-builtin-') ? "hint" : ROLES.get(nameOf(text));
}

export function describeAttribute(text: string): string {
  return `the ${text.startsWith("!") ? "metadata" : "attribute"} ${nameOf(text)}`;
}
