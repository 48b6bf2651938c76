import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Flag, formatInstruction, formatValue, NodeField, Op, parseModule, State } from "../mod.ts";
import { RowEditor, renewAll, reprintAll, rewrite } from "../testdata/row_editor.ts";

const edit = (text, change) => rewrite(parseModule(text), change).toString();
const lines = (...parts) => `${parts.join("\n")}\n`;
/** Proves LLVM 18, which reads gaps in numbers. */
const GAPS = "declare void @modern(ptr writable)";

test.each(["language", "typed_pointers"])("%s comes out byte for byte when nothing changed", (name) => {
  const text = readFileSync(new URL(`../testdata/${name}.ll`, import.meta.url), "utf8");
  expect(edit(text, () => true)).toBe(text);
});

test("new nodes are spelled as LLVM 14 spells them, with typed pointers and old splats", () => {
  const text = readFileSync(new URL("../testdata/typed_pointers.ll", import.meta.url), "utf8");
  expect(edit(text, renewAll)).toBe(text);
});

test.each([
  ["float", "1.000000e+00"],
  ["float", "-2.500000e-01"],
  ["float", "0x3FB99999A0000000"],
  ["float", "0x7FF4000020000000"],
  ["double", "-0.000000e+00"],
  ["double", "1.000000e+300"],
  ["half", "0xH3C00"],
  ["x86_fp80", "0xK4000C000000000000001"],
  ["ppc_fp128", "0xM3FF00000000000003C90000000000000"],
  ["i1", "true"],
  ["i33", "-4294967296"],
  ["i64", "2147483648"],
  ["i128", "-18446744073709551617"],
  ["<2 x i8>", "splat (i8 -1)"],
  ["<2 x float>", "splat (float -0.000000e+00)"],
  ["<{ i8, ptr }>", '<{ i8 1, ptr @"é" }>'],
])("formats %s %s", (type, value) => {
  const module = parseModule(`define ${type} @"é"() { ret ${type} ${value} }`);
  const body = module.parseBody(module.functions[0]);
  expect(formatValue(body, body.operand(body.instructions()[0], 0))).toBe(value);
});

describe("numbers", () => {
  const source = lines(
    "define i8 @f(i8 %0) {",
    "  %2 = add i8 %0, 0",
    "  br label %3",
    "3:                ; preds = %3, %1",
    "  %4 = phi i8 [ %2, %1 ], [ %5, %3 ]",
    "  %5 = mul i8 %4, %4 ; squared",
    "  br label %3",
    "}",
  );
  const dropAdd = (editor) => editor.replace(editor.find("2"), editor.find("0"));

  test("close up, with labels and comments, for a release that needs a sequence", () => {
    expect(edit(source, dropAdd)).toBe(
      lines(
        "define i8 @f(i8 %0) {",
        "  br label %2",
        "2:                ; preds = %2, %1",
        "  %3 = phi i8 [ %0, %1 ], [ %4, %2 ]",
        "  %4 = mul i8 %3, %3 ; squared",
        "  br label %2",
        "}",
      ),
    );
  });

  test("stay for a release that reads gaps", () => {
    expect(edit(source + GAPS, dropAdd)).toBe(
      source.replace("  %2 = add i8 %0, 0\n", "").replace("[ %2", "[ %0") + GAPS,
    );
  });

  test("close up when some are implicit", () => {
    const text = `define i8 @f(i8) { %2 = add i8 %0, 0 mul i8 %2, 3 ret i8 %3 } ${GAPS}`;
    expect(edit(text, dropAdd)).toBe(`define i8 @f(i8) {  mul i8 %0, 3 ret i8 %2 } ${GAPS}`);
  });

  test("are not inherited out of order, and fresh names avoid the function's own", () => {
    const text = lines(
      "define i8 @f(i8 %t0) {",
      "  %1 = add i8 %t0, 1",
      "  %2 = add i8 %t0, 2",
      "  ret i8 %2",
      "}",
      GAPS,
    );
    const output = edit(text, (editor) => {
      const frozen = editor.insert(Op.Freeze, { anchor: editor.find("1"), operands: [editor.find("t0")] });
      editor.replace(editor.find("2"), frozen);
    });
    expect(output).toContain(lines("  %t1 = freeze i8 %t0", "  %1 = add i8 %t0, 1", "  ret i8 %t1"));
  });
});

