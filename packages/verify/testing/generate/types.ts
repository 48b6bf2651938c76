// Types and constants, as the generators write them.

import { TypeKind } from "@dagfold/ir";
import { laneText } from "../../export/lane_text.ts";
import { floatShapes, integerShape, pointerShape, type Shape } from "../../interpreter/shape.ts";

export { laneText };

/** A scalar or a vector. */
export interface Type {
  text: string;
  lane: Shape;
  /** 0 for a scalar. */
  lanes: number;
}

/** A value as an instruction names it. */
export interface Operand {
  type: Type;
  text: string;
}

export function typeOf(lane: Shape, lanes = 0): Type {
  return { text: lanes > 0 ? `<${lanes} x ${lane.text}>` : lane.text, lane, lanes };
}

export function integerType(bits: number, lanes = 0): Type {
  return typeOf(integerShape(bits), lanes);
}

export function floatType(name: string, lanes = 0): Type {
  return typeOf(floatShapes.find(({ text }) => text === name) as Shape, lanes);
}

export function pointerType(lanes = 0): Type {
  return typeOf(pointerShape(64), lanes);
}

export function typed({ type, text }: Operand): string {
  return `${type.text} ${text}`;
}

/** How an intrinsic's name spells the type. */
export function mangle({ lane, lanes }: Type): string {
  const letter = lane.kind === TypeKind.BFloat ? "bf" : lane.float ? "f" : "i";
  return (lanes > 0 ? `v${lanes}` : "") + (lane.isPointer ? "p0" : letter + lane.bits);
}

/** `lane` gives the text of each lane. */
export function constantOf(type: Type, lane: (index: number) => string): Operand {
  if (type.lanes === 0) return { type, text: lane(0) };
  const lanes = Array.from({ length: type.lanes }, (_, index) => `${type.lane.text} ${lane(index)}`);
  return { type, text: `<${lanes.join(", ")}>` };
}

export function splatOf(type: Type, bits: bigint | number): Operand {
  return constantOf(type, () => laneText(BigInt(bits), type.lane));
}
