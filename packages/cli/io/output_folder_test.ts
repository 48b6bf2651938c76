import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { foldable, folded, manyFunctions, Sandbox } from "../testing.ts";

test.each([1, 3])("--out-dir combines each file as it would alone, with --jobs %i and one --stats", (jobs) => {
  const files = { "a.ll": foldable(), "deep/b.ll": manyFunctions(700), "empty.ll": "", "c.ll": manyFunctions(300) };
  const sandbox = new Sandbox(files);
  const outcome = sandbox.run(`dagfold opt ${Object.keys(files).join(" ")} --out-dir new/out --jobs ${jobs} --stats`);
  expect(outcome).toMatchObject({ status: 0, stdout: "" });
  expect(outcome.stderr.match(/^Functions changed: \d+ of \d+/gm)).toEqual(["Functions changed: 1001 of 1001"]);
  const written = readdirSync(sandbox.path("new/out")).map((name) => [name, sandbox.read(`new/out/${name}`)]);
  expect(Object.fromEntries(written)).toEqual({
    "a.ll": folded(),
    "b.ll": manyFunctions(700, folded),
    "c.ll": manyFunctions(300, folded),
    "empty.ll": "",
  });
});

test("--out-dir may be the folder of the inputs", () => {
  const sandbox = new Sandbox({ "a.ll": foldable("a"), "b.ll": foldable("b") });
  expect(sandbox.run("dagfold opt a.ll b.ll --out-dir . && cat *").stdout).toBe(folded("a") + folded("b"));
  expect(sandbox.list()).toEqual(["a.ll", "b.ll"]);
});

test("a bad file is reported and keeps its old output, and the others are written", () => {
  const bad = foldable().replace("%a, 2", "%nowhere, 2");
  const sandbox = new Sandbox({ "a.ll": bad, "b.ll": foldable(), "c.ll": "}", "out/a.ll": "old" });
  const { status, stderr } = sandbox.run("dagfold opt a.ll b.ll c.ll --out-dir out");
  expect([status, stderr.match(/^\w\.ll:\d+/gm)]).toEqual([2, ["a.ll:3", "c.ll:1"]]);
  expect(sandbox.run("ls -A out; cat out/*").stdout).toBe(`a.ll\nb.ll\nold${folded()}`);
});

test("a warning about a function names its file", () => {
  const sandbox = new Sandbox({ "a.ll": foldable(), "b.ll": foldable() });
  const { stderr } = sandbox.run("dagfold opt a.ll b.ll --out-dir out --fuel 0");
  expect(stderr).toBe("a.ll: warning: @f ran out of fuel\nb.ll: warning: @f ran out of fuel\n");
});

test.each([
  ["", "a.ll b.ll x/a.ll --out-dir out", "a.ll and x/a.ll would clash in out"],
  ["", "a.ll a.ll --out-dir out", "a.ll and a.ll would clash in out"],
  ["ln -s a.ll x/b.ll;", "a.ll b.ll --out-dir x", "a.ll and b.ll would clash in x"],
  ["ln -s ../a.ll x/b.ll;", "a.ll b.ll --out-dir x", "a.ll and b.ll would clash in x"],
  ["", "a.ll missing.ll --out-dir out", "cannot read missing.ll: no such file or directory"],
  ["", "a.ll --out-dir b.ll", "cannot create b.ll: file already exists"],
  ["", "a.ll b.ll", "several files need --out-dir"],
  ["", "a.ll --out-dir out -o c.ll", "give either -o or --out-dir"],
  ["", "--out-dir out", "--out-dir needs files: standard input has no name"],
])("%s opt %s is refused before anything is written", (before, operands, message) => {
  const sandbox = new Sandbox({ "a.ll": foldable(), "b.ll": foldable(), "x/a.ll": foldable() });
  expect(sandbox.run(`${before} dagfold opt ${operands}`)).toMatchObject({
    status: 2,
    stderr: `dagfold: error: ${message}\n`,
  });
  expect(sandbox.list()).toEqual(["a.ll", "b.ll", "x"]);
  expect(sandbox.run("cat a.ll b.ll x/a.ll").stdout).toBe(foldable().repeat(3));
});
