import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { intrinsicOf, ModuleBuilder, Op, parseModule, State, TypeKind } from "../mod.ts";
import { isIntrinsicOp } from "../model/opcode_queries.ts";
import { renewAll, reprintAll, rewrite } from "../testdata/row_editor.ts";

// A target's own intrinsics share one opcode, and are tested by running them.
const intrinsicOps = Object.values(Op).filter((op) => isIntrinsicOp(op) && op !== Op.TargetIntrinsic);

/** Verified, and written as LLVM writes it. */
const canonical = (input) => execFileSync("opt-22", ["-passes=verify", "-S"], { input, encoding: "utf8" });
const read = (name) => readFileSync(new URL(`../testdata/${name}.ll`, import.meta.url), "utf8");

test.each(["language", "typed_pointers"])("%s means the same to LLVM when printed from its fields", (name) => {
  const text = read(name);
  expect(canonical(rewrite(parseModule(text), reprintAll))).toBe(canonical(text));
});

test.each(["language", "typed_pointers"])("LLVM accepts %s with new and stripped nodes", (name) => {
  const output = rewrite(parseModule(read(name)), (editor) => {
    renewAll(editor);
    for (const node of editor.body.instructions()) editor.mark(node, State.Stripped);
  });
  expect(canonical(output)).not.toMatch(/!range|!prof/);
});

/** A module that calls each intrinsic with an opcode, on vectors where it takes them. */
function everyIntrinsic() {
  const builder = new ModuleBuilder();
  const { types } = builder;
  const vector = (element) => types.vector(element, 2);
  const lanes = { i: types.integer(64), f: types.float(TypeKind.Float), p: types.pointer(), a: types.integer(8) };
  const code = builder.define("f");
  for (const op of intrinsicOps) {
    const { signature, lanes: letters } = intrinsicOf(op);
    const [T, U] = [...letters.toLowerCase()].map((letter) => vector(lanes[letter]));
    const [b, w] = [types.integer(1), types.integer(32)];
    const typeOf = { T, U, e: T && types.scalar(T), m: T ? vector(b) : b, p: lanes.p, P: vector(lanes.p), n: w, b, w };
    const type = signature[0] === "F" ? types.struct([T, U]) : signature[0] === "U" ? U : undefined;
    code.intrinsic(
      op,
      [...signature.slice(1)].map((letter) => builder.zero(typeOf[letter])),
      { type },
    );
  }
  code.return();
  return builder.build();
}

test("each intrinsic is recognised, and declared under the name that LLVM gives it", () => {
  const module = everyIntrinsic();
  const body = module.parseBody(module.functions[0]);
  const ops = body.instructions().map((node) => body.op(node));
  expect(ops.slice(0, -1)).toEqual(intrinsicOps);

  const undeclared = new TextDecoder().decode(module.source).replace(/^declare.*$/gm, "");
  const output = rewrite(parseModule(undeclared), renewAll).toString();
  const callees = (text) => text.match(/(?<=call .*)@llvm[\w.]+/g);
  expect(callees(canonical(output))).toEqual(callees(output));
});

test("sizes and offsets are those that LLVM computes", () => {
  const spelled = [
    "i1",
    "i24",
    "i65",
    "i256",
    "x86_fp80",
    "<3 x i32>",
    "<5 x i1>",
    "ptr addrspace(1)",
    "{}",
    "[3 x i24]",
  ];
  spelled.push("{ i8, i64, i8 }", "<{ i8, i32 }>", "{ i8, { i8 }, double }", "{ i8, <2 x ptr>, [0 x i128] }");
  for (const layout of ["e", "e-p:32:32-p1:16:16-i64:64-v128:64:128-a:0:32", "E-i128:128-f80:128-f64:32-a:64"]) {
    const functions = spelled.map((type, index) => {
      const address = (over, indices) => `ptrtoint (ptr getelementptr (${over}, ptr null, ${indices}) to i64)`;
      const measure = (name, value) => `define i64 @${name}${index}({ i8, ${type} }) { ret i64 ${value} }`;
      return measure("size", address(type, "i32 1")) + measure("offset", address(`{ i8, ${type} }`, "i32 0, i32 1"));
    });
    const input = `target datalayout = "${layout}"\n${functions.join("\n")}`;
    const folded = execFileSync("opt-22", ["-passes=instcombine", "-S"], { input, encoding: "utf8" });
    const module = parseModule(input);
    const { types } = module;
    const ours = spelled.flatMap((_, index) => {
      const padded = types.member(module.globalNamed(`size${index}`).valueType, 0);
      return [types.allocSize(types.member(padded, 1)), types.memberOffset(padded, 1)];
    });
    expect(ours).toEqual(folded.match(/(?<=ret i64 ).*/g).map(Number));
  }
});
