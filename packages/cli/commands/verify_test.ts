import { expect, test } from "vitest";
import { Sandbox } from "../testing.ts";

const define = (name, flags) => `define i8 @${name}(i8 %x) {\n  %r = add ${flags} i8 %x, 1\n  ret i8 %r\n}\n`;
const spin = (name) => `define void @${name}() {\n  br label %again\nagain:\n  br label %again\n}\n`;
const files = {
  "strict.ll": define("f", "nsw"),
  "plain.ll": define("f", ""),
  "pair.ll": define("src", "nsw") + define("tgt", ""),
  "loop.ll": spin("src") + spin("tgt"),
  "unlike.ll": `${spin("src")}define void @tgt() {\n  ret void\n}\n`,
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
  ["loop.ll", 0, "@src: proved\n"],
  ["unlike.ll", 3, expect.stringMatching(/^@src: undecided: .*agree for up to 3 turns of each loop\n {2}hint: /)],
  ["pair.ll --format yaml", 2, ""],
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
    stdout: expect.stringMatching(
      /^@src: undecided: .*the solver reached its limit\n {2}hint: .*--effort.*\n@src2: proved\n$/,
    ),
  });
});

test("gives the verdicts as JSON, in order, also from several threads", () => {
  const module = (flags) => flags.map((flag, index) => define(`f${index}`, flag)).join("");
  const sandbox = new Sandbox({ "a.ll": module(["nsw", "", ""]), "b.ll": module(["", "nsw", ""]) });
  const { status, stdout } = sandbox.run("dagfold verify a.ll b.ll --jobs 2 --format json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    proved: 2,
    refuted: 1,
    functions: [
      { name: "f0", verdict: "proved" },
      { verdict: "refuted", counterexample: ["%x = i8 127", "before: i8 -128", "after:  i8 poison"] },
      { name: "f2" },
    ],
  });
});

test("opt --verify names what is undecided, and strict leaves that as it was", () => {
  const padded = (name, attribute) => `define i8 @${name}(i8 %x) ${attribute} {\n  %r = add i8 %x, 0\n  ret i8 %r\n}\n`;
  const odd = padded("odd", '"interrupt"="IRQ"');
  const sandbox = new Sandbox({ "in.ll": odd + padded("plain", "") });
  const loose = sandbox.run("dagfold opt --verify in.ll");
  expect(loose.stderr).toMatch(
    /^@odd: undecided: .*"interrupt"\n {2}hint: .*\nchanged functions: 1 proved, 1 undecided/,
  );
  expect(loose.stdout).not.toContain("add");
  const strict = sandbox.run("dagfold opt --verify=strict in.ll");
  expect(strict).toMatchObject({
    status: 0,
    stdout: odd + loose.stdout.slice(loose.stdout.indexOf("define i8 @plain")),
  });
  expect(sandbox.run("dagfold opt --verify=lax in.ll").status).toBe(2);
});
