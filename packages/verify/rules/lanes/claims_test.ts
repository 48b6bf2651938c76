import { parseRules } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { checkRules, formatProof, proveRule } from "../../mod.ts";

const parsed = (text) => parseRules(`r: ${text}`)[0];

// Each rule is right with what stands in «...», and wrong with what stands in ‹...› instead.
test.each([
  "(shufflevector x, _, M) -> x «if is_identity(M)»",
  "(shufflevector x:i8, y, M) -> (shufflevector y, x, M «+ select(M < lanes(x), lanes(x), -lanes(x))»)",
  "(shufflevector (shufflevector x:i8, poison, M1), «poison»‹_›, M2) -> (shufflevector x, poison, M1[M2])",
  "(shufflevector x:i8, «poison»‹undef›, M) -> (shufflevector x, poison, M)",
  "(shufflevector x:i8, _, [1, «0»‹1›]) -> (vector.reverse x)",
  "(shufflevector x:i8, _, M) -> x if is_identity(M) || «false»‹lanes(x) == 13›",
  "(extractelement (insertelement v:i8, _, C1), C2) -> (extractelement v, C2) «if C1 != C2»",
  "(extractelement (add x:i8, y), i:i2) -> (add (extractelement x, i), (extractelement y, i)) «if not_undef(i)»",
  "(insertelement v:i8, «poison»‹undef›, _:i8) -> v",
  "(extractelement (splat x:i8), «_:i8»‹0›) -> «x»‹poison›",
  "(vector.reduce.add v@(splat x:i8)) -> «(mul x, lanes(v))»‹x›",
  "(vector.reduce.xor (shufflevector x:i8, _, M)) -> (vector.reduce.xor x) if lanes(x) == lanes(M) && «is_permutation(M)»‹all(M < lanes(x))›",
  "(vector.reduce.smax x:i8) -> (vector.reduce.umax x) «if nonneg(x)»",
  "(vector.reverse (add «nsw» x:i8, y)) -> (add nsw (vector.reverse x), (vector.reverse y))",
  "(shufflevector (add nsw x:i8, y), (add «nsw» z, w), M) -> (add nsw (shufflevector x, z, M), (shufflevector y, w, M))",
  // A poison lane of a divisor, and a lane that was not divided by before.
  "(shufflevector (udiv x:i2, y), poison, M) -> (udiv (shufflevector x, poison, M), (shufflevector y, poison, M)) if all(M < lanes(x)) «&& !has_poison(M)»",
  "(udiv (shufflevector x:i2, _, M), (shufflevector y, _, M)) -> (shufflevector (udiv x, y), poison, M) if lanes(x) == lanes(M) && «is_permutation(M)»‹all(M < lanes(x))›",
  // Two copies of one NaN.
  "(shufflevector (fadd x:half, y), poison, M) -> (fadd (shufflevector x, poison, M), (shufflevector y, poison, M)) if lanes(x) <= 2 && lanes(M) <= 2 «&& no_repeats(M)»",
  // A wider lane spreads poison.
  "(not x) -> (reshape (not (reshape:i4 x))) if not_undef(x) «&& width(x) >= 4»",
  "(extractelement (reshape x), 0) -> (trunc x) if lanes(x) == 1 «&& LITTLE_ENDIAN»",
  "(getelementptr C, p, i) -> (gep p, (mul i, C ‹+ 1›))",
  "(getelementptr «inbounds» i32, p, i) -> (gep inbounds p, (shl nsw i, 2))",
  "(getelementptr nuw? C1, p, (shl «nuw?» i, 1)) -> (getelementptr nuw? 2 * C1, p, i)",
  "(sub (ptrtoaddr (gep p, i)), (ptrtoaddr p)) -> «i»‹0›",
  "(smax x, y) -> x if «known(sge, x, y + 0)»‹nonneg(x - y)›",
  "(urem x, C) -> x if known(«ult»‹ule›, x, C)",
  "(freeze (extractelement v:i8, i:i8)) -> (extractelement v, i) if well_defined(v) && well_defined(i) «&& known(ult, i, lanes(v))»",
])("%s", async (text) => {
  const right = parsed(text.replace(/‹.*?›|[«»]/g, ""));
  const wrong = parsed(text.replace(/«.*?»|[‹›]/g, ""));
  expect(formatProof(right, await proveRule(right))).toMatch(/^r: proved/);
  expect((await proveRule(wrong)).verdict).toBe("refuted");
  expect(checkRules([right, wrong]).map(({ verdict }) => verdict)).toEqual(["passed", "refuted"]);
});

test("a counterexample gives the lanes and the mask", () => {
  const [{ explanation }] = checkRules([parsed("(shufflevector x:i8, y, M) -> (shufflevector y, x, M)")]);
  expect(explanation[0]).toMatch(/with 1 lane in x and y, M = \[0\], in lane 0$/);
});

test("a proof says at which lane counts it holds", async () => {
  const rule = parsed("(vector.reverse (vector.reverse x:i8)) -> x");
  expect(formatProof(rule, await proveRule(rule))).toBe("r: proved for i8 on 1-4 8 lanes");
});

test("a condition that no mask meets is reported", async () => {
  const rule = parsed("(shufflevector x, _, M) -> x if all(M == 0) && all(M == 1) && !has_poison(M)");
  expect((await proveRule(rule)).verdict).toBe("vacuous");
});

test("a rule whose lanes have too many paths is undecided, and not a hang", async () => {
  const deep = Array.from({ length: 15 }).reduce(
    (inner, _, at) => `(sub v${at}@${inner}, (vector.reverse v${at}))`,
    "(not x:i8)",
  );
  expect((await proveRule(parsed(`${deep} -> poison if lanes(x) == 2`))).verdict).toBe("undecided");
});
