// Fuzzes the IR parser and printer by mutating valid modules. Each mutant must be refused with a SourceError, or else
// parse, print from its fields, and parse again.
//
//   npm run fuzz:ir -- [--minutes N] [--seed N] [FILE|FOLDER]...
import { mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { checkMutant, Mutator } from "../packages/ir/testdata/mutation.ts";

const LARGEST_SEED_BYTES = 30_000;
const SLOW_SECONDS = 2;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { minutes: { type: "string", default: "1" }, seed: { type: "string", default: "1" } },
});

const seeds = (positionals.length > 0 ? positionals : ["packages/ir/testdata"])
  .flatMap((path) =>
    statSync(path).isDirectory()
      ? readdirSync(path, { recursive: true, encoding: "utf8" }).map((name) => join(path, name))
      : [path],
  )
  .filter((path) => path.endsWith(".ll") && statSync(path).size <= LARGEST_SEED_BYTES)
  .sort()
  .map((path) => readFileSync(path, "latin1"));
if (seeds.length === 0) throw new Error(`found no .ll file of at most ${LARGEST_SEED_BYTES} bytes`);

const mutator = new Mutator(seeds, Number(values.seed));
const deadline = Date.now() + Number(values.minutes) * 60_000;
const counts = { accepted: 0, refused: 0, failed: 0 };
const reported = new Set<string>();
let folder: string | undefined;

while (Date.now() < deadline) {
  const mutant = mutator.next();
  try {
    const before = process.cpuUsage();
    const outcome = checkMutant(mutant);
    if (process.cpuUsage(before).user > SLOW_SECONDS * 1e6) throw new Error(`took over ${SLOW_SECONDS} s`);
    counts[outcome]++;
  } catch (error) {
    counts.failed++;
    const summary = String(error).split("\n")[0];
    const kind = summary.replace(/\d+|'[^']*'/g, "");
    if (reported.has(kind)) continue;
    reported.add(kind);
    folder ??= mkdtempSync(join(tmpdir(), "mutate_ir-"));
    const path = join(folder, `${reported.size}.ll`);
    writeFileSync(path, mutant);
    console.log(`${path}: ${summary}`);
  }
}
console.log(`${seeds.length} seeds: ${counts.accepted} accepted, ${counts.refused} refused, ${counts.failed} failed`);
process.exitCode = counts.failed === 0 ? 0 : 1;
