// One example of each combine, and inputs that tempt a wrong one. All are also run before and after.
import { expect, test } from "vitest";
import { expectRefines } from "../../../../verify/testing/mod.ts";

const header = `declare void @recent(ptr captures(none))
declare void @use(...)
declare void @llvm.assume(i1)
declare i8 @llvm.umin.i8(i8, i8)
declare i8 @llvm.uadd.sat.i8(i8, i8)
declare i16 @llvm.smin.i16(i16, i16)
declare i16 @llvm.smax.i16(i16, i16)
declare { i8, i1 } @llvm.uadd.with.overflow.i8(i8, i8)`;

/** Combines instructions, separated by semicolons, whose result is `%r`. */
function combine(type, body) {
  const parameters = "i8 %x, i8 %y, i8 %z, i16 %w, i1 %c, i1 %d";
  const text = `${header}\ndefine ${type} @f(${parameters}) {\n${body.replaceAll("; ", "\n")}\nret ${type} %r\n}\n`;
  const { output, hits } = expectRefines(text, { builtInRules: false, runs: 100 });
  return { hits, result: output.slice(output.indexOf("define")) };
}

const whenBelowTen = "%t = icmp ult i8 %x, 10; br i1 %t, label %in, label %out; out:; unreachable; in:";

test.each([
  ["known-value", "i8", "%a = shl i8 %x, 2; %r = and i8 %a, 3", "ret i8 0"],
  ["known-compare", "i1", `${whenBelowTen}; %r = icmp slt i8 %x, 20`, "ret i1 true"],
  ["known-compare", "i1", "%a = and i8 %x, %y; %r = icmp ugt i8 %a, %x", "ret i1 false"],
  [
    "known-compare",
    "i1",
    "%a = uitofp i8 %x to float; %b = fmul float %a, 3.0; %r = fcmp olt float %b, 0.0",
    "ret i1 false",
  ],
  [
    "guarded-operand",
    "i8",
    "switch i8 %x, label %out [ i8 3, label %in ]; out:; ret i8 0; in:; %r = mul i8 %x, 5",
    "ret i8 15",
  ],
  [
    "true-assume",
    "i1",
    "call void @llvm.assume(i1 %c); call void @llvm.assume(i1 %c); %r = xor i1 %c, %d",
    "xor i1 %d, true",
  ],
  ["compare-one-value", "i1", `${whenBelowTen}; %r = icmp ugt i8 %x, 8`, "icmp eq i8 %x, 9"],
  ["compare-unsigned", "i1", `${whenBelowTen}; %r = icmp slt i8 %x, 5`, "icmp samesign ult i8 %x, 5"],
  ["compare-arms", "i1", "%a = or i8 %y, 1; %s = select i1 %c, i8 %x, i8 %a; %r = icmp eq i8 %s, 0", ", i1 false"],
  ["compare-source", "i1", "%a = udiv i8 %x, 10; %r = icmp ult i8 %a, 5", "icmp ult i8 %x, 50"],
  ["compare-source", "i1", "%a = uitofp i16 %w to half; %r = fcmp ogt half %a, 4096.0", "icmp ugt i16 %w, 4098"],
  ["infer-flags", "i8", `${whenBelowTen}; %r = mul i8 %x, 20`, "mul nuw i8"],
  ["make-unsigned", "i16", `${whenBelowTen}; %r = sext i8 %x to i16`, "zext nneg i8 %x"],
  ["make-disjoint", "i8", "%a = shl i8 %x, 2; %r = add i8 %a, 3", "or disjoint i8 %a, 3"],
  ["ordered-operands", "i8", "%a = lshr i8 %x, %y; %r = call i8 @llvm.umin.i8(i8 %x, i8 %a)", "ret i8 %a"],
  ["known-shift-amount", "i8", "%a = shl i8 %y, 3; %r = lshr i8 %x, %a", "ret i8 %x"],
  ["known-overflow", "i8", `${whenBelowTen}; %r = call i8 @llvm.uadd.sat.i8(i8 %x, i8 20)`, "add nuw nsw i8 %x, 20"],
  [
    "known-overflow",
    "i1",
    `${whenBelowTen}; %p = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %x, i8 %x); %r = extractvalue { i8, i1 } %p, 1`,
    "ret i1 false",
  ],
  ["demanded-bits", "i8", "%a = or i8 %x, 64; %b = add nuw i8 %a, %y; %r = and i8 %b, 15", "add i8 %x, %y"],
  [
    "narrow-expression",
    "i8",
    "%a = zext i8 %x to i32; %b = sext i8 %y to i32; %m = mul nsw i32 %a, %b; %r = trunc i32 %m to i8",
    "mul i8 %x, %y",
  ],
  ["widen-expression", "i16", "%a = trunc i16 %w to i8; %b = and i8 %a, 7; %r = zext i8 %b to i16", "and i16 %w, 7"],
  [
    "narrow-saturation",
    "i16",
    `%a = sext i8 %x to i16; %b = sext i8 %y to i16; %s = add i16 %a, %b
     %m = call i16 @llvm.smin.i16(i16 %s, i16 127); %r = call i16 @llvm.smax.i16(i16 %m, i16 -128)`,
    "@llvm.sadd.sat.i8(i8 %x, i8 %y)",
  ],
  ["merge-tests", "i1", "%a = icmp sgt i8 %x, 47; %b = icmp slt i8 %x, 58; %r = and i1 %a, %b", "add i8 %x, -48"],
  ["decided-arm", "i8", "%a = icmp eq i8 %x, 3; %m = mul i8 %x, 5; %r = select i1 %a, i8 %m, i8 %y", "i8 15, i8 %y"],
  ["equal-arms", "i8", "%a = icmp eq i8 %x, 0; %s = add i8 %x, %y; %r = select i1 %a, i8 %y, i8 %s", "ret i8 %s"],
  ["move-bit", "i8", "%a = and i8 %x, 4; %t = icmp ne i8 %a, 0; %r = select i1 %t, i8 16, i8 0", "i8 %a, 2"],
  ["bit-permutation", "i8", "%a = shl i8 %x, 3; %b = lshr i8 %x, 5; %r = or i8 %a, %b", "(i8 %x, i8 %x, i8 3)"],
  ["push-freeze", "i8", "%a = add nsw i8 %x, 1; %r = freeze i8 %a", "freeze i8 %x"],
  ["freeze-constant", "<2 x i8>", "%r = freeze <2 x i8> <i8 7, i8 poison>", "splat (i8 7)"],
  [
    "piecewise",
    "i8",
    "%t = icmp slt i8 %x, 1; %n = sub i8 0, %x; %r = select i1 %t, i8 %n, i8 %x",
    "(i8 %x, i1 false)",
  ],
  [
    "by-ordering",
    "i8",
    "%a = icmp ugt i8 %x, %y; %b = icmp ne i8 %x, %y; %s = sext i1 %b to i8; %r = select i1 %a, i8 1, i8 %s",
    "@llvm.ucmp.i8.i8(i8 %x, i8 %y)",
  ],
  ["truth-table", "i8", "%a = and i8 %x, %y; %b = xor i8 %a, %z; %r = or i8 %b, %y", /%r = or i8 %[yz], %[yz]/],
])("%s: %s from %s", (name, type, body, expected) => {
  const { hits, result } = combine(type, body);
  expect([...hits.keys()]).toContain(name);
  expect(result).toMatch(expected);
});

