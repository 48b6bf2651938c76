// Random functions that are rich in the patterns of each combine, run before and after the combiner.
import { Family, Op, opsIn, Predicate } from "@dagfold/ir";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  expectAllRefine,
  integerType,
  mergeModules,
  randomFunctions,
  splatOf,
} from "../../../../verify/testing/mod.ts";

const numbersFrom = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const predicates = [
  Predicate.Eq,
  ...numbersFrom(Predicate.Eq, Predicate.Ne),
  ...numbersFrom(Predicate.Sgt, Predicate.Sle),
];
const logic = opsIn(Family.Logic);
const shifts = opsIn(Family.Shift);
const extremes = opsIn(Family.MinMax);

/** Shorthands for writing expressions in one integer type. */
function writer(builder, type = builder.someType("integer")) {
  const { random } = builder;
  const boolean = integerType(1, type.lanes);
  const apply = (ops, ...operands) => {
    const op = random.pick(ops);
    return builder.instruction({ op, type: operands.at(-1).type, operands, flags: builder.oneIn(3) ? undefined : 0 });
  };
  const number = (value, { type: of } = { type }) => splatOf(of, BigInt.asUintN(of.lane.bits, BigInt(value)));
  const select = (...operands) => apply([Op.Select], ...operands);
  const compare = (left, right, predicate = random.pick(predicates)) =>
    builder.instruction({ op: Op.ICmp, type: boolean, operands: [left, right], predicate });
  const resize = (value, to) => {
    if (value.type.lane.bits === to.lane.bits) return value;
    const op = value.type.lane.bits > to.lane.bits ? Op.Trunc : random.pick([Op.ZExt, Op.SExt]);
    return builder.instruction({ op, type: to, operands: [value] });
  };
  const join = (a, b) => {
    if (builder.oneIn(2)) return apply(logic, a, b);
    return builder.oneIn(2) ? select(a, b, number(0, a)) : select(a, number(1, a), b);
  };
  const either = (...makers) => random.pick(makers)();
  const constant = () => (builder.oneIn(2) ? number(random.below(4) - 1) : builder.constant(type));
  const amount = () => number(random.below(type.lane.bits));
  const variable = () => builder.variable(type);
  return { type, boolean, apply, number, select, compare, resize, join, either, constant, amount, variable };
}

function oneVariable(builder) {
  const { type, apply, select, compare, resize, join, either, constant, number, variable } = writer(builder);
  const x = variable();
  const test = (depth) => compare(value(depth), builder.oneIn(5) ? x : constant());
  const value = (depth) =>
    depth === 0 || builder.oneIn(4)
      ? x
      : either(
          () =>
            apply(
              [Op.Add, Op.Add, ...logic, ...opsIn(Family.MinMax | Family.Saturating)],
              value(depth - 1),
              constant(),
            ),
          () => apply([Op.Sub], constant(), value(depth - 1)),
          () => apply([Op.Add, Op.Sub, Op.Xor, ...extremes], value(depth - 1), value(depth - 1)),
          () => apply([Op.LShr, Op.AShr], value(depth - 1), number(type.lane.bits - 1)),
          () => select(test(depth - 1), value(depth - 1), builder.oneIn(2) ? constant() : value(depth - 1)),
          () => select(test(0), constant(), value(depth - 1)),
          () => resize(test(depth - 1), type),
        );
  either(
    () => value(3),
    () => test(2),
    () => join(test(1), test(1)),
  );
}

function twoVariables(builder) {
  const { type, apply, select, compare, resize, join, either, constant, variable } = writer(builder);
  const pair = [variable(), builder.parameter(type, builder.oneIn(2) ? "noundef " : "")];
  const test = (depth) =>
    either(
      () => compare(...pair),
      () => compare(value(depth), value(0)),
      () => compare(builder.random.pick(pair), constant()),
      () => compare(apply([Op.Sub, Op.Xor], ...pair), constant()),
    );
  const value = (depth) =>
    depth === 0
      ? builder.random.pick([...pair, constant()])
      : either(
          () => apply([Op.Add, Op.Sub, ...logic, ...extremes, ...extremes], value(depth - 1), value(depth - 1)),
          () => apply(opsIn(Family.IntegerBinary), builder.random.pick(pair), value(0)),
          () => select(test(depth - 1), value(0), value(depth - 1)),
          () => select(compare(pair[0], value(0), Predicate.Eq), value(depth - 1), value(1)),
          () => resize(test(depth - 1), type),
        );
  either(
    () => value(2),
    () => test(2),
    () => join(test(1), test(1)),
    () => select(compare(pair[0], constant(), Predicate.Eq), test(0), test(0)),
  );
}

