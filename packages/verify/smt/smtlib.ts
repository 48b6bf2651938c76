// Writes a query as SMT-LIB, where terms of width 1 are Booleans, and reads z3's model back.
import type { Query } from "./query.ts";
import { isUnknown, type Model } from "./substitute.ts";
import { allOnes, subterms, type Term } from "./term.ts";
import type { Script } from "./z3.ts";

const BIT_BLAST = ["simplify", "propagate-values", "solve-eqs", "simplify", "bit-blast", "sat"];
const GENERAL = ["simplify", "propagate-values", "smt"];

export interface QueryScript extends Script {
  readModel(text: string): Model;
}

function sortOf(term: Term): string {
  return term.width === 1 ? "Bool" : `(_ BitVec ${term.width})`;
}

function expression(term: Term, nameOf: (term: Term) => string): string {
  const number = (value: bigint): string => `(_ bv${value} ${term.width})`;
  const names = term.operands.map(nameOf);
  const vectors = term.operands.map((operand, index) =>
    operand.width === 1 ? `(ite ${names[index]} #b1 #b0)` : names[index],
  );
  const fromVector = (text: string): string => (term.width === 1 ? `(= ${text} #b1)` : text);
  const call = (operator: string): string => fromVector(`(${operator} ${vectors.join(" ")})`);
  switch (term.kind) {
    case "variable":
      return nameOf(term);
    case "constant":
      return term.width === 1 ? String(term.value === 1n) : number(term.value);
    case "apply":
      return `(|${term.name}| ${names.join(" ")})`;
    case "not":
    case "and":
    case "xor":
      return `(${term.width === 1 ? "" : "bv"}${term.kind} ${names.join(" ")})`;
    case "ite":
      return `(ite ${names.join(" ")})`;
    case "eq":
      return `(= ${names.join(" ")})`;
    case "ult":
      return `(bvult ${vectors.join(" ")})`;
    case "sum": {
      const parts = term.factors.map((factor, index) => {
        if (factor === 1n) return vectors[index];
        return factor === allOnes(term.width)
          ? `(bvneg ${vectors[index]})`
          : `(bvmul ${number(factor)} ${vectors[index]})`;
      });
      return fromVector(`(bvadd ${number(term.value)} ${parts.join(" ")})`);
    }
    case "product":
      return call("bvmul");
    case "concat":
      return call("concat");
    case "extract":
      return call(`(_ extract ${Number(term.value) + term.width - 1} ${term.value})`);
    case "sext":
      return call(`(_ sign_extend ${term.width - term.operands[0].width})`);
    default:
      return call(`bv${term.kind}`);
  }
}

export function writeScript({ formula, universal = [] }: Query): QueryScript {
  const terms = subterms([formula]);
  const positions = new Map(terms.map((term, position) => [term, position]));
  const nameOf = (term: Term): string => `t${positions.get(term)}`;
  const declarations = new Set<string>();
  const bindings: string[] = [];
  // A model lists constants, so each application gets one that equals it.
  const definitions: string[] = [];
  const bound = new Set(universal.filter((term) => positions.has(term)));
  const binders = [...bound].map((term) => `(${nameOf(term)} ${sortOf(term)})`).join("");
  let hasFunctions = false;
  for (const term of terms) {
    if (term.operands.some((operand) => bound.has(operand))) bound.add(term);
    if (isUnknown(term) && !bound.has(term)) {
      const name = term.kind === "apply" ? `a${positions.get(term)}` : nameOf(term);
      declarations.add(`(declare-const ${name} ${sortOf(term)})`);
      if (term.kind === "apply") definitions.push(`(= ${name} ${nameOf(term)})`);
    }
    if (term.kind === "apply") {
      hasFunctions = true;
      declarations.add(`(declare-fun |${term.name}| (${term.operands.map(sortOf).join(" ")}) ${sortOf(term)})`);
    }
    if (term.kind !== "variable") bindings.push(`(let ((${nameOf(term)} ${expression(term, nameOf)}))`);
  }
  const body = `${bindings.join("\n")} (and ${nameOf(formula)} ${definitions.join(" ")})${")".repeat(bindings.length)}`;
  return {
    text: `${[...declarations].join("\n")}\n(assert ${binders ? `(forall (${binders}) ${body})` : body})`,
    tactics: hasFunctions || binders ? GENERAL : BIT_BLAST,
    readModel(text: string): Model {
      const model = new Map<Term, bigint>();
      for (const [, position, value] of text.matchAll(/^[at](\d+) -> (\S+)$/gm)) {
        model.set(terms[Number(position)], BigInt(value[0] === "#" ? `0${value.slice(1)}` : value === "true"));
      }
      return model;
    },
  };
}
