import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { formatValue, Op, parseModule, Trait, TypeKind } from "../mod.ts";

const language = readFileSync(new URL("../testdata/language.ll", import.meta.url));
const module = parseModule(language);
const bodyOf = (name) => module.parseBody(module.functions.find((definition) => definition.name === name));
const firstBody = (text) => {
  const parsed = parseModule(text);
  return parsed.parseBody(parsed.functions[0]);
};

test("empty input is an empty module", () => {
  expect(parseModule("").globals).toEqual([]);
  expect(parseModule("; only a comment").functions).toEqual([]);
});

test("the index finds each function's span, whatever braces its strings and comments hold", () => {
  const text = 'define void @a() { ; }\n call void asm "}", ""() /* } */ ret void }define void @b() { ret void }';
  const spans = parseModule(text).functions.map(({ start, end }) => text.slice(start, end));
  expect(spans).toEqual([text.slice(0, text.indexOf("define void @b")), "define void @b() { ret void }"]);
});

test("globals say what is known of them", () => {
  expect(module.triple).toBe("x86_64-unknown-linux-gnu");
  expect(module.globalNamed("text")).toMatchObject({ isConstant: true, hasDefinitiveInitializer: true, alignment: 1 });
  expect(module.globalNamed("maybe")).toMatchObject({ isExternWeak: true, isDeclaration: true });
  expect(module.globalNamed("0")).toMatchObject({ isThreadLocal: true, isConstant: false });
  expect(["other", "chosen", "effect"].map((name) => module.globalNamed(name).kind)).toEqual([
    "alias",
    "ifunc",
    "function",
  ]);
  expect(module.globals.filter(({ isIntrinsic }) => isIntrinsic).map(({ name }) => name)).toEqual(["llvm.umin.i32"]);
  expect(module.globalNamed("absent")).toBeUndefined();
});

test.each([
  ["@g = weak_odr constant i8 1", true],
  ["@g = available_externally constant i8 1", true],
  ["@g = weak constant i8 1", false],
  ["@g = linkonce constant i8 1", false],
  ["@g = common global i8 0", false],
  ["@g = externally_initialized constant i8 1", false],
  ["@g = external constant i8", false],
  ['@g = constant i8 1 !0 = !{i32 1, !"SemanticInterposition", i32 1}', false],
  ['@g = dso_local constant i8 1 !0 = !{i32 1, !"SemanticInterposition", i32 1}', true],
])("the initializer of `%s` is definitive: %s", (text, definitive) => {
  expect(parseModule(text).globals[0].hasDefinitiveInitializer).toBe(definitive);
});

describe("initializers", () => {
  const bytes = (parsed, name, offset, length) => {
    const found = parsed.readConstantBytes(parsed.globalNamed(name), { offset, length });
    return found && [...found];
  };

  test("are rows", () => {
    const { body, value } = module.initializer(module.globalNamed("table"));
    expect(body.op(value)).toBe(Op.Aggregate);
    expect(formatValue(body, body.operand(value, 2))).toBe("[i16 7, i16 undef]");
    expect(module.initializer(module.globalNamed("maybe"))).toBeUndefined();
  });

  test("are bytes, except where memory holds no known number", () => {
    expect(bytes(module, "text", 1, 5)).toEqual([0x7d, 0x22, 0x3b, 0x5c, 0]);
    expect(bytes(module, "text", 3, 4)).toBeUndefined();
    expect(bytes(module, "table", 0, 8)).toEqual([1, 2, 6, 5, 4, 3, 7, 0]);
    expect(bytes(module, "table", 8, 1)).toBeUndefined();
    expect(bytes(module, "0", 0, 1)).toBeUndefined();
  });

  test("follow the byte order and the padding of the layout", () => {
    const globals = "@g = constant { i8, <2 x i16>, float } { i8 1, <2 x i16> splat (i16 515), float 1.0 }";
    const big = parseModule(`target datalayout = "E" ${globals} @z = constant [4 x i32] zeroinitializer`);
    expect(bytes(big, "g", 4, 8)).toEqual([2, 3, 2, 3, 0x3f, 0x80, 0, 0]);
    expect(bytes(big, "g", 1, 1)).toBeUndefined();
    expect(bytes(big, "z", 14, 2)).toEqual([0, 0]);
    expect(bytes(big, "z", 15, 2)).toBeUndefined();
    expect(bytes(parseModule(globals), "g", 4, 1)).toBeUndefined();
  });
});

test("a struct that comes before its members is laid out all the same", () => {
  const { types } = module;
  const outer = module.globalNamed("table").valueType;
  expect([0, 1, 2].map((index) => types.memberOffset(outer, index))).toEqual([0, 1, 6]);
  expect([types.allocSize(outer), types.alignment(outer)]).toEqual([10, 2]);
  expect(types.format(types.member(outer, 1))).toBe('%"inner type"');
  expect(types.kind(types.opaque("%unknown"))).toBe(TypeKind.Opaque);
});

