// Runs a solver's counterexample through the interpreter, which shares no code with the encoding.
import type { Body } from "@dagfold/ir";
import { formatByte } from "../interpreter/format.ts";
import {
  type Comparison,
  compareRuns,
  formatOutcome,
  formatTypedValue,
  type Inputs,
  Interpreter,
  type Lane,
  type MemoryObject,
  type Value,
} from "../interpreter/mod.ts";
import { Origins, UNKNOWN_ORIGIN } from "../interpreter/origins.ts";
import { buildValue } from "../interpreter/shape.ts";
import { lanesOf } from "../interpreter/values.ts";
import type { Refutation } from "../refinement/check.ts";
import type { Input } from "../refinement/execution.ts";
import { Sampler } from "../smt/sample.ts";
import { evaluate, type Model } from "../smt/substitute.ts";
import { type Term, variable } from "../smt/term.ts";
import type { Pair } from "./pair.ts";
import { SMALL_OBJECT } from "./world.ts";

const MOST_RUNS = 24;

/** The bytes that the model fixes. All others are zero. */
function bytesIn(model: Model, memory = "memory"): Map<bigint, Lane> {
  const bytes = new Map<bigint, Lane>();
  for (const [{ kind, name, operands }, value] of model) {
    if (kind !== "apply" || (name !== memory && name !== `${memory} is poison`)) continue;
    const address = evaluate(operands[0], model);
    if (name !== memory && value) bytes.set(address, "poison");
    else if (name === memory && !bytes.has(address)) bytes.set(address, value);
  }
  return bytes;
}

function memoryOf({ world }: Pair, model: Model): Omit<Inputs, "arguments"> {
  const valueIn = (term: Term): bigint => evaluate(term, model);
  const bytes = bytesIn(model);
  const byteAt = (address: bigint): Lane => bytes.get(address) ?? 0n;
  const small = new Map<bigint, MemoryObject>();
  const large: [bigint, bigint][] = [];
  for (const { provenance } of world.objects.values()) {
    const [address, end] = [valueIn(provenance.start), valueIn(provenance.end)];
    if (!valueIn(provenance.readable) || address >= end) continue;
    if (end - address > SMALL_OBJECT) large.push([address, end]);
    else {
      const content = Array.from({ length: Number(end - address) }, (_, offset) => byteAt(address + BigInt(offset)));
      small.set(address, { address, bytes: content, readOnly: !valueIn(provenance.writable) });
    }
  }
  const otherMemory = (address: bigint): Lane | undefined =>
    large.some(([start, end]) => address >= start && address < end) ? byteAt(address) : undefined;
  return {
    memory: [...small.values()],
    ...(large.length > 0 && { otherMemory, otherBounds: large.length === 1 ? large[0] : undefined }),
    globalAddresses: new Map([...world.globals].map(([name, { pointer }]) => [name, valueIn(pointer.bits)])),
  };
}

/** Each run of adjacent bytes follows a comma and its address. */
export function describeBytes(bytes: (readonly [address: bigint, byte: Lane])[]): string {
  const sorted = bytes.toSorted(([a], [b]) => (a < b ? -1 : 1));
  const follows = (address: bigint, index: number): boolean => sorted[index - 1]?.[0] === address - 1n;
  return sorted
    .map(
      ([address, byte], index) => (follows(address, index) ? " " : `, 0x${address.toString(16)}: `) + formatByte(byte),
    )
    .join("");
}

export function describeArguments(interpreter: Interpreter, values: Value[]): string[] {
  const { body } = interpreter;
  const shapes = interpreter.parameterShapes();
  return body.arguments().map((node, at) => `%${body.name(node)} = ${formatTypedValue(values[at], shapes[at])}`);
}

function describeMemory({ world }: Pair, model: Model): string[] {
  const hex = (address: bigint): string => `0x${address.toString(16)}`;
  const objects = [...world.objects.values()]
    .map(({ provenance }) => [provenance.start, provenance.end].map((bound) => evaluate(bound, model)))
    .filter(([start, end]) => start < end)
    .map(([start, end]) => `an object lies at ${hex(start)}..${hex(end)}`);
  const globals = [...world.globals].map(([name, { pointer }]) => `@${name} = ${hex(evaluate(pointer.bits, model))}`);
  const set = [...bytesIn(model)].filter(([, byte]) => byte !== 0n);
  return [
    ...globals,
    ...new Set(objects),
    ...(objects.length > 0 ? [`memory is zero${describeBytes(set).replace(",", " but for")}`] : []),
  ];
}

