import { parseRules } from "@dagfold/combine-core";
import { targetNamed } from "@dagfold/targets";
import {
  discover,
  type ExportedRules,
  type ExportOptions,
  exportRules,
  formatProof,
  parseForVerification,
  proveRule,
  setSolverLoader,
  verifyFunction,
} from "@dagfold/verify";
import { expose } from "comlink";
import type { Finding } from "../session/refutations.ts";
import type { Session } from "../session/session.ts";
import { claimOf } from "./claim.ts";
import { INPUT_NAME, placeOf, RULES_NAME, type TextPlace } from "./problem.ts";
import { loadSolver } from "./solver.ts";

/** Tells the page what a job is doing, or has found. The worker awaits it, or its work would hold the message back. */
export type Report<Item> = (news: { progress?: string; item?: Item }) => Promise<void>;

export interface Verdict {
  verdict: "proved" | "refuted" | "undecided" | "vacuous";
  text: string;
  /** For a rule. */
  place?: TextPlace;
  /** For a rule that is proved or refuted. */
  finding?: Finding;
}

export interface ExportedFile extends ExportedRules {
  fileName: string;
}

/** All that a search has found so far. */
export interface Discoveries {
  functionName: string;
  rules: string[];
  isOutOfTime?: boolean;
}

const DISCOVERY_SECONDS = 30;

let current: { progress: string; report: Report<never> } | undefined;

function begin(progress: string, report: Report<never>): Promise<void> {
  current = { progress, report };
  return report({ progress });
}

setSolverLoader(async () => {
  const solver = await loadSolver((progress) => current?.report({ progress }));
  await current?.report({ progress: current.progress });
  return solver;
});

const api = {
  async prove(text: string, report: Report<Verdict>): Promise<void> {
    const rules = parseRules(text, { fileName: RULES_NAME });
    for (const [index, rule] of rules.entries()) {
      await begin(`Proving ${rule.name}, ${index + 1} of ${rules.length}…`, report);
      const proof = await proveRule(rule);
      const { verdict, explanation } = proof;
      const isSettled = verdict === "proved" || verdict === "refuted";
      const refutation = verdict === "refuted" ? explanation : undefined;
      const finding = isSettled ? { claim: claimOf(rule), refutation } : undefined;
      await report({ item: { verdict, text: formatProof(rule, proof), place: placeOf(rule), finding } });
    }
  },

  async verify(pair: { sources: string[]; functionIndex: number }, report: Report<Verdict>): Promise<void> {
    const [before, after] = pair.sources.map((source) => {
      const module = parseForVerification(source);
      return module.parseBody(module.functions[pair.functionIndex]);
    });
    const { name } = before.definition;
    await begin(`Verifying @${name}…`, report);
    const { verdict, reason, counterexample } = await verifyFunction(before, after);
    const detail = verdict === "proved" ? "the output refines the input, for every input" : reason;
    await report({ item: { verdict, text: [`@${name} is ${verdict}: ${detail}`, ...counterexample].join("\n  ") } });
  },

  async discover({ source, rules, target, functionName }: Session, report: Report<Discoveries>): Promise<void> {
    const searching = `Searching @${functionName}`;
    const found: string[] = [];
    await begin(`${searching}…`, report);
    const discovery = await discover([{ name: INPUT_NAME, text: source }], {
      functionName,
      rules: [{ name: RULES_NAME, text: rules }],
      target: targetNamed(target),
      seconds: DISCOVERY_SECONDS,
      onProgress: ({ searched, expressions, seconds }) =>
        begin(
          `${searching}: ${searched} of ${expressions} expressions, ${Math.floor(seconds)} of ${DISCOVERY_SECONDS} s`,
          report,
        ),
      onRule({ text }) {
        found.push(text);
        report({ item: { functionName, rules: found } });
      },
    });
    const kept = discovery.rules.map(({ text }) => text);
    await report({ item: { functionName, rules: kept, isOutOfTime: !discovery.isComplete } });
  },

  async exportRules({ rules, format }: ExportOptions & { rules: string }, report: Report<ExportedFile>): Promise<void> {
    const exported = exportRules(parseRules(rules, { fileName: RULES_NAME }), { format });
    await report({ item: { ...exported, fileName: `rules.${format}.ll` } });
  },
};

export type ProofApi = typeof api;
expose(api);
