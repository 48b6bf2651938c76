// Values as operands.
import { Byte } from "../../model/byte.ts";
import { isConstantOp } from "../../model/opcode_queries.ts";
import { Op } from "../../model/opcodes.ts";
import { Since, TypeKind } from "../../model/rows.ts";
import { current } from "../model/function.ts";
import { globals } from "../model/module.ts";
import { Node, nodes, operand, operandCount, opOf, Type, typeOf, wordOf } from "../model/rows.ts";
import { writeType } from "../model/type_text.ts";
import { bitsOf, isFixedVector, isVector, kindOf, lengthOf, scalarOf, types } from "../model/types.ts";
import { output, writeSource } from "./editor.ts";
import { writeFlags } from "./flags.ts";
import { writeFloat } from "./floats.ts";
import { lowBitsOf, writeInteger } from "./integers.ts";
import { writeName } from "./local_names.ts";

/** A type and the space after it. */
export function writeTypeFirst(type: Type): void {
  writeType(output, type);
  output.addByte(Byte.Space);
}

export function writeTypedValue(node: Node): void {
  writeTypeFirst(typeOf(node));
  writeValue(node);
}

export function writeValue(node: Node): void {
  if (isConstantOp(opOf(node))) writeConstant(node);
  else {
    output.addByte(Byte.Percent);
    writeName(node);
  }
}

/** The operands from `first` up to `end`, with commas between them. */
export function writeTypedOperands(node: Node, first: i32, end: i32): void {
  for (let index = first; index < end; index++) {
    if (index > first) output.add(", ");
    writeTypedValue(operand(node, index));
  }
}

function writeConstant(node: Node): void {
  const row = nodes.at(node);
  switch (row.op) {
    case Op.Int:
    case Op.Float:
      if (isVector(row.type)) writeSplat(node);
      else writeNumber(node);
      break;
    case Op.Null:
      output.add(isVector(row.type) ? "zeroinitializer" : "null");
      break;
    case Op.Undef:
      output.add("undef");
      break;
    case Op.Poison:
      output.add("poison");
      break;
    case Op.Zero:
      output.add("zeroinitializer");
      break;
    case Op.Global:
      output.addByte(Byte.At);
      writeSource(globals.at(row.a).nameStart, globals.at(row.a).nameEnd);
      break;
    case Op.Expression:
      if (row.textEnd > row.textStart) writeSource(row.textStart, row.textEnd);
      else writeAddress(node);
      break;
    default:
      writeComposite(node);
  }
}

function writeAddress(gep: Node): void {
  output.add("getelementptr");
  writeFlags(gep, Op.GetElementPtr);
  output.add(" (");
  writeType(output, nodes.at(gep).a);
  output.add(", ");
  writeTypedOperands(gep, 0, operandCount(gep));
  output.add(")");
}

function writeComposite(node: Node): void {
  const type = types.at(typeOf(node));
  const isStruct = type.kind === TypeKind.Struct;
  const isAngled = opOf(node) === Op.Vector || type.isPacked !== 0;
  const isEmpty = operandCount(node) === 0;
  if (isAngled) output.add("<");
  if (opOf(node) !== Op.Vector) output.add(!isStruct ? "[" : isEmpty ? "{" : "{ ");
  writeTypedOperands(node, 0, operandCount(node));
  if (opOf(node) !== Op.Vector) output.add(!isStruct ? "]" : isEmpty ? "}" : " }");
  if (isAngled) output.add(">");
}

/** One lane of an `Op.Int` or `Op.Float`. */
function writeNumber(node: Node): void {
  const width = bitsOf(typeOf(node));
  if (opOf(node) === Op.Int) {
    writeInteger(node, width);
    return;
  }
  let high: u64 = 0;
  for (let index = ((width + 31) >> 5) - 1; index >= 2; index--) high = (high << 32) | wordOf(node, width, index);
  writeFloat(kindOf(scalarOf(typeOf(node))), lowBitsOf(node, width), high);
}

function hasNoBits(node: Node): bool {
  const width = bitsOf(typeOf(node));
  for (let index = 0; index * 32 < width; index++) if (wordOf(node, width, index) !== 0) return false;
  return true;
}

function writeLane(before: string, splat: Node): void {
  output.add(before);
  writeTypeFirst(scalarOf(typeOf(splat)));
  writeNumber(splat);
}

function writeSplat(node: Node): void {
  const type = typeOf(node);
  if (hasNoBits(node)) output.add("zeroinitializer");
  else if (current.dialect >= Since.Splat) {
    writeLane("splat (", node);
    output.add(")");
  } else if (isFixedVector(type)) {
    for (let lane = 0; lane < lengthOf(type); lane++) writeLane(lane === 0 ? "<" : ", ", node);
    output.add(">");
  } else {
    output.add("shufflevector (");
    writeTypeFirst(type);
    output.add("insertelement (");
    writeTypeFirst(type);
    writeLane("poison, ", node);
    output.add(", i32 0), ");
    writeTypeFirst(type);
    output.add("poison, <vscale x ");
    output.addNumber(lengthOf(type));
    output.add(" x i32> zeroinitializer)");
  }
}
