// What attributes and metadata promise about an argument or a result.

import { type Body, Flag, NodeField } from "@dagfold/ir";
import type { Choices } from "./choices.ts";
import { mapLanes, type Shape } from "./shape.ts";
import { applyToLanes, definedBits, type Value } from "./values.ts";

/** Makes poison of the lanes that break a promise, and stops the run if `noundef` is broken. */
export type PromiseCheck = (value: Value, choices: Choices) => Value;

interface Promises {
  noUndef: boolean;
  /** Each lane passes all of these, or is poison. */
  tests: ((bits: bigint, scalar: Shape) => boolean)[];
}

function inRange(lower: bigint, upper: bigint): Promises["tests"][number] {
  return (bits, scalar) => BigInt.asUintN(scalar.bits, bits - lower) < BigInt.asUintN(scalar.bits, upper - lower);
}

/** The bits of `llvm.is.fpclass`'s mask that each keyword of `nofpclass` names. */
const floatClasses: Record<string, number> = {
  ...{ snan: 1, qnan: 2, ninf: 4, nnorm: 8, nsub: 16, nzero: 32, pzero: 64, psub: 128, pnorm: 256, pinf: 512 },
  ...{ nan: 3, inf: 516, norm: 264, sub: 144, zero: 96, all: 1023 },
};

function readAttributes(attributes: readonly string[]): Promises {
  const promises: Promises = { noUndef: false, tests: [] };
  for (const attribute of attributes) {
    const [name, ...words] = attribute.split(/[\s(),]+/).filter((word) => word !== "");
    if (name === "noundef" || name === "dereferenceable") promises.noUndef = true;
    if (name === "nonnull") promises.tests.push((bits) => bits !== 0n);
    if (name === "align") promises.tests.push((bits) => bits % BigInt(words[0]) === 0n);
    if (name === "range") promises.tests.push(inRange(BigInt(words[1]), BigInt(words[2])));
    if (name === "nofpclass") {
      const mask = words.reduce((union, word) => union | (floatClasses[word] ?? Number(word)), 0);
      promises.tests.push((bits, { float }) => !float || ((mask >> float.classOf(bits)) & 1) === 0);
    }
  }
  return promises;
}

function compile({ noUndef, tests }: Promises, shape: Shape, what: string): PromiseCheck | undefined {
  if (!noUndef && tests.length === 0) return undefined;
  return (value, choices) =>
    mapLanes(value, shape, (lane, scalar) => {
      const check = ([bits]: bigint[]) => (tests.every((test) => test(bits, scalar)) ? bits : "poison");
      const checked = tests.length > 0 ? applyToLanes(check, [lane], [scalar.bits], choices) : lane;
      return noUndef ? definedBits(checked, `${what} is noundef but`, choices) : checked;
    });
}

/** `what` names the value in a report. Undefined if nothing is promised. */
export function attributeCheck(attributes: readonly string[], shape: Shape, what: string): PromiseCheck | undefined {
  return compile(readAttributes(attributes), shape, what);
}

/** The promises that the rows hold about the result of a load or a call. */
export function resultCheck(body: Body, node: number, shape: Shape): PromiseCheck | undefined {
  const flags = body.flags(node);
  const range = body.field(node, NodeField.Range);
  const tests: Promises["tests"] = range ? [inRange(body.bits(range), body.bits(range + 1))] : [];
  if (flags & Flag.NonNull) tests.push((bits) => bits !== 0n);
  return compile({ noUndef: (flags & Flag.NoUndef) !== 0, tests }, shape, "the result");
}
