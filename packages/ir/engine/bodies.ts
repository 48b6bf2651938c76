// Functions cross between an instance and a `Body` as their rows.
import { Body, type Rows } from "../model/body.ts";
import type { FunctionDefinition, Module } from "../model/module.ts";
import { isConstantOp } from "../model/opcode_queries.ts";
import { Op } from "../model/opcodes.ts";
import { NodeField, OperandField } from "../model/rows.ts";
import { Store } from "../model/store.ts";
import type { Engine } from "./engine.ts";
import type { Tenant } from "./tenant.ts";

export function tenantOf(module: Module): Tenant {
  return (module as Module & { tenant: Tenant }).tenant;
}

/** Makes another binary's instance hold the module. Call it again whenever the module may have been used elsewhere. */
export function moveModule(module: Module, engine: Engine): void {
  tenantOf(module).enter(engine);
}

/** A view on the instance's current function. */
export function currentBody(module: Module, engine: Engine): Body {
  const global = engine.exports.currentGlobal();
  const { functions } = module;
  let low = 0;
  for (let high = functions.length - 1; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if (functions[middle].globalIndex <= global) low = middle;
    else high = middle - 1;
  }
  return viewBody(engine, { module, definition: functions[low] });
}

export function viewBody(
  engine: Engine,
  { module, definition }: { module: Module; definition: FunctionDefinition },
): Body {
  const [entry, traits, dialect, spelling] = engine.array(engine.exports.describeCurrent());
  const [nodes, operands, words] = [engine.rows(Store.Nodes), engine.rows(Store.Operands), engine.rows(Store.Words)];
  const [nodeCount, operandCount] = [nodes.length / NodeField.Size, operands.length / OperandField.Size];
  return new Body(
    { module, definition, entry, traits, dialect, spelling },
    { nodes, nodeCount, operands, operandCount, words, wordCount: words.length },
  );
}

/** A copy of a view, in the arrays of `reuse` where they are large enough. */
export function copyBody(view: Body, reuse?: Rows): Body {
  return view.withRows({
    ...view,
    nodes: copyInto(reuse?.nodes, view.nodes),
    operands: copyInto(reuse?.operands, view.operands),
    words: copyInto(reuse?.words, view.words),
  });
}

function copyInto(array: Int32Array | undefined, rows: Int32Array): Int32Array {
  if (!array || array.length < rows.length) return rows.slice();
  array.set(rows);
  return array;
}

/** Makes a body the instance's current function, without its edges and dominators. */
export function loadBody(body: Body, engine: Engine): void {
  reserveRows(body, engine);
  engine.rows(Store.Nodes).set(body.nodeRows());
  engine.rows(Store.Operands).set(body.operandRows());
  engine.rows(Store.Words).set(body.words.subarray(0, body.wordCount));
}

/** Like `loadBody`, with only the rows that the text of one node depends on, so that it takes no longer in a large function. */
export function loadNode({ body, node }: { body: Body; node: number }, engine: Engine): void {
  reserveRows(body, engine);
  const [nodes, operands, words] = [engine.rows(Store.Nodes), engine.rows(Store.Operands), engine.rows(Store.Words)];
  const load = (row: number): void => {
    nodes.set(body.nodes.subarray(row * NodeField.Size, (row + 1) * NodeField.Size), row * NodeField.Size);
    if (row !== node && !isConstantOp(body.op(row))) return;
    const width = body.op(row) === Op.Int || body.op(row) === Op.Float ? body.module.types.bits(body.type(row)) : 0;
    const word = body.field(row, NodeField.A);
    if (width > 64) words.set(body.words.subarray(word, word + Math.ceil(width / 32)), word);
    const first = body.field(row, NodeField.FirstOperand) * OperandField.Size;
    const values = body.operandsOf(row);
    operands.set(body.operands.subarray(first, first + values.length * OperandField.Size), first);
    for (const value of values) if (value !== node) load(value);
  };
  load(node);
  load(body.field(node, NodeField.Anchor));
}

function reserveRows(body: Body, engine: Engine): void {
  moveModule(body.module, engine);
  engine.resize(Store.Nodes, body.nodeCount);
  engine.resize(Store.Operands, body.operandCount);
  engine.resize(Store.Words, body.wordCount);
  engine.exports.setCurrent(body.definition.globalIndex, body.entry, body.traits, body.dialect, body.spelling);
}
