// The simplifier and each way of deciding a query are checked against plain arithmetic, on random expressions.

import { expect, test } from "vitest";
import { add, mul, sdiv, srem, sub, udiv, urem } from "./arithmetic.ts";
import { ashr, countLeadingZeros, countOnes, extract, lshr, sext, shl, zext } from "./bits.ts";
import { enumerate } from "./enumerate.ts";
import { exhaust } from "./exhaust.ts";
import { writeIntegerScript } from "./integer_script.ts";
import { IntegerFormula } from "./integers.ts";
import { all, and, eq, ite, ne, not, or, slt, ult, xor } from "./logic.ts";
import { findsByRepair } from "./repair.ts";
import { Sampler } from "./sample.ts";
import { writeScript } from "./smtlib.ts";
import { solve } from "./solve.ts";
import { evaluate } from "./substitute.ts";
import { constant, variable } from "./term.ts";
import { askZ3, withSolver } from "./z3.ts";

function operations(width) {
  const signed = (value) => BigInt.asIntN(width, value);
  const half = Math.ceil(width / 2);
  const divisor = (b) => or(b, 1);
  return [
    [add, (a, b) => a + b],
    [sub, (a, b) => a - b],
    [mul, (a, b) => a * b],
    [udiv, (a, b) => (b ? a / b : -1n)],
    [urem, (a, b) => (b ? a % b : a)],
    [(a, b) => sdiv(a, divisor(b)), (a, b) => signed(a) / signed(b | 1n)],
    [(a, b) => srem(a, divisor(b)), (a, b) => signed(a) % signed(b | 1n)],
    [shl, (a, b) => a << b],
    [lshr, (a, b) => a >> b],
    [ashr, (a, b) => signed(a) >> b],
    [(a, b) => and(a, not(b)), (a, b) => a & ~b],
    [or, (a, b) => a | b],
    [xor, (a, b) => a ^ b],
    [(a, b) => ite(slt(a, b), a, b), (a, b) => (signed(a) < signed(b) ? a : b)],
    [(a, b) => sext(ult(a, b), width), (a, b) => -BigInt(a < b)],
    [(a, b) => zext(eq(a, b), width), (a, b) => BigInt(a === b)],
    [(a) => sext(zext(a, half), width), (a) => BigInt.asIntN(half, a)],
    [
      (a, b) => extract(add(sext(a, 2 * width), zext(b, 2 * width)), half, width),
      (a, b) => (signed(a) + b) >> BigInt(half),
    ],
    [countOnes, (a) => BigInt(a.toString(2).replaceAll("0", "").length)],
    [countLeadingZeros, (a) => BigInt(a ? width - a.toString(2).length : width)],
  ];
}

/** A term over two variables, and a function that computes it without terms. */
function randomExpression(sampler, width, depth) {
  if (depth === 0) {
    const [which, value] = [sampler.below(3), sampler.biased(width, [])];
    return which < 2
      ? [variable("xy"[which], width), (inputs) => inputs[which]]
      : [constant(width, value), () => value];
  }
  const choices = operations(width);
  const [build, compute] = choices[sampler.below(choices.length)];
  const [[a, left], [b, right]] = [0, 1].map(() => randomExpression(sampler, width, sampler.below(depth)));
  return [build(a, b), (inputs) => BigInt.asUintN(width, compute(left(inputs), right(inputs)))];
}

const methods = {
  "decision diagrams": [400, (formula) => exhaust({ formula }, 1e6)],
  loops: [400, (formula) => enumerate(formula, 1e6)],
  "all methods in turn": [400, (formula) => solve({ formula }, 1)],
  z3: [
    40,
    (formula) => {
      const script = writeScript({ formula });
      const reply = askZ3(script, 1e6);
      return reply.status === "satisfiable" ? { ...reply, model: script.readModel(reply.model) } : reply;
    },
  ],
};

test.each(Object.entries(methods))("%s find exactly the values that an expression takes", (_, [rounds, decide]) =>
  withSolver(() => {
    const sampler = new Sampler();
    const seen = new Set();
    for (let round = 0; round < rounds; round++) {
      const width = 1 + sampler.below(4);
      const [term, compute] = randomExpression(sampler, width, 4);
      const range = Array.from({ length: 2 ** width }, (_, value) => BigInt(value));
      const values = new Set(range.flatMap((x) => range.map((y) => compute([x, y]))));
      expect(decide(all([...values].map((value) => ne(term, value)))).status).toBe("unsatisfiable");
      const wanted = sampler.random(width);
      const { status, model } = decide(eq(term, wanted));
      seen.add(status);
      expect(status).toBe(values.has(wanted) ? "satisfiable" : "unsatisfiable");
      if (!model) continue;
      expect(compute(["x", "y"].map((name) => model.get(variable(name, width)) ?? 0n))).toBe(wanted);
      expect(evaluate(term, model)).toBe(wanted);
    }
    expect(seen.size).toBe(2);
  }),
);

test("integer arithmetic loses no value of an expression, and adds none where it claims to be exact", () =>
  withSolver(() => {
    const sampler = new Sampler();
    const seen = new Set();
    for (let round = 0; round < 60; round++) {
      const width = 1 + sampler.below(5);
      const [term, compute] = randomExpression(sampler, width, 4);
      const inputs = [sampler.biased(width, []), sampler.biased(width, [])];
      const given = inputs.map((value, index) => eq(variable("xy"[index], width), value));
      const ask = (formula) => {
        const integers = new IntegerFormula(all([...given, formula]));
        const { holds, isExact } = integers.ties();
        return [askZ3(writeIntegerScript(and(integers.root, holds), integers.algebra), 1e6).status, isExact];
      };
      expect(ask(eq(term, compute(inputs)))[0]).toBe("satisfiable");
      const [status, isExact] = ask(ne(term, compute(inputs)));
      if (isExact) expect(status).toBe("unsatisfiable");
      seen.add(isExact);
    }
    expect(seen.size).toBe(2);
  }));

test("local search finds most values that an expression takes, and no other", () => {
  const sampler = new Sampler();
  let found = 0;
  for (let round = 0; round < 400; round++) {
    const width = 1 + sampler.below(4);
    const [term, compute] = randomExpression(sampler, width, 4);
    const range = Array.from({ length: 2 ** width }, (_, value) => BigInt(value));
    const values = [...new Set(range.flatMap((x) => range.map((y) => compute([x, y]))))];
    expect(findsByRepair(all(values.map((value) => ne(term, value))), 30)).toBe(false);
    found += Number(findsByRepair(eq(term, values[sampler.below(values.length)]), 100));
  }
  expect(found).toBeGreaterThan(350);
});

test("a universal variable must not be able to escape", async () => {
  const [x, y] = [variable("x", 32), variable("y", 32)];
  const ask = (formula) => withSolver(() => solve({ formula, universal: [y] }, 1));
  expect((await ask(not(ult(x, y)))).model.get(x)).toBe(0xffffffffn);
  expect((await ask(ne(x, y))).status).toBe("unsatisfiable");
});
