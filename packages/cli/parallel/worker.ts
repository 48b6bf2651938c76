// A worker thread sends back a result for each part that it claims.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { withTargets } from "../combine_options.ts";
import { PartRunner } from "./parts.ts";
import type { WorkerData } from "./workers.ts";

async function serve(port: MessagePort, { work, options }: WorkerData): Promise<void> {
  const runner = new PartRunner(work, await withTargets(options));
  // The main thread has the same warnings about the options.
  runner.optimizer.warnings.length = 0;
  for (const result of runner.results()) {
    const outcome =
      "text" in result.outcome ? { ...result.outcome, text: result.outcome.text.slice() } : result.outcome;
    port.postMessage({ ...result, outcome }, "text" in outcome ? [outcome.text.buffer] : []);
    if (result.isFatal) break;
  }
}

serve(parentPort as MessagePort, workerData);
