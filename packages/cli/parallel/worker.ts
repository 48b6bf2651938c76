// The entry of a worker thread: it takes one job, and sends back a result for each batch that it claims.
import { type MessagePort, parentPort } from "node:worker_threads";
import { parseModule } from "@dagfold/ir";
import { BatchRunner } from "./batches.ts";
import type { Job } from "./pool.ts";

const port = parentPort as MessagePort;

port.once("message", ({ source, fileName, ...work }: Job) => {
  // Indexing again, while the main thread does, is quicker than waiting for its index and copying that.
  const runner = new BatchRunner(parseModule(source, { fileName }), work);
  for (let result = runner.runNext(); result; result = runner.runNext()) {
    port.postMessage(result, [result.text.buffer]);
    if (result.failure) break;
  }
  // An open port keeps the thread alive, so that any exit means death.
  port.on("message", () => {});
});
