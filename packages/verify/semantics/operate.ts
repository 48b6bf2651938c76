import { Op } from "@dagfold/ir";
import { zext } from "../smt/bits.ts";
import { and, any, ite } from "../smt/logic.ts";
import { apply, FALSE, isConstant, type Term } from "../smt/term.ts";
import { applyFastMath, floatLane, uninterpreted } from "./float.ts";
import { integerMeanings } from "./integer.ts";
import { type Chooser, chooseLane, type Lane, type LaneOperation, NotModelled, poisonIf } from "./lane.ts";
import { offsetPointer } from "./pointer.ts";
import { chooseProvenance, type Provenance, unknownProvenance } from "./provenance.ts";

/** The object that a pointer made from an integer reaches. */
export function exposedProvenance(address: Term): Provenance {
  return unknownProvenance(address.width, (part, width) => apply(`exposed ${part} ${address.width}`, width, [address]));
}

function freeze(lane: Lane, chooser: Chooser): Lane {
  if (lane.poison === FALSE) return lane;
  const { bits, poison, provenance } = lane;
  return {
    bits: ite(poison, chooser.choose(`freeze ${bits.id}`, bits.width), bits),
    poison: FALSE,
    provenance: provenance && chooseProvenance(poison, undefined, provenance),
  };
}

/** One lane of a lane-wise instruction. The undefined behaviour of a division is in `divisionFault`. */
export function operate(operation: LaneOperation, operands: readonly Lane[], chooser: Chooser): Lane {
  const { op, operandTypes, type } = operation;
  const [a, b, c] = operands;
  const poison = any(operands.map((operand) => operand.poison));
  switch (op) {
    case Op.Select: {
      const chosen = poisonIf(chooseLane(a.bits, b, c), a.poison);
      return type.float ? applyFastMath(chosen, { ...operation, format: type.float }, chooser) : chosen;
    }
    case Op.Freeze:
      return freeze(a, chooser);
    case Op.BitCast:
      return { bits: a.bits, poison, provenance: a.provenance };
    case Op.GetElementPtr:
      return offsetPointer(a, [{ index: b, scale: 1n }], operation);
    case Op.PtrMask:
      return { bits: and(a.bits, b.bits), poison, provenance: a.provenance };
    case Op.IntToPtr: {
      const bits = zext(a.bits, type.width);
      // LLVM folds this to null wherever it sees it.
      if (isConstant(bits) && bits.value === 0n) return { bits, poison };
      chooser.approximate("LLVM does not settle the provenance of inttoptr");
      return { bits, poison, provenance: exposedProvenance(bits) };
    }
    case Op.AddrSpaceCast:
      throw new NotModelled("addrspacecast");
  }
  if (type.float || operandTypes[0].float) return floatLane(operation, operands, chooser);
  const inputs = operands.map(({ bits }) => bits);
  return poisonIf(integerMeanings[op]?.(inputs, operation) ?? uninterpreted(operation, operands, chooser), poison);
}