function logicTree(builder) {
  const { type, boolean, apply, select, join, number, either } = writer(builder);
  const isBoolean = builder.oneIn(2);
  const pool = [0, 1, 2].map(() => builder.parameter(isBoolean ? boolean : type, builder.oneIn(3) ? "noundef " : ""));
  const pick = () => builder.random.pick(pool);
  for (let count = 2 + builder.random.below(5); count > 0; count--) {
    const last = pool.at(-1);
    const binary = () => (isBoolean ? join(pick(), last) : apply(logic, pick(), last));
    const ternary = () => (isBoolean ? select(pick(), pick(), last) : apply(logic, pick(), pick()));
    pool.push(either(binary, binary, ternary, () => apply([Op.Xor], pick(), number(-1, last))));
  }
}

function joinedTests(builder) {
  const { boolean, apply, compare, join, constant, variable, resize } = writer(builder);
  const x = variable();
  const test = () => {
    if (builder.oneIn(8)) return builder.oneIn(2) ? builder.variable(boolean) : resize(x, boolean);
    return compare(builder.oneIn(2) ? x : apply([Op.Add, Op.And, Op.And], x, constant()), constant());
  };
  const pair = join(test(), test());
  if (builder.oneIn(2)) join(...(builder.oneIn(2) ? [pair, test()] : [test(), pair]));
}

function movedBits(builder) {
  const { type, apply, compare, select, join, resize, number, amount, variable, either } = writer(builder);
  const narrow = integerType(builder.random.pick(builder.palette.integers).bits, type.lanes);
  const [x, y] = [variable(), builder.parameter(type)];
  const bit = () => number(1n << BigInt(builder.random.below(type.lane.bits)));
  const equality = () => builder.random.pick([Predicate.Eq, Predicate.Ne]);
  const test = () =>
    compare(apply([Op.And], builder.oneIn(3) ? apply([Op.LShr, Op.Xor], x, y) : x, bit()), number(0), equality());
  const partsAgree = (start = amount()) =>
    compare(...[x, y].map((whole) => resize(apply([Op.LShr], whole, start), narrow)), equality());
  const arms = (base) => [
    base,
    apply([Op.Add, ...shifts, ...logic], base, builder.oneIn(4) ? builder.constant(type) : bit()),
  ];
  either(
    () => select(test(), ...arms(builder.random.pick([x, y, bit()]))),
    () => select(test(), ...arms(x).reverse()),
    () => resize(test(), narrow),
    () => join(partsAgree(), builder.oneIn(4) ? test() : partsAgree()),
  );
}

function clampedSum(builder) {
  const { type, apply, compare, resize, number } = writer(builder, integerType(builder.random.pick([9, 16, 32])));
  const [a, b] = [0, 1].map(() => resize(builder.parameter(integerType(builder.oneIn(5) ? 7 : 8)), type));
  if (builder.oneIn(4)) compare(apply([Op.And, Op.LShr], a, number(builder.random.pick([1, 127]))), b);
  const [least, most] = builder.random.pick([
    [-128, 127],
    [-128, 127],
    [0, 255],
    [0, 255],
    [-127, 127],
    [1, 255],
  ]);
  const limits = [
    (value) => apply([Op.SMax], value, number(least)),
    (value) => apply([Op.SMin, Op.SMin, Op.UMin], value, number(most)),
  ];
  (builder.oneIn(2) ? limits : limits.reverse()).reduce((value, limit) => limit(value), apply([Op.Add, Op.Sub], a, b));
}

function monotonicCompare(builder) {
  const { apply, compare, either, constant, amount, variable } = writer(builder);
  const source = either(
    () => apply(shifts, variable(), amount()),
    () => apply([Op.Mul, Op.UDiv, Op.SDiv], variable(), constant()),
    () => apply([...shifts, Op.UDiv, Op.SDiv], constant(), variable()),
  );
  compare(source, constant());
}

function maskedTree(builder) {
  const outer = writer(builder);
  const inner = writer(builder, integerType(builder.random.pick(builder.palette.integers).bits, outer.type.lanes));
  const { apply, select, either, constant, amount, resize } = inner;
  const value = (depth) =>
    depth === 0
      ? either(() => resize(outer.variable(), inner.type), inner.variable)
      : either(
          () =>
            apply(
              [...opsIn(Family.Arithmetic | Family.Division), ...logic, ...logic, ...extremes],
              value(depth - 1),
              constant(),
            ),
          () => apply([...opsIn(Family.IntegerBinary), ...extremes], value(depth - 1), value(depth - 1)),
          () => apply(shifts, value(depth - 1), amount()),
          () => apply([Op.FShl, Op.FShr], value(depth - 1), value(0), amount()),
          () => select(builder.variable(inner.boolean), value(depth - 1), value(0)),
        );
  resize(value(1 + builder.random.below(3)), outer.type);
}

/** Swaps neighbouring groups of bits, as in the usual code for a byte swap or a bit reversal. */
function swapLadder(builder) {
  const { type, apply, number, variable } = writer(builder);
  const { bits } = type.lane;
  let value = variable();
  for (let group = builder.random.pick([1, 8, bits / 2]); group < bits; group *= 2) {
    const mask = number(((1n << BigInt(bits)) - 1n) / ((1n << BigInt(group)) + 1n) - (builder.oneIn(9) ? 1n : 0n));
    const down = apply([Op.And], apply([Op.LShr], value, number(group)), mask);
    value = apply([Op.Or, Op.Add], down, apply([Op.Shl], apply([Op.And], value, mask), number(group)));
  }
}

