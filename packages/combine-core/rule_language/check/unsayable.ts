// The instructions of LLVM that no rule can have.
import { Family, inFamily, isMaskedOp, isTerminatorOp, Op, opNamed } from "@dagfold/ir";
import { RuleError } from "../rule_error.ts";
import { opcodeNames } from "./signatures.ts";

function reasonAgainst(op: Op): string {
  if (inFamily(op, Family.Memory) || isMaskedOp(op)) return "rules do not see memory";
  if (op === Op.Phi || isTerminatorOp(op) || inFamily(op, Family.Pad)) return "rules do not see control flow";
  if (op === Op.Call) return "write an intrinsic like an instruction, as in `(umin x, y)`; other calls are opaque";
  if (op === Op.Assume) return "ask for what it promises in the condition, as in `known(ult, x, y)`";
  return "the prover has no model of it";
}

export function refuseUnsayable({ text, offset }: { text: string; offset: number }): void {
  if (opcodeNames.includes(text)) return;
  const plain = text.replace(/^llvm\./, "");
  if (opcodeNames.includes(plain)) throw new RuleError(`write \`${plain}\`, without \`llvm.\``, offset);
  const op = opNamed(plain);
  if (op !== undefined) throw new RuleError(`a rule cannot have \`${plain}\`: ${reasonAgainst(op)}`, offset);
}
