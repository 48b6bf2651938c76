import { Byte } from "../model/byte.ts";
import { hasTextAt } from "../model/bytes.ts";
import { NAME_BYTES } from "../model/identifiers.ts";
import { Op } from "../model/opcodes.ts";
import { NodeField, OperandField } from "../model/rows.ts";
import type { Parser } from "../parse/parser.ts";
import type { Machine } from "./machine.ts";
import { Constant, ConstantKind, Job, Most, Slot, SlotKind, Template, Use, UseKind } from "./records.ts";

/** Turns the rows of one statement, parsed with all its locals unknown, into a template in WASM memory. */
export class TemplateWriter {
  /** All of WASM memory. Places below are indices into it. */
  private heap: Int32Array = new Int32Array(0);
  private slots = 0;
  private textShift = 0;
  private readonly machine: Machine;
  private readonly parser: Parser;
  private end = 0;
  private constantCount = 0;
  /** For each row that has been written, its number in the template. */
  private numbers: Int32Array = new Int32Array(64);

  constructor(machine: Machine, parser: Parser) {
    this.machine = machine;
    this.parser = parser;
  }

  /** Gives the template's end, or 0 if the statement cannot have one. Also marks the slots that are free. */
  write(node: number, template: number, slotCount: number): number {
    const { machine, parser } = this;
    const { heap } = machine;
    this.heap = heap;
    this.slots = machine.get(Job.Slots) >>> 2;
    this.textShift = machine.textShift;
    const { rows } = parser;
    const count = rows.get(node, NodeField.OperandCount);
    const most =
      Template.Size + rows.nodeCount * (Constant.Size + 2) + rows.operandCount * (Use.Size + 1) + rows.wordCount;
    if (most > Most.TemplateFields) return 0;
    if (rows.nodeCount > this.numbers.length) this.numbers = new Int32Array(rows.nodeCount * 2);
    for (let row = 0; row < rows.nodeCount; row++) this.numbers[row] = 0;
    for (let slot = 1; slot < slotCount; slot++)
      this.setSlot(slot, Slot.IsFree, Number(this.isFreeMetadata(node, slot)));

    // The operands go past the most that the constants can need, and move down once those are written.
    const uses = template + most - count * Use.Size;
    this.end = template + Template.Size;
    this.constantCount = 0;
    if (!this.writeUses(node, uses, slotCount)) return 0;
    const range = rows.get(node, NodeField.Range);
    heap[template + Template.Range] = range === 0 ? 0 : this.constant(range, ConstantKind.Composite);
    if (range !== 0) this.constant(range + 1, ConstantKind.Composite);
    for (let index = 0; index < count * Use.Size; index++) heap[this.end + index] = heap[uses + index];

    heap[template + Template.Op] = rows.op(node);
    heap[template + Template.Type] = rows.get(node, NodeField.Type);
    heap[template + Template.Flags] = rows.get(node, NodeField.Flags);
    heap[template + Template.A] = rows.get(node, NodeField.A);
    heap[template + Template.B] = rows.get(node, NodeField.B);
    heap[template + Template.Dialect] = parser.reader.dialect;
    heap[template + Template.Spelling] = parser.spelling;
    heap[template + Template.ReturnType] = parser.returnType;
    heap[template + Template.ConstantCount] = this.constantCount;
    heap[template + Template.OperandCount] = count;
    return this.end + count * Use.Size;
  }

  private slot(slot: number, field: Slot): number {
    return this.heap[this.slots + slot * Slot.Size + field];
  }

  private setSlot(slot: number, field: Slot, value: number): void {
    this.heap[this.slots + slot * Slot.Size + field] = value;
  }

  /** Rows hold nothing of a debug record's metadata, nor of any attachment's but `!range`. */
  private isFreeMetadata(node: number, slot: number): boolean {
    if (this.slot(slot, Slot.Kind) !== SlotKind.Metadata) return false;
    const { rows, attachmentsStart, reader } = this.parser;
    if (rows.op(node) === Op.Debug) return true;
    const { source } = reader;
    const start = this.slot(slot, Slot.Start) + this.textShift;
    const followsKind =
      start > attachmentsStart && source[start - 1] === Byte.Space && NAME_BYTES[source[start - 2]] === 1;
    return followsKind && !hasTextAt(source, start - "!range ".length, "!range ");
  }

