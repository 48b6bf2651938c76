import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Rule } from "@dagfold/combine-core";
import { type ProveOptions, proveRule, type RuleProof } from "@dagfold/verify";
import { distPath } from "../bundle/dist_files.ts";

interface Work extends ProveOptions {
  threads: number;
  onProof(rule: Rule, proof: RuleProof): void;
}

interface Questioning<Question, Answer> {
  threads: number;
  workerData: object;
  onAnswer(question: Question, answer: Answer): void;
}

/** Each thread takes the next question when it is free. */
export async function askWorkers<Question, Answer>(
  questions: readonly Question[],
  { threads, workerData, onAnswer }: Questioning<Question, Answer>,
): Promise<void> {
  const queue = questions.values();
  const workers = Array.from({ length: threads }, () => new Worker(distPath("prove_worker.cjs"), { workerData }));
  const serve = async (worker: Worker): Promise<void> => {
    for (const question of queue) {
      worker.postMessage(question);
      const [answer] = await once(worker, "message");
      onAnswer(question, answer);
    }
  };
  try {
    await Promise.all(workers.map(serve));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** Proves the rules in any order. */
export async function proveAll(rules: readonly Rule[], { threads, onProof, ...options }: Work): Promise<void> {
  if (threads > 1) await askWorkers(rules, { threads, workerData: options, onAnswer: onProof });
  else for (const rule of rules) onProof(rule, await proveRule(rule, options));
}
