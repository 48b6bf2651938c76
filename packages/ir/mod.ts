/**
 * Read, walk, build and write textual LLVM IR.
 *
 * @module
 */

export type { AccessOptions, FunctionBuilder, InstructionOptions, Phi } from "./builder/function_builder.ts";
export { type FunctionOptions, ModuleBuilder, type VariableOptions } from "./builder/module_builder.ts";
export type { FunctionValue, Label, Value } from "./builder/value.ts";
export { expectModule } from "./memo/machine.ts";
export type { SharedIndex } from "./memo/shared_index.ts";
export { Body, type Rows } from "./model/body.ts";
export { DataLayout, type PointerLayout } from "./model/data_layout.ts";
export { type Intrinsic, intrinsicOf } from "./model/intrinsics.ts";
export { LIMITS } from "./model/limits.ts";
export type { Attributes, BodyOptions, FunctionDefinition, Global, Module } from "./model/module.ts";
export * from "./model/names.ts";
export * from "./model/opcodes.ts";
export { functionsIn, unpackBody } from "./model/pack.ts";
export * from "./model/rows.ts";
export { SourceError, type SourcePlace } from "./model/source_error.ts";
export { TypeTable } from "./model/type_table.ts";
export { type ParseOptions, parseModule, shareIndex } from "./parse/parse_module.ts";
export { formatFunction, formatInstruction, formatValue } from "./print/format.ts";
export { ModuleWriter } from "./print/module_writer.ts";
export {
  type PrintedFunction,
  type PrintedSpan,
  type PrintOptions,
  printFunction,
  printPack,
} from "./print/print_function.ts";
