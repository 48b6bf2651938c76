/** Parses a statement, writes its template and marks its free slots. Gives the template's bytes, or 0 to give up. */
export declare function learn(start: usize, end: usize, slotCount: i32, template: usize): i32;

/** Whether a value of type `defined` can be used as the different type `written`. */
export declare function isUsableAs(defined: i32, written: i32): bool;

/** Fills in the `KnownGlobal` record for the `@name` at `start`. */
export declare function describeGlobal(start: usize, record: usize): void;
