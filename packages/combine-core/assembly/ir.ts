// What the core takes from the IR library everywhere: opcodes, the row layout and memory.
export { allocate, allocateScratch, keepScratch, reallocate, resetScratch } from "../../ir/assembly/memory/arena.ts";
export { List } from "../../ir/assembly/memory/list.ts";
export { Table } from "../../ir/assembly/memory/table.ts";
export { Vector } from "../../ir/assembly/memory/vector.ts";
export { Node, Type, Use } from "../../ir/assembly/model/rows.ts";
export * from "../../ir/model/opcode_queries.ts";
export { Family, Is } from "../../ir/model/opcode_table.ts";
export * from "../../ir/model/opcodes.ts";
export * from "../../ir/model/rows.ts";
