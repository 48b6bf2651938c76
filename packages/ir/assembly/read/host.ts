/** Parses a statement, writes its template and marks its free slots. Gives the template's bytes, or 0 to give up. */
export declare function learn(start: usize, end: usize, slotCount: i32, template: usize): i32;

/** Parses a phrase of some `KeyKind`, and fills in its `Phrase` record if it can have one. `detail` is that of its tag. */
export declare function learnPhrase(kind: i32, start: usize, end: usize, detail: i32, record: usize): void;

/** Whether a value of type `defined` can be used as the different type `written`. */
export declare function isUsableAs(defined: i32, written: i32): bool;

/** Writes the index and type of the `@name` at `start` to its `KnownGlobal` record. False if it is not defined. */
export declare function lookUpGlobal(start: usize, record: usize): bool;

/** Fills in the `Description` of a global. */
export declare function describeGlobal(index: i32, description: usize): void;

/** The type of a function whose `count` parameter types are listed at `parameters`. */
export declare function internSignature(result: i32, parameters: usize, count: i32, isVariadic: bool): i32;
