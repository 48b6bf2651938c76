import { fileURLToPath } from "node:url";
import { allowedFlags, Family, Flag, Op, opName, opsIn, Predicate } from "@dagfold/ir";
import { beforeAll, describe, expect, test } from "vitest";
import { compileAssembly } from "../../../../../../scripts/compile_assembly.ts";
import { Choices, Random } from "../../../../../verify/interpreter/choices.ts";
import { interestingBits } from "../../../../../verify/interpreter/edge_values.ts";
import { integerLane } from "../../../../../verify/interpreter/integer_lanes.ts";
import { integerShape } from "../../../../../verify/interpreter/shape.ts";
import { Stop } from "../../../../../verify/interpreter/values.ts";

let core: Record<string, CallableFunction>;

beforeAll(async () => {
  const abort = () => expect.unreachable("the harness aborted");
  const folder = fileURLToPath(new URL("../../../..", import.meta.url));
  const binary = await compileAssembly("assembly/analysis/facts/transfer/harness.ts", { folder });
  core = (await WebAssembly.instantiate(binary, { env: { abort } })).instance.exports;
});

const numbersFrom = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const valuesOf = (bits) => Array.from({ length: 2 ** bits }, (_, value) => BigInt(value));
const flagSets = (op) => numbersFrom(0, 63).filter((flags) => (flags & ~allowedFlags(op)) === 0);
const predicates = [...numbersFrom(Predicate.Eq, Predicate.Ne), ...numbersFrom(Predicate.Sgt, Predicate.Sle)];

/** A set of values with its facts. */
function describeSet(values, bits) {
  const facts = values.map((value) => core.exactly(value, bits)).reduce((all, one) => core.joined(all, one));
  core.keepScratch();
  return { values, facts };
}

/** Every set of values that some facts describe exactly. */
function allSets(bits) {
  const values = valuesOf(bits);
  const subsets = numbersFrom(1, 2 ** values.length - 1).map((mask) =>
    values.filter((_, index) => (mask >> index) & 1),
  );
  return subsets
    .map((subset) => describeSet(subset, bits))
    .filter((set) => values.filter((value) => core.admits(set.facts, value)).length === set.values.length);
}

function someSets(bits, count) {
  const random = new Random(bits);
  return Array.from({ length: count }, () => {
    const values = [];
    for (let size = 1 + random.below(4); size > 0; size--) {
      const isSmall = random.below(4) === 0;
      values.push(isSmall ? BigInt(random.below(bits)) : interestingBits(integerShape(bits), random, values));
    }
    return describeSet(values, bits);
  });
}

/** The interpreter's operation, which gives undefined for poison and undefined behaviour. */
function reference(op, bits, { flags = 0, predicate = 0, resultBits = bits } = {}) {
  const lane = integerLane({ op, flags, predicate, bits, resultBits });
  const choices = new Choices();
  const known = new Map();
  const compute = (operands) => {
    try {
      const result = lane(operands, choices);
      return result === "poison" ? undefined : result;
    } catch (stop) {
      if (!(stop instanceof Stop)) throw stop;
    }
  };
  if (bits > 3) return (...operands) => compute(operands);
  return (...operands) => {
    const key = operands.reduce((sum, operand) => sum * 8 + Number(operand), 0);
    if (!known.has(key)) known.set(key, compute(operands));
    return known.get(key);
  };
}

function resultsOf(operation, a, b) {
  const results = new Set();
  for (const x of a.values) for (const y of b.values) results.add(operation(x, y));
  return results;
}

function expectAdmitted(facts, results, what) {
  for (const result of results) {
    if (result !== undefined && !core.admits(facts, result)) expect.unreachable(`${what()} can be ${result}`);
  }
}

function forEachPair(sets, check) {
  for (const a of sets) {
    for (const b of sets) {
      check(a, b, () => `{${a.values}} and {${b.values}}`);
      core.resetScratch();
    }
  }
}

