import { expect, test } from "vitest";
import { Sandbox } from "../testing.ts";

const define = (name, flags) => `define i8 @${name}(i8 %x) {\n  %r = add ${flags} i8 %x, 1\n  ret i8 %r\n}\n`;
const spin = (name) => `define void @${name}() {\n  br label %again\nagain:\n  br label %again\n}\n`;
const files = {
  "strict.ll": define("f", "nsw"),
  "plain.ll": define("f", ""),
  "pair.ll": define("src", "nsw") + define("tgt", ""),
  "loop.ll": spin("src") + spin("tgt"),
  "other.ll": spin("f"),
};

test.each([
  ["strict.ll plain.ll", 0, "@f: proved\n"],
  ["pair.ll", 0, "@src: proved\n"],
  [
    "plain.ll strict.ll",
    1,
    "@f: refuted: the result becomes poison\n  %x = i8 127\n  before: i8 -128\n  after:  i8 poison\n",
  ],
  ["loop.ll", 3, "@src: undecided: not modelled: loops\n"],
  ["plain.ll", 2, ""],
  ["plain.ll pair.ll", 2, ""],
  ["plain.ll other.ll", 2, ""],
])("verify %s exits with %i", (operands, status, stdout) => {
  expect(new Sandbox(files).run(`dagfold verify ${operands}`)).toMatchObject({ status, stdout });
});

test("opt --verify writes a module that has no function", () => {
  const sandbox = new Sandbox({ "data.ll": "@x = global i32 1\n" });
  expect(sandbox.run("dagfold opt --verify data.ll")).toMatchObject({ status: 0, stdout: "@x = global i32 1\n" });
  expect(sandbox.run("dagfold verify data.ll data.ll").status).toBe(2);
});

test("gives up on a query that fills the solver's memory, and goes on with the next", () => {
  const remainder = (suffix, type) => `define ${type} @src${suffix}(${type} %x, ${type} %y) {
    %r = urem ${type} %x, %y
    ret ${type} %r
  }
  define ${type} @tgt${suffix}(${type} %x, ${type} %y) {
    %f = freeze ${type} %x
    %g = freeze ${type} %y
    %d = udiv ${type} %f, %g
    %m = mul ${type} %d, %g
    %r = sub ${type} %f, %m
    ret ${type} %r
  }\n`;
  const sandbox = new Sandbox({ "wide.ll": remainder("", "i1024") + remainder("2", "i4") });
  expect(sandbox.run("dagfold verify wide.ll")).toMatchObject({
    status: 3,
    stdout: "@src: undecided: the solver reached its limit\n@src2: proved\n",
  });
});
