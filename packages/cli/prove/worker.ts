// The entry of a worker thread: it answers each rule with its proof, or each pair of functions with its verdict.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { Rule } from "@dagfold/combine-core";
import { proveRule } from "@dagfold/verify";
import { verifierFor } from "./functions.ts";

const port = parentPort as MessagePort;
const answer = "texts" in workerData ? verifierFor(workerData) : (rule: Rule) => proveRule(rule, workerData);

port.on("message", async (question) => port.postMessage(await answer(question)));
