// A worker thread takes one job, and sends back a result for each batch that it claims.
import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { expectModule, parseModule } from "@dagfold/ir";
import { withTargets } from "../combine_options.ts";
import { BatchRunner } from "./batches.ts";
import type { Job } from "./pool.ts";

const port = parentPort as MessagePort;
expectModule(workerData);

port.once("message", async ({ source, fileName, index, options, ...work }: Job) => {
  const runner = new BatchRunner(parseModule(source, { fileName, index }), {
    ...work,
    options: await withTargets(options),
  });
  for (let result = runner.runNext(); result; result = runner.runNext()) {
    port.postMessage(result, [result.text.buffer]);
    if (result.failure) break;
    // All later messages are buffers that have been written.
    for (let spare = receiveMessageOnPort(port); spare; spare = receiveMessageOnPort(port))
      runner.spares.give(spare.message);
  }
  // An open port keeps the thread alive, so that any exit means death.
  port.on("message", () => {});
});
