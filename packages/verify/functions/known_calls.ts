// Intrinsics that have no opcode, and that only compute a value.

import { type Body, Flag, NodeField, Op } from "@dagfold/ir";
import { add } from "../smt/arithmetic.ts";
import { zext } from "../smt/bits.ts";
import { or, ult } from "../smt/logic.ts";
import { roleOf } from "./attributes.ts";
import type { Frame } from "./frame.ts";
import { metadataTexts } from "./promises.ts";
import { derive, type Value } from "./value.ts";

type Meaning = (frame: Frame, node: number, values: Value[]) => Value;

const activeLaneMask: Meaning = (frame, _, values) =>
  derive(frame.execution, values, (uses, lane) => {
    const [base, limit] = uses.map((use) => use(0));
    const width = base.bits.width + 16;
    return {
      bits: ult(add(zext(base.bits, width), lane), zext(limit.bits, width)),
      poison: or(base.poison, limit.poison),
    };
  });

const MEANINGS: [name: RegExp, Meaning][] = [
  [/^llvm\.expect\./, (_frame, _node, [value]) => value],
  [/^llvm\.get\.active\.lane\.mask\./, activeLaneMask],
];

function meaningOf(body: Body, node: number): Meaning | undefined {
  const [callee, ...rest] = body.operandsOf(node);
  const name = body.op(callee) === Op.Global || body.op(callee) === Op.Expression ? body.name(callee) : "";
  const meaning = MEANINGS.find(([pattern]) => pattern.test(name))?.[1];
  if (!meaning || rest.length !== body.field(node, NodeField.A) || body.flags(node) & Flag.Keywords) return undefined;
  const { parameters, result, function: own } = body.module.callAttributes(body, node);
  const isHarmless = (text: string): boolean => roleOf(text) === "aboutCalls" || roleOf(text) === "hint";
  return [...parameters.flat(), ...result, ...own, ...metadataTexts(body, node)].every(isHarmless)
    ? meaning
    : undefined;
}

export function isKnownCall(body: Body, node: number): boolean {
  return meaningOf(body, node) !== undefined;
}

export function knownCall(frame: Frame, node: number): Value | undefined {
  const { body } = frame;
  return meaningOf(body, node)?.(
    frame,
    node,
    body
      .operandsOf(node)
      .slice(1)
      .map((operand) => frame.value(operand)),
  );
}