function frozen(builder) {
  const type = builder.someType("integer");
  builder.emit(type, `freeze ${type.text} ${builder.oneIn(8) ? "undef" : builder.value(type, 8).text}`);
}

function floatTests(builder) {
  const type = builder.someType("float");
  const { boolean, join, select } = writer(builder, integerType(8, type.lanes));
  const convert = () =>
    builder.instruction({
      op: builder.random.pick([Op.SIToFP, Op.UIToFP]),
      type,
      operands: [builder.variable(integerType(builder.random.pick(builder.palette.integers).bits, type.lanes))],
    });
  const operands = [builder.oneIn(2) ? convert() : builder.variable(type), builder.value(type, 2)];
  const test = () =>
    builder.instruction({ op: Op.FCmp, type: boolean, operands, predicate: 1 + builder.random.below(14) });
  const arms = [builder.value(type), builder.variable(type)];
  if (builder.oneIn(2)) join(test(), test());
  else select(test(), select(test(), ...arms), builder.random.pick(arms));
}

function sharedChoices(builder) {
  const { type, apply, select, compare, resize, either, constant, variable } = writer(builder);
  const x = variable();
  const condition = compare(x, constant(), builder.random.pick([Predicate.Eq, Predicate.Ne, Predicate.Ult]));
  const arm = () =>
    either(constant, variable, () =>
      apply(
        [Op.Xor, Op.Sub],
        ...either(
          () => [x, x],
          () => [constant(), x],
        ),
      ),
    );
  const choice = () =>
    either(
      () => select(condition, arm(), arm()),
      () => resize(condition, type),
      () => x,
      constant,
    );
  const operators = opsIn(Family.IntegerBinary | Family.MinMax);
  either(
    () => apply(operators, choice(), choice()),
    () => compare(choice(), choice()),
    () => select(compare(x, arm(), Predicate.Eq), apply(operators, x, arm()), arm()),
  );
}

function testsApart(builder) {
  const { select, compare, join, either, constant, variable } = writer(builder);
  const [x, y, shared] = [variable(), either(variable, variable, constant), variable()];
  const test = () =>
    either(
      () => compare(x, y),
      () => compare(y, x),
    );
  const other = () => compare(variable(), variable());
  either(
    () => join(join(test(), other()), test()),
    () => join(test(), join(other(), test())),
    () => select(test(), shared, select(test(), shared, variable())),
    () => select(test(), select(test(), variable(), shared), shared),
  );
}

const narrow = [2, 3, 4, 4, 5, 8, 64];

test.each([
  [oneVariable, { widths: narrow }, ["piecewise", "compare-arms", "known-compare", "compare-one-value"]],
  [twoVariables, { widths: narrow }, ["by-ordering", "equal-arms", "decided-arm", "ordered-operands"]],
  [logicTree, { widths: [2, 3] }, ["truth-table"]],
  [joinedTests, { widths: narrow }, ["merge-tests"]],
  [sharedChoices, { widths: narrow }, ["select-fold", "decided-arm"]],
  [testsApart, { widths: narrow }, ["merge-tests"]],
  [movedBits, { widths: narrow }, ["move-bit", "merge-tests", "equal-arms"]],
  [clampedSum, { size: 1 }, ["narrow-saturation"]],
  [monotonicCompare, { widths: narrow }, ["compare-source"]],
  [maskedTree, { widths: [3, 4, 8, 8, 16, 32, 64, 128] }, ["demanded-bits", "narrow-expression", "widen-expression"]],
  [swapLadder, { widths: [8, 16, 32, 64] }, ["bit-permutation", "make-disjoint", "infer-flags"]],
  [frozen, { widths: [1, 2, 3], features: ["integer"], size: 6 }, ["push-freeze", "freeze-constant"]],
  [floatTests, { features: ["float"], size: 4 }, ["known-compare", "compare-source", "by-ordering"]],
  [
    joinedTests,
    { widths: narrow, features: ["integer", "control"], size: 8 },
    ["guarded-operand", "known-value", "true-assume", "make-unsigned", "compare-unsigned"],
  ],
])("%o refines", (statement, { features = [], ...options }, combines) => {
  const functionsWith = (extra) =>
    randomFunctions({
      size: 2,
      ...options,
      features: [...features, ...extra],
      laneCounts: [2],
      statements: [[60, statement]],
    });
  const functions = fc.oneof(
    { arbitrary: functionsWith([]), weight: 4 },
    { arbitrary: functionsWith(["vector"]), weight: 1 },
  );
  const modules = fc.noShrink(fc.array(functions, { minLength: 30, maxLength: 30 })).map(mergeModules);
  const { hits, runs } = expectAllRefine(modules, { cases: 5, runs: 16, builtInRules: false });
  expect(combines.filter((name) => !hits.has(name))).toEqual([]);
  expect(runs.compared).toBeGreaterThan(500);
});