/** Each unknown callee returns what the model says, and leaves the bytes that the model says. */
function calleesOf({ callsMade }: Pair, model: Model): { externalCall: Inputs["externalCall"]; lines: Set<string> } {
  const made = callsMade().flatMap((when, index) => (evaluate(when, model) ? index + 1 : []));
  const lines = new Set<string>();
  const externalCall: Inputs["externalCall"] = ({ callee, result, machine: { events, memory } }) => {
    const number = made[events.length - 1];
    const written = [...bytesIn(model, `memory after call ${number}`)].filter(
      ([at]) => memory.objectAt(at, 1)?.readOnly === false,
    );
    for (const [address, byte] of written) memory.write(address, [byte]);
    let lane = 0;
    const value = buildValue(result, ({ bits }) => {
      const key = `call ${number}.${lane++}`;
      return evaluate(variable(`${key} is poison`, 1), model) ? "poison" : evaluate(variable(key, bits), model);
    });
    const effects = written.map(([address, byte]) => `, and writes ${formatByte(byte)} at 0x${address.toString(16)}`);
    lines.add(
      `call ${events.length}, of @${callee}, returns${lane > 0 ? ` ${formatTypedValue(value, result)}` : ""}${effects.join("")}`,
    );
    return value;
  };
  return { externalCall, lines };
}

/** For each lane of each argument, where the live object starts that it may reach. */
function objectsOf({ inputs }: Pair, model: Model): Lane[][] {
  const startOf = ({ member }: Input): Lane => {
    const { provenance } = member("");
    if (!provenance || !evaluate(provenance.readable, model)) return UNKNOWN_ORIGIN;
    const [start, end] = [provenance.start, provenance.end].map((bound) => evaluate(bound, model));
    return start < end ? start : UNKNOWN_ORIGIN;
  };
  return inputs.map((lanes) => lanes.map(startOf));
}

/** Two objects can meet at one address, so equal results may still reach different ones. The target's run is the first. */
function differenceInObjects(runs: Origins[], { before }: Comparison): string {
  if (before.kind !== "returned" || before.inexact) return "";
  const [changed, old] = runs.map(({ result }) => lanesOf(result));
  const isKnown = (lane: number): boolean =>
    [old, changed, lanesOf(before.value)].every((lanes) => typeof lanes[lane] === "bigint");
  const lane = old.findIndex((start, at) => isKnown(at) && start !== changed[at]);
  if (lane < 0) return "";
  const [from, to] = [old, changed].map((starts) => `0x${starts[lane].toString(16)}`);
  return `lane ${lane} of the result may reach the object at ${to}, not that at ${from}`;
}

/** The counterexample in lines of text, if the interpreter sees the two functions differ on it. */
export function confirm(
  pair: Pair,
  [before, after]: Body[],
  { model, source, target }: Refutation,
): string[] | undefined {
  const [original, changed] = [new Interpreter(before), new Interpreter(after)];
  const shapes = original.parameterShapes();
  const values = pair.inputs.map((inputs, index) => {
    const lanes = inputs.map(({ key, member }): Lane => {
      if (evaluate(member("").poison, model)) return "poison";
      return evaluate(variable(`${key} is undef`, 1), model) ? "undef" : evaluate(member("").bits, model);
    });
    return buildValue(shapes[index], () => lanes.shift() as Lane);
  });
  const { externalCall, lines } = calleesOf(pair, model);
  const inputs = { arguments: values, externalCall, ...memoryOf(pair, model) };
  // The interpreter numbers its choices in its own way, so the model's are tried in any order.
  const undefs = [...model].filter(([{ name }]) => name.startsWith("undef ")).map(([, value]) => value);
  const suggested = [...target.choices.map((choice) => evaluate(choice, model)), ...undefs];
  const objects = objectsOf(pair, model).map((starts, at) => buildValue(shapes[at], () => starts.shift() as Lane));
  const sampler = new Sampler();
  for (let run = 0; run < MOST_RUNS; run++) {
    let asked = 0;
    const choose = (count: bigint): bigint => {
      const suggestion = run === 0 ? suggested[asked] : suggested[sampler.below(2 * suggested.length + 1)];
      asked++;
      return (suggestion ?? sampler.biased(count.toString(2).length, [])) % count;
    };
    const runs: Origins[] = [];
    const watch = (body: Body): Origins => runs[runs.push(new Origins(body, objects)) - 1];
    const comparison = compareRuns(original, changed, { inputs, choose, watch });
    const strayed = comparison.verdict === "refines" && !source.hasChosen ? differenceInObjects(runs, comparison) : "";
    if (comparison.verdict === "refuted" || comparison.verdict === "differs" || strayed) {
      return [
        ...describeArguments(original, values),
        ...describeMemory(pair, model),
        ...lines,
        `before: ${formatOutcome(comparison.before)}`,
        `after:  ${formatOutcome(comparison.after)}`,
        ...(/byte|event/.test(comparison.reason) ? [comparison.reason] : []),
        ...(strayed ? [strayed] : []),
      ];
    }
    if (asked === 0) break;
  }
  return undefined;
}
