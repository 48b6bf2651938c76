export interface Verdict {
  verdict: "proved" | "refuted" | "undecided";
  /** What goes wrong, or why nothing could be decided. Empty for a proof. */
  reason: string;
  /** For a refutation: the inputs and both results, a line each. The interpreter has confirmed them. */
  counterexample: string[];
}

export const PROVED: Verdict = { verdict: "proved", reason: "", counterexample: [] };

export function undecided(reason: string): Verdict {
  return { verdict: "undecided", reason, counterexample: [] };
}

/** The first that fits is given. */
const HINTS: [reason: RegExp, hint: string][] = [
  [/ran out of time/, "allow more time with --timeout"],
  [/reached its limit/, "raise --effort, or check the change in smaller steps"],
  [/without a data layout|two data layouts/, "give both modules the same `target datalayout`"],
  [/two definitions of/, "compare two versions of one module, or put both functions in one file"],
  [/only one function has|only the target has|calling convention/, "give both functions the same attributes"],
  [/argument is undef/, "mark the arguments and loads `noundef`, or freeze what the new code uses twice"],
  [
    /control flow of the two/,
    "keep the labels of the blocks that correspond, or check the change of control flow on its own",
  ],
  [/calls differ|change to the calls/, "check the change to the calls on its own, with the callee inlined"],
  [
    /was not shown|interpreter cannot confirm|has no like|promises more/,
    "look at that instruction: if it is right, check the change in smaller steps, or state what it rests on with llvm.assume",
  ],
];

/** What to try after an undecided verdict. */
export function hintFor(reason: string): string {
  const fallback = "take out or simplify what is not modelled, or test the two functions with `dagfold run`";
  return HINTS.find(([pattern]) => pattern.test(reason))?.[1] ?? fallback;
}
