import { expect, test } from "vitest";
import { foldable, folded, manyFunctions, Sandbox } from "../testing.ts";

// The main thread would finish these inputs before a worker has started, so it waits for a worker's first claim.
const workersFirst = `
  const { isMainThread, parentPort } = require("node:worker_threads");
  const add = Atomics.add;
  if (isMainThread) Atomics.add = (counter, ...rest) => {
    while (Atomics.load(counter, 0) === 0) Atomics.wait(counter, 0, 0, 5);
    return add(counter, ...rest);
  };`;

test.each(["a.ll --jobs 1", "a.ll --jobs 2", "--jobs 4 < a.ll"])("opt %s gives the one output", (operands) => {
  const preload = operands.includes("--jobs 1") ? undefined : workersFirst;
  const { stdout, stderr } = new Sandbox({ "a.ll": manyFunctions(3000) }).run(`dagfold opt ${operands} --stats`, {
    preload,
  });
  expect(stdout === manyFunctions(3000, folded)).toBe(true);
  expect(stderr).toContain("Functions changed: 3000 of 3000.");
});

test("every thread checks a user's rule at a new type, and the warning comes once", () => {
  const counts = (name) => {
    const type = name.endsWith("7") ? "i256" : "i32";
    const count = (value) => `call ${type} @llvm.ctpop.${type}(${type} ${value})`;
    return `define i1 @${name}(${type} %x) {\n  %a = ${count("%x")}\n  %b = ${count("%a")}\n  %c = icmp ugt ${type} %b, 7\n  ret i1 %c\n}\n`;
  };
  const sandbox = new Sandbox({
    "a.ll": manyFunctions(1000, counts),
    "my.rules": "few: (icmp ugt (ctpop (ctpop x)), 7) -> false",
  });
  const line = "dagfold opt a.ll --rules my.rules --no-built-in-rules --jobs";
  const alone = sandbox.run(`${line} 1`);
  expect(alone.stdout.match(/ret i1 %c/g)).toHaveLength(100);
  expect(alone.stderr.match(/warning.*/g)).toEqual(["warning: `few` does not fire at i256, where it is refuted"]);
  expect(sandbox.run(`${line} 3`, { preload: workersFirst })).toEqual({ ...alone, status: 0 });
});

test("a long stream on standard input arrives whole", () => {
  const sandbox = new Sandbox({ "a.ll": manyFunctions(18_000), "folded.ll": manyFunctions(18_000, folded) });
  expect(sandbox.run("cat a.ll | dagfold opt | cmp - folded.ll")).toMatchObject({ status: 0, stderr: "" });
});

test("the first error in the file is reported, whichever thread finds it", () => {
  const broken = (name) => (name.endsWith("99") ? foldable(name).replace("%a, 2", `%no_${name}, 2`) : foldable(name));
  const sandbox = new Sandbox({ "a.ll": manyFunctions(3000, broken) });
  const alone = sandbox.run("dagfold opt a.ll --jobs 1");
  expect(alone).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/^a.ll:598:16: .*%no_f99\b/) });
  expect(sandbox.run("dagfold opt a.ll --jobs 3", { preload: workersFirst })).toEqual(alone);
});

test.each([
  ["exits", "process.exit(9)"],
  ["throws", 'throw new Error("lost")'],
])("a worker that %s is an internal error, and the old output stays", (_, death) => {
  const sandbox = new Sandbox({ "a.ll": manyFunctions(1000), "out.ll": "old" });
  const preload = `${workersFirst} if (!isMainThread) parentPort.postMessage = () => { ${death} };`;
  expect(sandbox.run("dagfold opt a.ll --jobs 2 -o out.ll", { preload })).toMatchObject({
    status: 70,
    stderr: expect.stringMatching(/^dagfold: error: a worker thread died: .*\n$/),
  });
  expect(sandbox.read("out.ll")).toBe("old");
  expect(sandbox.list()).toEqual(["a.ll", "out.ll"]);
});

test("a worker that runs out of memory gives the plain message", () => {
  const preload = `${workersFirst} if (!isMainThread) parentPort.postMessage = () => new ArrayBuffer(2 ** 52);`;
  expect(new Sandbox({ "a.ll": manyFunctions(1000) }).run("dagfold opt a.ll --jobs 2", { preload })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^dagfold: error: out of memory\n.*--jobs.*\n$/),
  });
});

test("a long run shows progress on a terminal, wipes it, and shows none in a pipe", () => {
  const sandbox = new Sandbox({ "a.ll": manyFunctions(1000) });
  const slowClock = "let now = 0; process.uptime = () => ++now;";
  const stderr = (preload) => sandbox.run("TERM=xterm dagfold opt a.ll -o /dev/null", { preload }).stderr;
  expect(stderr(slowClock)).toBe("");
  const drawn = stderr(`${slowClock} process.stderr.isTTY = true;`).split("\r\x1b[K");
  expect(drawn[1]).toMatch(/^dagfold: \d+% \(a\.ll\)$/);
  expect(drawn.at(-1)).toBe("");
});

test("a write that fails in mid-run wipes the progress line before its message", () => {
  const preload = `let now = 0; process.uptime = () => ++now; process.stderr.isTTY = true;
    const fs = require("node:fs"), { writevSync } = fs;
    fs.writevSync = (descriptor, chunks) => {
      if (descriptor === 2) return writevSync(descriptor, chunks);
      throw Object.assign(new Error(), { errno: -require("node:os").constants.errno.ENOSPC });
    };`;
  const { stderr } = new Sandbox({ "a.ll": manyFunctions(3000) }).run("TERM=xterm dagfold opt a.ll -o b.ll", {
    preload,
  });
  const drawn = stderr.split("\r\x1b[K");
  expect(drawn.length).toBeGreaterThan(2);
  expect(drawn.at(-1)).toBe("dagfold: error: cannot write b.ll: no space left on device\n");
});

test("a file that changes during the run is refused", () => {
  const preload = `const fs = require("node:fs"), { readSync } = fs;
    fs.readSync = (...args) => (args[1].length === ${foldable().length} && fs.appendFileSync("a.ll", ";"), readSync(...args));`;
  expect(new Sandbox({ "a.ll": foldable() }).run("dagfold opt a.ll", { preload })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: "dagfold: error: cannot read a.ll: it changed during the run\n",
  });
});

test("parts share the declarations that they add, and a change makes a later part's uselistorder go", () => {
  const least = (name) =>
    `define i8 @${name}(i8 %x) {\n  %c = icmp ult i8 %x, 9\n  %r = select i1 %c, i8 %x, i8 9\n  ret i8 %r\n}\n`;
  const ordered = "define i8 @z(i8 %x) {\n  %a = mul i8 %x, %x\n  ret i8 %a\n  uselistorder i8 %x, { 1, 0 }\n}\n";
  const sandbox = new Sandbox({
    "a.ll": manyFunctions(1000, least),
    "b.ll": least("f") + "; -\n".repeat(1e5) + ordered,
  });
  const { stdout } = sandbox.run("dagfold opt a.ll --jobs 2", { preload: workersFirst });
  expect(stdout.match(/^declare.*/gm)).toEqual(["declare i8 @llvm.umin.i8(i8, i8)"]);
  expect(sandbox.run("dagfold opt b.ll --jobs 2").stdout).toContain("  ret i8 %a\n}\n");
});
