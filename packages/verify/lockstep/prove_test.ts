// Pairs for the proof in lockstep alone. In a module, `«a|b»` stands for `a` before and `b` after, and `;` ends a line.
// `‹a|b›` marks what the proof rests on: with `a` the pair is right, and with `b` it is wrong.
import { expect, test } from "vitest";
import { Header } from "../functions/header.ts";
import { parseForVerification } from "../functions/verify.ts";
import { NotModelled } from "../semantics/lane.ts";
import { withSolver } from "../smt/z3.ts";
import { Unproved } from "./correspondence.ts";
import { proveInLockstep } from "./prove.ts";
import { Queries } from "./queries.ts";

const PRELUDE = `declare void @g(); declare void @use(ptr); declare i8 @next(i8); declare i32 @personality(...)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1); declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.lifetime.start.p0(ptr); declare void @llvm.lifetime.end.p0(ptr)
declare void @llvm.experimental.noalias.scope.decl(metadata)
!0 = !{!"root"}; !1 = !{!"char", !0, i64 0}; !2 = !{!"int", !1, i64 0}; !3 = !{!"float", !1, i64 0}
!4 = !{!1, !1, i64 0}; !5 = !{!2, !2, i64 0}; !6 = !{!3, !3, i64 0}
!7 = distinct !{!7}; !8 = distinct !{!8, !7}; !9 = distinct !{!9, !7}; !10 = !{!8}; !11 = !{!9}
!12 = !{!"llvm.loop.mustprogress"}; !13 = distinct !{!13, !12}`;

function isProved(text) {
  const headers = ["$1", "$2"].map((side) => {
    const module = parseForVerification(`${PRELUDE};${text}`.replace(/«(.*?)\|(.*?)»/gs, side).replaceAll(";", "\n"));
    return new Header(module.parseBody(module.functions[0]));
  });
  return withSolver(() => {
    try {
      proveInLockstep(headers, new Queries(5));
      return true;
    } catch (error) {
      if (error instanceof Unproved || error instanceof NotModelled) return false;
      throw error;
    }
  });
}

const loop = (phis, body, exit = "ret void") => `entry: br label %loop
  loop: ${phis}; ${body}; %more = call i8 @next(i8 0); %again = trunc i8 %more to i1
  br i1 %again, label %loop, label %done; done: ${exit}`;
const declareScope = "call void @llvm.experimental.noalias.scope.decl(metadata !10)";
const reload = (first, between) =>
  `%a = load i32, ptr %p${first}; ${between}; «%b = load i32, ptr %p${first}|»; %r = sub i32 %a, «%b|%a»; ret i32 %r`;
const countToZero = ({ bound = "noundef", start = "0", shift = "2", last = "0" }) =>
  `define void @f(ptr %p, i64 ${bound} %n) { entry: «|%s = sub i64 ${start}, %n; %b = shl i64 %n, ${shift}
    %q = getelementptr i8, ptr %p, i64 %b; %end = freeze ptr %q»; br label %l
    l: %i = phi i64 [ «0|%s», %entry ], [ %j, %l ]; %a = getelementptr i32, ptr «%p|%end», i64 %i; store i32 1, ptr %a
    call void @g(); %j = add i64 %i, 1; %c = icmp eq i64 %j, «%n|${last}»; br i1 %c, label %e, label %l; e: ret void }`;

