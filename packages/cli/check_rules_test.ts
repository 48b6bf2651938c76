import { expect, test } from "vitest";
import { Sandbox } from "./testing.ts";

const module = `target triple = "riscv64-unknown-linux-gnu"
define i1 @f(i256 %x) {
  %p = call i256 @llvm.ctpop.i256(i256 %x)
  %c = icmp ugt i256 %p, 200
  ret i1 %c
}
define i1 @g(i256 %x) {
  %p = call i256 @llvm.ctpop.i256(i256 %x)
  %q = call i256 @llvm.ctpop.i256(i256 %p)
  %c = icmp ugt i256 %q, 7
  ret i1 %c
}
`;
const combiningCommands = ["opt", "dag", "select --target riscv64-zba"];

test("every command refutes the same rules, with the same counterexamples", () => {
  const rules = [
    "pop64: (icmp ugt (ctpop x), C) -> false  if C >=u 64",
    "pop128: (icmp ugt (ctpop x), C) -> false  if C >=u 128",
    "narrow: (lshr x, 11) -> 0 if width(x) <= 12",
    "sign: (neg (lshr x, 63)) -> (ashr x, 63)",
  ];
  const sandbox = new Sandbox({ "a.ll": module, "my.rules": rules.join("\n") });
  const proof = sandbox.run("dagfold prove my.rules");
  expect(proof).toMatchObject({ status: 1, stderr: "0 of 4 rules proved, 4 refuted\n" });
  expect(proof.stdout.match(/(?<=^ {2}at ).*/gm)).toEqual(["i65", "i129", "i12", "i65"]);
  const stderr = `${proof.stdout}dagfold: error: refusing wrong rules: pop64, pop128, narrow, sign\n`;
  for (const command of combiningCommands)
    expect(sandbox.run(`dagfold ${command} a.ll --rules my.rules`)).toMatchObject({ status: 1, stdout: "", stderr });
});

test.each(combiningCommands)("%s says where a rule that passed is wrong for the module's types", (command) => {
  const sandbox = new Sandbox({ "a.ll": module, "my.rules": "few: (icmp ugt (ctpop (ctpop x)), 7) -> false" });
  expect(sandbox.run(`dagfold ${command} a.ll --rules my.rules --no-built-in-rules`)).toMatchObject({
    status: 0,
    stdout: sandbox.run(`dagfold ${command} a.ll --no-built-in-rules`).stdout,
    stderr: expect.stringMatching(/^my.rules:1:1: warning: `few` does not fire at i256, .*left side: +i1 true\n/s),
  });
});