test("without a layout only bytes have a size", () => {
  const { types } = parseModule("");
  const sizes = [types.array(types.integer(8), 5), types.integer(32), types.pointer()].map((type) =>
    types.allocSize(type),
  );
  expect(sizes).toEqual([5, -1, -1]);
  const assumed = parseModule("", { defaultLayout: "e-p:32:32:32:16" }).types;
  expect([assumed.bits(assumed.pointer()), assumed.indexBits(assumed.pointer())]).toEqual([32, 16]);
});

test("attributes and metadata are text on demand", () => {
  expect([...bodyOf("integers").definition.attributes]).toEqual([
    ["uwtable", "sync"],
    ["alignstack", "16"],
    ["target-cpu", "x86-64"],
  ]);
  expect(module.functionAttributes(module.globalNamed("digit"))).toEqual({
    callingConvention: "",
    result: ["noundef", "range(i32 0, 10)"],
    parameters: [[]],
    function: ["nounwind", "willreturn", "memory(none)"],
  });
  const body = bodyOf("calls");
  const [, digit, indirect] = body.instructions();
  expect(module.callAttributes(body, indirect)).toEqual({
    callingConvention: "fastcc",
    result: [],
    parameters: [["byval(i64)", "align 8"]],
    function: ["nounwind"],
  });
  expect([...module.metadataOf(body, digit)]).toEqual([["range", "!{i32 0, i32 2, i32 4, i32 6}"]]);
});

test.each([
  ["", "ret void", 14],
  ["declare void @g(i8* nocapture) readnone", "ret void", 14],
  ["declare void @g(ptr)", "ret void", 15],
  ["declare void @g() memory(none)", "ret void", 16],
  ["", "%a = or disjoint i8 1, 2 ret void", 18],
  ["", "%5 = or i8 1, 2 ret void", 18],
  ["", "%a = trunc nuw i8 1 to i1 ret void", 19],
  ["", "%a = getelementptr inbounds i8, ptr null ret void", 15],
  ["", "%a = getelementptr nuw i8, ptr null ret void", 19],
  ["declare void @g(ptr captures(none))", "ret void", 20],
  ["declare void @llvm.lifetime.start.p0(ptr)", "ret void", 22],
  ["declare void @llvm.masked.store.v1i8.p0(<1 x i8>, ptr, i32, <1 x i1>)", "ret void", 15],
  ["declare void @llvm.masked.store.v1i8.p0(<1 x i8>, ptr, <1 x i1>)", "ret void", 22],
  ["declare i8 @llvm.scmp.i8.i32(i32, i32)", "ret void", 19],
  ['!llvm.ident = !{!0} !0 = !{!"clang version 22.1.0"}', "ret void", 14],
  ["define void @g() { %a = icmp samesign eq i8 1, 2 ret void }", "ret void", 14],
])("`%s` and `%s` prove release %i", (header, body, dialect) => {
  expect(firstBody(`define void @f() { ${body} } ${header}`).dialect).toBe(dialect);
});

test.each([
  ["strictfp", Trait.StrictFloat],
  ['"denormal-fp-math-f32"="preserve-sign,ieee"', Trait.FlushesDenormals],
  ['"denormal-fp-math"="ieee,ieee"', 0],
  ["null_pointer_is_valid", Trait.NullIsValid],
  ["optsize", Trait.OptimizedForSize],
  ["minsize", Trait.OptimizedForSize],
  ["noinline optnone", Trait.Untouchable],
])("%s gives its trait", (attributes, traits) => {
  expect(firstBody(`define void @f() #0 { ret void } attributes #0 = { ${attributes} }`).traits).toBe(traits);
});

test("a function is untouchable if renumbering would move a block whose address is taken", () => {
  const text = "define void @f() { br label %1 1: ret void } define ptr @g() { ret ptr blockaddress (@f, %1) }";
  expect(firstBody(text).traits).toBe(Trait.Untouchable);
  expect(firstBody(`${text} declare void @h(ptr writable)`).traits).toBe(0);
});

test("a body does not depend on what was parsed before it, nor on reused arrays", () => {
  const describeRows = (body) =>
    body.instructions().map((node) => [body.op(node), body.flags(node), body.operandsOf(node), body.name(node)]);
  let reuse = bodyOf("floats");
  for (const definition of module.functions.toReversed()) {
    const fresh = parseModule(language);
    reuse = module.parseBody(definition, { reuse });
    expect(describeRows(reuse)).toEqual(describeRows(fresh.parseBody(fresh.functions[definition.index])));
  }
});
