/**
 * Read, walk, build and write textual LLVM IR.
 *
 * @module
 */

export type { AccessOptions, FunctionBuilder, InstructionOptions, Phi } from "./builder/function_builder.ts";
export { type FunctionOptions, ModuleBuilder, type VariableOptions } from "./builder/module_builder.ts";
export type { FunctionValue, Label, Value } from "./builder/value.ts";
export { currentBody, loadBody, moveModule } from "./engine/bodies.ts";
export { describeFunctionAttributes, describeGlobal } from "./engine/descriptions.ts";
export { Engine, type ParseOptions } from "./engine/engine.ts";
export type { EngineExports } from "./engine/exports.ts";
export type { Address } from "./engine/instance.ts";
export { parseModule } from "./engine/parse_module.ts";
export { Body, type Rows } from "./model/body.ts";
export { decodeHex } from "./model/bytes.ts";
export { DataLayout, type PointerLayout } from "./model/data_layout.ts";
export { LIMITS } from "./model/limits.ts";
export type { Attributes, BodyOptions, FunctionDefinition, Global, Module } from "./model/module.ts";
export * from "./model/names.ts";
export * from "./model/opcode_queries.ts";
export { Family, type Intrinsic, Is } from "./model/opcode_table.ts";
export * from "./model/opcodes.ts";
export * from "./model/rows.ts";
export { SourceError, type SourcePlace } from "./model/source_error.ts";
export { IMMEDIATE, MachineOp, TARGET_INTRINSICS, type TargetIntrinsic } from "./model/target_intrinsics.ts";
export { TypeTable } from "./model/type_table.ts";
export { AddedDeclarations } from "./print/declarations.ts";
export { formatFunction, formatInstruction, formatValue } from "./print/format.ts";
export { ModuleWriter } from "./print/module_writer.ts";
export { type PrintedFunction, printFunction } from "./print/print_function.ts";
