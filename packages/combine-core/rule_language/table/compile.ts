import type { Rule } from "../ast.ts";
import { isAboutVectors, laneNamesOf, shapesOf } from "../lanes.ts";
import { Keep, Key, LeafField, Step } from "./format.ts";
import { compileLeaf, type Leaf } from "./leaf.ts";
import { findUnreachableRules } from "./reachability.ts";

export interface CompiledRules {
  /** The decision tree that the WASM matcher runs; see format.ts. */
  readonly table: Int32Array;
  /** The name of each rule, by the number that the table gives it. */
  readonly names: string[];
  readonly warnings: string[];
}

export interface CompileOptions {
  /** Whether the core asks its host before a variant first fires at some types. */
  asksHost?: boolean;
}

const keeps = { always: Keep.Always, cheaper: Keep.Cheaper };

class State {
  readonly edges = new Map<number, State>();
  readonly leaves: Leaf[] = [];
}

/** Merges rules into one decision tree. */
export function compileRules(rules: readonly Rule[], { asksHost = false }: CompileOptions = {}): CompiledRules {
  const leaves = rules.flatMap((rule, index) => rule.variants.map((variant) => compileLeaf(variant, index)));
  return {
    table: tableOf(asksHost ? leaves.map(withBinding) : leaves),
    names: rules.map(({ name }) => name),
    warnings: findUnreachableRules(rules, leaves),
  };
}

export function tableOf(leaves: readonly Leaf[]): Int32Array {
  const root = new State();
  for (const leaf of leaves) insert(root, leaf);
  const words: number[] = [];
  write(root, words);
  return Int32Array.from(words);
}

function withBinding(leaf: Leaf, number: number): Leaf {
  const types = leaf.slots.variant.types.map((_, type) => leaf.slots.typeWord(type));
  const { slots } = leaf;
  const shapes = isAboutVectors(slots.variant) ? shapesOf(slots.variant).map((shape) => slots.withShape(shape)) : [];
  const names = [...laneNamesOf(slots.variant).keys()].map((name) => slots.named(name));
  return {
    ...leaf,
    result: [...leaf.result, number, ...[types, shapes, names].flatMap((list) => [list.length, ...list])],
  };
}

function insert(root: State, leaf: Leaf): void {
  const { keys } = leaf.slots;
  let state = root;
  for (const key of keys.slice(0, keys.findLastIndex((key) => key !== Key.Any) + 1)) {
    const next = state.edges.get(key) ?? new State();
    state.edges.set(key, next);
    state = next;
  }
  state.leaves.push(leaf);
}

function write({ edges, leaves }: State, words: number[]): void {
  const start = words.length;
  const sorted = [...edges].sort(([left], [right]) => left - right);
  words.push(sorted.length, ...sorted.map(([key]) => key), ...sorted.map(() => 0));
  for (const { rank, rule, slots, steps, result } of leaves) {
    const program = [...steps.flat(), Step.Build, ...result];
    const { keep } = slots.variant;
    words.push(LeafField.Steps + program.length, rank, rule, keep ? keeps[keep] : Keep.NoLarger, ...program);
  }
  words.push(0);
  for (const [index, [, next]] of sorted.entries()) {
    words[start + 1 + sorted.length + index] = words.length - start;
    write(next, words);
  }
}