  private writeUses(node: number, uses: number, slotCount: number): boolean {
    const { heap, textShift } = this;
    const { rows, types } = this.parser;
    const first = rows.get(node, NodeField.FirstOperand);
    let slot = 0;
    let forward = 0;
    for (let index = 0; index < rows.get(node, NodeField.OperandCount); index++) {
      const row = (first + index) * OperandField.Size;
      const value = rows.operands[row + OperandField.Value];
      const start = rows.operands[row + OperandField.TextStart] - textShift;
      const end = rows.operands[row + OperandField.TextEnd] - textShift;
      while (slot + 1 < slotCount && this.slot(slot + 1, Slot.End) <= start) slot++;
      const isSlot =
        slot + 1 < slotCount && this.slot(slot + 1, Slot.Start) === start && this.slot(slot + 1, Slot.End) === end;
      const use = uses + index * Use.Size;
      if (value < 0) {
        if (!isSlot) return false;
        heap[use + Use.Kind] = UseKind.Local;
        heap[use + Use.Subject] = rows.forward[2 * forward++ + 1];
      } else if (isSlot && takesAnyInteger(rows.op(node), index) && this.isNarrowInteger(value)) {
        const type = rows.get(value, NodeField.Type);
        heap[use + Use.Kind] = UseKind.Integer;
        heap[use + Use.Subject] = type;
        heap[use + Use.Detail] = types.bits(type) >= 32 ? -1 : ~(-1 << types.bits(type));
      } else if (isSlot && rows.op(value) === Op.Global) {
        heap[use + Use.Kind] = UseKind.Global;
        heap[use + Use.Subject] = rows.get(value, NodeField.Type);
        heap[use + Use.Detail] = rows.get(value, NodeField.Flags);
      } else if (isSlot && this.slot(slot + 1, Slot.Kind) === SlotKind.Metadata) {
        heap[use + Use.Kind] = UseKind.Metadata;
        heap[use + Use.Subject] = rows.get(value, NodeField.Type);
      } else {
        heap[use + Use.Kind] = UseKind.Constant;
        heap[use + Use.Slot] = slot;
        heap[use + Use.Subject] = this.constant(value, ConstantKind.Shared);
        heap[use + Use.Detail] = start - this.slot(slot, Slot.End);
        heap[use + Use.Length] = end - start;
        continue;
      }
      heap[use + Use.Slot] = slot + 1;
      this.setSlot(slot + 1, Slot.IsFree, 1);
    }
    return true;
  }

  private isNarrowInteger(value: number): boolean {
    const { rows, types } = this.parser;
    return rows.op(value) === Op.Int && types.bits(rows.get(value, NodeField.Type)) <= 64;
  }

  /** Writes `row` after its parts, and gives its number. `leafKind` is the kind that it gets if it has no parts. */
  private constant(row: number, leafKind: ConstantKind): number {
    if (row === 0 || this.numbers[row] !== 0) return this.numbers[row];
    const { heap } = this;
    const { rows, types } = this.parser;
    const op = rows.op(row);
    const type = rows.get(row, NodeField.Type);
    const a = rows.get(row, NodeField.A);
    const b =
      op === Op.Expression
        ? this.constant(rows.get(row, NodeField.B), ConstantKind.Composite)
        : rows.get(row, NodeField.B);
    let length = rows.get(row, NodeField.OperandCount);
    for (let index = 0; index < length; index++) this.constant(rows.operand(row, index), ConstantKind.Shared);
    const record = this.end;
    const rest = record + Constant.Size;
    let kind = length > 0 ? ConstantKind.Composite : leafKind;
    for (let index = 0; index < length; index++) heap[rest + index] = this.numbers[rows.operand(row, index)];
    if (op === Op.Expression) {
      kind = ConstantKind.Expression;
      length = 2;
      heap[rest] = rows.get(row, NodeField.TextStart);
      heap[rest + 1] = rows.get(row, NodeField.TextEnd);
    } else if (op <= Op.Float && types.bits(type) > 64) {
      kind = ConstantKind.Wide;
      length = 2 * Math.ceil(types.bits(type) / 64);
      heap.set(rows.words.subarray(a, a + length), rest);
    }
    heap[record + Constant.Kind] = kind;
    heap[record + Constant.Op] = op;
    heap[record + Constant.Type] = type;
    heap[record + Constant.Flags] = rows.get(row, NodeField.Flags);
    heap[record + Constant.A] = a;
    heap[record + Constant.B] = b;
    heap[record + Constant.Length] = length;
    this.end = rest + length;
    this.numbers[row] = ++this.constantCount;
    return this.constantCount;
  }
}

/** Whether the value of an integer operand has no bearing on the checks or on the rest of the rows. */
function takesAnyInteger(op: Op, index: number): boolean {
  if (op === Op.GetElementPtr) return index < 2;
  return op !== Op.Switch && op !== Op.ExtractValue && op !== Op.InsertValue;
}
