// Replacements that are the pattern itself with an instruction left out. They can be larger than any that is enumerated.
import { type Expression, literal, nodesOf, nodesOfKind, substitution } from "../expression.ts";
import type { Candidate } from "../harvest.ts";
import type { Constants } from "./constants.ts";

/** What is built on a changed operand cannot keep its promises. */
const NO_FLAGS = { flags: 0 };

export function* omissions({ pattern, dying }: Candidate): Generator<Expression> {
  for (const node of dying) {
    const below = node === pattern ? [] : nodesOf(...node.operands).filter(({ width }) => width === node.width);
    for (const other of below) yield substitution([[node, other]], NO_FLAGS)(pattern);
  }
}

/** With one constant changed as well, to make up for it. */
export function* adjustedOmissions(candidate: Candidate, constants: Constants): Generator<Expression> {
  for (const shorter of omissions(candidate)) {
    for (const old of nodesOfKind("literal", shorter).filter(({ width }) => width > 1)) {
      for (const value of constants.derived(old.width)) {
        yield substitution([[old, literal(old.width, value)]], NO_FLAGS)(shorter);
      }
    }
  }
}
