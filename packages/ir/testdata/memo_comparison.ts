// For tests and the fuzzer: the memo must give what the parser gives.

import {
  type Body,
  formatValue,
  type Global,
  isConstantOp,
  type Module,
  NodeField,
  Op,
  OperandField,
  Packed,
  parseModule,
  SourceError,
  shareIndex,
  unpackBody,
} from "../mod.ts";
import { scopeOf } from "../parse/parse_module.ts";
import { useListOrderSpans } from "../parse/use_list_orders.ts";

/** Throws unless the module has the same globals and rows, or the same error, with and without the memo, and from its shared index. */
export function checkMemo(source: string | Uint8Array): void {
  const plain = describeModule(() => parseModule(source, { memoize: false }));
  let first: Module | undefined;
  const memoized = describeModule(() => {
    first = parseModule(source, { memoize: true });
    return first;
  });
  if (first) checkPacks(first);
  const index = first && structuredClone(shareIndex(first));
  for (const other of index ? [memoized, describeModule(() => parseModule(source, { index }))] : [memoized]) {
    const at = plain.findIndex((line, place) => line !== other[place]);
    if (at >= 0 || plain.length !== other.length) {
      throw new Error(
        `the ${other === memoized ? "memo" : "shared index"} and the parser disagree\n${plain[at]}\n${other[at]}`,
      );
    }
  }
}

/** Throws unless each function has the same rows in a pack as alone. */
function checkPacks(module: Module): void {
  for (let first = 0; first < module.functions.length; first++) {
    const pack = module.packBodies(module.functions, { first }).slice();
    for (let at = 0; at < pack.length; at += pack[at + Packed.Length], first++) {
      const packed = unpackBody(module, { pack, at });
      const alone = module.parseBody(module.functions[first], { trustDominance: true });
      const isSame =
        packed.definition === alone.definition && describeBody(packed).join() === describeBody(alone).join();
      if (!isSame) throw new Error(`@${alone.definition.name} is different in a pack`);
    }
  }
}

function describeModule(parse: () => Module): string[] {
  return orError(() => {
    const module = parse();
    const { blockAddresses, useListOrders, metadataStarts } = scopeOf(module);
    return [
      JSON.stringify([module.dialect, blockAddresses, Object.entries(metadataStarts)]),
      JSON.stringify(
        [...useListOrders].flatMap((offset) => orError(() => useListOrderSpans(scopeOf(module), offset).map(String))),
      ),
      ...module.globals.flatMap((global) => orError(() => describeGlobal(module, global))),
      ...module.functions.map(({ start, end, attributes }) => JSON.stringify([start, end, ...attributes])),
      ...module.functions.flatMap((definition) => orError(() => describeBody(module.parseBody(definition)))),
    ];
  });
}

function describeGlobal(module: Module, global: Global): string[] {
  const { name, kind, start, addressSpace, alignment, isConstant, isDeclaration, isExternWeak, isThreadLocal } = global;
  const initializer = module.initializer(global);
  const facts = [
    [name, kind, start, addressSpace, alignment, isConstant, isDeclaration, isExternWeak, isThreadLocal],
    [global.hasDefinitiveInitializer, module.types.format(global.valueType), module.globalNamed(name)?.index],
    kind === "function"
      ? module.functionAttributes(global)
      : initializer && formatValue(initializer.body, initializer.value),
  ];
  return [JSON.stringify(facts)];
}

function orError(describe: () => string[]): string[] {
  try {
    return describe();
  } catch (error) {
    if (error instanceof SourceError) return [error.message];
    throw error;
  }
}

/** Row numbers may differ, so a row is known by its text's offset, and a constant by what it holds. */
function describeBody(body: Body): string[] {
  const { types } = body.module;
  const offsetOf = (node: number): string =>
    node === 0 ? "" : `${body.op(node)}@${body.field(node, NodeField.TextStart)}`;
  const refer = (node: number): string =>
    body.field(node, NodeField.Anchor) === node ? offsetOf(node) : describe(node);
  const describe = (node: number): string => {
    const op = body.op(node);
    const [a, b, range] = [NodeField.A, NodeField.B, NodeField.Range].map((field) => body.field(node, field));
    const parts: unknown[] = [op, types.format(body.type(node)), body.flags(node), body.field(node, NodeField.State)];
    if (op === Op.Int || op === Op.Float) parts.push(body.bits(node));
    else if (op === Op.Expression) parts.push(formatValue(body, node), b && describe(b));
    else
      parts.push(op === Op.GetElementPtr || op === Op.Alloca ? types.format(a) : a, op === Op.Block ? offsetOf(b) : b);
    if (range !== 0) parts.push(describe(range), describe(range + 1));
    return `(${[...parts, ...body.operandsOf(node).map(refer)].join(" ")})`;
  };
  const lines = [[body.dialect, body.traits, body.spelling, offsetOf(body.entry)].join()];
  for (let node = 1; node < body.nodeCount; node++) {
    if (isConstantOp(body.op(node)) || body.field(node, NodeField.Anchor) !== node) continue;
    const links = [NodeField.Block, NodeField.Previous, NodeField.Next].map((field) =>
      offsetOf(body.field(node, field)),
    );
    const first = body.field(node, NodeField.FirstOperand) * OperandField.Size;
    const operands = body.operandsOf(node).map((_, index) => {
      const row = body.operands.subarray(first + index * OperandField.Size, first + (index + 1) * OperandField.Size);
      return [row[OperandField.User] === node, row.subarray(OperandField.TextStart)];
    });
    const text = [NodeField.Name, NodeField.TextStart, NodeField.TextEnd].map((field) => body.field(node, field));
    lines.push([describe(node), links, text, operands].join(" "));
  }
  return lines;
}
