// Decides from runs whether one function refines another, with no false alarm where either may choose.

import { Choices, type Choose, searchChoices } from "./choices.ts";
import { formatByte, formatEvent, formatOutcome } from "./format.ts";
import type { Interpreter, Outcome } from "./interpreter.ts";
import type { Inputs, RunOptions } from "./machine.ts";
import { formatAddress, type MemoryObject } from "./memory.ts";
import { choosingAmongShown, findObservedFreezes } from "./observed_freezes.ts";
import { partOf, type Shape } from "./shape.ts";
import { canBe, isSample, type Lane, type Sample, Stop, sampleLane, type Value } from "./values.ts";

/**
 * `refines`: the original can do the same. `refuted`: it cannot. `differs`: none of the choices tried makes it do the
 * same, but there are too many to try them all. `unknown`: a run stopped early or was inexact.
 */
export type RunVerdict = "refines" | "refuted" | "differs" | "unknown";

const severity: RunVerdict[] = ["refines", "unknown", "differs", "refuted"];

function worse(first: RunVerdict, second: RunVerdict): RunVerdict {
  return severity.indexOf(first) > severity.indexOf(second) ? first : second;
}

const samplesOfUndef = 24;

function compareLanes(before: Lane, after: Lane, bits: number): RunVerdict {
  if (before === after || before === "poison") return "refines";
  const allows = (seen: Sample): RunVerdict => {
    if (before === "undef") return seen === "poison" ? "refuted" : "refines";
    const answer = canBe(before, bits, (sample) => sample === "poison" || sample === seen);
    return answer === "yes" ? "refines" : answer === "no" ? "refuted" : "differs";
  };
  if (isSample(after)) return allows(after);
  let verdict: RunVerdict = "refines";
  const tried = new Set<Sample>();
  searchChoices((choose) => {
    const choices = new Choices(choose);
    const sample = sampleLane(after, bits, choices);
    if (!tried.has(sample)) verdict = choices.inexact ? "unknown" : allows(sample);
    return verdict !== "refines" || tried.add(sample).size > samplesOfUndef;
  });
  return verdict;
}

export function compareValues(before: Value, after: Value, shape: Shape): RunVerdict {
  if (!Array.isArray(before)) return compareLanes(before, after as Lane, shape.bits);
  return before.reduce<RunVerdict>(
    (verdict, part, index) => worse(verdict, compareValues(part, (after as Value[])[index], partOf(shape, index))),
    "refines",
  );
}

/** What one run of the original says about the new behaviour. */
export interface Match {
  verdict: RunVerdict;
  /** False if the original has further behaviours that its choices do not reach. */
  exact: boolean;
}

/** Tries the original's choices until one of its runs matches. */
export function searchOriginal(attempt: (choose: Choose) => Match): RunVerdict {
  let verdict: RunVerdict = "refuted";
  const result = searchChoices((choose) => {
    let match: Match;
    try {
      match = attempt(choose);
    } catch (stop) {
      // Sampling a lane can meet a division that the run could not show to be undefined.
      if (!(stop instanceof Stop)) throw stop;
      match = { verdict: "unknown", exact: false };
    }
    if (match.verdict === "refines") return true;
    if (!match.exact || match.verdict === "unknown") verdict = "unknown";
    else if (verdict === "refuted") verdict = match.verdict;
    return verdict === "unknown";
  });
  if ((verdict as RunVerdict) === "unknown") return verdict;
  return result === "found" ? "refines" : result === "gave-up" ? "differs" : verdict;
}

/** Collects the worst difference between two outcomes. */
class Difference {
  verdict: RunVerdict = "refines";
  reason = "";

  note(verdict: RunVerdict, describe: () => string): void {
    if (worse(this.verdict, verdict) === this.verdict) return;
    this.verdict = verdict;
    this.reason = describe();
  }

  noteByte(address: bigint, before: Lane, after: Lane, when: string): void {
    const describe = () => `${when}, the byte at ${formatAddress(address)} is ${formatByte(after)}`;
    this.note(compareLanes(before, after, 8), () => `${describe()}, not ${formatByte(before)}`);
  }

