import type { Body } from "../model/body.ts";
import { bytesOf } from "../model/bytes.ts";
import { spellName } from "../model/identifiers.ts";
import { isMaskedOp, maskedAddressIndex } from "../model/intrinsics.ts";
import { mangledName } from "../model/mangling.ts";
import type { Global, Module } from "../model/module.ts";
import { NodeField, Since } from "../model/rows.ts";
import { Spelling } from "../model/spelling.ts";
import { scopeOf } from "../parse/parse_module.ts";
import { type Names, spellValue } from "./values.ts";

/** What a call keeps from its source text. Each part is empty, or ends (the last: starts) with a space. */
export interface CallDecoration {
  tailMarker: string;
  result: string;
  /** For each argument in the text. */
  parameters: string[];
  function: string;
}

export const NO_DECORATION: CallDecoration = { tailMarker: "", result: "", parameters: [], function: "" };

/** The call of an intrinsic with its own opcode, after `call` and its flags. Adds what is missing to `declarations`. */
export function spellIntrinsicCall(
  body: Body,
  node: number,
  { names, decoration, declarations }: { names: Names; decoration: CallDecoration; declarations?: Set<string> },
): string {
  const { types } = body.module;
  const op = body.op(node);
  const operands = body.operandsOf(node);
  const operandTypes = operands.map((operand) => body.type(operand));
  const values = operands.map((operand) => spellValue(body, operand, names));
  let attributes = decoration.parameters;
  let parameters = operandTypes;
  if (isMaskedOp(op)) {
    const address = maskedAddressIndex(op);
    const alignment = body.field(node, NodeField.B);
    const declaration = declared(body, mangledName(types, op, body.type(node), operandTypes));
    attributes = [];
    if (takesAlignOperand(body, declaration, operands.length)) {
      parameters = [...operandTypes];
      parameters.splice(address + 1, 0, types.integer(32));
      values.splice(address + 1, 0, String(alignment));
    } else
      attributes[address] = `align ${alignment || Math.max(1, types.alignment(types.scalar(dataType(body, node))))} `;
  }
  const { head, typeTexts, declaration } = calleeOf(body, node, { operandTypes, parameters });
  // Other functions may call the same name with the other signature, which a declaration would forbid.
  const staysUndeclared = isMaskedOp(op) && body.spelling & Spelling.UndeclaredMasked;
  if (declaration && !staysUndeclared) declarations?.add(declaration);
  const list = typeTexts.map((type, index) => `${type} ${attributes[index] ?? ""}${values[index]}`);
  return `${decoration.result}${head}(${list.join(", ")})${decoration.function}`;
}

interface Callee {
  /** The result's type and the name. */
  head: string;
  typeTexts: string[];
  /** Only if the module lacks one. */
  declaration: string | undefined;
}

/** By opcode and types. */
const knownCallees = new WeakMap<Module, Map<string, Callee>>();

function calleeOf(
  body: Body,
  node: number,
  { operandTypes, parameters }: { operandTypes: number[]; parameters: number[] },
): Callee {
  const { module } = body;
  const { types } = module;
  const result = body.type(node);
  const known = knownCallees.get(module) ?? new Map<string, Callee>();
  const key = `${body.op(node)} ${result} ${parameters.join()}`;
  let callee = known.get(key);
  if (callee) return callee;
  const signature = types.function(result, parameters);
  const mangled = mangledName(types, body.op(node), result, operandTypes);
  let name = mangled;
  // LLVM mangles a name anew, so a suffix gets round a declaration with another signature.
  for (let suffix = 1; !types.compatible(declared(body, name)?.valueType ?? signature, signature); suffix++) {
    name = `${mangled}.${suffix}`;
  }
  const head = `${types.format(result)} @${/^[\w.]+$/.test(name) ? name : spellName(bytesOf(name))}`;
  const typeTexts = parameters.map((type) => types.format(type));
  callee = {
    head,
    typeTexts,
    declaration: declared(body, name) ? undefined : `declare ${head}(${typeTexts.join(", ")})`,
  };
  knownCallees.set(module, known.set(key, callee));
  return callee;
}

function declared({ module }: Body, name: string): Global | undefined {
  const { globals } = scopeOf(module);
  return globals.named(globals.names.getBytes(bytesOf(name)));
}

function dataType(body: Body, node: number): number {
  return body.type(node) || body.type(body.operand(node, 0));
}

function takesAlignOperand(body: Body, declaration: Global | undefined, operandCount: number): boolean {
  if (declaration) return body.module.types.length(declaration.valueType) > operandCount;
  if (body.spelling & Spelling.MaskedAlignOperand) return true;
  return body.dialect < Since.MaskedAlignAttribute;
}