test("line endings and indentation are kept, a byte order mark is not, and a declaration is added once", () => {
  const definition = (name) => `define i8 @${name}(i8 %x) {\r\n\t%a = add i8 %x, 1\r\n\tret i8 %a\r\n}`;
  const output = edit(`\ufeff${definition("f")}\r\n${definition("g")}`, (editor) => {
    const anchor = editor.find("a");
    editor.replace(anchor, editor.insert(Op.UMin, { anchor, operands: editor.body.operandsOf(anchor) }));
  });
  const expected = `${definition("f")}\r\n${definition("g")}\r\n\r\ndeclare i8 @llvm.umin.i8(i8, i8)\r\n`;
  expect(output).toBe(expected.replaceAll("add i8 %x, 1", "call i8 @llvm.umin.i8(i8 %x, i8 1)"));
});

test("a spliced operand does not run into its neighbours", () => {
  const output = edit('define i16 @f() { %"a"=add i8 1,2 %b=zext i8%"a"to i16 ret i16%b}', (editor) => {
    editor.replace(editor.find("a"), editor.body.operand(editor.find("a"), 1));
  });
  expect(output).toBe("define i16 @f() {  %b=zext i8 2 to i16 ret i16%b}");
});

describe("attributes and metadata", () => {
  const changed = (instruction, change) => {
    const text = lines("define void @f(ptr %p, float %x) {", instruction, "ret void", "}", "!0 = !{}");
    return edit(text, (editor) => change(editor, editor.find("a"))).split("\n")[1];
  };
  const strip = (editor, node) => editor.mark(node, State.Stripped);

  test.each([
    ["%a = load i8, ptr %p, align 1, !noundef !0, !dbg !0, !tbaa !0", "%a = load i8, ptr %p, align 1, !dbg !0"],
    [
      "%a = call noundef zeroext i8 %p(ptr nonnull align 4 %p, ptr byval(i8) align 4 %p) nounwind, !prof !0",
      "%a = call zeroext i8 %p(ptr %p, ptr byval(i8) align 4 %p) nounwind",
    ],
    ["%a = call i8 @llvm.other(ptr noundef align 1 %p)", "%a = call i8 @llvm.other(ptr align 1 %p)"],
    [
      "%a = tail call nofpclass(nan) float @llvm.fabs.f32(float noundef %x)",
      "%a = tail call float @llvm.fabs.f32(float %x)",
    ],
  ])("stripping %s", (instruction, expected) => {
    expect(changed(instruction, strip)).toBe(expected);
  });

  test.each([
    "%a = call nnan ninf noundef float %p(float noundef %x), !fpmath !0",
    "%a = call nnan ninf noundef float @llvm.fabs.f32(float noundef %x) nounwind, !fpmath !0",
    "%a = fneg nnan ninf float %x, !fpmath !0",
  ])("new flags leave the rest of %s", (instruction) => {
    const output = changed(instruction, (editor, node) => {
      editor.set(node, NodeField.Flags, editor.body.flags(node) & ~Flag.NoInfinities);
      editor.mark(node, State.Reprinted);
    });
    expect(output).toBe(instruction.replace(" ninf", ""));
  });

  test.each([
    ["%a = add nsw i8  1 ,2, !dbg !0", Flag.NoUnsignedWrap | Flag.NoSignedWrap, "%a = add nuw nsw i8  1 ,2, !dbg !0"],
    ["%a = lshr exact i8 1, 2", 0, "%a = lshr i8 1, 2"],
    ["%a = icmp ult i8 1, 2", Flag.SameSign, "%a = icmp samesign ult i8 1, 2"],
    ["%a = icmp samesign eq ptr %p, null", 0, "%a = icmp eq ptr %p, null"],
    ["%a = fptrunc nnan float %x to half", 0, "%a = fptrunc float %x to half"],
    ["%a = add /* why */ nsw i8 1, 2", 0, "%a = add i8 1, 2"],
    ["%a = add nsw <1 x i8> undef, undef", 0, "%a = add <1 x i8> undef, undef"],
  ])("reflagging %s", (instruction, flags, expected) => {
    const output = changed(instruction, (editor, node) => {
      editor.set(node, NodeField.Flags, flags);
      editor.mark(node, State.Reflagged);
    });
    expect(output).toBe(expected);
  });

  test("operands that may have changed places lose the attributes that they do not share", () => {
    const output = changed("%a = call float @llvm.minnum.f32(float noundef %x, float %x)", reprintAll);
    expect(output).toBe("%a = call float @llvm.minnum.f32(float %x, float %x)");
  });

  test.each([
    [0, "%t0 = load ptr, ptr %p, !dbg !0"],
    [State.Piece, "%t0 = load ptr, ptr %p, !tbaa !0, !dbg !0"],
  ])("a new node in state %i", (state, expected) => {
    const output = changed("%a = load <2 x ptr>, ptr %p, !tbaa !0, !noundef !0, !dbg !0", (editor, anchor) => {
      editor.mark(editor.insert(Op.Load, { anchor, operands: [editor.find("p")] }), state);
    });
    expect(output).toBe(expected);
  });
});

