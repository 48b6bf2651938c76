import { parseRules } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { withFindings } from "../session/refutations.ts";
import { blankSession } from "../session/session.ts";
import { claimOf } from "./claim.ts";
import { Replayer } from "./replay.ts";
import { guardRules } from "./rule_guard.ts";
import { run } from "./run.ts";

const source = "define i8 @f(i8 %x) {\n  %r = mul i8 %x, 3\n  %s = urem i8 %r, 4\n  ret i8 %s\n}\n";
const RIGHT = "right: (urem (mul x, 3), 4) -> (and (neg x), 3)\n";
const WRONG = "wrong: (urem (mul x, 3), 4) -> (and x, 3)\n";
const claim = (text) => claimOf(parseRules(text)[0]);

async function runWith(texts, refutations = {}) {
  const guard = await guardRules(texts.rules, refutations);
  const { result, module, options } = run({ ...blankSession, source, ...texts }, guard);
  const hits = Object.fromEntries([...result.ruleHits].map(([name, { length }]) => [name, length]));
  return { ...result, replayer: new Replayer(module, options), hits, objections: guard.objections };
}

test("a rule that evaluation refutes gives way to the next, with its counterexample", async () => {
  const { hits, objections, warnings, replayer } = await runWith({ rules: WRONG + RIGHT });
  expect([hits, warnings]).toEqual([{ wrong: 0, right: 1 }, []]);
  expect(objections).toMatchObject([
    { place: { line: 1 }, refutation: expect.arrayContaining([expect.stringMatching(/^x = /)]) },
  ]);
  expect(replayer.step(0, 1).change?.name).toBe("right");
});

test("a rule that Prove refuted stays off until its claim changes", async () => {
  const refutations = { [claim(RIGHT)]: ["because"] };
  const restyled = "# a remark\nright:\n  (urem (mul x,3), 4)\n  -> (and (neg x), 3)";
  const off = await runWith({ rules: restyled }, refutations);
  expect(off).toMatchObject({ hits: { right: 0 }, objections: [{ refutation: ["because"] }] });
  const on = await runWith({ rules: RIGHT.replace("(neg x)", "(mul x, 7)") }, refutations);
  expect(on).toMatchObject({ hits: { right: 1 }, objections: [] });
});

test("a claim follows the definitions that a rule uses, and not its name", () => {
  const using = (body) => claim(`let low(x) = ${body}\nr: (urem (mul x, 3), 4) -> (and (low x), 3)`);
  expect(using("(neg x)")).toBe(claim(RIGHT));
  expect(using("(not x)")).not.toBe(claim(RIGHT));
});

test("a proof takes a refutation back, and old news changes nothing", () => {
  const known = withFindings({}, [{ claim: "a", refutation: ["because"] }]);
  expect(withFindings(known, [{ claim: "b", refutation: undefined }])).toBe(known);
  expect(withFindings(known, [{ claim: "a", refutation: undefined }])).toEqual({});
});

const popcount = (bits) =>
  `define i1 @f(i${bits} %x) {\n  %p = call i${bits} @llvm.ctpop.i${bits}(i${bits} %x)\n  %c = icmp ugt i${bits} %p, 200\n  ret i1 %c\n}\n`;

test.each([64, 128])("a rule that holds up to i%i does not fire at i256", async (most) => {
  const rules = `pop: (icmp ugt (ctpop x), C) -> false  if C >=u ${most}`;
  const { output, objections } = await runWith({ source: popcount(256), rules });
  expect([output, objections.length]).toEqual([popcount(256), 1]);
});

test("a rule is checked at each type where it would fire", async () => {
  const rules = "odd: (ctpop x) -> 0  if width(x) * width(x) == 54289";
  const { output, objections, warnings } = await runWith({ source: popcount(233), rules });
  expect([output, warnings]).toEqual([popcount(233), []]);
  expect(objections).toMatchObject([{ message: expect.stringMatching(/^`odd` does not fire at i233/) }]);
});
