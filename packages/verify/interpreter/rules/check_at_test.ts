import { optimize } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { checkRuleAt } from "./check_at.ts";

function run(rule, functions, check = checkRuleAt) {
  const source = functions
    .map(
      ([type, body], index) =>
        `define ${type} @f${index}(${type} %x, i1 %c) {\n  ${body.replaceAll("T", type)}\n  ret ${type} %r\n}\n`,
    )
    .join("");
  const rules = [{ name: "my.rules", text: `r: ${rule}` }];
  const fired = [];
  const onRewrite = ({ name, functionName }) => name === "r" && fired.push(functions[functionName.slice(1)][0]);
  const { warnings } = optimize(source, { rules, builtInRules: false, checkRuleAt: check, onRewrite });
  return { fired, warnings, headlines: warnings.map((warning) => warning.split("\n")[0].replace(/.*fire /, "")) };
}

const at = (types, body) => types.map((type) => [type, body]);

test("a rule fires at the types where it passes, and is reported once for each where it fails", () => {
  expect(
    run("(neg (lshr x, 63)) -> (ashr x, 63)", at(["i65", "i64", "i65"], "%s = lshr T %x, 63\n  %r = sub T 0, %s")),
  ).toMatchObject({
    fired: ["i64"],
    warnings: [
      expect.stringMatching(
        /^my.rules:1:1: warning: `r` does not fire at i65, where it is refuted\n.*x = i65 -1 .*left side: +i65 -3 .*right side: i65 -1 /s,
      ),
    ],
  });
});

test("a count of bits is tested at i256", () => {
  const body = "%p = call T @llvm.ctpop.T(T %x)\n  %b = icmp ugt T %p, 200\n  %r = zext i1 %b to T";
  expect(run("(icmp ugt (ctpop x), C) -> false if C >=u 128", at(["i256", "i128"], body))).toMatchObject({
    fired: ["i128"],
    headlines: ["at i256, where it is refuted"],
  });
});

test("each type variable and each variant counts", () => {
  const through = (narrow, cast) => [
    "i32",
    `%n = trunc T %x to ${narrow}\n  %w = ${cast} ${narrow} %n to T\n  %r = and T %w, 255`,
  ];
  const functions = [through("i8", "zext"), through("i9", "zext"), through("i8", "sext")];
  expect(run("(and w@(E x), 255) -> w for E in zext sext", functions).headlines).toEqual([
    "at i9,i32 with E=zext, where it is refuted",
    "at i8,i32 with E=sext, where it is refuted",
  ]);
});

test("float types are told apart, and a vector counts as its lane", () => {
  const body =
    "%i = fptosi T %x to i12\n  %f = sitofp i12 %i to T\n  %b = fptosi T %f to i12\n  %r = uitofp i12 %b to T";
  expect(run("(fptosi (sitofp x)) -> x", at(["half", "bfloat", "float"], body))).toMatchObject({
    fired: ["half", "float"],
    headlines: ["at i12,bfloat, where it is refuted"],
  });
  expect(run("(and x, 255) -> x", [["<2 x i9>", "%r = and T %x, splat (i9 255)"]])).toMatchObject({
    fired: [],
    headlines: ["at i9, where it is refuted"],
  });
});

test.each([
  [
    "(fadd x, x) -> (fmul x, 2.0)",
    "x86_fp80",
    "%r = fadd T %x, %x",
    "at x86_fp80, as no rule can be tested at that type",
  ],
  ["(xor x, x) -> 0", "i5000", "%r = xor T %x, %x", "at i5000, as no rule is tested beyond 4096 bits"],
])("%s does not fire at %s, where it cannot be tested", (rule, type, body, headline) => {
  expect(run(rule, [[type, body]])).toMatchObject({ fired: [], headlines: [headline] });
});

test("a rule that only passes a value on fires at every type", () => {
  const types = ["ptr", "fp128", "{ i8, float }"];
  const functions = at(types, "%r = select i1 %c, T %x, T %x");
  expect(run("(select c, x, x) -> x", functions)).toMatchObject({ fired: types, warnings: [] });
});

test("the core asks once for each binding", () => {
  const asked = [];
  const check = (_, { types }) => void asked.push(types[0].bits);
  const types = ["i8", "i300", "i8", "<4 x i8>", "i300"];
  expect(run("(xor x, x) -> 0", at(types, "%r = xor T %x, %x"), check).fired).toEqual(types);
  expect(asked).toEqual([8, 300]);
});
