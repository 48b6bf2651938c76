// What indexing learns about a module: all that a function body can refer to, but for its types.
import { GlobalKind } from "../../model/global_kind.ts";
import { Op } from "../../model/opcodes.ts";
import { List } from "../memory/list.ts";
import { Table } from "../memory/table.ts";
import { Node, Type } from "./rows.ts";
import { SymbolTable } from "./symbol_table.ts";

/** The intrinsics without an opcode that the combiner knows. */
export enum CalleeKind {
  Other,
  /** `llvm.lifetime.start` or `.end`, whose last argument is the slot. */
  LifetimeMarker,
  /** These three take destination, source or byte, length, and whether they are volatile. */
  MemoryCopy,
  MemoryMove,
  MemorySet,
}

/** A variable, function, alias or ifunc. `Global` in model/module.ts describes the first fields. */
@unmanaged
export class GlobalRow {
  kind: GlobalKind;
  valueType: Type;
  addressSpace: i32;
  alignment: i32;
  isConstant: bool;
  isDeclaration: bool;
  hasDefinitiveInitializer: bool;
  isExternWeak: bool;
  isThreadLocal: bool;
  isIntrinsic: bool;
  /** It has `!absolute_symbol`, so its address can be any number. */
  isAbsolute: bool;
  /** Another module of the program may define it too. */
  isPreemptable: bool;
  /** A `blockaddress` names one of its blocks by number. */
  hasAddressedBlock: bool;
  /** Its body may hold a `uselistorder`. */
  mayOrderUses: bool;

  start: i32;
  /** After the `@`. A function's parameters follow the name. */
  nameStart: i32;
  nameEnd: i32;
  /** A variable's initializer, or an alias's target. */
  valueStart: i32;
  /** A function's calling convention, its result attributes, and its own. */
  conventionStart: i32;
  resultStart: i32;
  attributesStart: i32;
  attributesEnd: i32;
  /** The `{` of a definition, and the end of its `}`. */
  bodyStart: i32;
  end: i32;

  /** The `AttributeBit` sets of a function and of its result. */
  functionBits: i32;
  resultBits: i32;
  /** Equal for functions whose attributes are written alike. */
  attributeKey: i32;
  /** What a call of it is: an intrinsic's opcode, `Op.Debug` or `Op.Call`. */
  callOp: Op;
  calleeKind: CalleeKind;
  /** For `Op.TargetIntrinsic`, its row in `TARGET_INTRINSICS`. */
  targetIntrinsic: i32;
  /** 0 until its bytes are asked for: its row among the initializers, or less than 0 for a string. */
  initializer: Node;
  /** What the combiner knows of a function by its name. 0 until it has looked. */
  knownCall: i32;
}

@unmanaged
export class ModuleFacts {
  /** The oldest release that reads the text outside function bodies. */
  dialect: i32;
  /** The `Spelling` of the declared masked intrinsics. */
  maskedSpelling: i32;
  /** The string of `target triple`, with its quotes. Both are 0 if there is none. */
  tripleStart: i32;
  tripleEnd: i32;
  /** The number that the next `@""` gets. */
  nextGlobalNumber: i32;
  /** Until it is, types and metadata may be used before their definitions. */
  isIndexed: bool;
  /** The triple names an architecture. */
  hasKnownMachine: bool;
  hasTypedPointers: bool;
  hasOpaquePointers: bool;
  hasSemanticInterposition: bool;
  /** The printer has listed the intrinsics that are called without a declaration. */
  knowsUndeclaredNames: bool;
}

export const moduleFacts = changetype<ModuleFacts>(memory.data(offsetof<ModuleFacts>(), 4));

/** In source order. */
export const globals = new Table<GlobalRow>();
/** To a global's index plus one. */
export const globalNames = new SymbolTable();
/** The index of each function that has a body. */
export const definitions = new List();
/** From the n of `!n` to where its node starts. */
export const metadataStarts = new SymbolTable();
/** In source order, where each top-level `uselistorder` starts, and each function body that may hold one. */
export const useListOrders = new List();

export function clearModule(): void {
  memory.fill(changetype<usize>(moduleFacts), 0, offsetof<ModuleFacts>());
  globals.clear();
  globalNames.clear();
  definitions.clear();
  metadataStarts.clear();
  useListOrders.clear();
}

/** The index of the global called `name`, which has no `@` and no quotes, or -1. */
export function globalNamed(name: string): i32 {
  return globalNames.getText(name) - 1;
}
