// Feeds damaged copies of the built-in and example rules to the parser and the table compiler, which must accept each or refuse it
// with a SourceError, and do so quickly. In the second half of the time, a copy that speaks of lanes and passes its check is
// also run on its own examples, where it must refine them: that compares the matcher with the check. One such run takes as
// long as hundreds of parses.
//   npm run fuzz:rules -- [--seed N] [--seconds N]
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { builtInRuleFiles, compileRules, optimize, parseRules, type Rule } from "@dagfold/combine-core";
import { SourceError } from "@dagfold/ir";
import { checkRuleAt, checkRules } from "@dagfold/verify";
import { needsLowering } from "../packages/verify/rules/lanes/lower.ts";
import { expectModuleRefines, mergeModules, ruleExamples } from "../packages/verify/testing/mod.ts";

const SLOW_MILLISECONDS = 3000;

const { values } = parseArgs({
  options: { seed: { type: "string", default: "1" }, seconds: { type: "string", default: "60" } },
});

let state = 0;

function below(limit: number): number {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}

function pick<Item>(items: readonly Item[]): Item {
  return items[below(items.length)];
}

const tokensOf = (text: string): string[] => text.match(/[\w.]+|->|&&|\|\||[<>=!]+[us]?|\S/g) ?? [];

const exampleFiles = ["addresses.rules", "vector_combine.rules"].map((name) => ({
  name,
  text: readFileSync(new URL(`../examples/${name}`, import.meta.url), "utf8"),
}));

/** Each rule, after the definitions of its file that it names. */
function samplesOf({ name, text }: { name: string; text: string }): string[][] {
  const definitions = [...text.matchAll(/^(?:let|set) (\w+).*(?:\n .*)*/gm)];
  return parseRules(text, { fileName: name }).map((rule) => {
    const used = definitions.filter(([, defined]) => rule.text.includes(defined)).map(([definition]) => definition);
    return [...tokensOf(used.join("\n")), "rule:", ...tokensOf(rule.text.slice(rule.text.indexOf(":") + 1))];
  });
}

const allFiles = [...builtInRuleFiles, ...exampleFiles];
/** The rules about lanes are few, and have the most ways to go wrong, so they are half of the draws. */
const pools = [allFiles, allFiles.filter(({ name }) => /^(vector|addresses)/.test(name))].map((files) =>
  files.flatMap(samplesOf),
);
const oddities = [
  ..."\0\r\n\t\uFEFF\u{1F600}\\\"'#{}[]@?:",
  ...tokensOf("let set for in if keep always LANE M poison splat reshape load _ i0 i1 i4096 1.0e999 0x"),
];

const kindOf = (token: string): string => token.replace(/^C\w*$/, "C").replace(/^[a-z]$|^\d+$|[a-z.\d_]+/, "x");

function mutate(tokens: string[]): void {
  const at = below(tokens.length);
  const other = pick(pick(pools));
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

/** Whether the rule has fired. */
function runOnExamples(text: string, rule: Rule): boolean {
  if (checkRules([rule], { samples: 200 })[0].verdict === "refuted") return false;
  const examples = ruleExamples(rule, { seed: below(1000) }).map((example) => example.text);
  const input = `target datalayout = "${pick(["e", "E"])}"\n${mergeModules(examples)}`;
  const { output, statistics } = optimize(input, { rules: [{ name: "mutant", text }], checkRuleAt, fuel: 3 });
  expectModuleRefines(input, output, { runs: 8, allowUntested: true });
  return statistics.hits.has(rule.name);
}

/** Undefined if they are refused. */
function compiled(text: string): Rule[] | undefined {
  try {
    const rules = parseRules(text);
    if (compileRules(rules).table.length === 0) throw new Error("the table is empty");
    return rules;
  } catch (error) {
    if (error instanceof SourceError) return undefined;
    throw new Error(`not a SourceError, for ${JSON.stringify(text)}`, { cause: error });
  }
}

function fuzz({ runsRules }: { runsRules: boolean }): void {
  state = Number(values.seed) >>> 0;
  const counts = { accepted: 0, refused: 0, fired: 0 };
  for (const end = Date.now() + 500 * Number(values.seconds); Date.now() < end; ) {
    const tokens = [...pick(pick(pools))];
    for (let count = 1 + below(3); count > 0; count--) mutate(tokens);
    const text = tokens.join(" ");
    const start = process.cpuUsage();
    const rules = compiled(text);
    counts[rules ? "accepted" : "refused"]++;
    if (process.cpuUsage(start).user > 1000 * SLOW_MILLISECONDS) throw new Error(`slow, for ${JSON.stringify(text)}`);
    if (!runsRules) continue;
    try {
      const [rule] = rules ?? [];
      const variant = rule && pick(rule.variants);
      if (variant && needsLowering(variant) && runOnExamples(text, { ...rule, variants: [variant] })) counts.fired++;
    } catch (error) {
      throw new Error(`failed to run, for ${JSON.stringify(text)}`, { cause: error });
    }
  }
  console.log(
    `${counts.accepted} accepted, ${counts.refused} refused${runsRules ? `; ${counts.fired} about lanes fired` : ""}`,
  );
}

fuzz({ runsRules: false });
fuzz({ runsRules: true });
