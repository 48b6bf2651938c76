// The normal form is checked against plain arithmetic on every input, with its bounds. FORMS=200000 checks more.
import { expect, test } from "vitest";
import { add, mul, sub, udiv, urem } from "./arithmetic.ts";
import { ashr, concat, extract, lshr, sext, shl, zext } from "./bits.ts";
import { IntegerFormula } from "./integers.ts";
import { floorDivide } from "./linear.ts";
import { and, eq, ite, ne, not, or, slt, ult, xor } from "./logic.ts";
import { Sampler } from "./sample.ts";
import { evaluate, substitute } from "./substitute.ts";
import { constant, FALSE, forgetTerms, TRUE, truth, variable } from "./term.ts";

const WIDTH = 3;

function randomTerm(sampler, width, depth) {
  const number = () => constant(width, sampler.biased(width, []));
  const resize = (term) => (sampler.below(2) ? zext : sext)(term, width);
  if (depth === 0) return sampler.below(5) ? resize(variable("xy"[sampler.below(2)], WIDTH)) : number();
  const next = (bits = width) => randomTerm(sampler, bits, sampler.below(depth));
  const amount = sampler.below(width);
  const [a, b] = [randomTerm(sampler, width, depth - 1), sampler.below(2) ? next() : number()];
  const less = sampler.below(2) ? slt : ult;
  const kinds = [
    ...[add, add, sub, mul, and, or, xor].map((build) => () => build(a, b)),
    ...[shl, lshr, ashr].map((shift) => () => shift(a, amount)),
    ...[udiv, urem, mul].map((build) => () => build(a, number())),
    () => ite(less(a, b), a, b),
    () => ite(less(b, a), a, b),
    () => ite(less(a, b), sub(b, a), sub(a, b)),
    () => ite(less(a, b), next(), next()),
    () => and(resize(eq(a, b)), next()),
    () => resize(next(2 + sampler.below(9))),
    () => extract(concat([a, b]), amount, width),
    () => or(shl(a, amount), lshr(b, width - amount)),
  ];
  return kinds[sampler.below(kinds.length)]();
}

/** Runs the normal form on one input, and checks each bound on the way. */
function holdsAt({ algebra, root }, inputs) {
  const [atoms, sums] = [algebra.atoms, algebra.sums].map((map) => [...map.entries()]);
  const [numbers, truths] = [new Map(), new Map()];
  const ofSum = ({ parts, offset }) =>
    parts.reduce((total, [atom, factor]) => total + factor * numbers.get(atom), offset);
  const ofTruth = (logic) =>
    substitute(logic, (old, rebuilt) => {
      const test = algebra.tests.get(old);
      if (test && !truths.has(old))
        truths.set(old, test.relation === "<" ? ofSum(test.of) < 0n : ofSum(test.of) === 0n);
      return test ? truth(truths.get(old)) : rebuilt;
    });
  for (const [key, atom] of atoms) {
    const { quotient, choice, factors } = atom;
    const [kind, ids = ""] = key.split(" ");
    const operands = () => ids.split(",").map((id) => ofSum(sums[id][1]));
    if (quotient) numbers.set(atom, floorDivide(ofSum(quotient.of), quotient.by));
    else if (choice) numbers.set(atom, ofSum(ofTruth(choice.when) === TRUE ? choice.yes : choice.no));
    else if (factors)
      numbers.set(
        atom,
        factors.reduce((product, each) => product * numbers.get(each), 1n),
      );
    else if (kind === "and")
      numbers.set(
        atom,
        operands().reduce((a, b) => a & b),
      );
    else if (kind === "xor")
      numbers.set(
        atom,
        operands().reduce((a, b) => a ^ b),
      );
    else if (inputs.has(key)) numbers.set(atom, inputs.get(key));
    else return undefined;
  }
  const outside = sums.find(([, sum]) => ofSum(sum) < sum.least || ofSum(sum) > sum.most);
  if (outside) throw new Error(`${outside[0]} is out of its bounds`);
  return ofTruth(root);
}

test("the normal form has the value of its formula, within its bounds", { timeout: 600_000 }, () => {
  const sampler = new Sampler();
  const rounds = Number(process.env.FORMS ?? 1000);
  let checked = 0;
  for (let round = 0; round < rounds; round++) {
    forgetTerms();
    const width = 2 + sampler.below(9);
    const [a, b] = [4, 2].map((depth) => randomTerm(sampler, width, depth));
    const formula = [eq, ult, slt][round % 3](a, b);
    const integers = new IntegerFormula(formula);
    for (let input = 0; input < 12; input++) {
      const model = new Map(["x", "y"].map((name) => [variable(name, WIDTH), sampler.random(WIDTH)]));
      const found = holdsAt(integers, new Map([...model].map(([{ id }, value]) => [`${id}`, value])));
      if (found !== TRUE && found !== FALSE) break;
      expect(found.value, `round ${round}`).toBe(evaluate(formula, model));
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(10 * rounds);
});

test("a computation is the same at any width at which it does not overflow", () => {
  const [x, y] = ["x", "y"].map((name) => variable(name, 8));
  const at = (width, clamp) => {
    const weighted = add(sub(mul(zext(x, width), 74), mul(zext(y, width), 38)), 32);
    return zext(clamp(ashr(weighted, 6)), 8);
  };
  const least = (a, b) => ite(slt(a, b), a, b);
  const wide = at(32, (value) => least(ite(slt(value, 0), constant(32, 0), value), constant(32, 255)));
  const narrow = at(16, (value) => least(constant(16, 255), ite(not(slt(value, 1)), value, 0)));
  expect(new IntegerFormula(ne(wide, narrow)).root).toBe(FALSE);
});
