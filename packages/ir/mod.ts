export * from "./model/opcodes.ts";
export * from "./model/rows.ts";
