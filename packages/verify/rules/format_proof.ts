import type { Rule } from "@dagfold/combine-core";
import { formatFinding } from "../interpreter/rules/describe.ts";
import type { RuleProof } from "./prove.ts";

/** `i1 i2 i3 i16` becomes `i1-i3 i16`. */
function joinRuns(names: readonly string[]): string {
  const parsed = names.map((name) => ({ name, stem: name.replace(/\d+$/, ""), width: Number(/\d*$/.exec(name)?.[0]) }));
  const stems = [...new Set(parsed.map(({ stem }) => stem))];
  parsed.sort((a, b) => stems.indexOf(a.stem) - stems.indexOf(b.stem) || a.width - b.width);
  const runs: (typeof parsed)[] = [];
  for (const each of parsed) {
    const last = runs.at(-1)?.at(-1);
    if (last?.stem === each.stem && last.width + 1 === each.width) runs[runs.length - 1].push(each);
    else runs.push([each]);
  }
  return runs.map((run) => (run.length > 1 ? `${run[0].name}-${run[run.length - 1].name}` : run[0].name)).join(" ");
}

function formatTypes(labels: readonly string[]): string {
  const names = joinRuns([...new Set(labels.flatMap((label) => label.split(",")))]);
  return labels.some((label) => label.includes(","))
    ? `${labels.length} ${labels.length > 1 ? "mixes" : "mix"} of ${names}`
    : names;
}

/** One line for a proved rule. For any other, its place, its text and the explanation. */
export function formatProof(rule: Rule, { verdict, proved, tested, lanes, explanation }: RuleProof): string {
  if (verdict === "proved") {
    const where = (types: string[], counts: number[] = []): string =>
      (types.length > 0 ? ` for ${formatTypes(types)}` : "") +
      (counts.length > 0 ? ` on ${joinRuns(counts.map(String))} lanes` : "");
    const onlyTested = where(tested, lanes?.tested);
    return `${rule.name}: proved${where(proved, lanes?.proved)}${onlyTested && `; tested${onlyTested}`}`;
  }
  const outcome = verdict === "vacuous" ? "can never apply" : `is ${verdict}`;
  return formatFinding(rule, `${rule.name} ${outcome}`, explanation);
}
