// Calls of the intrinsics that have opcodes of their own.
import { isCommutativeOp, isMaskedOp, maskedAddressIndex } from "../../model/opcode_queries.ts";
import { Op } from "../../model/opcodes.ts";
import { Since } from "../../model/rows.ts";
import { Spelling } from "../../model/spelling.ts";
import { TARGET_INTRINSICS } from "../../model/target_intrinsics.ts";
import { decimal } from "../memory/text_buffer.ts";
import { current } from "../model/function.ts";
import { mangledName } from "../model/mangling.ts";
import { globalNamed, globals } from "../model/module.ts";
import { spellName } from "../model/names.ts";
import { Node, nodes, operand, operandCount, opOf, Type, typeOf } from "../model/rows.ts";
import { textOf } from "../model/source.ts";
import { functionType, memberStack } from "../model/type_interning.ts";
import { INT32, isCompatible, lengthOf, scalarOf, types, VOID } from "../model/types.ts";
import { AttributeSpan, readCallText } from "../read/instruction_text.ts";
import { requestDeclaration } from "./declarations.ts";
import { output } from "./editor.ts";
import { writeFlags } from "./flags.ts";
import { droppedAttributes } from "./kept_text.ts";
import { isNew } from "./placement.ts";
import { writeTypeFirst, writeValue } from "./values.ts";

/** What a call keeps of its source text. Each part is empty, or ends (the last: starts) with a space. */
class Decoration {
  tailMarker: string = "";
  result: string = "";
  parameters: string[] = [];
  trailing: string = "";
}

/** All that follows the `=`, up to the attachments. */
export function writeIntrinsicCall(call: Node): void {
  const op = opOf(call);
  const decoration = isNew(call) ? new Decoration() : readDecoration(call);
  const mangled =
    op === Op.TargetIntrinsic
      ? "llvm." + TARGET_INTRINSICS[nodes.at(call).a].name
      : mangledName(op, signatureOf(call, -1));
  const address = isMaskedOp(op) ? (maskedAddressIndex(op) as i32) : -1;
  const hasAlignOperand = address >= 0 && takesAlignOperand(call, mangled);
  const signature = signatureOf(call, hasAlignOperand ? address : -1);
  const name = nameThatFits(mangled, signature);
  // Other functions may call a masked intrinsic with the other signature, which a declaration would forbid.
  if (address < 0 || (current.spelling & Spelling.UndeclaredMasked) === 0) requestDeclaration(name, signature);

  output.add(decoration.tailMarker + "call");
  writeFlags(call);
  output.add(" " + decoration.result);
  writeTypeFirst(typeOf(call));
  output.add("@" + spellName(name) + "(");
  for (let index = 0; index < operandCount(call); index++) {
    if (index > 0) output.add(", ");
    writeTypeFirst(typeOf(operand(call, index)));
    if (address < 0 && index < decoration.parameters.length) output.add(decoration.parameters[index]);
    if (index === address && !hasAlignOperand) output.add("align " + decimal(alignmentOf(call)) + " ");
    writeValue(operand(call, index));
    if (index === address && hasAlignOperand) output.add(", i32 " + decimal(nodes.at(call).b as u32));
  }
  output.add(")" + decoration.trailing);
}

/** With an `i32` after the operand `aligned`, if there is such an operand. */
function signatureOf(call: Node, aligned: i32): Type {
  const base = memberStack.length;
  for (let index = 0; index < operandCount(call); index++) {
    memberStack.push(typeOf(operand(call, index)));
    if (index === aligned) memberStack.push(INT32);
  }
  return functionType(typeOf(call), base, false);
}

/** LLVM mangles a name anew, so a suffix gets round a declaration with another signature. */
function nameThatFits(mangled: string, signature: Type): string {
  let name = mangled;
  for (let suffix = 1; isDeclaredOtherwise(name, signature); suffix++) name = mangled + "." + decimal(suffix);
  return name;
}

function isDeclaredOtherwise(name: string, signature: Type): bool {
  const global = globalNamed(name);
  return global >= 0 && !isCompatible(globals.at(global).valueType, signature);
}

/** A masked call follows the declaration, or else the module's other masked calls, or else the dialect. */
function takesAlignOperand(call: Node, name: string): bool {
  const global = globalNamed(name);
  if (global >= 0) return lengthOf(globals.at(global).valueType) > operandCount(call);
  return (current.spelling & Spelling.MaskedAlignOperand) !== 0 || current.dialect < Since.MaskedAlignAttribute;
}

/** An operand of 0 stood for the alignment of a lane. */
function alignmentOf(call: Node): u32 {
  const data = typeOf(call) !== VOID ? typeOf(call) : typeOf(operand(call, 0));
  return nodes.at(call).b !== 0 ? nodes.at(call).b : max(1, types.at(scalarOf(data)).alignment);
}

function readDecoration(call: Node): Decoration {
  const text = readCallText(call);
  const decoration = new Decoration();
  const parameters = decoration.parameters;
  decoration.tailMarker = text.tailMarker;
  decoration.result = keptAttributes(call, text.result);
  for (let index = 0; index < text.parameters.length; index++)
    parameters.push(keptAttributes(call, text.parameters[index]));
  // The operands may have changed places, and a promise about one says nothing of the other.
  if (isCommutativeOp(opOf(call)) && parameters[0] !== parameters[1]) parameters.fill("", 0, 2);
  if (text.function.end > text.function.start)
    decoration.trailing = " " + textOf(text.function.start, text.function.end);
  return decoration;
}

function keptAttributes(call: Node, attributes: AttributeSpan[]): string {
  const dropped = droppedAttributes(call, attributes, false);
  let text = "";
  for (let index = 0; index < attributes.length; index++) {
    const attribute = attributes[index];
    if ((attribute.bits & dropped) === 0) text += textOf(attribute.start, attribute.end) + " ";
  }
  return text;
}
