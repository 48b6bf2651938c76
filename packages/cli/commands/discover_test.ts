import { expect, test } from "vitest";
import { foldable, folded, Sandbox } from "../testing.ts";

const MINIMUM = `define i32 @least(i32 %x, i32 %y) {
  %a = call i32 @llvm.smin.i32(i32 %x, i32 %y)
  %b = call i32 @llvm.smax.i32(i32 %x, i32 %y)
  %r = add i32 %a, %b
  ret i32 %r
}
`;

test("the file that it writes is proved, and improves the input", () => {
  const sandbox = new Sandbox({ "a.ll": MINIMUM, "b.ll": MINIMUM });
  const found = sandbox.run("dagfold discover a.ll b.ll --no-built-in-rules -o found.rules");
  expect([found.status, found.stdout]).toEqual([0, ""]);
  expect(found.stderr).toMatch(/^found-add-smin-smax: .*\n1 rule found, with 2 hits\n$/);
  expect(sandbox.run("dagfold prove found.rules").status).toBe(0);
  expect(sandbox.run("dagfold opt a.ll --no-built-in-rules --rules found.rules").stdout).toContain("add i32 %x, %y");
});

test("with nothing to find, the file is empty", () => {
  const sandbox = new Sandbox({ "a.ll": foldable() });
  expect(sandbox.run("dagfold discover a.ll -o found.rules").stderr).toBe("0 rules found, with 0 hits\n");
  expect(sandbox.run("dagfold opt a.ll --rules found.rules").stdout).toBe(folded());
});

test("a target's costs can prefer a form of the same size", () => {
  const sandbox = new Sandbox({ "a.ll": "define i64 @f(i64 %x) {\n  %r = udiv i64 %x, 8\n  ret i64 %r\n}\n" });
  expect(sandbox.run("dagfold discover a.ll --no-built-in-rules").stdout).toBe("");
  expect(sandbox.run("dagfold discover a.ll --no-built-in-rules --target riscv64-zba").stdout).toContain(
    "(udiv x, C) -> (lshr exact? x, log2(C))  if is_pow2(C)",
  );
});

test("Ctrl-C keeps the rules found so far", () => {
  const sandbox = new Sandbox({ "a.ll": MINIMUM });
  const preload = `const fs = require("node:fs"), write = fs.writevSync;
    fs.writevSync = (...all) => { if (/^found-/.test(all[1][0])) process.emit("SIGINT"); return write(...all); };`;
  const { status, stderr } = sandbox.run("dagfold discover a.ll --no-built-in-rules -o found.rules", { preload });
  expect([status, stderr]).toEqual([0, expect.stringContaining("1 rule found, with 1 hit; stopped after")]);
  expect(sandbox.read("found.rules")).toContain("found-add-smin-smax:");
});

test("bad input leaves the old file", () => {
  const sandbox = new Sandbox({ "a.ll": "define i8 @f( {", "found.rules": "# mine\n" });
  const { status, stderr } = sandbox.run("dagfold discover a.ll -o found.rules");
  expect([status, stderr, sandbox.read("found.rules")]).toEqual([2, expect.stringContaining("a.ll:1:"), "# mine\n"]);
});
