import type { JSX } from "preact";
import type { Tab } from "../session/tab.ts";
import type { Discoveries } from "../workers/proof_worker.ts";
import type { LongJob } from "../workers/use_job.ts";
import { JobStatus } from "./job_controls.tsx";
import { counted } from "./wording.ts";

function totalOf({ functionName, rules, isOutOfTime }: Discoveries): string {
  const found = rules.length === 0 ? "No rule" : counted(rules.length, "proved rule");
  return `${found} found for @${functionName}${isOutOfTime ? " before the time ran out" : ""}.`;
}

/** The rules that Discover has found, until the user adds them. */
export function FoundRules({ tab, job }: { tab: Tab; job: LongJob<Discoveries> }): JSX.Element {
  const latest = job.items.at(-1);
  const { rules } = tab.session;
  const add = (text: string): void => {
    const gap = rules === "" || rules.endsWith("\n") ? "" : "\n";
    tab.edit("rules", { text: `${rules}${gap}${text}\n`, removed: 0 });
  };
  return (
    <>
      <JobStatus job={job} total={latest && totalOf(latest)} />
      {latest?.rules
        .filter((text) => !rules.includes(text))
        .map((text) => (
          <div key={text} class="remark found">
            <pre>{text}</pre>
            <button type="button" onClick={() => add(text)}>
              Add
            </button>
          </div>
        ))}
    </>
  );
}
