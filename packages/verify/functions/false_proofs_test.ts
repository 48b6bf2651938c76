// Wrong pairs that a careless model would prove. Each has a reason to expect, so that it fails for the right one.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseForVerification, verifyFunction } from "./verify.ts";

const read = (name) => parseForVerification(readFileSync(new URL(`testdata/${name}.ll`, import.meta.url)));

async function verify([before, source], [after, target]) {
  const bodyOf = (module, name) => module.parseBody(module.functions.find((definition) => definition.name === name));
  const { verdict, reason } = await verifyFunction(bodyOf(before, source), bodyOf(after, target));
  return `${verdict}: ${reason}`;
}

test.each([
  ["added-fast-math", "_fmf", /^undecided: .*reassoc/],
  ["alloca-alignment", "_align", /^(refuted|undecided): .*misaligned/],
  ["global-addresses", "_thumb", /^undecided: .*the address of @fn/],
  ["global-addresses", "_abs", /^undecided: .*absolute_symbol/],
  ["meaningful-attributes", "_ext", /^undecided: .*signext/],
  ["meaningful-attributes", "_ext2", /^undecided: .*zeroext/],
  ["meaningful-attributes", "_cc", /^undecided: .*calling convention/],
  ["meaningful-attributes", "_nc", /^undecided: .*nocreateundeforpoison/],
  ["nnan-on-intrinsics", "_mload", /^refuted: .*becomes poison/],
  ["nnan-on-intrinsics", "_gather", /^refuted: .*becomes poison/],
  ["nnan-on-intrinsics", "_rev", /^refuted: .*becomes poison/],
  ["provenance-in-memory", "_prov2", /^undecided: .*pointers in memory/],
  ["undef-mask-llvm14", "", /^undecided: .*shuffle mask/],
])("does not prove %s, @src%s", async (file, suffix, outcome) => {
  const module = read(file);
  expect(await verify([module, `src${suffix}`], [module, `tgt${suffix}`])).toMatch(outcome);
});

test.each([
  ["big", "@t"],
  ["pointer", "@pt"],
  ["padded", "@pad"],
])("sees that @%s depends on %s, which the two modules define differently", async (name, differing) => {
  const [before, after] = [read("constants.before"), read("constants.after")];
  expect(await verify([before, name], [after, name])).toMatch(
    new RegExp(`^undecided: .*two definitions of ${differing}$`),
  );
  expect(await verify([before, name], [read("constants.before"), name])).toBe("proved: ");
});

test("sees that one number stands for two types in the two modules", async () => {
  const [before, after] = [read("constants.before"), read("constants.after")];
  expect(await verify([before, "tbaa"], [after, "tbaa"])).toMatch(/^refuted: .*break !tbaa$/);
});

/** In a module, `«a|b»` stands for `a` before and for `b` after. Semicolons end lines. */
function verifyEdit(text) {
  const modules = ["$1", "$2"].map((side) =>
    parseForVerification(text.replace(/«(.*?)\|(.*?)»/gs, side).replaceAll(";", "\n")),
  );
  return verify([modules[0], "f"], [modules[1], "f"]);
}

const ALL = "<2 x i1> splat (i1 true)";
const umax = (attributes) => `define i8 @f(i8 %x) { %r = call i8 @llvm.umax.i8(i8 %x, i8 1) ${attributes}; ret i8 %r }`;

