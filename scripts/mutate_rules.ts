// Feeds damaged copies of the built-in rules to the parser and the table compiler, which must accept each or refuse it
// with a SourceError, and do so quickly.
//   npm run fuzz:rules -- [--seed N] [--seconds N]
import { parseArgs } from "node:util";
import { builtInRuleFiles, compileRules, parseRules } from "@dagfold/combine-core";
import { SourceError } from "@dagfold/ir";

const SLOW_MILLISECONDS = 3000;

const { values } = parseArgs({
  options: { seed: { type: "string", default: "1" }, seconds: { type: "string", default: "60" } },
});

let state = Number(values.seed) >>> 0;

function below(limit: number): number {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}

function pick<Item>(items: readonly Item[]): Item {
  return items[below(items.length)];
}

const tokensOf = (text: string): string[] => text.match(/[\w.]+|->|&&|\|\||[<>=!]+[us]?|\S/g) ?? [];

/** Each rule, after the definitions of its file that it names. */
const samples = builtInRuleFiles.flatMap(({ name, text }) => {
  const definitions = [...text.matchAll(/^(?:let|set) (\w+).*(?:\n .*)*/gm)];
  return parseRules(text, { fileName: name }).map((rule) => {
    const used = definitions.filter(([, defined]) => rule.text.includes(defined)).map(([definition]) => definition);
    return [...tokensOf(used.join("\n")), "rule:", ...tokensOf(rule.text.slice(rule.text.indexOf(":") + 1))];
  });
});
const oddities = [..."\0\r\n\t\uFEFF\u{1F600}\\\"'#{}[]@?:", ...tokensOf("let set for in if _ i0 i1 i4096 1.0e999 0x")];

const kindOf = (token: string): string => token.replace(/^C\w*$/, "C").replace(/^[a-z]$|^\d+$|[a-z.\d_]+/, "x");

function mutate(tokens: string[]): void {
  const at = below(tokens.length);
  const other = pick(samples);
  const from = below(other.length);
  const span = tokens.slice(at, at + 1 + below(6));
  pick([
    () => tokens.splice(at, span.length),
    () => tokens.splice(at, 0, pick(oddities)),
    () => tokens.splice(at, below(3), ...other.slice(from, from + 1 + below(8))),
    () => tokens.splice(at, 0, ...Array.from({ length: 2 ** below(9) }, () => span).flat()),
    () => tokens.splice(at, 1, pick(tokens)),
    () => tokens.splice(at + 1, 0, ":", pick(["T", "x", "i1", "i8", "half", "ptr"])),
    // A token of the same kind keeps the syntax, so the checker and the compiler are reached.
    ...Array.from({ length: 6 }, () => () => {
      tokens[at] = pick(other.filter((token) => kindOf(token) === kindOf(tokens[at] ?? ""))) ?? "x";
    }),
  ])();
}

function isAccepted(text: string): boolean {
  try {
    const { table } = compileRules(parseRules(text));
    if (table.length === 0) throw new Error("the table is empty");
    return true;
  } catch (error) {
    if (error instanceof SourceError) return false;
    throw new Error(`not a SourceError, for ${JSON.stringify(text)}`, { cause: error });
  }
}

const counts = { accepted: 0, refused: 0 };
for (const end = Date.now() + 1000 * Number(values.seconds); Date.now() < end; ) {
  const tokens = [...pick(samples)];
  for (let count = 1 + below(3); count > 0; count--) mutate(tokens);
  const text = tokens.join(" ");
  const start = process.cpuUsage();
  counts[isAccepted(text) ? "accepted" : "refused"]++;
  if (process.cpuUsage(start).user > 1000 * SLOW_MILLISECONDS) throw new Error(`slow, for ${JSON.stringify(text)}`);
}
console.log(`${counts.accepted} accepted, ${counts.refused} refused`);
