import type { RuleProof } from "../rules/prove.ts";

/** One place where a rule fires. */
export interface Example {
  fileName: string;
  functionName: string;
  /** The instructions that go, and those that come or the value that is left. */
  before: string[];
  after: string[];
}

export interface FoundRule {
  name: string;
  /** The whole rule, from its name on. */
  text: string;
  proof: RuleProof;
  /** How often it fires in the sources, with all the other rules. */
  hits: number;
  example: Example;
}

function formatRule({ text, hits, example }: FoundRule): string {
  const { fileName, functionName, before, after } = example;
  const comment = [
    `${hits} ${hits === 1 ? "hit" : "hits"}, as in @${functionName} of ${fileName}:`,
    ...before.map((line) => `  - ${line}`),
    ...after.map((line) => `  + ${line}`),
  ];
  // A name may hold a line break, which would end the comment.
  return [...comment.map((line) => `# ${line.replace(/[\r\n]/g, " ")}`), text].join("\n");
}

/** A rule file, in which each rule has its hits and its example as a comment. */
export function formatFoundRules(rules: readonly FoundRule[]): string {
  return rules.map((rule) => `${formatRule(rule)}\n`).join("\n");
}
