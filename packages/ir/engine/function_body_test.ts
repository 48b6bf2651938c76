import { describe, expect, test } from "vitest";
import { Flag, formatValue, NodeField, Op, Predicate, parseModule, Trait } from "../mod.ts";

/** The first instruction of a function that holds `text`. */
function parse(text, header = "") {
  const parameters = "i32 %x, ptr %p, <2 x i32> %v, <2 x i1> %m";
  const module = parseModule(`define void @f(${parameters}) {\n${text}\nret void\n}\n${header}`);
  const body = module.parseBody(module.functions[0]);
  const [node] = body.instructions();
  return { body, node, op: body.op(node), flags: body.flags(node), types: module.types };
}

function constant(typed) {
  const { body, node } = parse(`%a = freeze ${typed}`, "@g = global i8 0");
  return { body, value: body.operand(node, 0) };
}

test("rows hold operands, blocks and names, with forward references patched", () => {
  const { body } = parse(
    'br label %"l\\6fop"\nloop: %i = phi i32 [ 0, %0 ], [ %1, %loop ]\n%1 = add i32 %i, %x\nicmp sge i32 %1, 9\nbr i1 %2, label %loop, label %3\n',
  );
  const [entry, loop, exit] = body.blocks();
  const [phi, add, compare] = body.instructions(loop);
  expect([entry, loop, exit, phi, add, compare].map((node) => body.name(node))).toEqual([
    "0",
    "loop",
    "3",
    "i",
    "1",
    "2",
  ]);
  expect(body.operandsOf(phi).slice(1)).toEqual([entry, add, loop]);
  expect(body.operandsOf(add)).toEqual([phi, body.arguments()[0]]);
  expect(body.field(compare, NodeField.A)).toBe(Predicate.Sge);
  expect(body.successors(loop)).toEqual([loop, exit]);
});

describe("constants", () => {
  test.each([
    ["i1 true", 1n],
    ["i8 -1", 0xffn],
    ["i8 257", 1n],
    ["i31 -1", 0x7fffffffn],
    ["i33 -2", 0x1fffffffen],
    ["i63 -1", 2n ** 63n - 1n],
    ["i64 -9223372036854775808", 2n ** 63n],
    ["i64 4294967296", 2n ** 32n],
    ["i65 -1", 2n ** 65n - 1n],
    ["i128 18446744073709551617", 2n ** 64n + 1n],
    ["i16 u0xFF", 0xffn],
    ["i16 s0x0F", 0xffffn],
    ["half 1.0", 0x3c00n],
    ["half 5.9604644775390625e-08", 1n],
    ["bfloat -2.0", 0xc000n],
    ["float 0x7FF4000020000000", 0x7fa00001n],
    ["float 0x36A0000000000000", 1n],
    ["double -0.0", 2n ** 63n],
    ["x86_fp80 0xK4000C000000000000001", 0x4000c000000000000001n],
    ["fp128 0xL00000000000000014000800000000000", 0x40008000000000000000000000000001n],
    ["<2 x i8> <i8 3, i8 3>", 3n],
    ["<2 x i128> <i128 3, i128 3>", 3n],
    ["<vscale x 2 x float> splat (float 1.0)", 0x3f800000n],
    ["<2 x double> zeroinitializer", 0n],
  ])("%s", (text, bits) => {
    const { body, value } = constant(text);
    expect(body.op(value)).toBe(/^(i|<2 x i)/.test(text) ? Op.Int : Op.Float);
    expect(body.bits(value)).toBe(bits);
  });

  test.each([
    ["<2 x i8> <i8 poison, i8 poison>", Op.Poison],
    ["<2 x i8> <i8 undef, i8 poison>", Op.Vector],
    ["<2 x i128> <i128 1, i128 18446744073709551617>", Op.Vector],
    ["<2 x ptr> zeroinitializer", Op.Null],
    ["<2 x ptr> splat (ptr @g)", Op.Vector],
    ["{ i8 } zeroinitializer", Op.Zero],
    ['[2 x i8] c"a\\00"', Op.Aggregate],
    ["ptr @g", Op.Global],
  ])("%s has its opcode", (text, op) => {
    const { body, value } = constant(text);
    expect(body.op(value)).toBe(op);
  });

  test("an expression keeps its text and has a row that computes it", () => {
    const { body, value } = constant("ptr getelementptr inbounds (i8, ptr @g, i64 1)");
    const computed = body.field(value, NodeField.B);
    expect(formatValue(body, value)).toBe("getelementptr inbounds (i8, ptr @g, i64 1)");
    expect([body.op(computed), body.flags(computed)]).toEqual([Op.GetElementPtr, Flag.InBounds | Flag.NoSignedWrap]);
  });
});

