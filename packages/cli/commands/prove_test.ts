import { expect, test } from "vitest";
import { Sandbox } from "../testing.ts";

const good = "cancel: (xor (xor x, y), y) -> x\ntwice: (sub 0, (sub 0, x)) -> x\n";
const listing = "cancel: proved for i1-i8 i16 i32 i64\ntwice: proved for i1-i8 i16 i32 i64\n";
const prove = (text, options = "") => new Sandbox({ "a.rules": text }).run(`dagfold prove a.rules ${options}`);

test.each(["--jobs 1", "--jobs 2"])("lists the widths of each rule in order, with %s", (options) => {
  expect(prove(good, options)).toMatchObject({ status: 0, stdout: listing, stderr: "2 of 2 rules proved\n" });
});

test.each([
  ["wrong: (select a, b, false) -> (and a, b)", 1, /^a.rules:3:1: wrong is refuted\n.*b = i1 poison/s],
  ["never: (add x, C) -> x if C == 0 && C == 1", 2, /^a.rules:3:1: never can never apply/],
  ["parity: (cos (fneg x)) -> (cos x)", 3, /^a.rules:3:1: parity is undecided/],
])("%s exits with %i", (rule, status, output) => {
  expect(prove(good + rule, "--quiet")).toMatchObject({ status, stdout: expect.stringMatching(output) });
});

test("a stored proof does not outlive a change to its rule", () => {
  const sandbox = new Sandbox({ "a.rules": "zero: (fadd x, -0.0) -> x", "b.rules": "zero: (fadd x, 0.0) -> x" });
  const first = sandbox.run("dagfold prove a.rules --cache proofs");
  expect(sandbox.run("dagfold prove a.rules --cache proofs")).toMatchObject({ status: 0, stdout: first.stdout });
  expect(sandbox.run("dagfold prove b.rules --cache proofs").status).toBe(1);
});

test("a pattern that matches no rule is an error", () => {
  expect(prove(good, "--match absent").status).toBe(2);
});
