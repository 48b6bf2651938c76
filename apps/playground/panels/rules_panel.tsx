import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Editor, type EditorControls } from "../editors/editor.tsx";
import { ruleLanguage } from "../editors/languages.ts";
import type { Finding } from "../session/refutations.ts";
import type { Tab } from "../session/tab.ts";
import type { Problem, TextPlace } from "../workers/problem.ts";
import type { Discoveries, Verdict } from "../workers/proof_worker.ts";
import type { Hit } from "../workers/run.ts";
import { useJob } from "../workers/use_job.ts";
import type { Run } from "../workers/use_run.ts";
import { ExportChoices } from "./export_choices.tsx";
import { FoundRules } from "./found_rules.tsx";
import { JobButton, JobStatus } from "./job_controls.tsx";
import { ProblemLine } from "./problem_line.tsx";
import { NearMisses, RuleHits } from "./rule_hits.tsx";
import { markOf, totalOf, Verdicts } from "./verdicts.tsx";

interface RulesPanelProps {
  tab: Tab;
  run: Run;
  /** The chosen function. */
  functionName: string | undefined;
  problem: Problem | undefined;
  onProved(findings: Finding[]): void;
  onShowHit(hit: Hit): void;
}

const HINT = "Type a rule and it fires at once:\n\nmy-rule: (sub (or x, y), y)\n  -> (and x, (not y))";

export function RulesPanel({ tab, run, functionName, problem, onProved, onShowHit }: RulesPanelProps): JSX.Element {
  const { rules } = tab.session;
  const { objections } = run;
  const editor = useRef<EditorControls>(null);
  const goTo = (place: TextPlace): void => editor.current?.goTo(place);
  const proof = useJob<Verdict>(rules, ({ finding }) => finding && onProved([finding]));
  const verdicts = proof.items;
  const marks = useMemo(
    () => (problem ? [problem] : [...objections, ...verdicts.map(markOf)]),
    [problem, objections, verdicts],
  );
  const hasRules = rules.trim() !== "" && !problem;
  const hits = run.problem || run.status === "cancelled" ? undefined : run.result?.ruleHits;
  const [explained, setExplained] = useState<string>();
  const [isExporting, setExporting] = useState(false);
  // As on the command line, wrong rules are neither exported nor built on.
  const areSound = !objections.some(({ refutation }) => refutation);
  const canExport = hasRules && areSound;
  const search = useJob<Discoveries>(tab.session.source);
  return (
    <section class="panel rules" aria-label="Your rules">
      <header>
        <h2>Rules</h2>
        <span class="note" />
        <JobButton
          job={search}
          label="Discover"
          isPrimary={false}
          isPossible={run.isCurrent && functionName !== undefined && areSound}
          onStart={() =>
            search.start((api, report) => api.discover({ ...tab.session, functionName: functionName ?? "" }, report))
          }
        />
        <button
          type="button"
          disabled={!canExport}
          aria-expanded={isExporting && canExport}
          onClick={() => setExporting(!isExporting)}
        >
          Export
        </button>
        <JobButton
          job={proof}
          label="Prove"
          isPossible={hasRules}
          onStart={() => proof.start((api, report) => api.prove(rules, report))}
        />
      </header>
      <Editor
        label="Rules"
        hint={HINT}
        text={rules}
        language={ruleLanguage}
        marks={marks}
        controls={editor}
        onEdit={(edit) => tab.edit("rules", edit)}
      />
      {hits && <RuleHits hits={hits} explained={explained} onExplain={setExplained} onShowHit={onShowHit} />}
      <div class="findings">
        {isExporting && canExport && <ExportChoices rules={rules} />}
        {explained && hits?.has(explained) && run.job && <NearMisses jobId={run.job.id} rule={explained} />}
        <FoundRules tab={tab} job={search} />
        <JobStatus job={proof} total={totalOf(verdicts)} />
        <ProblemLine problem={problem} onGoTo={goTo} />
        {objections.map((objection) => (
          <ProblemLine key={objection.message} problem={objection} onGoTo={goTo}>
            {/* Prove's verdicts hold the same counterexamples. */}
            {verdicts.length === 0 && <pre>{objection.refutation?.join("\n")}</pre>}
          </ProblemLine>
        ))}
        <Verdicts verdicts={verdicts} onGoTo={goTo} />
      </div>
    </section>
  );
}
