// The page's side of the workers. Each long job has its own, so that it holds up nothing else and can be stopped alone.
import { Channel } from "./channel.ts";
import type { CombineApi } from "./combine_worker.ts";
import type { ProofApi } from "./proof_worker.ts";

export const combiner = new Channel<CombineApi>(
  () => new Worker(new URL("./combine_worker.ts", import.meta.url), { type: "module" }),
);

export function newProver(): Channel<ProofApi> {
  return new Channel(() => new Worker(new URL("./proof_worker.ts", import.meta.url), { type: "module" }));
}
