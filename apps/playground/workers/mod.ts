// The page's side of the two workers. Proofs have their own, so that a long one never holds up typing.
import { Channel } from "./channel.ts";
import type { CombineApi } from "./combine_worker.ts";
import type { ProofApi } from "./proof_worker.ts";

export const combiner = new Channel<CombineApi>(
  () => new Worker(new URL("./combine_worker.ts", import.meta.url), { type: "module" }),
);

export const prover = new Channel<ProofApi>(
  () => new Worker(new URL("./proof_worker.ts", import.meta.url), { type: "module" }),
);
