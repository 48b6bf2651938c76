import { mul, sumOf, udiv, urem } from "./arithmetic.ts";
import { ashr, concat, extract, lshr, sext, shl } from "./bits.ts";
import { all, and, conjuncts, eq, ite, not, ult, xor } from "./logic.ts";
import { apply, constant, type Definition, FALSE, isConstant, seal, subterms, type Term, TRUE } from "./term.ts";

/** Values for variables and for applications of uninterpreted functions. What is missing is zero. */
export type Model = ReadonlyMap<Term, bigint>;

const MOST_ROUNDS = 8;
const BINARY = { udiv, urem, shl, lshr, ashr, eq, ult };

export function rebuild(term: Term, operands: Term[]): Term {
  const [first, ...rest] = operands;
  switch (term.kind) {
    case "constant":
    case "variable":
      return term;
    case "apply":
      return apply(term.name, term.width, operands);
    case "sealed":
      return seal(term.definition as Definition, operands);
    case "not":
      return not(first);
    case "and":
      return and(first, ...rest);
    case "xor":
      return xor(first, ...rest);
    case "sum":
      return sumOf(operands, term.factors, term.value);
    case "product":
      return operands.reduce((left, right) => mul(left, right));
    case "concat":
      return concat(operands);
    case "extract":
      return extract(first, Number(term.value), term.width);
    case "sext":
      return sext(first, term.width);
    case "ite":
      return ite(first, rest[0], rest[1]);
    default:
      return BINARY[term.kind](first, rest[0]);
  }
}

/** Rebuilds `root` from the leaves up. `replace` sees each old term with its new form, and gives the one to use. */
export function substitute(root: Term, replace: (old: Term, rebuilt: Term) => Term): Term {
  const done = new Map<Term, Term>();
  for (const term of subterms([root])) {
    const operands = term.operands.map((operand) => done.get(operand) as Term);
    const changed = operands.some((operand, index) => operand !== term.operands[index]);
    done.set(term, replace(term, changed ? rebuild(term, operands) : term));
  }
  return done.get(root) as Term;
}

export function isUnknown(term: Term): boolean {
  return term.kind === "variable" || term.kind === "apply";
}

export function evaluate(root: Term, model: Model): bigint {
  return substitute(root, (old, rebuilt) => (isUnknown(old) ? constant(old.width, model.get(old) ?? 0n) : rebuilt))
    .value;
}

/** A simpler term that equals `root` wherever `assumption` holds. */
export function simplifyUnder(root: Term, assumption: Term): Term {
  const known = new Map<Term, Term>();
  for (const fact of conjuncts(assumption)) {
    if (fact.kind === "not") known.set(fact.operands[0], FALSE);
    else known.set(fact, TRUE);
  }
  return substitute(root, (old, rebuilt) => known.get(old) ?? known.get(rebuilt) ?? rebuilt);
}

/** The variable that `fact` pins down, and its value. */
function definitionIn(fact: Term): [Term, Term] | undefined {
  if (isUnknown(fact)) return [fact, TRUE];
  if (fact.kind === "not" && isUnknown(fact.operands[0])) return [fact.operands[0], FALSE];
  if (fact.kind !== "eq") return undefined;
  const [older, newer] = fact.operands;
  if (newer.kind === "variable") return [newer, older];
  return older.kind === "variable" && !subterms([newer]).includes(older) ? [older, newer] : undefined;
}

/** An equivalent formula, in which what one part pins down is filled into the others. */
export function propagate(formula: Term): Term {
  const used = new Set<Term>();
  let rest = formula;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const values = new Map<Term, Term>();
    for (const fact of conjuncts(rest)) {
      const definition = definitionIn(fact);
      // Constants can be filled in together. Two other definitions might name each other.
      if (!definition || (values.size > 0 && !isConstant(definition[1]))) continue;
      values.set(...definition);
      used.add(fact);
      if (!isConstant(definition[1])) break;
    }
    if (values.size === 0) break;
    rest = substitute(rest, (old, rebuilt) => values.get(old) ?? rebuilt);
  }
  return all([rest, ...used]);
}
