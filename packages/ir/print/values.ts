import type { Body } from "../model/body.ts";
import { byteString } from "../model/bytes.ts";
import { formatFloatLiteral } from "../model/float_literals.ts";
import { nameEnd } from "../model/identifiers.ts";
import { isConstantOp, Op } from "../model/opcodes.ts";
import { NodeField, Since, TypeKind } from "../model/rows.ts";
import { scopeOf } from "../parse/parse_module.ts";

/** Spells local values with their `%`. */
export interface Names {
  of(node: number): string;
  /** Whether the text that names `node` in the source is out of date. */
  isRenamed(node: number): boolean;
  /** `of` spells constants too. */
  coversConstants?: boolean;
}

/** The name that a node's row holds, if any. */
export function spellRowName(body: Body, node: number): string | undefined {
  const { source } = body.module;
  const name = body.field(node, NodeField.Name);
  if (name === 0) return undefined;
  return name > 0 ? `%${name - 1}` : `%${byteString(source, -name, nameEnd(source, -name))}`;
}

/** A value without its type, as a string of bytes. */
export function spellValue(body: Body, node: number, names: Names): string {
  const op = body.op(node);
  if (!isConstantOp(op) || names.coversConstants) return names.of(node);
  const { types, source } = body.module;
  const type = body.type(node);
  switch (op) {
    case Op.Int:
    case Op.Float:
      return types.isVector(type) ? spellSplat(body, node) : spellNumber(body, node);
    case Op.Null:
      return types.isVector(type) ? "zeroinitializer" : "null";
    case Op.Undef:
      return "undef";
    case Op.Poison:
      return "poison";
    case Op.Zero:
      return "zeroinitializer";
    case Op.Global: {
      const global = scopeOf(body.module).globals.at(body.field(node, NodeField.A));
      return `@${byteString(source, global.nameStart, global.nameEnd)}`;
    }
    case Op.Expression:
      return byteString(source, body.field(node, NodeField.TextStart), body.field(node, NodeField.TextEnd));
  }
  const parts = body.operandsOf(node).map((part) => spellTypedValue(body, part, names));
  if (op === Op.Vector) return `<${parts.join(", ")}>`;
  if (types.kind(type) === TypeKind.Array) return `[${parts.join(", ")}]`;
  const braced = parts.length === 0 ? "{}" : `{ ${parts.join(", ")} }`;
  return types.isPacked(type) ? `<${braced}>` : braced;
}

export function spellTypedValue(body: Body, node: number, names: Names): string {
  return `${body.module.types.format(body.type(node))} ${spellValue(body, node, names)}`;
}

/** One lane of an `Op.Int` or `Op.Float`. */
function spellNumber(body: Body, node: number): string {
  const { types } = body.module;
  const type = body.type(node);
  if (body.op(node) === Op.Float) return formatFloatLiteral(body.bits(node), types.scalarKind(type));
  const bits = types.bits(type);
  const low = body.field(node, NodeField.A);
  if (bits === 1) return low === 0 ? "false" : "true";
  if (bits <= 32) return String((low << (32 - bits)) >> (32 - bits));
  if (bits === 64 && body.field(node, NodeField.B) === low >> 31) return String(low);
  return String(BigInt.asIntN(bits, body.bits(node)));
}

function spellSplat(body: Body, node: number): string {
  const { types } = body.module;
  const type = body.type(node);
  if (body.bits(node) === 0n) return "zeroinitializer";
  const lane = `${types.format(types.scalar(type))} ${spellNumber(body, node)}`;
  if (body.dialect >= Since.Splat) return `splat (${lane})`;
  if (types.kind(type) === TypeKind.Vector) return `<${new Array(types.length(type)).fill(lane).join(", ")}>`;
  const vector = types.format(type);
  const mask = `<vscale x ${types.length(type)} x i32> zeroinitializer`;
  return `shufflevector (${vector} insertelement (${vector} poison, ${lane}, i32 0), ${vector} poison, ${mask})`;
}
