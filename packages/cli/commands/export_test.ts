import { expect, test } from "vitest";
import { Sandbox } from "../testing.ts";

test("verify proves what export writes", () => {
  const sandbox = new Sandbox({ "my.rules": "halve: (udiv x, C) -> (lshr x, log2(C)) if is_pow2(C)" });
  const outcome = sandbox.run("dagfold export my.rules --format alive2 | dagfold verify -");
  expect(outcome).toMatchObject({ status: 0, stdout: "@src_halve: proved\n" });
});

test("a wrong rule is refused, and nothing is written", () => {
  const sandbox = new Sandbox({ "my.rules": "wrong: (udiv x, C) -> (lshr x, C)" });
  expect(sandbox.run("dagfold export my.rules --format lit -o out.ll").status).toBe(1);
  expect(sandbox.run("dagfold export my.rules --format json").stderr).toContain("choose from alive2, lit");
  expect(sandbox.list()).toEqual(["my.rules"]);
});