describe.each([
  [1, () => allSets(1)],
  [3, () => allSets(3)],
  [16, () => someSets(16, 30)],
  [64, () => someSets(64, 45)],
])("at i%i", (bits, makeSets) => {
  let sets: { values: bigint[]; facts: number }[];
  beforeAll(() => {
    sets = makeSets();
  });

  test("binary operations admit every result", () => {
    for (const op of [
      ...opsIn(Family.IntegerBinary),
      ...opsIn(Family.MinMax | Family.Saturating | Family.SaturatingShift),
    ]) {
      for (const flags of flagSets(op)) {
        const operation = reference(op, bits, { flags });
        forEachPair(sets, (a, b, operands) => {
          const what = () => `${opName(op)} with flags ${flags} of ${operands()}`;
          expectAdmitted(core.binary(op, a.facts, b.facts, flags), resultsOf(operation, a, b), what);
        });
      }
    }
  });

  test("constants give a constant", () => {
    const constants = sets.filter(({ values }) => values.length === 1);
    for (const op of [
      Op.Add,
      Op.Sub,
      Op.Mul,
      Op.UDiv,
      ...opsIn(Family.Shift | Family.Logic),
      ...opsIn(Family.MinMax | Family.Saturating),
    ]) {
      forEachPair(constants, (a, b) => expect(core.isConstant(core.binary(op, a.facts, b.facts, 0))).toBe(1));
    }
  });

  test("casts, counts and reversals admit every result", () => {
    const cases = [
      ...[1, 2, 8, 33].filter((width) => width < bits).map((width) => [Op.Trunc, width]),
      ...[4, 17, 64].filter((width) => width > bits).flatMap((width) => [Op.ZExt, Op.SExt].map((op) => [op, width])),
      ...[Op.Abs, ...opsIn(Family.BitCount), Op.BSwap, Op.BitReverse].map((op) => [op, bits]),
    ].filter(([op]) => op !== Op.BSwap || bits % 16 === 0);
    for (const [op, resultBits] of cases) {
      for (const flags of flagSets(op)) {
        const operation = reference(op, bits, { flags, resultBits });
        for (const { values, facts } of sets) {
          for (const edge of [0, 1]) {
            const results = values.map((value) => operation(value, BigInt(edge)));
            expectAdmitted(core.unary(op, facts, resultBits, flags, edge), results, () => `${opName(op)} of ${values}`);
          }
        }
      }
    }
  });

  test("funnel shifts admit every result", () => {
    for (const op of [Op.FShl, Op.FShr]) {
      const operation = reference(op, bits);
      for (const amount of [0n, 1n, 2n, 7n].map((value) => BigInt.asUintN(bits, value))) {
        forEachPair(sets, (a, b, operands) => {
          const facts = core.ofFunnelShift(op, a.facts, b.facts, core.exactly(amount, bits));
          const results = resultsOf((x, y) => operation(x, y, amount), a, b);
          expectAdmitted(facts, results, () => `${opName(op)} by ${amount} of ${operands()}`);
        });
      }
    }
  });

  test("a wrap flag that is said to hold always, or never, does", () => {
    for (const op of [Op.Add, Op.Sub, Op.Mul, Op.Shl]) {
      const plain = reference(op, bits);
      for (const flags of [Flag.NoUnsignedWrap, Flag.NoSignedWrap]) {
        const flagged = reference(op, bits, { flags });
        forEachPair(sets, (a, b, operands) => {
          const outcomes = resultsOf((x, y) => flagged(x, y) === plain(x, y), a, b);
          const isWrong =
            (core.safeWrapFlags(op, a.facts, b.facts) & flags && outcomes.has(false)) ||
            (op !== Op.Shl && core.brokenWrapFlags(op, a.facts, b.facts) & flags && outcomes.has(true));
          if (isWrong) expect.unreachable(`flag ${flags} of ${opName(op)} of ${operands()}`);
        });
      }
    }
  });

  test("a compare that can hold is possible, and admits the values for which it does", () => {
    for (const predicate of predicates) {
      const compare = reference(Op.ICmp, bits, { predicate, resultBits: 1 });
      forEachPair(sets, (a, b, operands) => {
        const passing = a.values.filter((x) => b.values.some((y) => compare(x, y) === 1n));
        const what = () => `predicate ${predicate} of ${operands()}`;
        expectAdmitted(core.constrained(a.facts, predicate, b.facts), passing, what);
        const isPossible = core.possibleOrderings(a.facts, b.facts) & core.orderingsOf(predicate);
        if (passing.length > 0 && !isPossible) expect.unreachable(what());
      });
    }
  });
});
