import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Editor } from "../editors/editor.tsx";
import { ruleLanguage } from "../editors/languages.ts";
import type { Finding } from "../session/refutations.ts";
import type { Edit } from "../session/tab.ts";
import type { Problem } from "../workers/problem.ts";
import type { Objection } from "../workers/rule_guard.ts";
import { ProblemLine } from "./problem_line.tsx";
import { useProof } from "./verdicts.tsx";

interface RulesPanelProps {
  rules: string;
  /** How often each of the user's rules fired. */
  hits: [name: string, count: number][];
  problem: Problem | undefined;
  objections: readonly Objection[];
  onEdit(edit: Edit): void;
  onProved(findings: Finding[]): void;
}

const HINT = "Type a rule and it fires at once:\n\nmy-rule: (sub (or x, y), y)\n  -> (and x, (not y))";

export function RulesPanel({ rules, hits, problem, objections, onEdit, onProved }: RulesPanelProps): JSX.Element {
  const { button, verdicts, hasVerdicts } = useProof((api) => api.prove(rules), {
    label: "Prove",
    subject: rules,
    isPossible: rules.trim() !== "",
    onFinish: (found) => onProved(found.flatMap(({ finding }) => finding ?? [])),
  });
  const problems = useMemo(() => (problem ? [problem] : objections), [problem, objections]);
  return (
    <section class="panel rules" aria-label="Your rules">
      <header>
        <h2>Your rules</h2>
        <span class="note">{hits.map(([name, count]) => `${name} fired ${count}×`).join(", ")}</span>
        {button}
      </header>
      <Editor label="Rules" hint={HINT} text={rules} language={ruleLanguage} problems={problems} onEdit={onEdit} />
      <div class="findings">
        <ProblemLine problem={problem} />
        {objections.map((objection) => (
          // Prove's verdicts hold the same counterexamples.
          <ProblemLine key={objection.message} problem={objection} details={hasVerdicts ? [] : objection.refutation} />
        ))}
        {verdicts}
      </div>
    </section>
  );
}
