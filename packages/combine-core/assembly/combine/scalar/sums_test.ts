// Compares of sums, checked arithmetic, packed booleans, scaled indices and neighbouring addresses.
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectAllRefine, expectRefines } from "../../../../verify/testing/mod.ts";

const HEADER = 'target datalayout = "e-p:64:64"\ndeclare void @recent(ptr captures(none))\ndeclare void @use(...)\n';

function define(type, body, { name = "f", parameters = "i8 %x, i8 %y, i8 noundef %n, i1 %c, i1 %d, ptr %p" } = {}) {
  return `define ${type} @${name}(${parameters}) {\n${body.replaceAll("; ", "\n")}\nret ${type} %r\n}\n`;
}

function combine(type, body) {
  const { output, hits } = expectRefines(HEADER + define(type, body), { builtInRules: false, runs: 100 });
  return { hits, result: output.slice(output.indexOf("define")) };
}

const guard = (test) => `%t = icmp ${test}; br i1 %t, label %in, label %out; out:; unreachable; in:`;
const checked = (op, right) => `%o = call { i8, i1 } @llvm.${op}.with.overflow.i8(i8 %x, i8 ${right})`;
const ROWS = "%rows = lshr i8 %y, 2";
const ELEMENT = "%i = sext i8 %x to i64; %e = getelementptr i32, ptr %p, i64 %i; call void (...) @use(ptr %e)";

test.each([
  ["compare-sums", "i1", "%a = add nuw i8 %x, 7; %b = add nuw i8 %a, %y; %r = icmp ult i8 %b, 8", "or i8 %x, %y"],
  ["compare-sums", "i1", "%a = add nsw i8 %x, -40; %r = icmp samesign ugt i8 %a, 11", "icmp sge i8 %x, 52"],
  ["compare-sums", "i1", "%a = add nsw i8 %x, 4; %b = add nsw i8 %y, 5; %r = icmp slt i8 %a, %b", "icmp sle i8 %x, %y"],
  ["compare-sums", "i1", "%a = add i8 %x, %n; %s = add i8 %a, %y; %r = icmp eq i8 %s, %a", "%y, 0"],
  ["known-compare", "i1", "%q = udiv i8 %x, 5; %m = mul i8 %q, 5; %r = icmp ugt i8 %m, %x", "ret i1 false"],
  [
    "known-compare",
    "i1",
    `${ROWS}; ${guard("ult i8 %x, %rows")}; %a = shl i8 %x, 2; %r = icmp ult i8 %a, %y`,
    "i1 true",
  ],
  ["known-compare", "i1", `${guard("slt i8 %x, 10")}; %m = and i8 %x, -5; %r = icmp eq i8 %m, 40`, "ret i1 false"],
  ["decided-arm", "i8", "%m = and i8 %n, 3; %t = icmp ult i8 %n, 4; %r = select i1 %t, i8 %m, i8 %y", "i8 %n, i8 %y"],
  [
    "equal-arms",
    "i8",
    "%s = lshr exact i8 %x, 5; %t = icmp ugt i8 %x, 31; %r = select i1 %t, i8 %s, i8 0",
    "lshr i8 %x",
  ],
  [
    "piecewise",
    "i1",
    "%m = call i8 @llvm.umin.i8(i8 %x, i8 20); %s = sub nsw i8 %x, %m; %r = icmp slt i8 %s, 4",
    "icmp slt i8 %x, 24",
  ],
  [
    "two-booleans",
    "i1",
    "%h = select i1 %c, i8 16, i8 0; %l = zext i1 %d to i8; %o = or i8 %h, %l; %r = icmp eq i8 %o, 17",
    "and i1 %c, %d",
  ],
  [
    "decided-arm",
    "i1",
    `${checked("umul", "%y")}; %v = extractvalue { i8, i1 } %o, 1; %t = icmp eq i8 %x, 0; %r = select i1 %t, i1 %v, i1 %c`,
    "i1 false",
  ],
  ["lone-member", "i8", `${checked("smul", "%y")}; %r = extractvalue { i8, i1 } %o, 0`, "mul i8 %x, %y"],
  ["lone-member", "i1", `${checked("umul", "10")}; %r = extractvalue { i8, i1 } %o, 1`, "icmp ugt i8 %x, 25"],
  ["checked-operands", "{ i8, i1 }", checked("ssub", "%x").replace("%o", "%r"), "{ i8 0, i1 false }"],
  [
    "gep-neighbour",
    "ptr",
    `${ELEMENT}; %a = add nsw i8 %x, 2; %j = sext i8 %a to i64; %r = getelementptr i32, ptr %p, i64 %j`,
    "getelementptr i32, ptr %e, i64 2",
  ],
])("%s: %s %s", (name, type, body, expected) => {
  const { hits, result } = combine(type, body);
  expect([...hits.keys()]).toContain(name);
  expect(result).toContain(expected);
});

