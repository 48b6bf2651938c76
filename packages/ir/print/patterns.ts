import type { Body } from "../model/body.ts";
import { isMaskedOp } from "../model/intrinsics.ts";
import { Op } from "../model/opcodes.ts";
import { InstructionSpeller } from "./instruction_speller.ts";
import { PatternFormat } from "./places.ts";
import type { Names } from "./values.ts";

interface Pattern {
  /** Empty if there is none. */
  text: string;
  /** What the module lacks for it. */
  declaration?: string;
}

/** The pattern of a new instruction whose operands are locals and integers. It holds throughout the module. */
export function spellPattern(body: Body, node: number): Pattern {
  const { types } = body.module;
  const widthOf = (value: number): number => (body.op(value) === Op.Int ? types.bits(body.type(value)) : 0);
  const fitsHole = (value: number): boolean =>
    body.op(value) !== Op.Int || (!types.isVector(body.type(value)) && widthOf(value) <= 64);
  // How a masked intrinsic is called depends on the function.
  if (isMaskedOp(body.op(node)) || !body.operandsOf(node).every(fitsHole)) return { text: "" };
  const holes: Names = {
    of: (value) => String.fromCharCode(PatternFormat.Hole, widthOf(value)),
    isRenamed: () => false,
    coversConstants: true,
  };
  const declarations = new Set<string>();
  const text = ` = ${new InstructionSpeller(body, holes, declarations).operation(node)}`;
  const [declaration] = declarations;
  return text.length > PatternFormat.MostBytes ? { text: "" } : { text, declaration };
}
