import binaryen from "binaryen";
import fc from "fast-check";
import { expect, test } from "vitest";
import { threadBranches } from "./thread_branches.ts";

// Each `ask` is logged, so a part that runs too often, too seldom or out of order shows.
const { value } = fc.letrec((tie) => {
  const form = (count, write) =>
    fc.tuple(...Array.from({ length: count }, () => tie("value"))).map((parts) => write(...parts));
  const constant = fc.constantFrom(0, 1, 2).map((number) => `(i32.const ${number})`);
  const exits = (a, b, c, exit) => `(block $b (result i32) (if ${a} (then (br $b ${b}))) ${exit} ${c})`;
  return {
    value: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(
        constant,
        fc.nat(3).map((bit) => `(call $ask (i32.const ${bit}))`),
      ),
      form(1, (a) => `(i32.eqz ${a})`),
      form(2, (a, b) => `(i32.add ${a} ${b})`),
      form(3, (a, b, c) => `(if (result i32) ${a} (then ${b}) (else (drop (call $ask (i32.const 4))) ${c}))`),
      form(3, (a, b, c) => `(block (result i32) (block $s (br_if $s ${a}) (drop ${b})) ${c})`),
      fc
        .tuple(tie("value"), tie("value"), tie("value"), fc.oneof(constant, tie("value")), tie("value"))
        .map(([a, b, c, kept, test]) => exits(a, b, c, `(drop (br_if $b ${kept} ${test}))`)),
      form(2, (a, b) => `(if (result i32) ${a} (then (return (i32.const 7))) (else ${b}))`),
    ),
  };
});

function compile(text) {
  const module = binaryen.parseText(text);
  const compiled = { text: module.emitText(), binary: module.emitBinary() };
  module.dispose();
  return compiled;
}

function behaviour({ binary }) {
  const log = [];
  let bits = 0;
  const ask = (bit) => {
    log.push(bit);
    return bits & (1 << bit);
  };
  const { run } = new WebAssembly.Instance(new WebAssembly.Module(binary), { host: { ask } }).exports;
  for (; bits < 16; bits++) log.push(`= ${run()}`);
  return log;
}

const moduleWith = (condition) => `(module (import "host" "ask" (func $ask (param i32) (result i32)))
  (func (export "run") (result i32) (if (result i32) ${condition} (then (i32.const 10)) (else (i32.const 20)))))`;

test("a threaded condition asks the same questions and has the same result", () => {
  const keepsBehaviour = fc.property(value, (condition) => {
    const plain = compile(moduleWith(condition));
    expect(behaviour(compile(threadBranches(plain.text)))).toEqual(behaviour(plain));
  });
  fc.assert(keepsBehaviour, { seed: 1, numRuns: 400 });
});

test("a conjunction computes no truth value", () => {
  const both = "(if (result i32) (call $ask (i32.const 0)) (then (call $ask (i32.const 1))) (else (i32.const 0)))";
  expect(threadBranches(compile(moduleWith(both)).text)).not.toContain("(if");
});
