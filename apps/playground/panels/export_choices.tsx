import type { JSX } from "preact";
import type { ExportedFile } from "../workers/proof_worker.ts";
import { useJob } from "../workers/use_job.ts";
import { download } from "./download.ts";
import { JobStatus } from "./job_controls.tsx";

const FORMATS = [
  ["alive2", "Alive2 pairs"],
  ["lit", "FileCheck test"],
] as const;

export function ExportChoices({ rules }: { rules: string }): JSX.Element {
  const job = useJob<ExportedFile>(rules, ({ fileName, text }) => download(fileName, text));
  return (
    <>
      <p class="choices">
        {FORMATS.map(([format, label]) => (
          <button
            key={format}
            type="button"
            disabled={job.progress !== undefined}
            onClick={() => job.start((api, report) => api.exportRules({ rules, format }, report))}
          >
            {label}
          </button>
        ))}
      </p>
      <JobStatus job={job} />
      {job.items[0]?.warnings.map((warning) => (
        <p key={warning} class="footnote warning">
          {warning}
        </p>
      ))}
    </>
  );
}
