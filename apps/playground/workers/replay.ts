// A function as it is after any number of rewrites. The combiner is deterministic, so it is simply run again.
import { Combiner, type Rewrite } from "@dagfold/combine-core";
import { type Body, ModuleWriter, parseModule, printFunction } from "@dagfold/ir";
import { type Subject, textOf } from "./run.ts";

export interface Snapshot {
  text: string;
  /** Parsed from `text`, so that its names are those that the user sees. */
  body: Body;
  /** For each argument and instruction of `body`, its row in the combiner, which lasts from step to step. */
  keys: Map<number, number>;
}

export type Change = Pick<Rewrite, "name" | "root" | "replacement" | "removed" | "added">;

export interface Step {
  before: Snapshot;
  after: Snapshot;
  /** Absent at step 0, which is the input. */
  change: Change | undefined;
}

function valuesOf(body: Body): number[] {
  return [...body.arguments(), ...body.instructions()];
}

function snapshotOf(live: Body): Snapshot {
  const decoder = new TextDecoder();
  let source = "";
  const writer = new ModuleWriter(live.module, (chunk) => {
    source += decoder.decode(chunk, { stream: true });
  });
  writer.replace(live.definition, printFunction(live));
  writer.finish();
  const module = parseModule(source);
  const body = module.parseBody(module.functions[live.definition.index]);
  const rows = valuesOf(live);
  return {
    text: textOf(module, body.definition),
    body,
    keys: new Map(valuesOf(body).map((row, index) => [row, rows[index]])),
  };
}

/** The function before and after its rewrite number `index`, counted from 1. */
export function replay({ module, definition, options }: Subject, index: number): Step {
  const input = module.parseBody(definition);
  let [before, after] = [input, input];
  let change: Change | undefined;
  let count = 0;
  const onRewrite = ({ body, name, root, replacement, removed, added }: Rewrite): void => {
    if (++count === index - 1) before = body.clone();
    if (count !== index) return;
    after = body.clone();
    change = { name, root, replacement, removed, added };
  };
  if (index > 0) new Combiner({ ...options, onRewrite }).combine(input);
  const first = snapshotOf(before);
  return { before: first, after: change ? snapshotOf(after) : first, change };
}
