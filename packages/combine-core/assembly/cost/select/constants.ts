// Builds a wide constant from a narrow one by shifts and adds, on machines that have no wide immediates.
import { Parameter, Role } from "../../../target/vocabulary.ts";
import { smallConstant } from "../../graph/constants.ts";
import { typeOf } from "../../graph/nodes.ts";
import { isNumber, signedNumberOf } from "../../graph/small_numbers.ts";
import { integerType, isVector } from "../../graph/types.ts";
import { Node, Type } from "../../ir.ts";
import { signExtend64 } from "../../numbers/integer.ts";
import { parameter } from "../description.ts";
import { emitPattern, findPattern } from "./patterns.ts";
import { emitRole, immediate, Operand, Trial } from "./steps.ts";

function hasPattern(type: Type, value: i64): bool {
  return findPattern(smallConstant(type, value), 0) !== 0;
}

/** 0 if it takes more than `budget` steps. */
function buildNumber(type: Type, value: i64, budget: i32): Operand {
  if (budget <= 0) return 0;
  const entry = findPattern(smallConstant(type, value), 0);
  if (entry !== 0) return emitPattern(entry);
  const bits = parameter(Parameter.ImmediateBits);
  const low = signExtend64(value, bits);
  let amount = low !== 0 ? 0 : ctz(value);
  // An instruction that loads upper bits brings some of the zeros with it.
  if (amount > bits && !hasPattern(type, value >> amount) && hasPattern(type, value >> (amount - bits))) amount -= bits;
  const rest = buildNumber(type, (value - low) >> amount, budget - 1);
  if (rest === 0) return 0;
  return emitRole(low !== 0 ? Role.AddImmediate : Role.ShiftImmediate, type, rest, immediate(low | amount));
}

/** For a constant that no pattern matches. 0 if this is not how the target loads it. */
export function selectWideConstant(node: Node): Operand {
  if (parameter(Parameter.ImmediateBits) === 0 || !isNumber(node) || isVector(typeOf(node))) return 0;
  const type = integerType(parameter(Parameter.RegisterBits));
  const trial = new Trial();
  const built = buildNumber(type, signedNumberOf(node), parameter(Parameter.MostConstantSteps));
  if (built !== 0) return built;
  trial.undo();
  return emitRole(Role.LoadConstant, type, immediate(signedNumberOf(node)));
}