describe("debug records", () => {
  const text = lines(
    "define void @f(i8 %x) {",
    "  br label %b",
    "b:",
    "    #dbg_value(!DIArgList(i8 %x, i8 %a), !0, !DIExpression(), !0)",
    "  %a = add i8 %x, 0",
    "  ret void",
    "}",
    "!0 = !{}",
  );

  test("follow a replaced value, and name poison for a deleted one", () => {
    expect(edit(text, (editor) => editor.replace(editor.find("a"), editor.find("x")))).toContain("(i8 %x, i8 %x)");
    expect(edit(text, (editor) => editor.remove(editor.find("a")))).toContain("(i8 %x, i8 poison)");
  });

  test("come after a new phi", () => {
    const output = edit(text, (editor) => {
      editor.insert(Op.Phi, { anchor: editor.find("a"), operands: [editor.find("x"), editor.body.entry] });
    });
    expect(output).toContain("b:\n    %t0 = phi i8 [ %x, %0 ]\n    #dbg_value");
  });
});

test("uselistorder goes from the first changed function on", () => {
  const definition = (name) =>
    lines(`define void @${name}(i8 %x) {`, "  ret void", "  uselistorder i8 %x, { 1, 0 }", "}");
  const text = `${["a", "b", "c"].map(definition).join("")}uselistorder ptr @a, { 1, 0 }\n`;
  const without = (name) => definition(name).replace(/ {2}uselistorder.*\n/, "");
  expect(edit(text, () => false)).toBe(text);
  expect(edit(text, ({ body }) => body.definition.name === "b")).toBe(definition("a") + without("b") + without("c"));
});

test.each([
  ["ptr, i32, <2 x i1>", "ptr %p, i32 4"],
  ["ptr, <2 x i1>", "ptr align 4 %p"],
])("a new masked call follows a module that declares (%s)", (parameters, address) => {
  const text = lines(
    "define void @f(<2 x i8> %v, ptr %p, <2 x i1> %m) { ret void }",
    `declare void @llvm.masked.store.v2i64.p0(<2 x i64>, ${parameters})`,
  );
  const output = edit(text, (editor) => {
    const { body } = editor;
    const store = editor.insert(Op.MaskedStore, {
      anchor: body.terminator(body.entry),
      operands: body.arguments(),
      type: 0,
    });
    editor.set(store, NodeField.B, 4);
  });
  expect(output).toContain(`{ call void @llvm.masked.store.v2i8.p0(<2 x i8> %v, ${address}, <2 x i1> %m) ret void }`);
  expect(output).toContain(`declare void @llvm.masked.store.v2i8.p0(<2 x i8>, ${parameters})`);
});

test("formatInstruction gives one line, also for a new node without a name", () => {
  const module = parseModule(
    "define void @f(i8 %x) { switch i8 %x, label %b [ ; why\n  i8 0, label %b\n] b: ret void }",
  );
  const editor = new RowEditor(module.parseBody(module.functions[0]));
  const [anchor] = editor.body.instructions();
  const frozen = editor.insert(Op.Freeze, { anchor, operands: [editor.find("x")] });
  expect(formatInstruction(editor.body, frozen)).toBe(`%new${frozen} = freeze i8 %x`);
  expect(formatInstruction(editor.body, anchor)).toBe("switch i8 %x, label %b [ i8 0, label %b ]");
});

test("formatInstruction keeps a new operand apart from its neighbours", () => {
  const module = parseModule('define i16 @f() { %"a"=add i8 1,2 %b=zext i8%"a"to i16 ret i16%b}');
  const editor = new RowEditor(module.parseBody(module.functions[0]));
  const extension = editor.find("b");
  editor.replace(editor.find("a"), editor.body.operand(editor.find("a"), 1));
  expect(formatInstruction(editor.body, extension)).toBe("%b=zext i8 2 to i16");
});

test("words stay apart when the text between them goes", () => {
  const text = "define void @f(ptr %p) { %a = load i8, ptr %p, !noundef !0ret void }\n!0 = !{}";
  expect(edit(text, (editor) => editor.mark(editor.find("a"), State.Stripped))).toContain("ptr %p ret void");
  const dead = "define void @f(ptr %p) { store i8 0, ptr %p%a = add i8 1,2ret void }";
  expect(edit(dead, (editor) => editor.remove(editor.find("a")))).toContain("ptr %p ret void");
});
