// The index of a large module as plain data, which spares other threads the index pass.

import { DataLayout } from "../model/data_layout.ts";
import { TypeTable } from "../model/type_table.ts";
import { Scope } from "../parse/scope.ts";
import { SymbolTable } from "../parse/symbol_table.ts";
import { GlobalMemo, type SavedGlobals } from "./global_memo.ts";
import type { Machine } from "./machine.ts";

/** Its fields are private. It is meant for `postMessage`, and then for `parseModule`. */
export interface SharedIndex {
  /** Cloning keeps the fields of the scope and its parts, and drops their classes. */
  readonly scope: Omit<Scope, "globals">;
  readonly globals: SavedGlobals;
}

export function saveIndex({ globals, ...scope }: Scope): SharedIndex | undefined {
  return globals instanceof GlobalMemo ? { scope: scope as Scope, globals: globals.save() } : undefined;
}

export function restoreIndex({ scope: saved, globals }: SharedIndex, machine: Machine): Scope {
  const { source } = machine;
  const layout = saved.types.layout && new DataLayout(saved.types.layout.text);
  const scope = new Scope(source, saved.fileName);
  return Object.assign(scope, saved, {
    source,
    view: scope.view,
    types: Object.assign(new TypeTable(), saved.types, { layout }),
    typeNames: Object.assign(new SymbolTable(source), saved.typeNames, { source }),
    expressions: Object.assign(new SymbolTable(source), saved.expressions, { source }),
    globals: new GlobalMemo(machine).restore(globals),
  });
}
