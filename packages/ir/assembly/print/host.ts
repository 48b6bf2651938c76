// What needs types, constants or the grammar is spelled by the host, which calls back into the editor.

/** Brings the text of a source instruction up to date. */
export declare function editInstruction(node: i32): void;

/** Appends the text of a new instruction. */
export declare function appendInstruction(node: i32): void;

/** Writes the pattern of a new instruction to `text`, and gives its length. 0 if it can have none. */
export declare function learnPattern(node: i32, slot: i32, text: usize): i32;

/** Notes that the intrinsic of the pattern in this slot is called. */
export declare function declareCallee(slot: i32): void;

/** Appends an instruction's keyword flags, each after a space. */
export declare function appendFlags(node: i32): void;

/** The n of a node that is called `%tn`, or -1. */
export declare function freshNumberOf(node: i32): i32;

/** Throws. */
export declare function outOfMemory(): void;
