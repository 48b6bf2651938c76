// Instructions from their fields: pure operations, intrinsics, plain loads and stores, and new branches.
import { Byte } from "../../model/byte.ts";
import {
  isCastOp,
  isCompareOp,
  isFloatBinaryOp,
  isIntegerBinaryOp,
  isIntrinsicOp,
  isPureOp,
  opName,
} from "../../model/opcode_queries.ts";
import { Chance, Op } from "../../model/opcodes.ts";
import { Flag } from "../../model/rows.ts";
import { predicateName } from "../../model/vocabulary.ts";
import { Node, nodes, operand, operandCount, opOf, typeOf } from "../model/rows.ts";
import { writeType } from "../model/type_text.ts";
import { VOID } from "../model/types.ts";
import { output } from "./editor.ts";
import { writeFlags } from "./flags.ts";
import { writeIntrinsicCall } from "./intrinsic_calls.ts";
import { writeAttachments } from "./kept_text.ts";
import { isNew } from "./placement.ts";
import { writeTypedOperands, writeTypeFirst, writeValue } from "./values.ts";

/** Whether the row holds all that the instruction's text says, but for attachments and call-site attributes. */
export function canWriteFromFields(node: Node): bool {
  const op = opOf(node);
  if (op === Op.Load || op === Op.Store) return (nodes.at(node).flags & (Flag.Volatile | Flag.Atomic)) === 0;
  if (op === Op.Br) return isNew(node);
  return isPureOp(op) || isIntrinsicOp(op);
}

export function writeInstruction(node: Node): void {
  if (!canWriteFromFields(node)) abort("a new " + opName(opOf(node)) + " cannot be printed");
  if (typeOf(node) !== VOID) {
    writeValue(node);
    output.add(" = ");
  }
  if (isIntrinsicOp(opOf(node))) writeIntrinsicCall(node);
  else {
    output.add(opName(opOf(node)));
    writeFlags(node);
    output.addByte(Byte.Space);
    if (opOf(node) === Op.Phi) writeIncomingValues(node);
    else writeOperands(node);
  }
  if (opOf(node) === Op.Br && nodes.at(node).a !== 0) writeBranchWeights(nodes.at(node).a);
  writeAttachments(node);
}

function writeBranchWeights(chance: i32): void {
  output.add(', !prof !{!"branch_weights", i32 ');
  output.addNumber(chance);
  output.add(", i32 ");
  output.addNumber(Chance.Certain - chance);
  output.add("}");
}

function writeOperands(node: Node): void {
  const row = nodes.at(node);
  const op = row.op;
  if (isCompareOp(op)) {
    output.add(predicateName(op, row.a));
    output.addByte(Byte.Space);
  } else if (op === Op.GetElementPtr || op === Op.Load) {
    writeType(output, op === Op.Load ? row.type : row.a);
    output.add(", ");
  }
  const typed = typedOperandCount(node);
  writeTypedOperands(node, 0, typed);
  for (let index = typed; index < row.operandCount; index++) {
    output.add(", ");
    writeValue(operand(node, index));
  }
  if (isCastOp(op)) {
    output.add(" to ");
    writeType(output, row.type);
  } else if ((op === Op.Load || op === Op.Store) && row.b !== 0) {
    output.add(", align ");
    output.addNumber(row.b as u32);
  }
}

/** The rest are written without their types. */
function typedOperandCount(node: Node): i32 {
  const op = opOf(node);
  if (isIntegerBinaryOp(op) || isFloatBinaryOp(op) || isCompareOp(op) || op === Op.ExtractValue) return 1;
  return op === Op.InsertValue ? 2 : operandCount(node);
}

function writeIncomingValues(phi: Node): void {
  writeTypeFirst(typeOf(phi));
  for (let index = 0; index < operandCount(phi); index += 2) {
    output.add(index === 0 ? "[ " : ", [ ");
    writeValue(operand(phi, index));
    output.add(", ");
    writeValue(operand(phi, index + 1));
    output.add(" ]");
  }
}
