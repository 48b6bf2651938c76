// Runs programs, whose drivers print a name, a checksum and a time for each job.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Machine, supportFolder } from "./machines.ts";
import { cacheFolder, folderOnce, runTool } from "./tools.ts";

const DIVISION_WEIGHT = 10;
const TIMED_ROUNDS = 9;

export interface Executed {
  text: string;
  functionName: string;
  runs: number;
}

export interface Job {
  name: string;
  checksum: string;
  /** Weighted instructions, or nanoseconds. */
  cost: number;
  /** By address. Empty for a timed job. */
  profile: Executed[];
}

/** A gather or scatter counts once for each lane. */
export function weightOf(instruction: string): number {
  if (/^[fvsui]?(div|rem)/.test(instruction)) return DIVISION_WEIGHT;
  const mve = instruction.match(/^v(?:ldr|str)[bhwd][te]?\.[suf]?(\d+) q\d, \[(?:\w+, )?q\d/);
  if (mve) return 128 / Number(mve[1]);
  if (!/^vp?(gather|scatter)/.test(instruction)) return 1;
  const hasWideLanes = /^vp?(gather|scatter)(q|dq|dpd)/.test(instruction);
  return (instruction.includes("ymm") ? 256 : 128) / (hasWideLanes ? 64 : 32);
}

function jobsOf(printed: string): Job[] {
  const rows = printed.trim().split("\n");
  return rows
    .map((row) => row.split(" "))
    .map(([name, checksum, time]) => ({ name, checksum, cost: Number(time), profile: [] }));
}

/** By address, in hexadecimal. */
async function disassemble(program: string, machine: Machine): Promise<Map<string, Omit<Executed, "runs">>> {
  const flags = ["-d", "--no-show-raw-insn", ...(machine.disassemblerFlags ?? [])];
  const lines = /^\w+ <(?<label>[^.].*)>:|^ *(?<address>[0-9a-f]+):\s+(?<text>.*)/gm;
  const listing = new Map<string, Omit<Executed, "runs">>();
  let functionName = "";
  for (const [, label, address, text] of (await runTool(["llvm-objdump-22", ...flags, program])).matchAll(lines)) {
    if (label) functionName = label;
    else listing.set(address, { functionName, text: text.replace(/\s+/g, " ") });
  }
  return listing;
}

export async function buildCounter(): Promise<string> {
  const folder = await folderOnce(join(cacheFolder, "counter"), (scratch) =>
    runTool(["clang-22", "-O2", "-shared", "-fPIC", join(supportFolder, "count.c"), "-o", "count.so"], scratch),
  );
  return join(folder, "count.so");
}

export async function countInstructions(program: string, machine: Machine): Promise<Job[]> {
  const listing = await disassemble(program, machine);
  const [mark] = [...listing].find(([, { functionName }]) => functionName === "mark") ?? [];
  const [emulator, ...flags] = machine.emulator ?? [];
  const plugin = `${await buildCounter()},out=${program}.counts,mark=${mark}`;
  const jobs = jobsOf(await runTool([emulator, "-plugin", plugin, ...flags, program]));
  // A job lies between two marks, and the driver's own work between one job and the next.
  const stretches = readFileSync(`${program}.counts`, "utf8").split("-\n");
  return jobs.map((job, index) => {
    const runsAt = new Map<string, number>();
    for (const [, address, runs] of stretches[2 * index + 1].matchAll(/(\w+) (\d+)/g)) {
      runsAt.set(address, (runsAt.get(address) ?? 0) + Number(runs));
    }
    const profile = [...runsAt]
      .sort(([a], [b]) => Number.parseInt(a, 16) - Number.parseInt(b, 16))
      .map(([address, runs]) => ({ functionName: "?", text: "?", ...listing.get(address), runs }));
    return { ...job, profile, cost: profile.reduce((sum, { text, runs }) => sum + runs * weightOf(text), 0) };
  });
}

/** The least time of each job of each program. Taking turns spreads a change in the machine's load over all. */
export async function timeOnHost(programs: string[]): Promise<Job[][]> {
  const quickest: Job[][] = programs.map(() => []);
  for (let round = 0; round < TIMED_ROUNDS; round++) {
    for (const [index, program] of programs.entries()) {
      const earlier = quickest[index];
      const jobs = jobsOf(await runTool([program]));
      quickest[index] = jobs.map((job, at) => (round > 0 && earlier[at].cost < job.cost ? earlier[at] : job));
    }
  }
  return quickest;
}
