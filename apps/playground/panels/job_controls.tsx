import type { JSX } from "preact";
import type { LongJob } from "../workers/use_job.ts";
import { ProblemLine } from "./problem_line.tsx";
import { capNames } from "./wording.ts";

interface JobButtonProps {
  job: Pick<LongJob<unknown>, "progress" | "stop">;
  label: string;
  isPossible: boolean;
  isPrimary?: boolean;
  onStart(): void;
}

/** Starts a job, and stops it. */
export function JobButton({ job, label, isPossible, isPrimary = true, onStart }: JobButtonProps): JSX.Element {
  return job.progress === undefined ? (
    <button type="button" class={isPrimary ? "primary" : ""} disabled={!isPossible} onClick={onStart}>
      {label}
    </button>
  ) : (
    <button type="button" class="busy" onClick={job.stop}>
      Stop
    </button>
  );
}

interface JobStatusProps {
  job: Pick<LongJob<unknown>, "progress" | "ending" | "failure">;
  /** What the job has found, in a few words. */
  total?: string;
}

export function JobStatus({ job: { progress, ending, failure }, total }: JobStatusProps): JSX.Element {
  const text = progress ?? [ending === "stopped" && "Stopped.", ending && total].filter(Boolean).join(" ");
  return (
    <>
      <ProblemLine problem={failure === undefined ? undefined : { message: failure }} />
      <p class="job-status" role="status">
        {capNames(text)}
      </p>
    </>
  );
}
