/** Bounds on one rule, far above real use. They keep a hostile or mistaken file from exhausting time or the stack. */
export const ruleLimits = {
  /** Tokens, after its `for` clauses are applied. */
  tokens: 2000,
  /** Nested parentheses and operators. */
  depth: 64,
  /** Operands, operators and literals, after `let` definitions are expanded. */
  nodes: 2000,
  /** Combinations of its `for` clauses. */
  variants: 512,
  /** Instructions on the left side. */
  instructions: 32,
  /** Commuted forms of one variant. */
  commutedForms: 1024,
  /** Computed operands of facts. */
  questions: 16,
  /** Masks written as lists, and reshapes, in a replacement. */
  newTypes: 16,
  /** The lanes of a mask. */
  maskLanes: 128,
  /** The width of an integer type or literal. */
  bits: 4096,
} as const;
