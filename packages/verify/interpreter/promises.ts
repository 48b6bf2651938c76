// What attributes and metadata promise about an argument or a result.

import { type Attributes, type Body, Flag, type Global, isIntrinsicOp, isMaskedOp, Op } from "@dagfold/ir";
import type { Machine } from "./machine.ts";
import { mapLanes, type Shape } from "./shape.ts";
import { applyToLanes, definedBits, type Lane, undefinedBehavior, type Value } from "./values.ts";

/** Makes poison of the lanes that break a promise, and stops the run if `noundef` or `dereferenceable` is broken. */
export type PromiseCheck = (value: Value, machine: Machine) => Value;

type Test = (bits: bigint, scalar: Shape) => boolean;

interface Promises {
  noUndef: boolean;
  /** Each lane passes all of these, or is poison. */
  tests: Test[];
  dereferenceable: { size: number; orNull: boolean }[];
}

/** `bounds` holds the lower and the upper bound of each range in turn. */
function inRanges(bounds: bigint[]): Test {
  return (bits, { bits: width }) =>
    bounds.some(
      (lower, index) =>
        index % 2 === 0 && BigInt.asUintN(width, bits - lower) < BigInt.asUintN(width, bounds[index + 1] - lower),
    );
}

/** The bits of `llvm.is.fpclass`'s mask that each keyword of `nofpclass` names. */
const floatClasses: Record<string, number> = {
  ...{ snan: 1, qnan: 2, ninf: 4, nnorm: 8, nsub: 16, nzero: 32, pzero: 64, psub: 128, pnorm: 256, pinf: 512 },
  ...{ nan: 3, inf: 516, norm: 264, sub: 144, zero: 96, all: 1023 },
};

function integerOf(word: string): bigint {
  if (word === "true" || word === "false") return BigInt(word === "true");
  return word.startsWith("s0x")
    ? BigInt.asIntN(4 * (word.length - 3), BigInt(word.slice(1)))
    : BigInt(word.replace(/^u/, ""));
}

function readPromises(texts: readonly string[]): Promises {
  const promises: Promises = { noUndef: false, tests: [], dereferenceable: [] };
  for (const text of texts) {
    const [name, ...words] = text
      .replace(/;.*|\/\*.*?\*\//g, "")
      .split(/[\s(){},!]+/)
      .filter((word) => !/^(i\d+)?$/.test(word));
    if (name === "noundef") promises.noUndef = true;
    if (name === "nonnull") promises.tests.push((bits) => bits !== 0n);
    if (name === "align") promises.tests.push((bits) => bits % integerOf(words[0]) === 0n);
    if (name === "range") promises.tests.push(inRanges(words.map(integerOf)));
    if (name === "nofpclass") {
      const mask = words.reduce((union, word) => union | (floatClasses[word] ?? Number(word)), 0);
      promises.tests.push((bits, { float }) => !float || ((mask >> float.classOf(bits)) & 1) === 0);
    }
    if (name === "dereferenceable" || name === "dereferenceable_or_null") {
      promises.noUndef = true;
      promises.dereferenceable.push({ size: Number(words[0]), orNull: name !== "dereferenceable" });
    }
  }
  return promises;
}

/** `texts` are attributes or metadata, and `what` names the value in a report. Undefined if nothing is promised. */
export function promiseCheck(texts: readonly string[], shape: Shape, what: string): PromiseCheck | undefined {
  const { noUndef, tests, dereferenceable } = readPromises(texts);
  if (!noUndef && tests.length === 0) return undefined;
  return (value, { choices, memory }) =>
    mapLanes(value, shape, (lane, scalar): Lane => {
      const check = ([bits]: bigint[]) => (tests.every((test) => test(bits, scalar)) ? bits : "poison");
      const checked = tests.length > 0 ? applyToLanes(check, [lane], [scalar.bits], choices) : lane;
      if (!noUndef) return checked;
      const bits = definedBits(checked, `${what} is noundef but`, choices);
      for (const { size, orNull } of dereferenceable) {
        if (!(orNull && bits === 0n) && !memory.holds(bits, size)) {
          undefinedBehavior(`${what} does not point to ${size} dereferenceable bytes`);
        }
      }
      return bits;
    });
}

/** A masked access keeps its alignment in its row, whether the text has it as an argument or as an attribute. */
function withoutAlignment(parameters: string[][], op: Op): string[][] {
  const pointer = op === Op.MaskedLoad || op === Op.MaskedGather ? 0 : 1;
  const lists = parameters.length > 3 ? parameters.toSpliced(pointer + 1, 1) : parameters;
  return lists.with(
    pointer,
    (lists[pointer] ?? []).filter((text) => !/^align\b/.test(text)),
  );
}

export type PromiseTexts = Pick<Attributes, "parameters" | "result">;

/** What the text of an instruction promises about each argument and about the result. */
export function sitePromises(body: Body, node: number): PromiseTexts {
  const { module } = body;
  const op = body.op(node);
  const isCall = op === Op.Call || op === Op.Invoke || isIntrinsicOp(op);
  const { parameters, result } = isCall ? module.callAttributes(body, node) : { parameters: [], result: [] };
  const metadata = body.flags(node) & Flag.Annotated ? [...module.metadataOf(body, node)] : [];
  const isMasked = isMaskedOp(op) && parameters.length > 0;
  return {
    parameters: isMasked ? withoutAlignment(parameters, op) : parameters,
    result: [...result, ...metadata.map(([kind, text]) => `${kind} ${text}`)],
  };
}

/** LLVM ignores the attributes with which an intrinsic is declared. */
export function declaredPromises({ module }: Body, callee: Global | undefined): PromiseTexts {
  return callee && !callee.isIntrinsic ? module.functionAttributes(callee) : { parameters: [], result: [] };
}

/** Surrounds an operation with the checks of its arguments and of its result. */
export function keepingPromises(
  operation: (values: Value[], machine: Machine) => Value,
  { parameters, result }: PromiseTexts,
  shapes: { operands: Shape[]; result: Shape },
): typeof operation {
  const checks = shapes.operands.map((shape, index) =>
    promiseCheck(parameters[index] ?? [], shape, `argument ${index}`),
  );
  const checkResult = promiseCheck(result, shapes.result, "the result");
  if (!checkResult && !checks.some(Boolean)) return operation;
  return (values, machine) => {
    const value = operation(
      values.map((each, index) => checks[index]?.(each, machine) ?? each),
      machine,
    );
    return checkResult?.(value, machine) ?? value;
  };
}