  noteMemory(before: MemoryObject[], after: MemoryObject[], when: string): void {
    for (const object of before) {
      const bytes = after.find(({ address }) => address === object.address)?.bytes;
      if (!bytes) {
        this.note("unknown", () => "the two runs use different globals");
        continue;
      }
      for (let index = 0; index < object.bytes.length; index++) {
        if (object.bytes[index] === bytes[index]) continue;
        this.noteByte(object.address + BigInt(index), object.bytes[index] ?? "undef", bytes[index] ?? "undef", when);
      }
    }
  }
}

function compareOutcomes(before: Outcome, after: Outcome, inputs: Inputs): Difference {
  const difference = new Difference();
  if (before.kind === "undefined-behavior") return difference;
  if (before.kind !== "returned" || after.kind !== "returned") {
    const verdict = before.kind === "returned" && after.kind === "undefined-behavior" ? "refuted" : "unknown";
    difference.note(verdict, () => formatOutcome(before.kind === "returned" ? after : before));
    return difference;
  }
  difference.note(compareValues(before.value, after.value, before.shape), () => "the returned values differ");
  for (let index = 0; index < Math.max(before.events.length, after.events.length); index++) {
    const [expected, seen] = [before.events.at(index), after.events.at(index)];
    const describe = () =>
      `event ${index + 1} is ${seen ? formatEvent(seen) : "missing"}, not ${expected ? formatEvent(expected) : "absent"}`;
    if (!expected || !seen || expected.name !== seen.name || expected.arguments.length !== seen.arguments.length) {
      difference.note("refuted", describe);
      break;
    }
    for (const [position, shape] of expected.shapes.entries()) {
      const sameType = shape.text === seen.shapes[position].text;
      const verdict = sameType
        ? compareValues(expected.arguments[position], seen.arguments[position], shape)
        : "refuted";
      difference.note(verdict, describe);
    }
    difference.noteMemory(expected.memory, seen.memory, `at the call of ${seen.name}`);
  }
  difference.noteMemory(before.memory, after.memory, "on return");
  for (const address of new Set([...before.otherWrites.keys(), ...after.otherWrites.keys()])) {
    const byteOf = (writes: ReadonlyMap<bigint, Lane>) =>
      writes.get(address) ?? inputs.otherMemory?.(address) ?? "undef";
    difference.noteByte(address, byteOf(before.otherWrites), byteOf(after.otherWrites), "on return");
  }
  return difference;
}

export interface Comparison {
  verdict: RunVerdict;
  /** How the new run differs from `before`, the original's run with the usual choices. Empty if it does not. */
  reason: string;
  before: Outcome;
  after: Outcome;
}

/**
 * Runs `after` once, with `options.choose`, and looks for a run of `before` that allows what it did.
 * `floatsVary` applies to `before` alone.
 */
export function compareRuns(
  before: Interpreter,
  after: Interpreter,
  { inputs: given, ...options }: RunOptions & { inputs: Inputs },
): Comparison {
  // Globals are placed when first used, so both runs must agree on them beforehand.
  const isShared = (name: string) => before.body.module.globalNamed(name) && after.body.module.globalNamed(name);
  const inputs = { ...given, globals: [...before.globalNames(), ...after.globalNames()].filter(isShared) };
  const seen = after.run(inputs, { ...options, floatsVary: false });
  let first: { reason: string; before: Outcome } | undefined;
  const freezes = findObservedFreezes(before.body);
  const verdict = searchOriginal((choose) => {
    const original = before.run(inputs, { ...options, choose: choosingAmongShown(choose, freezes, seen) });
    first ??= { reason: "", before: original };
    const difference = compareOutcomes(original, seen, inputs);
    first.reason ||= difference.reason;
    return { verdict: difference.verdict, exact: !original.inexact && !seen.inexact };
  });
  const { reason, before: original } = first as NonNullable<typeof first>;
  return { verdict, reason: verdict === "refines" ? "" : reason, before: original, after: seen };
}
