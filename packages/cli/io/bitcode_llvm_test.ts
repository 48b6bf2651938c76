import { expect, test } from "vitest";
import { foldable, folded, Sandbox } from "../testing.ts";

const withTools = (release, line) => `PATH=/usr/lib/llvm-${release}/bin:$PATH; ${line}`;

test.each([
  "dagfold opt a.bc",
  "dagfold opt < a.bc",
  "dagfold opt a.ll -o b.bc && llvm-dis < b.bc",
  "dagfold opt a.bc -o a.bc --stats --verify && llvm-dis < a.bc",
  "dagfold opt a.bc a.ll --out-dir out --jobs 2 && llvm-dis < out/a.bc",
])("%s", (line) => {
  const { status, stdout } = new Sandbox({ "a.ll": foldable() }).run(withTools(22, `llvm-as a.ll; ${line}`));
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining(folded()) });
});

test.each([
  ["a.bc -o out.bc", /^dagfold: error: cannot read a.bc: the llvm-dis on the path, of LLVM 14, .* too old/s],
  ["a.ll -o out.bc", /^dagfold: error: cannot write out.bc: the llvm-as on the path, of LLVM 14, .* too old/s],
])("old tools refuse %s, and the output stays", (operands, message) => {
  const sandbox = new Sandbox({ "a.ll": "declare void @f(ptr captures(none))\n", "out.bc": "old" });
  const outcome = sandbox.run(withTools(14, `llvm-as-22 a.ll; dagfold opt ${operands}`));
  expect(outcome).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect([sandbox.read("out.bc"), sandbox.list()]).toEqual(["old", ["a.bc", "a.ll", "out.bc"]]);
});

test.each([
  ["a.bc", "cannot read a.bc: bitcode needs LLVM's llvm-dis, which is not on the path"],
  ["a.ll -o b.bc", "cannot write b.bc: bitcode needs LLVM's llvm-as, which is not on the path"],
])("without the tools, %s says which is missing", (operands, message) => {
  const line = `llvm-as-22 a.ll; PATH=/nowhere "${process.execPath}" "$(command -v dagfold)" opt ${operands}`;
  const outcome = new Sandbox({ "a.ll": foldable() }).run(line);
  expect(outcome).toMatchObject({ status: 2, stderr: `dagfold: error: ${message}\n` });
});