test.each([
  ["a sum that may wrap", "i1", "%a = add i8 %x, 4; %b = add nsw i8 %y, 5; %r = icmp slt i8 %a, %b"],
  [
    "a guard that is not strict",
    "i1",
    `${ROWS}; ${guard("ule i8 %x, %rows")}; %a = shl i8 %x, 2; %r = icmp ult i8 %a, %y`,
  ],
  ["a mask on what may be undef", "i8", "%m = and i8 %x, 3; %t = icmp ult i8 %x, 4; %r = select i1 %t, i8 %m, i8 %y"],
  [
    "an index that may wrap",
    "ptr",
    `${ELEMENT}; %a = add i8 %x, 2; %j = sext i8 %a to i64; %r = getelementptr i32, ptr %p, i64 %j`,
  ],
])("%s stays", (_, type, body) => {
  const count = (text) => text.split(" = ").length;
  expect(count(combine(type, body).result)).toBe(count(body));
});

const oneOf = (...choices) => fc.constantFrom(...choices);
const predicate = oneOf("eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge");
const wrap = oneOf("nsw", "nuw", "nsw nuw", "nsw", "nuw", "");
const width = oneOf(3, 4, 4, 8, 64);
const number = fc.oneof(
  fc.integer({ min: -4, max: 9 }),
  fc.integer({ min: 0, max: 3 }),
  fc.bigInt(-(2n ** 63n), 2n ** 63n),
);

/** Writes bodies on `%x`, `%y` and `%n` of one width. */
function bodies(parts, write) {
  return fc.record({ bits: width, ...parts }).map((choice) => {
    const type = `i${choice.bits}`;
    const fit = (value) => BigInt.asIntN(choice.bits, BigInt(value));
    const parameters = `${type} %x, ${type} %y, ${type} noundef %n, i1 %c, i1 %d, ptr %p`;
    return { parameters, ...write({ ...choice, type, fit }) };
  });
}

const step = fc.tuple(oneOf("add", "add", "sub", "mul", "shl"), wrap, fc.oneof(number, number, oneOf("%x", "%y")));

const sums = bodies(
  {
    left: fc.array(step, { minLength: 1, maxLength: 2 }),
    right: fc.array(step, { maxLength: 2 }),
    predicate,
    number,
    start: oneOf("%x", "%y", "%y", ""),
    samesign: oneOf("", "", "samesign"),
  },
  ({ left, right, start, predicate, number, samesign, type, fit }) => {
    const lines = [];
    const chain = (first, steps) =>
      steps.reduce((value, [op, flags, other]) => {
        const name = `%v${lines.length}`;
        lines.push(`${name} = ${op} ${flags} ${type} ${value}, ${typeof other === "string" ? other : fit(other)}`);
        return name;
      }, first);
    const sides = [chain("%x", left), start ? chain(start, right) : fit(number)];
    return { result: "i1", lines: [...lines, `%r = icmp ${samesign} ${predicate} ${type} ${sides.join(", ")}`] };
  },
);

const overflows = bodies(
  {
    op: oneOf("uadd", "sadd", "usub", "ssub", "umul", "smul"),
    flags: wrap,
    number,
    inner: number,
    isNested: fc.boolean(),
  },
  ({ op, flags, number, inner, isNested, type, fit }) => ({
    result: "i1",
    lines: [
      `%a = add ${flags} ${type} %x, ${isNested ? fit(inner) : 0}`,
      `%o = call { ${type}, i1 } @llvm.${op}.with.overflow.${type}(${type} %a, ${type} ${fit(number)})`,
      `%r = extractvalue { ${type}, i1 } %o, 1`,
    ],
  }),
);

