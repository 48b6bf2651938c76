import { existsSync, lstatSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { foldable, folded, manyFunctions, Sandbox } from "../testing.ts";

test("-o may name the input, and keeps its mode", () => {
  const sandbox = new Sandbox({ "a.ll": foldable() });
  expect(sandbox.run("chmod 640 a.ll && dagfold opt a.ll -o a.ll")).toMatchObject({ status: 0, stdout: "" });
  expect(sandbox.read("a.ll")).toBe(folded());
  expect(statSync(sandbox.path("a.ll")).mode & 0o777).toBe(0o640);
  expect(sandbox.list()).toEqual(["a.ll"]);
});

test("-o syncs the new file before it takes the name", () => {
  const preload = `const fs = require("node:fs");
    for (const name of ["fsyncSync", "renameSync"]) {
      const call = fs[name];
      fs[name] = (...args) => (fs.writeSync(1, name + " "), call(...args));
    }`;
  const { stdout } = new Sandbox({ "a.ll": foldable() }).run("dagfold opt a.ll -o b.ll", { preload });
  expect(stdout).toMatch(/^fsyncSync renameSync /);
});

test("-o writes through symbolic links, also to a file that does not exist yet", () => {
  const sandbox = new Sandbox({ "a.ll": foldable(), "deep/down/keep": "" });
  sandbox.run("ln -s deep/down short && ln -s ../out.ll deep/down/link && ln -s short/link first");
  expect(sandbox.run("dagfold opt a.ll -o first").status).toBe(0);
  expect(sandbox.read("deep/out.ll")).toBe(folded());
  expect(lstatSync(sandbox.path("first")).isSymbolicLink()).toBe(true);
});

test("-o writes to devices, descriptors and pipes in place", () => {
  const sandbox = new Sandbox({ "a.ll": foldable(), log: "kept\n" });
  expect(sandbox.run("dagfold opt a.ll -o /dev/null")).toMatchObject({ status: 0, stdout: "", stderr: "" });
  expect(sandbox.run("dagfold opt a.ll -o /dev/stdout >> log && cat log").stdout).toBe(`kept\n${folded()}`);
  expect(sandbox.run("dagfold opt a.ll -o >(cat)").stdout).toBe(folded());
  expect(sandbox.run("mkfifo pipe; dagfold opt a.ll -o pipe & cat pipe").stdout).toBe(folded());
});

test.each([
  [".", "it is a directory"],
  ["missing/out.ll", "no such file or directory"],
  ["loop", "too many symbolic links encountered"],
])("-o %s is refused", (path, reason) => {
  const outcome = new Sandbox().run(`ln -s loop loop; dagfold opt -o ${path}`);
  expect(outcome).toMatchObject({ status: 2, stderr: `dagfold: error: cannot write ${path}: ${reason}\n` });
});

test("a closed pipe ends the run quietly", () => {
  const outcome = new Sandbox({ "a.ll": manyFunctions(1000) }).run("dagfold opt a.ll | head -c 1");
  expect(outcome).toMatchObject({ status: 0, stdout: ";", stderr: "" });
});

test.runIf(existsSync("/dev/full"))("a full disk behind standard output is an error", () => {
  expect(new Sandbox().run("dagfold opt > /dev/full", { input: foldable() })).toMatchObject({
    status: 2,
    stderr: "dagfold: error: cannot write standard output: no space left on device\n",
  });
});

const interruptWrite = (signal) => `
  const fs = require("node:fs");
  const write = fs.writevSync;
  fs.writevSync = (...args) => (process.kill(process.pid, "${signal}"), write(...args));`;

test.each([
  ["bad input", "echo '}' >> a.ll;", undefined, { status: 2 }],
  ["bad input in the last function", "echo 'define i8 @z() { ret i9 0 }' >> a.ll;", undefined, { status: 2 }],
  ["a failed write", "ulimit -f 8;", undefined, { status: 2, stderr: expect.stringContaining("cannot write out.ll") }],
  ["Ctrl-C while writing", "", interruptWrite("SIGINT"), { signal: "SIGINT", stderr: "" }],
  ["SIGTERM while writing", "", interruptWrite("SIGTERM"), { signal: "SIGTERM", stderr: "" }],
])("after %s the old output is whole and alone", (_, before, preload, ending) => {
  const sandbox = new Sandbox({ "a.ll": manyFunctions(100), "out.ll": "old" });
  expect(sandbox.run(`${before} exec dagfold opt a.ll -o out.ll`, { preload })).toMatchObject(ending);
  expect(sandbox.read("out.ll")).toBe("old");
  expect(sandbox.list()).toEqual(["a.ll", "out.ll"]);
});
