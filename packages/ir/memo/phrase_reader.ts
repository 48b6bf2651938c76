import { isCastOp, isCompareOp, isFloatBinaryOp, isIntegerBinaryOp, Op } from "../model/opcodes.ts";
import { NodeField, TypeKind } from "../model/rows.ts";
import { AttributePlace, parseAttributes } from "../parse/attributes.ts";
import { parseStatement } from "../parse/blocks.ts";
import { argumentFlags } from "../parse/calls.ts";
import { parseConstant } from "../parse/constants.ts";
import { attachmentFlags } from "../parse/metadata.ts";
import { operationType } from "../parse/operation_types.ts";
import { parseFlags, parsePredicate } from "../parse/operations.ts";
import type { Parser } from "../parse/parser.ts";
import { applyAttributes } from "../parse/promises.ts";
import type { Reader } from "../parse/reader.ts";
import { OP_OF, Token } from "../parse/tokens.ts";
import { isSized, isValueKind, parseType } from "../parse/types.ts";
import type { Machine } from "./machine.ts";
import { KeyKind, Phrase } from "./records.ts";

/** Reads the type of a value that needs no special care. */
export function parsePlainType(reader: Reader): number {
  const type = parseType(reader);
  const kind = reader.scope.types.kind(type);
  return isValueKind(kind) && kind !== TypeKind.Token ? type : reader.fail("this type is not plain");
}

/** Parses the phrases that the shortcuts in WASM meet, and writes their records. */
export class PhraseReader {
  private readonly machine: Machine;
  private readonly parser: Parser;
  private record = 0;

  constructor(machine: Machine, parser: Parser) {
    this.machine = machine;
    this.parser = parser;
  }

  /** Reads the phrase that the parser stands at, and writes all but its dialect. `detail` is that of its tag. False if it cannot have a record. */
  read(kind: KeyKind, detail: number, record: number): boolean {
    const { parser } = this;
    const { reader, rows } = parser;
    this.record = record;
    if (kind === KeyKind.Constant) return this.writeConstant(parseConstant(parser, detail));
    if (kind === KeyKind.Operation) return this.readOperation();
    if (kind === KeyKind.CastType) return this.writeResultType(detail & 0xff, detail >> 8, parseType(reader));
    if (kind === KeyKind.Attachment) {
      this.set(Phrase.Flags, attachmentFlags(reader));
      return !reader.spells("!range") && reader.eat(Token.MetadataName);
    }
    if (kind === KeyKind.Call) {
      const call = parseStatement(parser);
      this.set(Phrase.Signature, parser.writtenSignature);
      return rows.op(call) === Op.Call && this.yieldsDeclaredType(call) && this.writeValue(call);
    }
    const type = parsePlainType(reader);
    this.set(Phrase.Type, type);
    if (kind === KeyKind.Type) return isSized(parser.scope, type);
    const bits = parseAttributes(reader, AttributePlace.Value);
    if (kind === KeyKind.Argument) {
      this.set(Phrase.Flags, argumentFlags(bits));
      return true;
    }
    const parameter = rows.leaf(Op.Argument, type, 0, 0);
    applyAttributes(parser, parameter, bits, reader.rangeStart);
    return this.writeValue(parameter);
  }

  private readOperation(): boolean {
    const { parser } = this;
    const op: Op = OP_OF[parser.reader.token];
    if (!isIntegerBinaryOp(op) && !isFloatBinaryOp(op) && !isCompareOp(op) && !isCastOp(op)) return false;
    parser.reader.next();
    this.set(Phrase.Op, op);
    this.set(Phrase.Flags, parseFlags(parser, op));
    this.set(Phrase.A, isCompareOp(op) ? parsePredicate(parser, op) : 0);
    const type = parsePlainType(parser.reader);
    this.set(Phrase.OperandType, type);
    return isCastOp(op) || this.writeResultType(op, type, 0);
  }

  private writeResultType(op: Op, operandType: number, castType: number): boolean {
    const { parser } = this;
    for (let index = 0; index < 2; index++) parser.rows.push(0, operandType, 0, 0);
    this.set(Phrase.Type, operationType(parser, op, 0, castType));
    return true;
  }

  /** If not, the call's flags ignore its callee, and would not hold for the calls that share its phrase. */
  private yieldsDeclaredType(call: number): boolean {
    const { rows, scope, types } = this.parser;
    const callee = rows.operand(call, 0);
    if (rows.op(callee) !== Op.Global) return true;
    return types.element(scope.globals.at(rows.get(callee, NodeField.A)).valueType) === rows.get(call, NodeField.Type);
  }

  private set(field: Phrase, value: number): void {
    this.machine.heap[this.record + field] = value;
  }

  private writeValue(node: number): boolean {
    const { rows } = this.parser;
    const range = rows.get(node, NodeField.Range);
    this.set(Phrase.Type, rows.get(node, NodeField.Type));
    this.set(Phrase.Flags, rows.get(node, NodeField.Flags));
    if (range === 0) return true;
    this.set(Phrase.UpperA, rows.get(range + 1, NodeField.A));
    this.set(Phrase.UpperB, rows.get(range + 1, NodeField.B));
    return this.writeConstant(range);
  }

  /** Only for one that is a single row. */
  private writeConstant(node: number): boolean {
    const { rows } = this.parser;
    this.set(Phrase.Op, rows.op(node));
    this.set(Phrase.A, rows.get(node, NodeField.A));
    this.set(Phrase.B, rows.get(node, NodeField.B));
    return rows.op(node) <= Op.Zero && rows.wordCount === 1;
  }
}
