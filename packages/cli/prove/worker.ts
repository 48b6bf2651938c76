// The entry of a worker thread: it answers each rule with its proof.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { Rule } from "@dagfold/combine-core";
import { proveRule } from "@dagfold/verify";

const port = parentPort as MessagePort;

port.on("message", async (rule: Rule) => port.postMessage(await proveRule(rule, workerData)));
