// Recomputes deleted values in a DWARF expression, for the instructions that LLVM's `salvageDebugInfo` knows.
import { Op, Predicate } from "../../model/opcodes.ts";
import { State, TypeKind } from "../../model/rows.ts";
import { decimal } from "../memory/text_buffer.ts";
import { Node, nodes, operand, operandCount, opOf, Type, typeOf } from "../model/rows.ts";
import { allocSizeOf, bitsOf, indexBitsOf, isVector, kindOf, memberOffset, memberType } from "../model/types.ts";
import { lowBitsOf } from "./integers.ts";

export const ARGUMENT = "DW_OP_LLVM_arg";

/** LLVM's limits. */
const MOST_ELEMENTS = 128;
const MOST_ARGUMENTS = 16;

/** A value that an expression reads: a node, or else a constant that only the record's text has. */
export class Argument {
  node: Node = 0;
  start: i32 = 0;
  end: i32 = 0;
}

export function isSalvaged(node: Node): bool {
  return (nodes.at(node).state & State.Salvaged) !== 0;
}

/** An expression that is being built, in the form that names each argument. */
export class DebugExpression {
  elements: string[] = [];
  inputs: Argument[] = [];
  /** Casts can add no element, and unreachable code can be cyclic. */
  private steps: i32 = 0;

  get isWithinLimits(): bool {
    return this.elements.length <= MOST_ELEMENTS && this.inputs.length <= MOST_ARGUMENTS;
  }

  /** Puts an argument of the old expression on the stack. False if its value is lost. */
  pushArgument(argument: Argument): bool {
    if (argument.node !== 0) return this.pushValue(argument.node);
    this.add(ARGUMENT, this.inputs.push(argument) - 1);
    return true;
  }

  private pushValue(node: Node): bool {
    const op = opOf(node);
    if (isSalvaged(node)) return ++this.steps <= MOST_ELEMENTS && !isVector(typeOf(node)) && this.recompute(node);
    if ((nodes.at(node).state & State.Dead) !== 0 || op === Op.Poison || op === Op.Undef) return false;
    let index = 0;
    while (index < this.inputs.length && this.inputs[index].node !== node) index++;
    if (index === this.inputs.length) this.inputs.push({ node, start: 0, end: 0 });
    this.add(ARGUMENT, index);
    return true;
  }

  private recompute(node: Node): bool {
    switch (opOf(node)) {
      case Op.BitCast:
        return this.pushValue(operand(node, 0));
      case Op.Trunc:
      case Op.ZExt:
      case Op.SExt:
      case Op.PtrToInt:
      case Op.PtrToAddr:
      case Op.IntToPtr:
        return this.pushResized(operand(node, 0), bitsOf(typeOf(node)), opOf(node) === Op.SExt);
      case Op.GetElementPtr:
        return this.pushAddress(node);
      case Op.ICmp:
        return this.pushBinary(node, comparisonName(nodes.at(node).a));
      default:
        return this.pushBinary(node, operatorName(opOf(node)));
    }
  }

  private pushResized(value: Node, bits: i32, isSigned: bool): bool {
    const oldBits = bitsOf(typeOf(value));
    if (bits === 0 || oldBits === 0 || !this.pushValue(value)) return false;
    if (bits !== oldBits) {
      this.convert(oldBits, isSigned);
      this.convert(bits, isSigned);
    }
    return true;
  }

  private pushBinary(node: Node, operator: string): bool {
    if (operator.length === 0) return false;
    const op = opOf(node);
    const right = operand(node, 1);
    if (bitsOf(typeOf(right)) > 64 || !this.pushValue(operand(node, 0))) return false;
    if (opOf(right) !== Op.Int) {
      if (!this.pushValue(right)) return false;
    } else if (op === Op.Add || op === Op.Sub) {
      this.addOffset(op === Op.Add ? signedValue(right) : -signedValue(right));
      return true;
    } else {
      const isSigned = op === Op.ICmp && (nodes.at(node).a & Predicate.Signed) !== 0;
      this.add(isSigned ? "DW_OP_consts" : "DW_OP_constu", signedValue(right));
    }
    this.elements.push(operator);
    return true;
  }

  private pushAddress(gep: Node): bool {
    const bits = indexBitsOf(typeOf(gep));
    if (bits === 0 || bits > 64 || !this.pushValue(operand(gep, 0))) return false;
    let offset: i64 = 0;
    let element: Type = nodes.at(gep).a;
    for (let at = 1; at < operandCount(gep); at++) {
      const index = operand(gep, at);
      const isMember = at > 1 && kindOf(element) === TypeKind.Struct;
      const member = isMember ? (signedValue(index) as i32) : 0;
      const outer = element;
      if (at > 1) element = memberType(outer, member);
      const size = isMember ? memberOffset(outer, member) : allocSizeOf(element);
      if (size < 0) return false;
      if (isMember) offset += size;
      else if (opOf(index) === Op.Int) offset += signedValue(index) * size;
      else {
        if (!this.pushResized(index, bits, true)) return false;
        this.add("DW_OP_constu", size);
        this.elements.push("DW_OP_mul");
        this.elements.push("DW_OP_plus");
      }
    }
    this.addOffset(offset);
    return true;
  }

  private addOffset(offset: i64): void {
    if (offset > 0) this.add("DW_OP_plus_uconst", offset);
    else if (offset < 0) {
      this.add("DW_OP_constu", -offset);
      this.elements.push("DW_OP_minus");
    }
  }

  private convert(bits: i32, isSigned: bool): void {
    this.add("DW_OP_LLVM_convert", bits);
    this.elements.push(isSigned ? "DW_ATE_signed" : "DW_ATE_unsigned");
  }

  private add(operator: string, value: i64): void {
    this.elements.push(operator);
    this.elements.push(decimal(value as u64));
  }
}

function signedValue(constant: Node): i64 {
  const width = bitsOf(typeOf(constant));
  const spare = max(0, 64 - width) as i64;
  return ((lowBitsOf(constant, width) as i64) << spare) >> spare;
}

/** Empty if DWARF has none. */
function operatorName(op: Op): string {
  // biome-ignore format: a table
  switch (op) {
    case Op.Add: return "DW_OP_plus";
    case Op.Sub: return "DW_OP_minus";
    case Op.Mul: return "DW_OP_mul";
    case Op.SDiv: return "DW_OP_div";
    case Op.SRem: return "DW_OP_mod";
    case Op.And: return "DW_OP_and";
    case Op.Or: return "DW_OP_or";
    case Op.Xor: return "DW_OP_xor";
    case Op.Shl: return "DW_OP_shl";
    case Op.LShr: return "DW_OP_shr";
    case Op.AShr: return "DW_OP_shra";
    default: return "";
  }
}

function comparisonName(predicate: Predicate): string {
  // biome-ignore format: a table
  switch (predicate & ~Predicate.Signed) {
    case Predicate.Eq: return "DW_OP_eq";
    case Predicate.Ugt: return "DW_OP_gt";
    case Predicate.Uge: return "DW_OP_ge";
    case Predicate.Ult: return "DW_OP_lt";
    case Predicate.Ule: return "DW_OP_le";
    default: return "DW_OP_ne";
  }
}
