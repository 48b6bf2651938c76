import type { Body } from "../model/body.ts";
import { Byte } from "../model/byte.ts";
import { byteString } from "../model/bytes.ts";
import { flagKeywords, opName, predicateName } from "../model/names.ts";
import { isCastOp, isCommutativeOp, isCompareOp, isIntrinsicOp, Op } from "../model/opcodes.ts";
import { Flag, NodeField, OperandField, State } from "../model/rows.ts";
import { AttributeBit } from "../parse/attributes.ts";
import {
  type Attachment,
  type AttributeSpan,
  findAttachments,
  readCallText,
  type Span,
} from "../parse/instruction_text.ts";
import { scopeOf } from "../parse/parse_module.ts";
import { Reader } from "../parse/reader.ts";
import { type CallDecoration, NO_DECORATION, spellIntrinsicCall } from "./intrinsic_calls.ts";
import { type Names, spellTypedValue, spellValue } from "./values.ts";

/** Text, as a string of bytes, to put in place of a span of the source. */
export interface Edit extends Span {
  text: string;
}

const RESPELLED = State.Reprinted | State.Reflagged;

/** The metadata that holds for each piece of an instruction. */
const PIECE_METADATA =
  /^(tbaa|fpmath|alias\.scope|noalias|invariant\.load|nontemporal|llvm\.(access\.group|mem\.parallel_loop_access))$/;

/** Turns the rows of instructions into text. */
export class InstructionSpeller {
  private readonly declarations: Set<string> | undefined;
  private readonly body: Body;
  private readonly names: Names;
  private readonly reader: Reader;
  private attachmentOwner = 0;
  private attachments: Attachment[] = [];

  /** `declarations` collects the intrinsics that are spelled and that the module does not declare. */
  constructor(body: Body, names: Names, declarations?: Set<string>) {
    this.declarations = declarations;
    this.body = body;
    this.names = names;
    this.reader = new Reader(scopeOf(body.module));
  }

  /** The changes, in order, that bring the text of a source instruction or debug record up to date. */
  editsOf(node: number): Edit[] {
    const { body, names } = this;
    const op = body.op(node);
    const state = body.field(node, NodeField.State);
    const start = body.field(node, NodeField.TextStart);
    const ordered = body.flags(node) & (Flag.Volatile | Flag.Atomic);
    const hasFields = op >= Op.Add && op <= Op.Store && op !== Op.Alloca && !ordered;
    if (hasFields && state & (isIntrinsicOp(op) ? RESPELLED | State.Stripped : RESPELLED)) {
      return [{ start, end: body.field(node, NodeField.TextEnd), text: this.fromFields(node) }];
    }
    const edits: Edit[] = [];
    if (names.isRenamed(node) && body.module.source[start] === Byte.Percent) {
      this.reader.seek(start);
      edits.push({ start, end: this.reader.end, text: names.of(node) });
    }
    this.spliceOperands(node, edits);
    if (!(state & (RESPELLED | State.Stripped))) return edits;
    if (op === Op.Call || op === Op.Invoke || op === Op.CallBr) this.editCall(node, edits);
    for (const attachment of this.attachmentsOf(node)) {
      if (!this.keeps(node, attachment)) edits.push({ start: attachment.previousEnd, end: attachment.end, text: "" });
    }
    return edits.sort((left, right) => left.start - right.start || left.end - right.end);
  }

  /** A whole instruction from its fields: a pure operation, an intrinsic, a load or a store. */
  fromFields(node: number): string {
    const { body } = this;
    let text = body.type(node) === 0 ? "" : `${this.names.of(node)} = `;
    text += this.operation(node);
    const owner = body.field(node, NodeField.TextEnd) === 0 ? body.field(node, NodeField.Anchor) : node;
    for (const attachment of this.attachmentsOf(owner)) {
      if (this.keeps(node, attachment)) text += `, ${this.text(attachment)}`;
    }
    return text;
  }

  private text({ start, end }: Span): string {
    return byteString(this.body.module.source, start, end);
  }

  private attachmentsOf(node: number): Attachment[] {
    if (node !== this.attachmentOwner) {
      this.attachmentOwner = node;
      this.attachments = this.mayHaveAttachments(node) ? findAttachments(this.reader, this.body, node) : [];
    }
    return this.attachments;
  }

  private mayHaveAttachments(node: number): boolean {
    const { body } = this;
    const { source } = body.module;
    const start = body.field(node, NodeField.TextStart);
    for (let index = body.field(node, NodeField.TextEnd) - 1; index > start; index--) {
      if (source[index] === Byte.Exclaim) return true;
    }
    return false;
  }

  /** Whether `node` has an attachment of its own text or, if it is new, of its anchor's. */
  private keeps(node: number, { kind }: Attachment): boolean {
    const { body } = this;
    const state = body.field(node, NodeField.State);
    if (kind === "dbg") return true;
    if (body.field(node, NodeField.TextEnd) !== 0) return kind === "DIAssignID" || !(state & State.Stripped);
    const isPiece = (state & (State.Piece | State.Stripped)) === State.Piece;
    return isPiece && body.op(node) === body.op(body.field(node, NodeField.Anchor)) && PIECE_METADATA.test(kind);
  }

