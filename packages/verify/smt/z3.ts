// z3, loaded on first use. It is called synchronously, so it starts no thread and never keeps a process alive.
import type { Z3_context, Z3_solver, Z3_tactic, Z3LowLevel } from "z3-solver";
import type { Answer } from "./query.ts";

/** SMT-LIB declarations and assertions, and the tactics that decide them. */
export interface Script {
  text: string;
  tactics: readonly string[];
}

/** What `init()` of the `z3-solver` package resolves to. */
export interface SolverModule {
  Z3: unknown;
  em: unknown;
}

interface Loaded {
  Z3: Z3LowLevel["Z3"];
  em: { _Z3_solver_check(context: Z3_context, solver: Z3_solver): number };
}

const NOT_LOADED = new Error("z3 is not loaded");

/** z3 counts what it allocates. It gives up here, well before its heap of 2 GiB is full. */
const MOST_MEGABYTES = 1024;
const MOST_LEAKED_BYTES = 64 << 20;
const MOST_ANSWERS = 2000;
const LONGEST_KEPT_SCRIPT = 16_000;
const OUT_OF_MEMORY = /out of memory|memory exceeded/i;

/** The text of a query is wrong, which is a fault of ours. */
class RefusedQuery extends Error {}

// An abort is answered with "unknown", so its message would only alarm.
let loader = async (): Promise<SolverModule> => (await import("z3-solver")).init({ printErr: () => {} });
let loading: Promise<void> | undefined;
let loaded: Loaded | undefined;
/** z3 has failed during the present task, whose other queries go unanswered. The next task loads a new one. */
let isLost = false;
/** Lanes, and functions that are alike, ask the same. */
const answers = new Map<string, Answer<string>>();

/** Replaces the way z3 is loaded, for hosts that serve its script and WASM file themselves. */
export function setSolverLoader(load: () => Promise<SolverModule>): void {
  loader = load;
  answers.clear();
  loaded = undefined;
}

/** Runs `task`. If it turns out to need z3 before that is loaded, loads it and runs the task again. */
export async function withSolver<Result>(task: () => Result): Promise<Result> {
  for (;;) {
    try {
      isLost = false;
      return task();
    } catch (error) {
      if (error !== NOT_LOADED) throw error;
    }
    loading ??= loadSolver();
    await loading;
  }
}

async function loadSolver(): Promise<void> {
  try {
    loaded = (await loader()) as Loaded;
    loaded.Z3.global_param_set("memory_max_size", String(MOST_MEGABYTES));
  } finally {
    loading = undefined;
  }
}

function sequence({ Z3 }: Loaded, context: Z3_context, names: readonly string[]): Z3_tactic {
  const keep = (tactic: Z3_tactic): Z3_tactic => {
    Z3.tactic_inc_ref(context, tactic);
    return tactic;
  };
  return names
    .map((name) => keep(Z3.mk_tactic(context, name)))
    .reduce((first, second) => {
      const both = keep(Z3.tactic_and_then(context, first, second));
      Z3.tactic_dec_ref(context, first);
      Z3.tactic_dec_ref(context, second);
      return both;
    });
}

function keyOf({ tactics, text }: Script, resources: number): string {
  return `${resources} ${tactics} ${text}`;
}

/** Whether z3 has lately found that this script has no solution. */
export function wasRuledOut(script: Script, resources: number): boolean {
  return answers.get(keyOf(script, resources))?.status === "unsatisfiable";
}

/** `resources` is z3's count of its own steps, so the answer does not depend on the machine or its load. */
export function askZ3(script: Script, resources: number): Answer<string> {
  if (isLost) return { status: "unknown" };
  const key = keyOf(script, resources);
  const known = answers.get(key);
  if (known) return known;
  if (!loaded) throw NOT_LOADED;
  const z3 = loaded;
  // Whatever ends a call abruptly, such as a full heap or stack, may leave a lock held: the next call would never return.
  loaded = undefined;
  isLost = true;
  try {
    const answer = check(z3, script, resources);
    // After it has run out of memory, z3 does not get all of it back.
    if (Number(z3.Z3.get_estimated_alloc_size()) < MOST_LEAKED_BYTES) loaded = z3;
    isLost = !loaded;
    if (answers.size === MOST_ANSWERS) answers.clear();
    if (loaded && key.length <= LONGEST_KEPT_SCRIPT) answers.set(key, answer);
    return answer;
  } catch (error) {
    if (error instanceof RefusedQuery) throw error;
    return { status: "unknown" };
  }
}

function check(z3: Loaded, script: Script, resources: number): Answer<string> {
  const { Z3 } = z3;
  // A context of its own keeps the answer independent of earlier queries.
  const configuration = Z3.mk_config();
  Z3.set_param_value(configuration, "rlimit", String(Math.min(Math.ceil(resources), 2 ** 31)));
  const context = Z3.mk_context_rc(configuration);
  Z3.del_config(configuration);
  const tactic = sequence(z3, context, script.tactics);
  const solver = Z3.mk_solver_from_tactic(context, tactic);
  Z3.solver_inc_ref(context, solver);
  const answer = answerOf(z3, { context, solver, text: script.text });
  Z3.solver_dec_ref(context, solver);
  Z3.tactic_dec_ref(context, tactic);
  Z3.del_context(context);
  return answer;
}

function answerOf({ Z3, em }: Loaded, query: { context: Z3_context; solver: Z3_solver; text: string }): Answer<string> {
  const { context, solver } = query;
  Z3.solver_from_string(context, solver, query.text);
  const error = Z3.get_error_code(context);
  const message = error ? Z3.get_error_msg(context, error) : "";
  if (OUT_OF_MEMORY.test(message)) return { status: "unknown" };
  if (error) throw new RefusedQuery(`z3 refused a query: ${message}`);
  const status = em._Z3_solver_check(context, solver);
  if (status <= 0) return status < 0 ? { status: "unsatisfiable" } : { status: "unknown" };
  const model = Z3.solver_get_model(context, solver);
  if (!model) return { status: "unknown" };
  Z3.model_inc_ref(context, model);
  const text = Z3.model_to_string(context, model);
  Z3.model_dec_ref(context, model);
  return { status: "satisfiable", model: text };
}
