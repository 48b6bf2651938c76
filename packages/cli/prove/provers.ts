import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Rule } from "@dagfold/combine-core";
import { type ProveOptions, proveRule, type RuleProof } from "@dagfold/verify";
import { distPath } from "../bundle/dist_files.ts";

interface Work extends ProveOptions {
  threads: number;
  onProof(rule: Rule, proof: RuleProof): void;
}

/** Proves the rules in any order. Each thread takes the next one when it is free. */
export async function proveAll(rules: readonly Rule[], { threads, onProof, ...options }: Work): Promise<void> {
  if (threads <= 1) {
    for (const rule of rules) onProof(rule, await proveRule(rule, options));
    return;
  }
  const queue = rules.values();
  const serve = async (): Promise<void> => {
    const worker = new Worker(distPath("prove_worker.cjs"), { workerData: options });
    for (const rule of queue) {
      worker.postMessage(rule);
      const [proof] = await once(worker, "message");
      onProof(rule, proof);
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: threads }, serve));
}
