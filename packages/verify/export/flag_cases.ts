// IR cannot say "if it has this flag", so a variant that carries flags is written out once without them and once for each.
import {
  conjunctsOf,
  type Expression,
  mapExpression,
  type Operation,
  operationsOf,
  singleFlags,
  type Term,
  type Variant,
} from "@dagfold/combine-core";
import { Flag, flagKeywords, Op } from "@dagfold/ir";
import { realArithmetic } from "../interpreter/float_lanes.ts";
import { both } from "../rules/lanes/parts.ts";
import { type Example, findExample, type TypePreference } from "./example.ts";

export interface FlagCase {
  /** The flag that it shows. Empty for the first case. */
  keyword: string;
  example: Example;
}

/** The left side has those of its optional flags that are in `present`. The condition of flag `assumed` is required. */
function fixFlags(variant: Variant, present: number, assumed: number): Variant {
  const flagsByName = new Map(operationsOf(variant.pattern).map(({ name, flags }) => [name, flags | present]));
  const decide = (expression: Expression): Expression =>
    mapExpression(expression, (node) => {
      if (node.kind === "flag") {
        return { kind: "integer", type: node.type, value: (flagsByName.get(node.node) ?? 0) & node.flag ? 1n : 0n };
      }
      if (node.kind !== "choice" || node.condition.kind !== "integer") return node;
      return node.condition.value === 0n ? node.whenFalse : node.whenTrue;
    });
  const spellings = new Map<Expression, string>();
  let condition: Expression | undefined;
  for (const conjunct of variant.condition ? conjunctsOf(variant.condition) : []) {
    const decided = decide(conjunct);
    const spelling = variant.spellings?.get(conjunct);
    if (spelling) spellings.set(decided, spelling);
    condition = both(condition, decided);
  }
  const fix = (term: Term): Term => {
    if (term.kind === "expression" && !term.role) return { ...term, expression: decide(term.expression) };
    if (term.kind !== "operation") return term;
    let flags = term.flags | (term.optionalFlags & present);
    for (const conditional of term.conditionalFlags) {
      const test = decide(conditional.condition);
      if (test.kind === "integer" ? test.value === 0n : conditional.flag !== assumed) continue;
      flags |= conditional.flag;
      if (test.kind !== "integer") condition = both(condition, test);
    }
    return { ...term, flags, optionalFlags: 0, conditionalFlags: [], operands: term.operands.map(fix) };
  };
  const [pattern, result] = [fix(variant.pattern) as Operation, fix(variant.result)];
  return { ...variant, pattern, result, condition, spellings };
}

/** Empty if no input is found to which the variant applies. */
export function flagCases(variant: Variant, preference: TypePreference): FlagCase[] {
  const conditional = operationsOf(variant.result).flatMap(({ conditionalFlags }) => conditionalFlags);
  const flags = singleFlags(conditional.reduce((all, { flag }) => all | flag, 0) & ~realArithmetic);
  const every = Flag.Keywords & ~realArithmetic;
  const cases: FlagCase[] = [];
  const shown = new Set<string>();
  for (const flag of [0, ...flags]) {
    const least = flag === Flag.InBounds ? flag | Flag.NoSignedWrap : flag;
    for (const present of [least, every, Flag.Keywords]) {
      const fixed = fixFlags(variant, present, flag);
      const resultFlags = operationsOf(fixed.result).map((operation) => operation.flags);
      const isNew = !shown.has(resultFlags.join()) && (flag === 0 || resultFlags.some((each) => each & flag));
      const example = isNew && findExample(fixed, preference);
      if (!example) continue;
      shown.add(resultFlags.join());
      cases.push({ keyword: flagKeywords(Op.Add, flag)[0] ?? "", example });
      break;
    }
  }
  return cases;
}
