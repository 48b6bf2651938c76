// Looks for a counterexample by running both functions on edge and random inputs. That reaches what one query does not:
// long loops, changed calls, volatile and atomic accesses, and promises about aliasing.
import { type Body, Op } from "@dagfold/ir";
import { Random } from "../interpreter/choices.ts";
import { formatByte } from "../interpreter/format.ts";
import { formatAddress } from "../interpreter/memory.ts";
import { compareRuns, formatOutcome, formatTypedValue, type Inputs, Interpreter } from "../interpreter/mod.ts";
import { inputSource } from "../interpreter/random_inputs.ts";
import { lanesOf, Stop } from "../interpreter/values.ts";
import { checkDeadline } from "../smt/deadline.ts";
import { FALSE } from "../smt/term.ts";
import { nameOf } from "./attributes.ts";
import { describeArguments, describeBytes } from "./counterexample.ts";
import type { Header } from "./header.ts";
import { Referee } from "./referee.ts";
import type { Verdict } from "./verdict.ts";
import { World } from "./world.ts";

const RUNS = 200;
const STEPS = 4000;
/** Runs that tell nothing are often long ones. */
const MOST_WASTED_RUNS = 40;

/** The names of the constant variables that a function uses. Throws if the address of any variable is special. */
function constantsIn(body: Body, world: World): string[] {
  const { module } = body;
  const variables = Array.from({ length: body.nodeCount }, (_, node) => node)
    .flatMap((node) => (body.op(node) === Op.Global ? body.global(node) : []))
    .filter(({ kind }) => kind !== "function");
  for (const variable of variables) world.global(module, variable, module.layout?.pointer(0).bits ?? 64);
  return variables.filter(({ isConstant }) => isConstant).map(({ name }) => name);
}

/** Whether a run shows all that the two headers allow and forbid. */
function canRun([source, target]: Header[]): boolean {
  target.requireSameSetting(source);
  const world = new World([source.body, target.body], { readsConstants: false });
  const [old, changed] = [source, target].map(({ body }) => constantsIn(body, world));
  return (
    // One constant may stand for another with the same content.
    changed.every((name) => old.includes(name)) &&
    source.withRole("aboutMemory").every(({ place, text }) => nameOf(text) === "noalias" && place !== "result") &&
    [source, target].every((header) => header.withRole("aboutCallee").length === 0 && header.impliedFlags === 0) &&
    world.maskGivesUndef === FALSE
  );
}

/** Cuts off what lies before the first pointer into each object, so that one step back leaves it. */
function startingAtPointers(inputs: Inputs): Inputs {
  const lanes = lanesOf(inputs.arguments);
  const memory = inputs.memory?.map(({ address, bytes }) => {
    const first = Math.max(
      bytes.findIndex((_, at) => lanes.includes(address + BigInt(at))),
      0,
    );
    return { address: address + BigInt(first), bytes: bytes.slice(first) };
  });
  return { ...inputs, memory };
}

function describeMemory({ memory = [], otherMemory }: Inputs, read: Set<bigint>): string[] {
  const contents = new Map(
    memory.flatMap(({ address, bytes }) => bytes.map((byte, at) => [address + BigInt(at), byte])),
  );
  const loaded = [...read].flatMap((address) => {
    const byte = contents.get(address) ?? otherMemory?.(address);
    return byte === undefined ? [] : [[address, byte] as const];
  });
  return [
    ...memory.map(
      ({ address, bytes }) =>
        `an object lies at ${formatAddress(address)}..${formatAddress(address + BigInt(bytes.length))}`,
    ),
    ...(loaded.length > 0 ? [`memory holds${describeBytes(loaded).slice(1)}`] : []),
  ];
}

/** Undefined if no run shows a difference that the original cannot have. */
export function refuteByTrials(headers: Header[]): Verdict | undefined {
  if (!canRun(headers)) return undefined;
  const [original, changed] = headers.map(({ body }) => new Interpreter(body));
  const random = new Random(1);
  try {
    const nextInputs = inputSource(original, random);
    for (let run = 0, wasted = 0; run < RUNS && wasted < MOST_WASTED_RUNS; run++) {
      checkDeadline();
      const inputs = run % 3 === 2 ? startingAtPointers(nextInputs()) : nextInputs();
      const [read, answers] = [new Set<bigint>(), new Set<string>()];
      const externalCall: Inputs["externalCall"] = (call) => {
        const value = inputs.externalCall?.(call) ?? [];
        const { events, memory } = call.machine;
        const left = call.arguments.flatMap((each) =>
          typeof each === "bigint" && memory.objectAt(each, 2)
            ? `, and leaves ${memory.read(each, 2).map(formatByte).join(" ")} at ${formatAddress(each)}`
            : [],
        );
        answers.add(
          `event ${events.length}, @${call.callee}, returns ${formatTypedValue(value, call.result)}${left.join("")}`,
        );
        return value;
      };
      const { verdict, reason, before, after } = compareRuns(original, changed, {
        inputs: { ...inputs, externalCall },
        choose: run % 2 ? random.choose : undefined,
        stepLimit: STEPS,
        floatsVary: true,
        watch: (body) => new Referee(headers[body === original.body ? 0 : 1], read),
      });
      if (verdict === "refuted") {
        const outcomes = [`before: ${formatOutcome(before)}`, `after:  ${formatOutcome(after)}`];
        const given = [...describeArguments(original, inputs.arguments), ...describeMemory(inputs, read), ...answers];
        return { verdict, reason, counterexample: [...given, ...outcomes] };
      }
      if (verdict !== "refines") wasted++;
    }
  } catch (stop) {
    // There are no inputs of some types.
    if (!(stop instanceof Stop)) throw stop;
  }
  return undefined;
}
