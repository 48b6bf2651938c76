// LLVM declares an undeclared intrinsic for each call on its own, so calls of one name may differ in their signatures.
import { Byte } from "../model/byte.ts";
import { bytesOf } from "../model/bytes.ts";
import { nameEnd, unquote } from "../model/identifiers.ts";
import type { FunctionDefinition, Module } from "../model/module.ts";
import { scopeOf } from "../parse/parse_module.ts";
import { Reader } from "../parse/reader.ts";
import { Token } from "../parse/tokens.ts";

function declaredName(declaration: string): string {
  const bytes = bytesOf(declaration);
  const start = declaration.indexOf("llvm.", declaration.search(/ @"?llvm\./));
  const first = bytes[start - 1] === Byte.Quote ? start - 1 : start;
  return unquote(bytes, first, nameEnd(bytes, first));
}

/** Comments and strings count too, which makes it quick. */
function mentions({ source }: Module, { start, end }: FunctionDefinition, names: Map<string, unknown>): boolean {
  const text = source.subarray(start, end);
  for (let at = text.indexOf(Byte.At); at >= 0; at = text.indexOf(Byte.At, at + 1)) {
    if (text[at + 1] === Byte.Quote) return true;
    if (text[at + 5] === Byte.Dot && names.has(unquote(text, at + 1, nameEnd(text, at + 1)))) return true;
  }
  return false;
}

/**
 * The declarations that no call can contradict. A name stays undeclared if the source calls it so, or if two functions
 * ask for different signatures. Either shows that the module is for a release that needs no declaration.
 */
export function safeDeclarations(module: Module, declarations: Iterable<string>): string[] {
  const byName = new Map<string, string | undefined>();
  for (const declaration of declarations) {
    const name = declaredName(declaration);
    byName.set(name, byName.has(name) ? undefined : declaration);
  }
  const reader = new Reader(scopeOf(module));
  for (const definition of module.functions) {
    if (byName.size === 0 || !mentions(module, definition, byName)) continue;
    for (reader.seek(definition.start); reader.end < definition.end; reader.next()) {
      if (reader.at(Token.GlobalName)) byName.delete(unquote(module.source, reader.start + 1, reader.end));
    }
  }
  return [...byName.values()].filter((declaration) => declaration !== undefined);
}