test.each([
  [
    "a frozen value may have been poison",
    "i1",
    "%a = and i8 %x, 7; call void (...) @use(i8 %a); %b = freeze i8 %a; %r = icmp ult i8 %b, 8",
    "icmp",
  ],
  [
    "an assume does not prove itself",
    "i1",
    "%r = icmp ult i8 %x, 8; call void (...) @use(i1 %r, i8 %x); call void @llvm.assume(i1 %r)",
    /@use\(i1 %r, i8 %x\)\s+call void @llvm.assume\(i1 %r\)/,
  ],
  [
    "a guard ends where paths join",
    "i1",
    "%t = icmp ult i8 %x, 10; br i1 %t, label %in, label %end; in:; br label %end; end:; %r = icmp ult i8 %x, 20",
    "icmp ult i8 %x, 20",
  ],
  ["a logical and hides poison", "i1", "%a = select i1 %c, i1 %d, i1 false; %r = or i1 %a, %a", "select i1 %c, i1 %d"],
  [
    "a wrap flag goes when its arm stands for the other",
    "i8",
    "%t = icmp eq i8 %x, 127; %a = add nsw i8 %x, 1; %r = select i1 %t, i8 -128, i8 %a",
    "add i8 %x, 1",
  ],
  [
    "a value that a merge makes less poisonous loses its facts",
    "i1",
    `%a = add nuw i8 %x, 100; %m = lshr i8 %a, 1; call void (...) @use(i8 %m)
     %b = add i8 %x, 100; %n = lshr i8 %b, 1; %r = icmp ugt i8 %n, 49`,
    "icmp",
  ],
  ["two outcomes need no three-way compare", "i8", "%t = icmp ne i16 %w, 0; %r = zext i1 %t to i8", "zext i1 %t"],
])("%s", (_, type, body, expected) => {
  expect(combine(type, body).result).toMatch(expected);
});

test("a clamp that tests the sign of a shifted value is a case analysis of that value", () => {
  const source = `define i8 @f(i16 noundef %w) {
  %a = ashr i16 %w, 3
  %outside = icmp ugt i16 %a, 255
  %positive = icmp sgt i16 %a, -1
  %bound = sext i1 %positive to i8
  %inside = trunc i16 %a to i8
  %r = select i1 %outside, i8 %bound, i8 %inside
  ret i8 %r
}`;
  expect(expectRefines(source).output).toMatch(/@llvm.smax.i16\(i16 %a, i16 0\)/);
});