const pairs = {
  "a counter that runs up to 0, by its start": countToZero({ start: "‹0|1›" }),
  "a counter that runs up to 0, by its end": countToZero({ last: "‹0|1›" }),
  "a counter that runs up to 0, by its array": countToZero({ shift: "‹2|3›" }),
  "a counter that runs up to 0, from a bound that is not poison": countToZero({ bound: "‹noundef|›" }),
  "a counter that is never negative": `define i64 @f() { ${loop("%i = phi i32 [ 0, %entry ], [ %j, %loop ]", "%j = add ‹nsw|› i32 %i, 1; %w = «sext|zext» i32 %i to i64", "ret i64 %w")} }`,
  "a counter that stays below its bound": `define void @f(i8 %n) { entry: %any = icmp ‹sgt|sge› i8 %n, 0; br i1 %any, label %l, label %e
    l: %i = phi i8 [ 0, %entry ], [ %j, %l ]; call void @g(); %j = add i8 %i, 1; %c = icmp «slt|ne» i8 %j, %n
    br i1 %c, label %l, label %e; e: ret void }`,
  "a widened phi": `define i64 @f(i16 %x) { «|pre: %wide = sext i16 %x to i64; br label %entry;»
    ${loop("%i = phi «i16 [ %x|i64 [ %wide», %entry ], [ %j, %loop ]", "%j = add «‹nsw|› i16|i64» %i, 3; «%w = sext i16 %j to i64|»", "ret i64 «%w|%j»")} }`,
  "a phi with an offset": `define i8 @f() { ${loop("%i = phi i8 [ «0|‹5|4›», %entry ], [ %j, %loop ]", "%j = add i8 %i, 1; «%k = add i8 %i, 5|»", "ret i8 «%k|%i»")} }`,
  "a phi with its lanes in another order": `define i8 @f() { ${loop("%v = phi <2 x i8> [ «<i8 1, i8 2>|<i8 2, i8 1>», %entry ], [ %w, %loop ]", "%w = mul <2 x i8> %v, «<i8 3, i8 5>|<i8 5, i8 3>»; %r = extractelement <2 x i8> %w, i8 «0|‹1|0›»", "ret i8 %r")} }`,
  "a vector of indices that a counter stands for": `define i8 @f(<2 x i8> %x) { ${loop("%i = phi i8 [ 1, %entry ], [ %j, %loop ]; %v = phi <2 x i8> [ %x, %entry ], [ %w, %loop ]", "%j = add i8 %i, 1; %w = add <2 x i8> %v, <i8 2, i8 ‹3|2›>; %e = extractelement <2 x i8> «%w|%x», i8 1; «|%m = mul i8 %i, 3; %r = add i8 %e, %m»", "ret i8 «%e|%r»")} }`,
  "a product that is not negative": `define i64 @f(i32 %x, i32 %y) { entry: %o = or i32 %x, %y; %c = icmp sgt i32 %o, -1; br i1 %c, label %yes, label %no
    yes: %m = mul ‹nsw|› i32 %x, %y; %w = «sext|zext» i32 %m to i64; ret i64 %w; no: ret i64 0 }`,
  "a load of what was filled in": `define i16 @f(ptr %p) { call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 ‹100|91›, i1 false)
    «%q = getelementptr i8, ptr %p, i64 90; %r = load i16, ptr %q, align 1|»; ret i16 «%r|257» }`,
  "a load between two others": `define i8 @f(ptr %p) { %q = getelementptr i8, ptr %p, i64 ‹8|4›; %m = getelementptr i8, ptr %p, i64 2
    %a = load i8, ptr %p; %b = load i8, ptr %q; «|%v = load <4 x i8>, ptr %m, align 1»; %r = add i8 %a, %b; ret i8 %r }`,
  "a fault that shows only after many turns": `define i32 @f() { ${loop("%i = phi i32 [ 0, %entry ], [ %j, %loop ]", "%j = add i32 %i, 1; «|%k = and i32 %j, ‹-1|65535›»", "ret i32 «%j|%k»")} }`,
  "a loop that may run for ever": `define void @f(i1 %c) ‹mustprogress|› { br label %l
    l: br i1 %c, label %l, label %e«|, !llvm.loop !13»; e: ret void }`,
  "a phi that may be undef, used twice": `define i8 @f(i8 ‹noundef|› %x) { ${loop("%i = phi i8 [ %x, %entry ], [ %j, %loop ]", "%j = «shl i8 %i, 1|add i8 %i, %i»", "ret i8 %j")} }`,
  "a phi of plain numbers, which needs no shield": `define i1 @f(i1 %c, i1 %x) { ${loop("%b = phi i1 [ ‹true|%x›, %entry ], [ false, %loop ]", "%r = «select i1 %c, i1 %b, i1 false|and i1 %c, %b»", "ret i1 %r")} }`,
  "a freeze that moves into a loop": `define void @f(i8 %x) { pre: «%f = freeze i8 %x|‹%f = freeze i8 %x|›»; br label %entry
    ${loop("«|‹|%f = freeze i8 %x›»", "call i8 @next(i8 %f)")} }`,
  "one NaN that becomes two": `define void @f(ptr %p, ptr %q, float noundef %x) { %a = fadd float %x, %x; «|%b = fadd float %x, %x»
    store float %a, ptr %p; call void @g(); store float «%a|‹%a|%b›», ptr %q; ret void }`,
  "a select that becomes a branch": `define i8 @f(i1 %c, i8 %x) { entry: call void @g()
    «%r = select i1 %c, i8 %x, i8 0|%f = ‹freeze i1 %c|or i1 %c, false›; br i1 %f, label %yes, label %join; yes: br label %join; join: %r = phi i8 [ %x, %yes ], [ 0, %entry ]»
    call void @g(); ret i8 %r }`,
  "a condition that holds on one way only": `define i8 @f(i8 %x) { entry: %c = icmp sgt i8 %x, 0; br i1 %c, label %yes, label ‹%no|%join›
    no: ret i8 0; yes: br label %join; join: %r = «ashr|lshr» i8 %x, 1; ret i8 %r }`,
  "a change under a condition, far from where it shows": `define i64 @f(i64 noundef %n, i64 noundef %x) { %c = icmp ult i64 %n, ‹99|-99›
    call void @llvm.assume(i1 %c); %h0 = xor i64 %n, %x; %s = lshr i64 «%h0|%x», 33; %h1 = xor i64 %s, %h0
    %h2 = mul i64 %h1, %h1; %h3 = mul i64 %h2, %x; ret i64 %h3 }`,
  "a division that moves over a call": `define i8 @f(i8 %x) { «|%r = udiv i8 %x, ‹3|%x›»; call void @g(); «%r = udiv i8 %x, ‹3|%x›|»; ret i8 %r }`,
  "a call that gains nonnull": `define void @f(ptr %p) { %q = getelementptr ‹inbounds|› i8, ptr %p, i64 2; call void @use(ptr «|nonnull» %q); ret void }`,
  "a call that gains tail": `define void @f(ptr %p) { ‹%s = getelementptr i8, ptr %p, i64 1|%s = alloca i8›; «|tail» call void @use(ptr %s); ret void }`,
  "a load that is repeated after a call": `define i32 @f(ptr %p) { ${reload("", "call void @g() ‹memory(read)|›")} }`,
  "a load from a slot that may have escaped": `define i32 @f(ptr %q) { %p = alloca i32; store i32 1, ptr %p; call void @use(ptr ‹%q|%p›); ${reload("", "call void @g()")} }`,
  "a new load after the object may be freed": `define void @f(ptr %p) { %a = load i8, ptr %p; ‹|call void @g()›; «|%b = load i8, ptr %p»; ret void }`,
  "a load that passes a store, by noalias": `define i32 @f(ptr ‹noalias|› %p, ptr %q) { ${reload("", "store i32 0, ptr %q")} }`,
  "a load that passes a store, by types": `define i32 @f(ptr %p, ptr %q) { ${reload(", !tbaa !5", "store i32 0, ptr %q, !tbaa ‹!6|!4›")} }`,
  "a load that passes a store, by scopes": `define i32 @f(ptr %p, ptr %q) { ${reload(", !alias.scope !10", "store i32 0, ptr %q, !noalias ‹!10|!11›")} }`,
  "a load that passes the stores of earlier turns": `define i8 @f(ptr %p) { entry: %a = load i8, ptr %p; br label %loop
    loop: %q = phi ptr [ %p, %entry ], [ %n, %loop ]; «%b = load i8, ptr ‹%p|%q›|»; %n = getelementptr i8, ptr ‹%p|%q›, i64 1
    store i8 0, ptr %n; %c = icmp eq i8 «%b|%a», 0; br i1 %c, label %loop, label %done; done: ret i8 «%b|%a» }`,
  "a load that sinks below a store": `define void @f(ptr %p, ptr %q) { «%a = load i8, ptr %p, !alias.scope !10|»
    store i8 0, ptr %q«, !noalias ‹!10|!11›|, !noalias !10»; «|%a = load i8, ptr %p, !alias.scope !10»; call i8 @next(i8 %a); ret void }`,
  "a load that sinks and loses its metadata": `define void @f(ptr %p, ptr %q) { «%a = load i8, ptr %p, !alias.scope !10|»
    store i8 0, ptr %q«, !noalias ‹!10|!11›|»; «|%a = load i8, ptr %p»; call i8 @next(i8 %a); ret void }`,
  "a load that sinks by metadata that only another way has": `define i8 @f(ptr %p, ptr %q, i1 %c) { «%a = load i8, ptr %p‹, !tbaa !5|›|»
    store i8 0, ptr %q, !tbaa !6; «%b = load i8, ptr %p‹, !tbaa !5|›; %x = add i8 %a, 1; %y = add i8 %b, 1; %d = sub i8 %x, %y|»
    br i1 %c, label %yes, label %no; yes: %t = load i8, ptr %p, !tbaa !5; %u = add i8 %t, 1; ret i8 %u; no: ret i8 «%d|0» }`,
  "a scope that holds only until it is declared again": `define i8 @f(ptr %p, ptr %q) { ‹${declareScope}|›
    %a = load i8, ptr %p, !alias.scope !10; ‹|${declareScope}›; store i8 0, ptr %q, !noalias !10; br label %next
    next: %b = load i8, ptr %p«|, !alias.scope !10»; ret i8 %b }`,
  "a copy of a byte that may be part of a pointer": `define void @f(ptr %p, ptr %q) {
    «call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 1, i1 false)|%a = load i8, ptr %q; %b = freeze i8 %a; %c = icmp eq i8 %b, 7
    %s = select i1 %c, i8 7, i8 %b; store i8 ‹%a|%s›, ptr %p»; ret void }`,
  "a type that only the target promises": `define i32 @f(ptr %p) { %r = load i32, ptr %p, !tbaa «!5|‹!4|!6›»; ret i32 %r }`,
  "a slot that is gone": `define i8 @f(i8 %x) { «%s = alloca i8; call void @llvm.lifetime.start.p0(ptr %s); store i8 %x, ptr %s|»
    call void @g(); «‹|store i8 1, ptr %s›; %r = load i8, ptr %s; call void @llvm.lifetime.end.p0(ptr %s)|»; ret i8 «%r|%x» }`,
  "a store that is overwritten": `define void @f(ptr %p, ptr %q) { «store i8 1, ptr %p|»; ‹|%a = load i8, ptr %q; store i8 %a, ptr @sink›; store i8 2, ptr %p; ret void }; @sink = global i8 0`,
  "two stores that merge": `define void @f(ptr %p, i8 noundef %x) { %q = getelementptr i8, ptr %p, i64 1
    «store i8 1, ptr %p; store i8 2, ptr %q|store i16 513, ptr %p, align ‹1|2›»; call void @g(); ret void }`,
  "a store that writes a byte back": `define void @f(ptr %p) { %a = load i8, ptr %p; «‹store i8 %a, ptr %p|›|‹|store i8 %a, ptr %p›»; ret void }`,
  "a load that spans a gap": `define i8 @f(ptr %p) { %q = getelementptr i8, ptr %p, i64 ‹3|2›
    «%a = load i8, ptr %p; %b = load i8, ptr %q|%v = load <4 x i8>, ptr %p, align 1; %a = extractelement <4 x i8> %v, i8 0; %b = extractelement <4 x i8> %v, i8 ‹3|2›»
    %r = add i8 %a, %b; ret i8 %r }`,
  "a copy as a load and a store": `define void @f(ptr %p, ptr %q) {
    «call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 2, i1 false)|%v = load ‹<2 x i8>|i16›, ptr %q, align 1; store ‹<2 x i8>|i16› %v, ptr %p, align 1»; ret void }`,
  "a fill as a store": `define void @f(ptr %p) { «call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 2, i1 ‹false|true›)|store i16 257, ptr %p, align 1»; ret void }`,
  "a pointer for another with its address": `define void @f(ptr %p, ptr %q) { %c = icmp eq ptr %p, %q; call void @llvm.assume(i1 %c)
    store i8 0, ptr %p; store i8 0, ptr %q; call void @g(); store i8 1, ptr «%p|‹%p|%q›»; ret void }`,
  "ordered accesses": `define i8 @f(ptr %p) { %a = load atomic i8, ptr %p «acquire|‹acquire|monotonic›», align 1
    store volatile i8 %a, ptr %p; %r = atomicrmw add ptr %p, i8 1 seq_cst; %s = add «nsw|» i8 %r, 1; ret i8 %s }`,
  "a promise of progress that another implies":
    "define void @f() { call void @h(); ret void }; declare void @h() «|mustprogress» ‹willreturn|›",
  "an invoke": `define i8 @f(i8 %x) personality ptr @personality { «%y = add i8 %x, 0|»
    %r = invoke i8 @next(i8 «%y|%x») to label %ok unwind label %pad; ok: ret i8 %r
    pad: %e = landingpad { ptr, i32 } «cleanup|‹cleanup|catch ptr null›»; resume { ptr, i32 } %e }`,
};

test.each(Object.entries(pairs))("proves %s, but not its wrong twin", async (_, text) => {
  const [right, wrong] = ["$1", "$2"].map((side) => text.replace(/‹(.*?)\|(.*?)›/gs, side));
  expect([await isProved(right), await isProved(wrong)]).toEqual([true, false]);
});

test("takes a load of nothing", async () => {
  expect(
    await isProved("define {} @f(ptr %p, ptr %q) { %v = load {}, ptr %p; %w = load {}, ptr %q; ret {} «%v|%w» }"),
  ).toBe(true);
});

test("asks the solver nothing about what both functions share", async () => {
  const chain = Array.from(
    { length: 5000 },
    (_, at) => `%v${at + 1} = ${at % 2 ? "mul" : "udiv"} i64 %v${at}, %x`,
  ).join(";");
  const text = `define i64 @f(i64 %x) { %v0 = «mul i64 %x, 2|shl i64 %x, 1»; ${chain}; ret i64 %v5000 }`;
  expect(await isProved(text)).toBe(true);
});
