// What an instance knows of its module, as JavaScript values.
import type { Attributes, Global } from "../model/module.ts";
import type { Engine } from "./engine.ts";
import type { Address } from "./instance.ts";

/** By `GlobalKind`. */
const KINDS = ["variable", "function", "alias", "ifunc"] as const;

export function describeGlobal(engine: Engine, index: number): Global {
  const [kind, start, nameStart, nameEnd, valueType, addressSpace, alignment, ...flags] = engine.array(
    engine.exports.describeGlobal(index),
  );
  const [isConstant, isDeclaration, hasDefinitiveInitializer, isExternWeak, isThreadLocal, isIntrinsic] =
    flags.map(Boolean);
  const name = engine.string(engine.exports.unquoteSpan(nameStart, nameEnd));
  // biome-ignore format: a table
  return {
    index, name, kind: KINDS[kind], valueType, addressSpace, alignment, start,
    isConstant, isDeclaration, hasDefinitiveInitializer, isExternWeak, isThreadLocal, isIntrinsic,
  };
}

export function stringLists(engine: Engine, address: Address): string[][] {
  return engine.array(address).map((list) => engine.array(list).map((text) => engine.string(text)));
}

export function attributesAt(engine: Engine, address: Address): Attributes {
  const [[callingConvention], own, result, ...parameters] = stringLists(engine, address);
  return { callingConvention, result, parameters, function: own };
}

/** `FunctionDefinition.attributes`, of the global with this index. */
export function describeFunctionAttributes(engine: Engine, index: number): Map<string, string> {
  return new Map(attributesAt(engine, engine.exports.headerAttributes(index)).function.map(splitAttribute));
}

function splitAttribute(text: string): [name: string, value: string] {
  const [, quotedName, name, rest] = /^(?:"([^"]*)"|(\w+))\s*=?\s*(.*)$/s.exec(text) as RegExpExecArray;
  return [quotedName ?? name, /^["(]/.test(rest) ? rest.slice(1, -1) : rest];
}
