// Runs a solver's counterexample through the interpreter, which shares no code with the encoding.
import type { Body } from "@dagfold/ir";
import { formatByte } from "../interpreter/format.ts";
import {
  compareRuns,
  formatOutcome,
  formatTypedValue,
  type Inputs,
  Interpreter,
  type Lane,
  type MemoryObject,
} from "../interpreter/mod.ts";
import { buildValue } from "../interpreter/shape.ts";
import type { Refutation } from "../refinement/check.ts";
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

function describeMemory({ world }: Pair, model: Model): string[] {
  const hex = (address: bigint): string => `0x${address.toString(16)}`;
  const objects = [...world.objects.values()]
    .map(({ provenance }) => [provenance.start, provenance.end].map((bound) => evaluate(bound, model)))
    .filter(([start, end]) => start < end)
    .map(([start, end]) => `an object lies at ${hex(start)}..${hex(end)}`);
  const globals = [...world.globals].map(([name, { pointer }]) => `@${name} = ${hex(evaluate(pointer.bits, model))}`);
  const set = [...bytesIn(model)].filter(([, byte]) => byte !== 0n).sort(([a], [b]) => (a < b ? -1 : 1));
  const runs = set.map(
    ([address, byte], index) => (set[index - 1]?.[0] === address - 1n ? " " : `, ${hex(address)}: `) + formatByte(byte),
  );
  return [
    ...globals,
    ...new Set(objects),
    ...(objects.length > 0 ? [`memory is zero${runs.join("").replace(",", " but for")}`] : []),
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

/** The counterexample in lines of text, if the interpreter sees the two functions differ on it. */
export function confirm(pair: Pair, [before, after]: Body[], { model, target }: Refutation): string[] | undefined {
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
  const sampler = new Sampler();
  for (let run = 0; run < MOST_RUNS; run++) {
    let asked = 0;
    const choose = (count: bigint): bigint => {
      const suggestion = run === 0 ? suggested[asked] : suggested[sampler.below(2 * suggested.length + 1)];
      asked++;
      return (suggestion ?? sampler.biased(count.toString(2).length, [])) % count;
    };
    const comparison = compareRuns(original, changed, { inputs, choose });
    if (comparison.verdict === "refuted" || comparison.verdict === "differs") {
      return [
        ...before
          .arguments()
          .map((node, index) => `%${before.name(node)} = ${formatTypedValue(values[index], shapes[index])}`),
        ...describeMemory(pair, model),
        ...lines,
        `before: ${formatOutcome(comparison.before)}`,
        `after:  ${formatOutcome(comparison.after)}`,
        ...(/byte|event/.test(comparison.reason) ? [comparison.reason] : []),
      ];
    }
    if (asked === 0) break;
  }
  return undefined;
}