const wrongEdits = [
  [/noreturn/, umax("«|noreturn»")],
  [/nocreateundeforpoison/, umax("«|nocreateundeforpoison»")],
  [/spelling/, "define i8 @f(i8 range(i8 0, «9|u0x02») %x) { ret i8 %x }"],
  [/"interrupt"/, 'define void @f() «|"interrupt"="IRQ"» { ret void }'],
  [/"target-features"/, 'define void @f() «|"target-features"="+soft-float"» { ret void }'],
  [/calling convention/, "define void @f(i8 %x«|, ...») { ret void }"],
  [/prologue/, "define void @f() «|prologue i8 204» { ret void }"],
  [/write only bytes/, "@g = global i8 0; define void @f() { «|%a = load i8, ptr @g; store i8 %a, ptr @g»; ret void }"],
  [/sret/, "define void @f(ptr «sret(i8)|» %p) { ret void }"],
  [/noalias/, "define noalias ptr @f(ptr %p) { ret ptr «poison|%p» }"],
  [/captured/, "define ptr @f(ptr captures(none) %p) { ret ptr «poison|%p» }"],
  [/initializes/, "define void @f(ptr initializes((0, 1)) %p) { «store i8 undef, ptr %p|»; ret void }"],
  [
    /%T/,
    "%T = type { «i8|i64» }; declare void @g(ptr); define void @f(ptr %p) { call void @g(ptr byval(%T) %p); ret void }",
  ],
  [/@b/, "@b = constant i8 «1|2»; @a = constant ptr @b; define ptr @f() { ret ptr @a }"],
  [/calls/, "define void @f(ptr %g) { call void «(i8, ...)|» %g(i8 1, double 1.0); ret void }"],
  [/deopt/, 'declare void @g(); define void @f() { call void @g() [ "«deopt|deopt2»"() ]; ret void }'],
  [
    /beside an alloca/,
    `declare ptr @llvm.stacksave(); declare void @llvm.stackrestore(ptr)
    define void @f() {
      %top = call ptr @llvm.stacksave(); %s = alloca i8
      call void @llvm.stackrestore(ptr %top); «|store i8 0, ptr %s»; ret void
    }`,
  ],
  [
    /fast-math attributes/,
    `define float @f(float %x) "no-nans-fp-math"="true" { %r = fneg float %x; %s = fneg float %r; ret float «%x|%s» }`,
  ],
  [
    /reassoc/,
    `define half @f(half %x, half %y) {
      %dead = fadd reassoc half %x, %x; %r = fadd «|reassoc» half %x, %y; ret half %r
    }`,
  ],
  [
    /becomes poison/,
    "define half @f(<1 x half> %x) { %r = call «|nnan» half @llvm.vector.reduce.fmin(<1 x half> %x); ret half %r }",
  ],
  [
    /sin/,
    `define i16 @f(i16 %x) {
      %a = bitcast i16 %x to «half|bfloat»; %s = call «half|bfloat» @llvm.sin(«half|bfloat» %a)
      %r = bitcast «half|bfloat» %s to i16; ret i16 %r
    }`,
  ],
  [/smul.fix/, "define void @f(i8 %x) { «|%r = call i8 @llvm.smul.fix.i8(i8 %x, i8 %x, i32 1)»; ret void }"],
  [
    /align on an argument/,
    `define <2 x i8> @f(ptr %p) {
      %r = call <2 x i8> @llvm.masked.load(ptr «|align 64» %p, i32 1, ${ALL}, <2 x i8> poison); ret <2 x i8> %r
    }`,
  ],
  [
    /misaligned/,
    `define <2 x i32> @f(<2 x ptr> %p) {
      %r = call <2 x i32> @llvm.masked.gather(<2 x ptr> %p, i32 «1|0», ${ALL}, <2 x i32> poison); ret <2 x i32> %r
    }`,
  ],
  [
    /mask with undef/,
    `define void @f(ptr %p) {
      «call void @llvm.masked.store(<2 x i8> zeroinitializer, ptr %p, <2 x i1> <i1 true, i1 undef>)|»; ret void
    }`,
  ],
  [
    /^refuted/,
    `define <2 x i8> @f(ptr %p, <2 x i1> %m) {
      %r = call <2 x i8> @llvm.masked.load(ptr nonnull align 1 %p, <2 x i1> %m, <2 x i8> splat (i8 «0|1»)); ret <2 x i8> %r
    }`,
  ],
  [/states none/, "define i64 @f() { %s = alloca i64; store i64 1, ptr %s, align 8; ret i64 «1|2» }"],
  [
    /invariant.load/,
    "define i8 @f() { %s = alloca i8; store i8 1, ptr %s; %r = load i8, ptr %s«|, !invariant.load !{}»; ret i8 %r }",
  ],
  [
    /size of @big/,
    "@big = global [4294967296 x i8] zeroinitializer; define i8 @f() { %r = load i8, ptr @big; ret i8 «%r|1» }",
  ],
  [
    /alignment of @g/,
    'target datalayout = "p:16:16"; @g = global i8 0, align 65536; define ptr @f() { ret ptr «@g|null» }',
  ],
  [/values differ/, "declare void @g(); define i8 @f() { %r = load i8, ptr @g; ret i8 «%r|1» }"],
  [/two globals named/, '@0 = global i8 0; @"0" = global i8 0; define ptr @f() { ret ptr @«0|"0"» }'],
  [
    /inrange/,
    "@g = global [4 x i8] zeroinitializer; define ptr @f() { ret ptr getelementptr «|inrange(0, 1)» (i8, ptr @g, i64 1) }",
  ],
  [/data layout/, 'target datalayout = "pe:64:64"; define i64 @f(ptr %p) { %r = ptrtoint ptr %p to i64; ret i64 %r }'],
  [/metadata/, "define void @f(i8* %p) { %r = load i8, i8* %p«|, !range !{i8 0, i8 1}»; ret void }"],
];

