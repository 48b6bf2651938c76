// Measures what dagfold does for the speed of real C and C++ code.
import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { formatTable } from "../packages/cli/table.ts";
import { type BuildOptions, buildBoth } from "./code_bench/build.ts";
import { buildCounter, countInstructions, type Job, timeOnHost } from "./code_bench/execute.ts";
import { machines, PACKAGES } from "./code_bench/machines.ts";
import { Workload } from "./code_bench/workload.ts";

const usage = `Usage: npm run bench:code -- MACHINE [SUITE | PATH]... [--time] [--cflags=FLAGS] [--profile REGEX]

Builds each workload without dagfold and with it, runs both under QEMU, and compares the instructions that they execute.
MACHINE is one of ${Object.keys(machines).join(", ")}.
SUITE is kernels, programs or other_kernels. The default is the first two.
--time compares times on an x86 host instead. --profile lists the hot instructions of the jobs that match.
Needs a build, and Debian 12 with: ${PACKAGES}`;

const workloadsFolder = fileURLToPath(new URL("code_bench/workloads", import.meta.url));
const DEFAULT_SUITES = ["kernels", "programs"];
const SUITES = [...DEFAULT_SUITES, "other_kernels"];
/** A smaller change counts as none. */
const NOTABLE = 1.02;

interface Comparison {
  name: string;
  before: Job;
  after: Job;
  gain: number;
}

function workloadsIn(suite: string): Workload[] {
  // npm runs scripts at the root, and says where it was called.
  const path = resolve(SUITES.includes(suite) ? workloadsFolder : (process.env.INIT_CWD ?? "."), suite);
  const files = statSync(path).isDirectory() ? readdirSync(path).map((name) => join(path, name)) : [path];
  return files.map((file) => new Workload(file));
}

function pairJobs(workload: Workload, [before, after]: Job[][]): Comparison[] {
  return before.map((job, index) => {
    const name = `${workload.name}.${job.name}`;
    if (after[index]?.checksum !== job.checksum) throw new Error(`${name} gives another result after dagfold`);
    return { name, before: job, after: after[index], gain: job.cost / after[index].cost };
  });
}

async function compare(workloads: Workload[], options: BuildOptions): Promise<Comparison[]> {
  for (const workload of workloads) await workload.fetch();
  await buildCounter();
  const builds = await Promise.all(workloads.map((workload) => buildBoth(workload, options)));
  const comparisons: Comparison[] = [];
  for (const [index, programs] of builds.entries()) {
    const jobs = options.isTimed
      ? timeOnHost(programs)
      : Promise.all(programs.map((program) => countInstructions(program, options.machine)));
    comparisons.push(...pairJobs(workloads[index], await jobs));
  }
  return comparisons;
}

function printProfile(title: string, { cost, profile }: Job): void {
  const hottest = profile.reduce((most, { runs }) => Math.max(most, runs), 0);
  const hot = profile.filter(({ runs }) => runs * 8 > hottest);
  const rows = hot.map(({ runs, functionName, text }) => [String(runs), functionName, text]);
  console.log(`${title}: ${cost}\n${formatTable(rows, { indent: "  ", alignRight: [0] })}\n`);
}

function printSummary(suite: string, comparisons: Comparison[]): void {
  const gains = comparisons.map(({ gain }) => gain);
  const mean = Math.exp(gains.reduce((sum, gain) => sum + Math.log(gain), 0) / gains.length);
  const losers = comparisons.filter(({ gain }) => gain < 1 / NOTABLE);
  const winners = gains.filter((gain) => gain > NOTABLE);
  console.log(
    `${suite}: ${mean.toFixed(3)}x over ${gains.length} jobs, from ${Math.min(...gains).toFixed(3)}x to`,
    `${Math.max(...gains).toFixed(3)}x; ${winners.length} gain and ${losers.length} lose more than 2%`,
  );
  for (const { name, gain } of losers) console.log(`  ${gain.toFixed(3)}x ${name}`);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { time: { type: "boolean" }, cflags: { type: "string" }, profile: { type: "string" } },
  });
  const [machineName, ...suites] = positionals;
  if (!Object.hasOwn(machines, machineName)) throw new Error(usage);
  const options = { machine: machines[machineName], flags: values.cflags?.split(" ") ?? [], isTimed: !!values.time };
  if (!options.isTimed && !options.machine.emulator) throw new Error(`QEMU cannot run ${machineName}; use --time`);
  for (const suite of suites.length > 0 ? suites : DEFAULT_SUITES) {
    const comparisons = await compare(workloadsIn(suite), options);
    for (const { name, before, after } of comparisons) {
      if (!values.profile || !name.match(values.profile)) continue;
      printProfile(`${name} before`, before);
      printProfile(`${name} after`, after);
    }
    printSummary(suite, comparisons);
  }
}

try {
  await main();
} catch (error) {
  const { message, syscall } = error as NodeJS.ErrnoException;
  console.error(syscall?.startsWith("spawn") ? `${message}\n\n${usage}` : message);
  process.exitCode = 2;
}
