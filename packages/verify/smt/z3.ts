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

let loader = async (): Promise<SolverModule> => (await import("z3-solver")).init();
let loading: Promise<SolverModule> | undefined;
let loaded: Loaded | undefined;

/** Replaces the way z3 is loaded, for hosts that serve its script and WASM file themselves. */
export function setSolverLoader(load: () => Promise<SolverModule>): void {
  loader = load;
}

/** Runs `task`. If it turns out to need z3 before that is loaded, loads it and runs the task again. */
export async function withSolver<Result>(task: () => Result): Promise<Result> {
  try {
    return task();
  } catch (error) {
    if (error !== NOT_LOADED) throw error;
  }
  loading ??= loader();
  try {
    loaded = (await loading) as Loaded;
  } catch (error) {
    loading = undefined;
    throw error;
  }
  return task();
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

/** `resources` is z3's count of its own steps, so the answer does not depend on the machine or its load. */
export function askZ3(script: Script, resources: number): Answer<string> {
  if (!loaded) throw NOT_LOADED;
  const { Z3, em } = loaded;
  // A context of its own keeps the answer independent of earlier queries.
  const configuration = Z3.mk_config();
  Z3.set_param_value(configuration, "rlimit", String(Math.min(Math.ceil(resources), 2 ** 31)));
  const context = Z3.mk_context_rc(configuration);
  Z3.del_config(configuration);
  const tactic = sequence(loaded, context, script.tactics);
  const solver = Z3.mk_solver_from_tactic(context, tactic);
  Z3.solver_inc_ref(context, solver);
  try {
    Z3.solver_from_string(context, solver, script.text);
    const error = Z3.get_error_code(context);
    if (error) throw new Error(`z3 refused a query: ${Z3.get_error_msg(context, error)}`);
    const status = em._Z3_solver_check(context, solver);
    if (status <= 0) return status < 0 ? { status: "unsatisfiable" } : { status: "unknown" };
    const model = Z3.solver_get_model(context, solver);
    if (!model) return { status: "unknown" };
    Z3.model_inc_ref(context, model);
    const text = Z3.model_to_string(context, model);
    Z3.model_dec_ref(context, model);
    return { status: "satisfiable", model: text };
  } finally {
    Z3.solver_dec_ref(context, solver);
    Z3.tactic_dec_ref(context, tactic);
    Z3.del_context(context);
  }
}
