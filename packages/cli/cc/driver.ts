// Asks clang's driver what it would run, so that only clang interprets clang's flags.
import { isUtf8 } from "node:buffer";
import { spawnSync } from "node:child_process";
import { isatty } from "node:tty";
import { dieOf } from "../io/ending.ts";
import { Job } from "./job.ts";
import { namedDescriptors } from "./run.ts";

export interface Plan {
  /** What the driver calls itself in messages. */
  name: string;
  version: { major: number; minor: number };
  jobs: Job[];
  /** What the driver itself would have printed. */
  messages: string;
}

/** The compiler must run as it was called. A reason is for a user who might expect otherwise. */
export interface Refusal {
  reason?: string;
}

const quoted = /"((?:[^"\\]|\\.)*)"/gs;
const jobLine = new RegExp(`^(?: ${quoted.source})+$`, "gms");
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours
const colour = /\x1b\[[\d;]*m/g;

/** The jobs' temporary files get names in `folder`. */
export function askDriver(commandLine: string[], folder: string): Plan | Refusal {
  if (commandLine.includes("-###")) return {};
  // A dry run skips the work of these, and would empty a response file that is a pipe.
  const unseen = commandLine.find((word) => /^(-MJ|-gen-cdb|-gen-reproducer|-fproc-stat-report|@\/dev\/)/.test(word));
  if (unseen) return { reason: `only the compiler's own driver can handle ${unseen}` };

  const added = ["-###", ...(showsColours() ? ["-fcolor-diagnostics"] : [])];
  const [program, ...args] = withOptions(commandLine, added);
  const { error, status, signal, stdout, stderr } = spawnSync(program, args, {
    env: { ...process.env, TMPDIR: folder },
    stdio: ["ignore", "pipe", "pipe", ...namedDescriptors(args)],
    maxBuffer: Infinity,
  });
  if (signal === "SIGINT") dieOf(signal);
  // Only a question, such as --version, is answered on standard output.
  if (error || stdout.length > 0) return {};

  const listing = stderr.toString();
  const [, major, minor] = /\bclang version (\d+)\.(\d+)/.exec(listing) ?? [];
  if (!major) return { reason: `${program} is not clang` };
  const lines = listing.replace(jobLine, "").split("\n");
  const saying = (kind: RegExp): string[] => lines.filter((line) => kind.test(line.replace(colour, "")));
  if (status !== 0 || saying(/\berror: /).length > 0) return {};
  if (!isUtf8(stderr)) return { reason: "an argument is not UTF-8" };

  const jobs = (listing.match(jobLine) ?? []).map((line) => parseJob(line, added));
  const diagnostics = saying(/\b(warning|note|remark): /).map((line) => `${line}\n`);
  return {
    name: program.slice(program.lastIndexOf("/") + 1),
    version: { major: Number(major), minor: Number(minor) },
    jobs,
    messages: jobs.some((job) => job.find(/^-v$/)) ? listing : diagnostics.join(""),
  };
}

/** The driver would decide this by its standard error, which in a dry run is a pipe. */
function showsColours(): boolean {
  const { TERM = "dumb", NO_COLOR } = process.env;
  return isatty(2) && TERM !== "dumb" && !NO_COLOR;
}

/** They go before the user's options, which can then override them, and after a wrapper's words, as in `xcrun clang`. */
function withOptions(commandLine: string[], options: string[]): string[] {
  const first = commandLine.findIndex((word) => /^[-@]/.test(word));
  const words = commandLine.filter((word) => word !== "-fdiagnostics-color=auto");
  return words.toSpliced(first < 0 ? words.length : first, 0, ...options);
}

/** What was `added` for the dry run must not show in a command line that the object records. */
function parseJob(line: string, added: string[]): Job {
  const [program, ...args] = [...line.matchAll(quoted)].map(([, word]) =>
    word.replace(/\\(.)/gs, "$1").replace(` ${added.join(" ")}`, ""),
  );
  return new Job(program, args);
}