const booleans = bodies(
  {
    numbers: fc.array(number, { minLength: 3, maxLength: 3 }),
    extension: oneOf("zext", "sext"),
    predicate,
    op: oneOf("add", "add nsw", "sub", "or", "and", "xor", "mul", "shl"),
    last: oneOf("icmp", "and", "lshr"),
  },
  ({ numbers, extension, predicate, op, last, type, fit }) => ({
    result: last === "icmp" ? "i1" : type,
    lines: [
      `%a = select i1 %c, ${type} ${fit(numbers[0])}, ${type} ${fit(numbers[1])}`,
      `%b = ${extension} i1 %d to ${type}`,
      `%s = ${op} ${type} %a, %b`,
      `%r = ${last} ${last === "icmp" ? predicate : ""} ${type} %s, ${fit(numbers[2])}`,
    ],
  }),
);

const scale = fc.integer({ min: 1, max: 3 });

const indices = bodies(
  {
    down: oneOf("udiv", "lshr"),
    up: oneOf("mul", "shl"),
    scales: fc.tuple(scale, scale),
    offset: fc.nat(5),
    predicate,
    first: oneOf("ult", "ult", "ule", "slt"),
    index: oneOf("%x", "%x", "%q"),
  },
  ({ down, up, scales, offset, predicate, first, index, type, fit }) => ({
    result: "i1",
    lines: [
      `%q = ${down} ${type} %y, ${scales[0]}`,
      `%t = icmp ${first} ${type} %x, %q; br i1 %t, label %in, label %out; out:; ret i1 false; in:`,
      `%m = ${up} ${type} ${index}, ${scales[1]}`,
      `%a = add ${type} %m, ${fit(offset)}`,
      `%r = icmp ${predicate} ${type} %a, %y`,
    ],
  }),
);

const guarded = bodies(
  {
    predicates: fc.tuple(predicate, predicate),
    numbers: fc.tuple(number, number, number),
    isBranch: fc.boolean(),
    op: oneOf("and", "and", "or", "xor", "add", "lshr", "ashr", "shl nuw"),
    value: oneOf("%x", "%n"),
  },
  ({ predicates, numbers, isBranch, op, value, type, fit }) => ({
    result: isBranch ? "i1" : type,
    lines: [
      `%t = icmp ${predicates[0]} ${type} ${value}, ${fit(numbers[0])}`,
      ...(isBranch ? ["br i1 %t, label %in, label %out; out:; ret i1 false; in:"] : []),
      `%a = ${op} ${type} ${value}, ${fit(numbers[1])}`,
      isBranch
        ? `%r = icmp ${predicates[1]} ${type} %a, ${fit(numbers[2])}`
        : `%r = select i1 %t, ${type} %a, ${type} ${fit(numbers[2])}`,
    ],
  }),
);

const addresses = bodies(
  {
    extension: oneOf("sext", "zext", "zext nneg"),
    op: oneOf("add nsw", "add nuw", "add nsw nuw", "or disjoint", "add"),
    flags: oneOf("", "inbounds", "inbounds nuw"),
    mask: oneOf(-1, 3),
    number,
  },
  ({ extension, op, flags, mask, number, bits }) => {
    const type = `i${Math.min(bits, 8)}`;
    const address = (index, name) =>
      `${name}.i = ${extension} ${type} ${index} to i64; ${name} = getelementptr ${flags} i16, ptr %p, i64 ${name}.i`;
    return {
      parameters: `${type} %x, ptr %p`,
      result: "ptr",
      lines: [
        `%m = and ${type} %x, ${mask}`,
        `${address("%m", "%e")}; call void (...) @use(ptr %e)`,
        `%a = ${op} ${type} %m, ${BigInt.asIntN(3, BigInt(number))}`,
        address("%a", "%r"),
      ],
    };
  },
);

test.each([
  ["sums", sums, ["compare-sums"]],
  ["overflows", overflows, ["lone-member", "checked-operands"]],
  ["booleans", booleans, ["two-booleans"]],
  ["scaled indices", indices, ["known-compare"]],
  ["guarded operators", guarded, ["known-compare", "decided-arm", "equal-arms"]],
  ["addresses", addresses, ["gep-neighbour"]],
])("random %s refine", (_, functions, combines) => {
  const modules = fc.noShrink(fc.array(functions, { minLength: 60, maxLength: 60 })).map((list) => {
    const texts = list.map(({ result, lines, parameters }, index) =>
      define(result, lines.join("; "), { name: `f${index}`, parameters }),
    );
    return HEADER + texts.join("");
  });
  const { hits, runs } = expectAllRefine(modules, { cases: 4, runs: 32, builtInRules: false });
  expect(combines.filter((name) => !hits.has(name))).toEqual([]);
  expect(runs.compared).toBeGreaterThan(500);
});
