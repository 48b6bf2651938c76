import { expect, test } from "vitest";
import { NodeField, Op, parseModule } from "../mod.ts";
import { rewrite } from "../testdata/row_editor.ts";

/** The declarations after each function whose name starts with `new` has got a call of `op` on its arguments. */
function declarationsAfter(text, op) {
  const output = rewrite(parseModule(text), (editor) => {
    const { body } = editor;
    if (!body.definition.name.startsWith("new")) return false;
    const operands = body.arguments();
    const type = op === Op.MaskedStore ? 0 : body.type(operands[0]);
    const call = editor.insert(op, { anchor: body.terminator(body.entry), operands, type });
    if (op === Op.MaskedStore) editor.set(call, NodeField.B, 4);
  });
  return output.toString().match(/^declare .*/gm) ?? [];
}

const caller = "define void @new(i8 %x) {\n  ret void\n}\n";
const other = (line) => `define void @other() {\n  ${line}\n  ret void\n}\n`;

test.each(["llvm.ctpop.i8", '"llvm.ctpop.i8"', '"\\6Clvm.ctpop.i8"'])(
  "no declaration contradicts an undeclared call of @%s",
  (name) => {
    const call = other(`%a = call i16 @${name}(i16 1)`);
    expect(declarationsAfter(caller + call, Op.Ctpop)).toEqual([]);
    expect(declarationsAfter(call + caller, Op.Ctpop)).toEqual([]);
  },
);

test.each(["; call i16 @llvm.ctpop.i8(i16 1)", 'call void asm "@llvm.ctpop.i8", ""()'])(
  "%s is no such call",
  (line) => {
    expect(declarationsAfter(caller + other(line), Op.Ctpop)).toEqual(["declare i8 @llvm.ctpop.i8(i8)"]);
  },
);

test("functions in two dialects do not declare one name twice", () => {
  const define = (name, line) => `define void @${name}(<2 x i8> %v, ptr %p, <2 x i1> %m) {\n  ${line}\n  ret void\n}\n`;
  const old = define("new1", "");
  expect(declarationsAfter(old, Op.MaskedStore)).toHaveLength(1);
  expect(declarationsAfter(old + define("new2", "%a = ptrtoaddr ptr %p to i64"), Op.MaskedStore)).toEqual([]);
});
