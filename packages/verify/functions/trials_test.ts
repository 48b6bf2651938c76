// In a module, `«a|b»` stands for `a` before and `b` after, and `;` ends a line.
import { expect, test } from "vitest";
import { Header } from "./header.ts";
import { refuteByTrials } from "./trials.ts";
import { parseForVerification, verifyFunction } from "./verify.ts";

const PRELUDE = `declare void @g(); declare void @h(); declare i8 @next(i8); declare i64 @strlen(ptr)
!0 = !{!"root"}; !1 = !{!"int", !0, i64 0}; !2 = !{!"float", !0, i64 0}; !3 = !{!1, !1, i64 0}; !4 = !{!2, !2, i64 0}
!5 = distinct !{!5}; !6 = distinct !{!6, !5}; !7 = !{!6}`;

function bodiesOf(text) {
  return ["$1", "$2"].map((side) => {
    const module = parseForVerification(`${PRELUDE};${text}`.replace(/«(.*?)\|(.*?)»/gs, side).replaceAll(";", "\n"));
    return module.parseBody(module.functions[0]);
  });
}

const reload = ({ p = "", load = "", store = "", result = "«%b|%a»" }) => `define i8 @f(ptr ${p} %p, ptr %q) {
  %a = load i8, ptr %p${load}; store i8 7, ptr %q${store}; %b = load i8, ptr %p${load}; ret i8 ${result} }`;

test.each([
  [/event 1 is @h\(\), not @g\(\)/, "define void @f() { call void «@g()|@h()»; ret void }"],
  [/event 1 is missing/, "define void @f() { «call void @g()|»; ret void }"],
  [/event 2 is @next/, "define i8 @f() { %a = call i8 @next(i8 1); «|%b = call i8 @next(i8 1)»; ret i8 %a }"],
  [/not volatile load/, "define i8 @f(ptr %p) { %a = load «volatile|» i8, ptr %p; ret i8 %a }"],
  [
    /volatile store\(i8 2/,
    "define void @f(ptr %p) { «store volatile i8 1, ptr %p|»; store volatile i8 2, ptr %p; ret void }",
  ],
  [/the byte at/, "define void @f(ptr %p) { %a = atomicrmw «add|or» ptr %p, i8 1 seq_cst; ret void }"],
  [/the byte at/, "define void @f(ptr %p) { %a = cmpxchg ptr %p, i8 0, i8 «1|2» seq_cst seq_cst; ret void }"],
  [/the byte at/, "define void @f(ptr %p) { store atomic i8 «1|2», ptr %p release, align 1; ret void }"],
  [/break noalias/, reload({ p: "«|noalias»", result: "%b" })],
  [/break !tbaa/, reload({ load: ", !tbaa !3", store: ", !tbaa «!3|!4»", result: "%b" })],
  [/break !noalias/, reload({ load: ", !alias.scope !7", store: "«|, !noalias !7»", result: "%b" })],
  [/values differ/, reload({ load: ", !tbaa !3", store: ", !tbaa !3" })],
  [
    /values differ/,
    `define i8 @f() { entry: br label %l; l: %i = phi i8 [ 0, %entry ], [ %j, %l ]; %j = add i8 %i, 1
    %c = icmp ult i8 %j, «40|41»; br i1 %c, label %l, label %e; e: ret i8 %j }`,
  ],
  [
    /may reach the object at/,
    "define ptr @f(ptr %x, ptr %y) { %c = icmp ne ptr %x, %y; %r = select i1 %c, ptr %x, ptr %y; ret ptr «%r|%x» }",
  ],
])("refutes a pair with %s", async (shown, text) => {
  const { verdict, reason, counterexample } = await verifyFunction(...bodiesOf(text));
  expect([verdict, reason, ...counterexample].join("\n")).toMatch(new RegExp(`^refuted.*${shown.source}`, "s"));
});

test.each([
  ["a promise of types", reload({ load: ", !tbaa !3", store: ", !tbaa !4" })],
  ["a promise of scopes", reload({ load: ", !alias.scope !7", store: ", !noalias !7" })],
  [
    "a store that noalias hides from a callee",
    "define void @f(ptr noalias %p) { «store i8 1, ptr %p|»; call void @g(); store i8 2, ptr %p; ret void }",
  ],
  ["a call of the C library", "define void @f(ptr %p) { «%n = call i64 @strlen(ptr %p)|»; ret void }"],
  ["a call that changes nothing", "define void @f() { «call void @g() memory(none) nounwind willreturn|»; ret void }"],
  ["a call in the wrong convention", "define void @f() { «call fastcc void @g(); ret void|unreachable» }"],
  ["a broken promise about memory", "define void @f(ptr readonly %p) { «store i8 1, ptr %p|»; ret void }"],
  [
    "a weak exchange that fails",
    "define void @f(ptr %p) { «%a = cmpxchg weak ptr %p, i8 0, i8 1 monotonic monotonic|»; ret void }",
  ],
])("sees no fault in what rests on %s", (_, text) => {
  expect(refuteByTrials(bodiesOf(text).map((body) => new Header(body)))).toBeUndefined();
});

test("refutes a changed argument only where the callee is not the C library's", async () => {
  const verdictFor = async (name) => {
    const text = `define double @f(double %x) { %n = fneg double %x; %r = call double ${name}(double «%n|%x»)
      ret double %r }; declare double ${name}(double)`;
    const [before, after] = bodiesOf(text);
    return (await verifyFunction(before, after)).verdict;
  };
  expect([await verdictFor("@cos"), await verdictFor("@own")]).toEqual(["undecided", "refuted"]);
});