describe("effects", () => {
  const { ReadsMemory: reads, WritesMemory: writes, MayNotContinue: stops, Pinned: pinned } = Flag;
  test.each([
    ["%a = load i8, ptr %p", "", reads],
    ["store i8 0, ptr %p", "", writes],
    ["%a = load volatile i8, ptr %p", "", reads | writes | stops | pinned],
    ["%a = load atomic i8, ptr %p unordered, align 1", "", reads | writes | pinned],
    ["%a = alloca inalloca i8", "", pinned],
    ["call void @g()", "declare void @g()", reads | writes | stops],
    ["call void @g()", "declare void @g() nounwind readnone", stops],
    ["call void @g() willreturn", "declare void @g() nounwind readonly", reads],
    ["call void @g() memory(write)", "declare void @g() #0 attributes #0 = { nounwind willreturn memory(read) }", 0],
    ["call void @g()", "declare void @g() nounwind willreturn memory(argmem: readwrite)", reads | writes],
    ["call void @g(i32 0)", "declare void @g() nounwind willreturn readnone", reads | writes | stops],
    ["call void @g(ptr byval(i8) %p)", "declare void @g(ptr) nounwind willreturn readnone", reads],
    ["call void @g()", "declare void @g() convergent nounwind willreturn readnone", pinned],
    ['call void @g() [ "x"() ]', "declare void @g() nounwind willreturn readnone", reads | writes | stops | pinned],
    ['call void asm "", ""() nounwind willreturn readnone', "", pinned],
    ["%a = call i32 @llvm.vscale.i32()", "", 0],
    ["call void @llvm.trap()", "", reads | writes | stops],
    ["call void @llvm.assume(i1 true)", "", stops],
  ])("%s %s", (text, header, effects) => {
    expect(parse(text, header).flags & (reads | writes | stops | pinned)).toBe(effects);
  });
});

describe("intrinsics", () => {
  test.each([
    ["i32 @llvm.umin.i32(i32 %x, i32 1)", Op.UMin],
    ["i32 @llvm.umin(i32 %x, i32 1)", Op.UMin],
    ["i32 @llvm.smul.fix.sat.i32(i32 %x, i32 1, i32 2)", Op.SMulFixSat],
    ["{ i32, i1 } @llvm.sadd.with.overflow.i32(i32 %x, i32 1)", Op.SAddWithOverflow],
    ["i32 @llvm.ctlz.i32(i32 %x)", Op.Call],
    ["i32 @llvm.umin.i32(i32 %x, i8 1)", Op.Call],
    ["i32 @llvm.umin.i32(i32 %x, i32 1) strictfp", Op.Call],
    ['i32 @llvm.umin.i32(i32 %x, i32 1) [ "x"() ]', Op.Call],
    ["i32 @llvm.vector.reduce.add.i32(i32 %x)", Op.Call],
    ["i32 @llvm.umin.of.three.i32(i32 %x, i32 1)", Op.Call],
  ])("%s", (call, op) => {
    expect(parse(`%a = call ${call}`).op).toBe(op);
  });

  test.each(["ptr %p, i32 8", "ptr align 8 %p"])("a masked load of `%s` has its alignment in B", (address) => {
    const { body, node, op, flags } = parse(
      `%a = call <2 x i32> @llvm.masked.load(${address}, <2 x i1> %m, <2 x i32> %v)`,
    );
    expect([op, flags, body.field(node, NodeField.B)]).toEqual([Op.MaskedLoad, Flag.ReadsMemory, 8]);
    expect(body.operandsOf(node).map((value) => body.name(value))).toEqual(["p", "m", "v"]);
  });
});

describe("promises", () => {
  const promised = Flag.Annotated | Flag.NoUndef | Flag.NonNull;
  test.each([
    ["%a = load ptr, ptr %p, !nonnull !0, !noundef !0", promised],
    ["%a = load ptr, ptr %p, align 8, !dbg !0", 0],
    ["%a = call ptr @g(ptr noundef %p)", Flag.Annotated | Flag.NonNull],
    ["%a = call dereferenceable(8) ptr %p()", promised],
    ["%a = call dereferenceable(8) ptr addrspace(1) %p()", Flag.Annotated | Flag.NoUndef],
  ])("%s", (text, flags) => {
    expect(parse(text, "!0 = !{} declare nonnull ptr @g(ptr)").flags & promised).toBe(flags);
  });

  test.each([
    ["%a = load i8, ptr %p, !range !{i8 -1, i8 2}", [255n, 2n]],
    ["%a = load i8, ptr %p, !range !{i8 0, i8 2, i8 4, i8 6}", undefined],
    ["%a = call range(i8 1, 3) i8 %p()", [1n, 3n]],
    ["%a = call i8 @g(i32 range(i32 7, 8) %x)", [5n, 6n]],
  ])("the range of %s", (text, bounds) => {
    const { body, node } = parse(text, "declare range(i8 5, 6) i8 @g(i32)");
    const range = body.field(node, NodeField.Range);
    expect(range === 0 ? undefined : [body.bits(range), body.bits(range + 1)]).toEqual(bounds);
  });

  test("signext is noted, and is no annotation", () => {
    expect(parse("%a = call signext i8 %p()").flags & (Flag.SignExtended | promised)).toBe(Flag.SignExtended);
  });

  test("a global is not null unless it is extern_weak", () => {
    const { body, node } = parse("%a = icmp eq ptr @f, @weak", "@weak = extern_weak global i8");
    expect(body.operandsOf(node).map((value) => body.flags(value))).toEqual([Flag.NonNull, 0]);
  });
});

test("addresses are typed pointers where the function's text has those", () => {
  const module = parseModule(
    "define void @f() { %a = alloca [2 x i8] %b = getelementptr [2 x i8], [2 x i8]* %a, i32 0, i32 1 ret void }",
  );
  const body = module.parseBody(module.functions[0]);
  expect(body.instructions().map((node) => module.types.format(body.type(node)))).toEqual(["[2 x i8]*", "i8*", "void"]);
  expect(body.traits).toBe(Trait.TypedPointers);
});

test("pointers of one address space are compatible", () => {
  expect(parse("%a = load i8, i32* %p").op).toBe(Op.Load);
  expect(() => parse("%a = load i8, i8 addrspace(1)* %p")).toThrow("has type 'ptr'");
});
