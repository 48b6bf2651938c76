// What needs types, constants or the grammar is spelled by the host, which calls back into the editor.

/** Brings the text of a source instruction up to date. */
export declare function editInstruction(node: i32): void;

/** Appends the text of a new instruction. */
export declare function appendInstruction(node: i32): void;

/** Appends an instruction's keyword flags, each after a space. */
export declare function appendFlags(node: i32): void;

/** The n of a node that is called `%tn`, or -1. */
export declare function freshNumberOf(node: i32): i32;
