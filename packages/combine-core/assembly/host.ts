// What the core asks of TypeScript. See runtime/core.ts for the other side.

/** Interns an integer, float or vector type, copies the new rows in and returns the type. */
export declare function internType(kind: i32, size: i32, element: i32): i32;
/** Interns a pointer type like `internType`. `pointee` is ignored where pointers are opaque. */
export declare function internPointer(addressSpace: i32, pointee: i32): i32;
/** Interns the struct of two members like `internType`. */
export declare function internPair(first: i32, second: i32): i32;
/** Copies bytes of a constant global's initializer to `into`. False if they are not all known. */
export declare function readGlobal(global: i32, offset: i32, length: i32, into: usize): bool;
/** A `CalleeKind`. */
export declare function describeIntrinsic(global: i32): i32;
/** Whether two source instructions have the same call-site attributes, and all metadata of `first` is on `second`. */
export declare function promisesNoMore(first: i32, second: i32): bool;
/** Whether a user's rule may fire at these types: `length` words, with a `TypeKind` and a width for each. */
export declare function mayFire(variant: i32, types: usize, length: i32): bool;
/** Called around each rewrite while tracing. Each takes a list of nodes. */
export declare function beforeRewrite(removed: usize, count: i32): void;
export declare function afterRewrite(id: i32, root: i32, replacement: i32, added: usize, count: i32): void;
/** Throws: the value of this operand is not defined on every path to it. */
export declare function rejectUse(use: i32): void;
