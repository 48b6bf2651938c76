// For tests and the fuzzer: changes rows in the ways that the combiner does.

import {
  Body,
  Flag,
  isIntrinsicOp,
  isPureOp,
  type Module,
  ModuleWriter,
  NodeField,
  Op,
  OperandField,
  printFunction,
  State,
  Trait,
} from "../mod.ts";
import { grow } from "../model/grow.ts";
import { isInstructionOp } from "../model/opcode_queries.ts";

export class RowEditor {
  body: Body;

  constructor(body: Body) {
    this.body = body;
  }

  /** The instruction or argument called `name`. */
  find(name: string): number {
    const { body } = this;
    const node = [...body.arguments(), ...body.instructions()].find((value) => body.name(value) === name);
    if (node === undefined) throw new RangeError(`no value is called %${name}`);
    return node;
  }

  set(node: number, field: NodeField, value: number): void {
    this.body.nodes[node * NodeField.Size + field] = value;
  }

  mark(node: number, state: State): void {
    this.set(node, NodeField.State, this.body.field(node, NodeField.State) | state);
  }

  /** A new instruction before `anchor`, with the type of its first operand unless `type` is given. */
  insert(op: Op, { anchor, operands, type }: { anchor: number; operands: number[]; type?: number }): number {
    const { nodes, nodeCount: node, operands: rows, operandCount: first, words, wordCount } = this.body;
    const room = (array: Int32Array, used: number, length: number): Int32Array =>
      (length > array.length ? grow(array, length) : array).fill(0, used, length);
    const operandCount = first + operands.length;
    this.body = new Body(this.body, {
      nodes: room(nodes, node * NodeField.Size, (node + 1) * NodeField.Size),
      nodeCount: node + 1,
      operands: room(rows, first * OperandField.Size, operandCount * OperandField.Size),
      operandCount,
      words,
      wordCount,
    });
    const { body } = this;
    this.set(node, NodeField.Op, op);
    this.set(node, NodeField.Type, type ?? body.type(operands[0]));
    this.set(node, NodeField.FirstOperand, first);
    this.set(node, NodeField.OperandCount, operands.length);
    this.set(node, NodeField.Anchor, anchor);
    this.set(node, NodeField.Block, body.field(anchor, NodeField.Block));
    for (const [index, value] of operands.entries()) {
      body.operands.set([value, node], (first + index) * OperandField.Size);
    }
    this.link(body.field(anchor, NodeField.Previous), node);
    this.link(node, anchor);
    return node;
  }

  remove(node: number): void {
    this.link(this.body.field(node, NodeField.Previous), this.body.field(node, NodeField.Next));
    this.mark(node, State.Dead);
  }

  /** Gives the uses of `node` to `value`, and its name too if `value` is new, and removes it. */
  replace(node: number, value: number): void {
    const { body } = this;
    for (let row = OperandField.Size; row < body.operandCount * OperandField.Size; row += OperandField.Size) {
      if (body.operands[row + OperandField.Value] !== node) continue;
      body.operands[row + OperandField.Value] = value;
      body.operands[row + OperandField.Changed] = 1;
      this.mark(body.operands[row + OperandField.User], State.Spliced);
    }
    if (value > node && isInstructionOp(body.op(value)) && body.field(value, NodeField.TextEnd) === 0) {
      this.set(value, NodeField.Name, body.field(node, NodeField.Name));
    }
    this.remove(node);
  }

  private link(previous: number, next: number): void {
    this.set(previous, NodeField.Next, next);
    this.set(next, NodeField.Previous, previous);
  }
}

/** The module's bytes, after `change` has edited each function. It returns false to leave one alone. */
export function rewrite(module: Module, change: (editor: RowEditor) => unknown): Uint8Array {
  const chunks: Uint8Array[] = [];
  const writer = new ModuleWriter(module, (chunk) => chunks.push(chunk));
  for (const definition of module.functions) {
    const editor = new RowEditor(module.parseBody(definition));
    if (editor.body.traits & Trait.Untouchable || change(editor) === false) continue;
    writer.replace(definition, printFunction(editor.body));
  }
  writer.finish();
  return Buffer.concat(chunks);
}

export function reprintAll(editor: RowEditor): void {
  for (const node of editor.body.instructions()) editor.mark(node, State.Reprinted);
}

/** Puts a new node in the place of each instruction that can be printed from its fields alone. */
export function renewAll(editor: RowEditor): void {
  for (const node of editor.body.instructions()) {
    const { body } = editor;
    const op = body.op(node);
    if (body.flags(node) & Flag.Pinned || !(isPureOp(op) || isIntrinsicOp(op) || op === Op.Load || op === Op.Store))
      continue;
    const copy = editor.insert(op, { anchor: node, operands: body.operandsOf(node), type: body.type(node) });
    for (const field of [NodeField.Flags, NodeField.A, NodeField.B]) editor.set(copy, field, body.field(node, field));
    editor.replace(node, copy);
  }
}
