// What the core asks of TypeScript. See `Host` in runtime/core.ts for the other side.
import { Miss } from "../rule_language/table/format.ts";
import { List } from "./ir.ts";

/** The number that `addTarget` gave the target of a function, or 0. It is asked once for each set of attributes. */
export declare function chooseTarget(global: i32): i32;
/** Whether a user's rule may fire at these types: a `TypeKind` and a width for each. */
export declare function mayFire(variant: i32, types: List): bool;
/** About the current function. */
/** For `Miss.Steps`: a variant of the probe, and how many steps it passed. Else a rule's number, and the growth. */
export declare function nearMiss(miss: Miss, subject: i32, amount: i32, slots: List): void;
export declare function warnOfFuel(lastRewrites: List): void;
/** Called only if remarks are wanted. The costs are per turn; the others are offsets of metadata in the source, or 0. */
export declare function loopImproved(before: i32, after: i32, loopMetadata: i32, location: i32): void;

/** In milliseconds. Called only while phases are timed. */
export declare function now(): f64;
/** Called only while functions are watched: before the passes, and after them if they changed anything. */
export declare function beforeFunction(): void;
export declare function afterFunction(): void;
/** Called around each rewrite while tracing. */
export declare function beforeRewrite(removed: List): void;
export declare function afterRewrite(id: i32, root: i32, replacement: i32, added: List): void;
