import { expect, test } from "vitest";
import { Sandbox } from "../testing.ts";

const source = `define i64 @f(i64 %base, i64 %row, i64 %column) {
  %r = shl i64 %row, 5
  %c = shl i64 %column, 2
  %t = sub i64 %base, %r
  %s = sub i64 %t, %c
  ret i64 %s
}
`;

const run = (command, text = source) => new Sandbox({ "a.ll": text }).run(command);

test("select lists the instructions before and after", () => {
  const { stdout } = run("dagfold select a.ll --target riscv64-zba");
  expect(stdout.match(/^@.*|; .*/gm)).toEqual([
    "@f before, on riscv64-zba:",
    "; 5 instructions, cost 5, critical path 4",
    "@f after, on riscv64-zba:",
    "; 4 instructions, cost 4, critical path 4",
  ]);
  expect(stdout).toMatch(/sh3add +v1, %row, %column/);
});

test("without a target, every instruction is an estimate", () => {
  const [{ before }] = JSON.parse(run("dagfold select a.ll --format json").stdout);
  expect(before).toMatchObject({ functionName: "f", target: "generic", count: 5, estimated: 5 });
});

test("a target that contradicts the triple is refused", () => {
  const outcome = run("dagfold select a.ll --target thumb2-mve", `target triple = "x86_64-linux-gnu"\n${source}`);
  expect(outcome).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("contradicts the triple") });
});

test("targets lists the names that --target takes", () => {
  const names = ["generic", "riscv32-zba", "riscv64-zba", "thumb2-mve", "x86-avx2", "x86-avx512"];
  expect(run("dagfold targets").stdout.match(/^\S+/gm)).toEqual(names);
});
