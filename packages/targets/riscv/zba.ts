import type { Instruction } from "@dagfold/combine-core";
import { forTypes, type Row } from "../shorthand.ts";
import { integersOf, type Xlen } from "./base.ts";

const SHIFTS = [1, 2, 3];
const ADDS = ["add", "or disjoint"];
/** The two spellings of the low word of `x`. */
const WORDS = ["(zext x:i32)", "(and x, 0xffffffff)"];

/** After selection, a shift that is too long for one shift-add is spread over two; often, but not always. */
const chains = (): Row[] =>
  SHIFTS.flatMap((outer) =>
    SHIFTS.filter((inner) => outer + inner > 3).map(
      (inner): Row => [
        `(add (shl z, ${outer}), (add x, (shl y, ${outer + inner})))`,
        `sh${inner}add $, y, z; sh${outer}add $, $, x`,
        { oneUse: true, cost: 2.5 },
      ],
    ),
  );

const wordInstructions = (): Instruction[] =>
  forTypes("i64", [
    // Free only while the flag lasts, and the loop passes drop it. A sign extension stays free.
    ["(zext nneg ^x:i32)", "", { cost: 1 / 16 }],
    ...WORDS.flatMap((word): Row[] => [
      [word, "zext.w $, x"],
      [`(shl ${word}, C:1..31)`, "slli.uw $, x, C"],
      ...ADDS.flatMap((add): Row[] => [
        [`(${add} ${word}, %y)`, "add.uw $, x, y"],
        ...SHIFTS.map((shift): Row => [`(${add} (shl ${word}, ${shift}), %y)`, `sh${shift}add.uw $, x, y`]),
      ]),
    ]),
    ...SHIFTS.flatMap((shift): Row[] => [
      [`(and (shl x, ${shift}), ${0xffffffffn << BigInt(shift)})`, `slli.uw $, x, ${shift}`],
      [`(add (and (shl x, ${shift}), ${0xffffffffn << BigInt(shift)}), %y)`, `sh${shift}add.uw $, x, y`],
    ]),
  ]);

export function zbaInstructions(xlen: Xlen): Instruction[] {
  const shiftAdds = SHIFTS.flatMap((shift) =>
    ADDS.map((add): Row => [`(${add} (shl x, ${shift}), %y)`, `sh${shift}add $, x, y`]),
  );
  return [...(xlen === 64 ? wordInstructions() : []), ...forTypes(integersOf(xlen), [...shiftAdds, ...chains()])];
}
