import {
  FloatPredicate,
  invertFloatPredicate,
  invertPredicate,
  Op,
  opName,
  Predicate,
  predicateName,
  predicateNamed,
  swapPredicate,
} from "@dagfold/ir";
import { RuleError } from "../rule_error.ts";
import type { Syntax } from "../syntax/tree.ts";

const isEquality = (predicate: number) => predicate === Predicate.Eq || predicate === Predicate.Ne;

export const predicateFunctions: ReadonlyMap<string, (predicate: number, op: Op) => number> = new Map([
  ["swapped", (predicate: number, _: Op) => swapPredicate(predicate)],
  ["inverse", (predicate, op) => (op === Op.ICmp ? invertPredicate(predicate) : invertFloatPredicate(predicate))],
  ["signed", (predicate) => (isEquality(predicate) ? predicate : predicate | Predicate.Signed)],
  ["unsigned", (predicate) => predicate & ~Predicate.Signed],
  ["strict", (predicate) => predicate & ~Predicate.Eq],
  ["nonstrict", (predicate) => predicate | Predicate.Eq],
  ["ordered", (predicate) => predicate & ~FloatPredicate.Uno],
  ["unordered", (predicate) => predicate | FloatPredicate.Uno],
]);

/** The predicate of `op` that `syntax` names, such as `ult` or `inverse(swapped(ult))`. */
export function checkPredicate(op: Op, syntax: Syntax): number {
  if (syntax.kind === "application" && syntax.operands.length === 1) {
    const predicate = predicateFunctions.get(syntax.head)?.(checkPredicate(op, syntax.operands[0]), op);
    if (predicate !== undefined && predicateName(op, predicate)) return predicate;
  }
  const predicate = syntax.kind === "name" ? predicateNamed(op, syntax.text) : undefined;
  if (predicate !== undefined) return predicate;
  const example = op === Op.ICmp ? "`eq` or `ult`" : "`oeq` or `ult`";
  throw new RuleError(`expected a predicate of \`${opName(op)}\`, such as ${example}`, syntax.offset);
}