  private spliceOperands(node: number, edits: Edit[]): void {
    const { body, names } = this;
    const { operands } = body;
    const isDebug = body.op(node) === Op.Debug;
    const all = body.field(node, NodeField.State) & RESPELLED;
    const first = body.field(node, NodeField.FirstOperand);
    for (let index = 0; index < body.field(node, NodeField.OperandCount); index++) {
      const row = (first + index) * OperandField.Size;
      const value = operands[row + OperandField.Value];
      // Only a debug record can outlive its value.
      const gone = isDebug && (value === 0 || body.field(value, NodeField.State) & State.Dead);
      if (!all && !gone && operands[row + OperandField.Changed] === 0 && !names.isRenamed(value)) continue;
      const start = operands[row + OperandField.TextStart];
      const end = operands[row + OperandField.TextEnd];
      edits.push({ start, end, text: gone ? "poison" : spellValue(body, value, names) });
    }
  }

  private editCall(node: number, edits: Edit[]): void {
    const call = readCallText(this.reader, this.body, node);
    edits.push({ ...call.flags, text: this.flags(node) });
    const callsIntrinsic = this.body.name(this.body.operand(node, 0)).startsWith("llvm.");
    for (const attributes of [call.result, ...call.parameters]) {
      const kept = this.keptAttributes(node, attributes, callsIntrinsic && attributes !== call.result);
      for (const attribute of attributes) {
        if (!kept.includes(attribute)) edits.push({ start: attribute.previousEnd, end: attribute.end, text: "" });
      }
    }
  }

  /** Stripping drops promises. `align` is more than one on an intrinsic's argument, or on one that is passed in memory. */
  private keptAttributes(node: number, attributes: AttributeSpan[], needsAlign = false): AttributeSpan[] {
    if (!(this.body.field(node, NodeField.State) & State.Stripped)) return attributes;
    const keepsAlign = needsAlign || attributes.some(({ bits }) => bits & AttributeBit.InMemory);
    const dropped = keepsAlign ? AttributeBit.Promise : AttributeBit.Promise | AttributeBit.Align;
    return attributes.filter(({ bits }) => !(bits & dropped));
  }

  private decoration(node: number): CallDecoration {
    const { body } = this;
    if (body.field(node, NodeField.TextEnd) === 0) return NO_DECORATION;
    const call = readCallText(this.reader, body, node);
    const spell = (attributes: AttributeSpan[]): string =>
      this.keptAttributes(node, attributes).reduce((text, attribute) => `${text}${this.text(attribute)} `, "");
    const parameters = call.parameters.map(spell);
    // The operands may have changed places, and a promise about one says nothing of the other.
    if (isCommutativeOp(body.op(node)) && parameters[0] !== parameters[1]) parameters.fill("", 0, 2);
    const attributes = this.text(call.function);
    return {
      tailMarker: call.tailMarker,
      result: spell(call.result),
      parameters,
      function: attributes && ` ${attributes}`,
    };
  }

  /** The keyword flags, each after a space. */
  flags(node: number): string {
    const flags = this.body.flags(node) & Flag.Keywords;
    return flags === 0 ? "" : ` ${flagKeywords(this.body.op(node), flags).join(" ")}`;
  }

  /** What follows the `=`, up to the attachments. */
  operation(node: number): string {
    const { body, names, declarations } = this;
    const op = body.op(node);
    if (!isIntrinsicOp(op)) return `${opName(op)}${this.flags(node)} ${this.operands(node)}`;
    const decoration = this.decoration(node);
    return `${decoration.tailMarker}call${this.flags(node)} ${spellIntrinsicCall(body, node, { names, decoration, declarations })}`;
  }

  private operands(node: number): string {
    const { body, names } = this;
    const { types } = body.module;
    const op = body.op(node);
    const operands = body.operandsOf(node);
    const bare = (value: number): string => spellValue(body, value, names);
    const typed = (value: number): string => spellTypedValue(body, value, names);
    const detail = body.field(node, NodeField.A);
    const result = types.format(body.type(node));
    if (op <= Op.FRem) return `${typed(operands[0])}, ${bare(operands[1])}`;
    if (isCompareOp(op)) return `${predicateName(op, detail)} ${typed(operands[0])}, ${bare(operands[1])}`;
    if (isCastOp(op)) return `${typed(operands[0])} to ${result}`;
    if (op === Op.Phi) {
      const entries: string[] = [];
      for (let index = 0; index < operands.length; index += 2) {
        entries.push(`[ ${bare(operands[index])}, ${bare(operands[index + 1])} ]`);
      }
      return `${result} ${entries.join(", ")}`;
    }
    const firstIndex = op === Op.ExtractValue ? 1 : op === Op.InsertValue ? 2 : operands.length;
    const list = operands.map((value, index) => (index < firstIndex ? typed(value) : bare(value))).join(", ");
    if (op === Op.GetElementPtr) return `${types.format(detail)}, ${list}`;
    if (op <= Op.InsertValue) return list;
    if (op !== Op.Load && op !== Op.Store) throw new TypeError(`a new ${opName(op)} cannot be printed`);
    const alignment = body.field(node, NodeField.B);
    return `${op === Op.Load ? `${result}, ` : ""}${list}${alignment === 0 ? "" : `, align ${alignment}`}`;
  }
}