test.each(wrongEdits)("does not prove an edit, for a reason like %s", async (reason, text) => {
  const outcome = await verifyEdit(text);
  expect(outcome).not.toMatch(/^proved/);
  expect(outcome).toMatch(reason);
});

test.each([
  `define dso_local signext i8 @f(i8 noundef zeroext %x) local_unnamed_addr #0 !dbg !«1|2» {
    %r = add «nsw|» i8 %x, 1; ret i8 %r
  }
  attributes #0 = { nounwind «noinline|» "target-cpu"="x86-64" "no-trapping-math"="true" }; !«1|2» = !{}`,
  `@g = internal unnamed_addr constant [2 x i8] c"a,", align 1, !dbg !«1|2»; !«1|2» = !{}
  define i8 @f() { %r = load i8, ptr @g; ret i8 «%r|97» }`,
  `define float @f(float noundef %x, float noundef %y) "unsafe-fp-math"="true" "no-nans-fp-math"="true" {
    %a = fmul fast float «%x, %y|%y, %x»; %r = fadd fast float %a, %x; ret float %r
  }`,
  "define half @f(half %x, half %y) { %a = fmul contract half %x, %y; %r = fadd «contract|» half %a, %x; ret half %r }",
  `define i1 @f(ptr captures(address_is_null) %p) {
    store i8 1, ptr %p; %r = icmp eq ptr «null, %p|%p, null»; ret i1 %r
  }`,
  `declare noalias ptr @malloc(i64)
  define noalias ptr @f(i64 %n) { %m = add i64 %n, 0; %r = call ptr @malloc(i64 «%m|%n»); ret ptr %r }`,
  "define void @f(ptr %p, ptr %q) { «store ptr null, ptr %p|»; store ptr %q, ptr %p; ret void }",
  "@g = global i8 0; define void @f(ptr %p) { «%q = getelementptr i8, ptr %p, i64 0|»; call void @g(); ret void }",
  `define <2 x i8> @f(<2 x i8> %x, i8* %p) {
    %r = shufflevector <2 x i8> %x, <2 x i8> undef, <2 x i32> <i32 0, i32 undef>
    %s = insertelement <2 x i8> «%r|%x», i8 1, i32 1; ret <2 x i8> %s
  }`,
])("still proves %s", async (text) => {
  expect(await verifyEdit(text)).toBe("proved: ");
});
