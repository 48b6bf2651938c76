import type { JSX } from "preact";
import { Editor } from "../editors/editor.tsx";
import { ruleLanguage } from "../editors/languages.ts";
import type { Edit } from "../session/tab.ts";
import type { Problem } from "../workers/problem.ts";
import { ProblemLine } from "./problem_line.tsx";
import { useProof } from "./verdicts.tsx";

interface RulesPanelProps {
  rules: string;
  /** How often each of the user's rules fired. */
  hits: [name: string, count: number][];
  problem: Problem | undefined;
  onEdit(edit: Edit): void;
}

const HINT = "Type a rule and it fires at once:\n\nmy-rule: (sub (or x, y), y)\n  -> (and x, (not y))";

export function RulesPanel({ rules, hits, problem, onEdit }: RulesPanelProps): JSX.Element {
  const { button, verdicts } = useProof((api) => api.prove(rules), {
    label: "Prove",
    subject: rules,
    isPossible: rules.trim() !== "",
  });
  return (
    <section class="panel rules" aria-label="Your rules">
      <header>
        <h2>Your rules</h2>
        <span class="note">{hits.map(([name, count]) => `${name} fired ${count}×`).join(", ")}</span>
        {button}
      </header>
      <Editor label="Rules" hint={HINT} text={rules} language={ruleLanguage} problem={problem} onEdit={onEdit} />
      <ProblemLine problem={problem} />
      {verdicts}
    </section>
  );
}
