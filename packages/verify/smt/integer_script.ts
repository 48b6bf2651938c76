// Writes logic over linear tests as SMT-LIB. Names go by the order of the text, so the lanes of a vector give one script.
import { type Algebra, type Atom, type Bounds, boundsOfSum, type Linear } from "./linear.ts";
import { remembered } from "./remembered.ts";
import { type Term, TRUE } from "./term.ts";
import type { Script } from "./z3.ts";

function literal(value: bigint): string {
  return value < 0n ? `(- ${-value})` : `${value}`;
}

export function writeIntegerScript(root: Term, { tests }: Algebra): Script {
  const lines: string[] = [];
  const define = (sort: string, text?: string): string => {
    const name = `n${lines.length}`;
    lines.push(text ? `(define-fun ${name} () ${sort} ${text})` : `(declare-const ${name} ${sort})`);
    return name;
  };
  const bounded = (name: string, { least, most }: Bounds): string => {
    lines.push(`(assert (<= ${literal(least)} ${name} ${literal(most)}))`);
    return name;
  };

  const ofAtom = remembered((atom: Atom): string => {
    const { choice, quotient } = atom;
    if (choice) return define("Int", `(ite ${ofTruth(choice.when)} ${ofSum(choice.yes)} ${ofSum(choice.no)})`);
    const name = bounded(define("Int"), atom);
    if (quotient)
      bounded(`(- ${ofSum(quotient.of)} (* ${quotient.by} ${name}))`, { least: 0n, most: quotient.by - 1n });
    return name;
  });

  const ofSum = remembered((value: Linear): string => {
    const { parts, offset, least, most } = value;
    if (parts.length === 0) return literal(offset);
    const texts = parts.map(([atom, factor]) => `(* ${literal(factor)} ${ofAtom(atom)})`);
    const name = define("Int", `(+ ${literal(offset)} ${texts.join(" ")})`);
    // The bounds of a product follow from nothing else in the script.
    const plain = boundsOfSum(parts, offset);
    const isNeeded = parts.some(([{ factors }]) => factors) && (least > plain.least || most < plain.most);
    return isNeeded ? bounded(name, value) : name;
  });

  const ofTruth = remembered((term: Term): string => {
    const test = tests.get(term);
    if (test) return define("Bool", `(${test.relation} ${ofSum(test.of)} 0)`);
    if (term.kind === "constant") return String(term === TRUE);
    return define("Bool", term.kind === "variable" ? "" : `(${term.kind} ${term.operands.map(ofTruth).join(" ")})`);
  });

  lines.push(`(assert ${ofTruth(root)})`);
  return { text: lines.join("\n"), tactics: ["simplify", "propagate-values", "smt"] };
}
