import { type Body, Spelling } from "../model/body.ts";
import { bytesOf } from "../model/bytes.ts";
import { spellName } from "../model/identifiers.ts";
import { isMaskedOp, maskedAddressIndex } from "../model/intrinsics.ts";
import { mangledName } from "../model/mangling.ts";
import type { Global } from "../model/module.ts";
import { NodeField, Since } from "../model/rows.ts";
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
  const parameters = operands.map((operand) => body.type(operand));
  const values = operands.map((operand) => spellValue(body, operand, names));
  let attributes = decoration.parameters;
  const name = mangledName(types, op, body.type(node), parameters);
  if (isMaskedOp(op)) {
    const address = maskedAddressIndex(op);
    const alignment = body.field(node, NodeField.B);
    attributes = [];
    if (takesAlignOperand(body, declared(body, name), parameters.length)) {
      parameters.splice(address + 1, 0, types.integer(32));
      values.splice(address + 1, 0, String(alignment));
    } else
      attributes[address] = `align ${alignment || Math.max(1, types.alignment(types.scalar(dataType(body, node))))} `;
  }
  const signature = types.function(body.type(node), parameters);
  let callee = name;
  // LLVM mangles a name anew, so a suffix gets round a declaration with another signature.
  for (let suffix = 1; !types.compatible(declared(body, callee)?.valueType ?? signature, signature); suffix++) {
    callee = `${name}.${suffix}`;
  }
  const head = `${types.format(body.type(node))} @${/^[\w.]+$/.test(callee) ? callee : spellName(bytesOf(callee))}`;
  const typeTexts = parameters.map((type) => types.format(type));
  // Other functions may call the same name with the other signature, which a declaration would forbid.
  const staysUndeclared = isMaskedOp(op) && body.spelling & Spelling.UndeclaredMasked;
  if (!declared(body, callee) && !staysUndeclared) declarations?.add(`declare ${head}(${typeTexts.join(", ")})`);
  const list = typeTexts.map((type, index) => `${type} ${attributes[index] ?? ""}${values[index]}`);
  return `${decoration.result}${head}(${list.join(", ")})${decoration.function}`;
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
