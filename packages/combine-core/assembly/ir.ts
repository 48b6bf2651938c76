// The row layout and the opcodes, compiled from the files that TypeScript also reads.
export * from "../../ir/model/opcodes.ts";
export * from "../../ir/model/rows.ts";

/** A node's row. 0 is "no node". */
export type Node = i32;
/** An operand's row: one use of a value. */
export type Use = i32;
/** A type's row. 0 is `void`. */
export type Type = i32;
