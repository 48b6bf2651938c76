// Measures `dagfold opt` against LLVM's InstCombine, as whole processes, on the files given.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { formatTable } from "../packages/cli/table.ts";

const usage = `Usage: npm run bench -- FILE... [--runs N] [--jobs N] [--opt PROGRAM]

Needs a build, LLVM's opt (opt-22 by default) and GNU time. Reports the median of N runs (3) after one to warm up.`;

const dagfold = fileURLToPath(new URL("../packages/cli/bin/dagfold.cjs", import.meta.url));

interface Cost {
  wall: number;
  processor: number;
  mebibytes: number;
}

function measure(command: string[], scratch: string): Cost {
  const [record, output] = [join(scratch, "time"), join(scratch, "out.ll")];
  rmSync(output, { force: true });
  const started = performance.now();
  const { status, error } = spawnSync("time", ["-f", "%U %S %M", "-o", record, ...command, "-o", output], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  const wall = (performance.now() - started) / 1000;
  if (error) throw new Error(`cannot run GNU time: ${error.message}`);
  if (status !== 0) throw new Error(`${command.join(" ")} exited with status ${status}`);
  const [user, system, kibibytes] = readFileSync(record, "utf8").split(" ").map(Number);
  return { wall, processor: user + system, mebibytes: kibibytes / 1024 };
}

function medianCost(costs: Cost[]): Cost {
  const median = (key: keyof Cost): number => costs.map((cost) => cost[key]).sort((a, b) => a - b)[costs.length >> 1];
  return { wall: median("wall"), processor: median("processor"), mebibytes: median("mebibytes") };
}

function row(name: string, { wall, processor, mebibytes }: Cost): string[] {
  return [name, wall.toFixed(2), processor.toFixed(2), mebibytes.toFixed(0)];
}

function main(scratch: string): void {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { runs: { type: "string", default: "3" }, jobs: { type: "string" }, opt: { type: "string" } },
  });
  if (positionals.length === 0 || !/^[1-9]\d*$/.test(values.runs)) throw new Error(usage);

  for (const file of positionals) {
    // npm runs scripts at the root, and says where it was called.
    const path = resolve(process.env.INIT_CWD ?? ".", file);
    console.log(`${file}, ${(statSync(path).size / 2 ** 20).toFixed(1)} MiB`);
    const commands = [
      [process.execPath, dagfold, "opt", path, ...(values.jobs ? ["--jobs", values.jobs] : [])],
      [values.opt ?? "opt-22", "-S", "-disable-verify", "-passes=instcombine<no-verify-fixpoint>", path],
    ];
    // Taking turns spreads a change in the machine's load over both.
    const rounds = Array.from({ length: Number(values.runs) + 1 }, () =>
      commands.map((command) => measure(command, scratch)),
    ).slice(1);
    const [ours, peer] = commands.map((_, index) => medianCost(rounds.map((round) => round[index])));
    const rows = [["", "wall s", "CPU s", "peak MiB"], row("dagfold opt", ours), row("opt -passes=instcombine", peer)];
    console.log(formatTable(rows, { indent: "  ", alignRight: [1, 2, 3] }));
    const ratio = (a: number, b: number): string => `${(a / b).toFixed(2)}x`;
    console.log(
      `  ${ratio(peer.wall, ours.wall)} opt's speed (${ratio(peer.processor, ours.processor)} by CPU time),`,
      `${ratio(ours.mebibytes, peer.mebibytes)} its peak memory`,
    );
  }
}

const scratch = mkdtempSync(join(tmpdir(), "dagfold-bench-"));
try {
  main(scratch);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
} finally {
  rmSync(scratch, { recursive: true });
}
