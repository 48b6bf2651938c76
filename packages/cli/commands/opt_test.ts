import { expect, test } from "vitest";
import { foldable, folded, Sandbox } from "../testing.ts";

test("`keep cheaper` fires just where the target prices the result lower", () => {
  const rules = `product: (shl x, 3) -> (mul x, 8) keep cheaper
    halve: (udiv x, (select c, 2, 4)) -> (select c, (lshr x, 1), (lshr x, 2)) if not_undef(x) keep cheaper`;
  const source = `define i64 @f(i64 noundef %x, i1 %c) {
    %d = select i1 %c, i64 2, i64 4
    %q = udiv i64 %x, %d
    %r = shl i64 %q, 3
    ret i64 %r
  }`;
  const sandbox = new Sandbox({ "a.ll": source, "my.rules": rules });
  const why = (rule) => sandbox.run(`dagfold opt a.ll --target riscv64-zba --rules my.rules --why ${rule}`).stderr;
  expect(why("halve")).toBe("halve: fired 1 time, 0 near misses\n");
  expect(why("product")).toMatch(/fired 0 times.*\n.*the target does not find/);
});

test("--why reports near misses, and leaves the output alone", () => {
  const sandbox = new Sandbox({ "a.ll": foldable(), "my.rules": "mine: (add nuw x, C) -> (add x, C)" });
  const { stdout, stderr } = sandbox.run("dagfold opt --rules my.rules --why mine < a.ll");
  expect(stdout).toBe(folded());
  expect(stderr).toContain("the `add` lacks `nuw`");
  expect(sandbox.run("dagfold opt a.ll --why absent").status).toBe(2);
});

test("reads standard input and writes standard output", () => {
  expect(new Sandbox().run("dagfold opt", { input: foldable() })).toMatchObject({
    status: 0,
    stdout: folded(),
    stderr: "",
  });
});

test("--passes none copies bytes that are not UTF-8", () => {
  const sandbox = new Sandbox({ "a.ll": Buffer.from(`; \xff\xfe\r\n${foldable()}`, "latin1") });
  expect(sandbox.run("dagfold opt --passes none a.ll | cmp - a.ll").status).toBe(0);
});

test("empty input is an empty module", () => {
  expect(new Sandbox().run("dagfold opt --stats")).toMatchObject({ status: 0, stdout: "" });
});

test.each([
  ["missing.ll", /^dagfold: error: cannot read missing.ll: no such file or directory\n$/],
  [".", /^dagfold: error: cannot read .: it is a directory\n$/],
  ["< .", /^dagfold: error: cannot read <stdin>: it is a directory\n$/],
  ["bad.ll", /^bad.ll:8:11: error: .*%nowhere.*\n {2}ret i32 %nowhere\n {10}\^\n$/],
  ["good.ll --rules bad.rules", /^bad.rules:1:\d+: error: /],
])("refuses %s and writes nothing", (operands, message) => {
  const sandbox = new Sandbox({
    "good.ll": foldable(),
    "bad.ll": `${foldable()}\ndefine i32 @g() {\n  ret i32 %nowhere\n}\n`,
    "bad.rules": "oops: (add x, 0) -> y\n",
  });
  const { status, stdout, stderr } = sandbox.run(`dagfold opt ${operands}`);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

const ownRule = { "a.ll": foldable(), "my.rules": "mine: (add (add x, C1), C2) -> (add x, C1 + C2)\n" };

test("--stats counts the hits of a user's rule", () => {
  const { stdout, stderr } = new Sandbox(ownRule).run("dagfold opt a.ll --rules my.rules --no-built-in-rules --stats");
  expect(stdout).toBe(folded());
  expect(stderr).toContain("Functions changed: 1 of 1.");
  expect(stderr).toMatch(/^ +1 {2}mine$/m);
  expect(stderr).toMatch(/^ +[\d.]+ {2}write$/m);
});

test("--trace shows the rule, before and after", () => {
  const { stderr } = new Sandbox(ownRule).run("dagfold opt a.ll --rules my.rules --no-built-in-rules --trace");
  expect(stderr).toMatch(
    /^@f: mine\n( {2}- .*\n)* {2}- %b = add i32 %a, 2\n( {2}- .*\n)* {2}\+ %\S+ = add i32 %x, 3\n/,
  );
});

test("rules that cycle run out of fuel, which is a warning", () => {
  const sandbox = new Sandbox({
    "a.ll": "define i8 @f(i8 %x) {\n  %a = add i8 %x, -128\n  ret i8 %a\n}\n",
    "my.rules": "there: (add x, C) -> (sub x, -C)\nback: (sub x, C) -> (add x, -C)\n",
  });
  const { status, stdout, stderr } = sandbox.run("dagfold opt a.ll --rules my.rules --no-built-in-rules --fuel 50");
  expect(status).toBe(0);
  expect(stdout).toContain("ret i8 %a");
  for (const word of ["warning", "fuel", "there", "back"]) expect(stderr).toContain(word);
});

test("a wrong rule is refused with a counterexample", () => {
  const sandbox = new Sandbox({ "a.ll": foldable(), "my.rules": "halve: (sdiv x, 2) -> (ashr x, 1)\n" });
  expect(sandbox.run("dagfold opt a.ll --rules my.rules")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^my.rules:1:1: .*refusing wrong rules: halve\n$/s),
  });
});

test("a target that contradicts the triple is refused", () => {
  const input = 'target triple = "x86_64-pc-linux-gnu"\n';
  expect(new Sandbox().run("dagfold opt --target riscv64-zba", { input })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^dagfold: error: target riscv64-zba contradicts .* x86_64-pc-linux-gnu\n$/),
  });
});

test("--verify counts the proved functions", () => {
  const outcome = new Sandbox().run("dagfold opt --verify", { input: foldable() });
  expect(outcome).toMatchObject({ status: 0, stdout: folded(), stderr: expect.stringContaining("1 proved") });
});

test("--verify writes nothing if a rule that passed its quick check miscompiles", () => {
  const sandbox = new Sandbox({
    "a.ll": "define i1 @f(i32 %x) {\n  %a = mul i32 %x, %x\n  %b = icmp eq i32 %a, 1522756\n  ret i1 %b\n}\n",
    "my.rules": "rare: (icmp eq (mul x, x), 1522756) -> false\n",
    "out.ll": "old",
  });
  const outcome = sandbox.run("dagfold opt a.ll --rules my.rules --verify -o out.ll");
  expect(outcome).toMatchObject({ status: 1, stderr: expect.stringContaining("1 refuted") });
  expect(sandbox.read("out.ll")).toBe("old");
});
