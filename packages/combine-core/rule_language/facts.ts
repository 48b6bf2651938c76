// What a condition can ask the analyses about values.

export interface FactDefinition {
  /** How many values it takes. They have one type, unless `mixed` is set. */
  readonly operands: 1 | 2;
  readonly mixed?: boolean;
  /** Its operands are floats. */
  readonly float?: boolean;
  /** The answer has the operand's type. Otherwise it is true or false, and false promises nothing. */
  readonly numeric?: boolean;
  /** An expression over the operands `a` and `b`, the predicate `P` and the `answer`. */
  readonly promise?: string;
  /** What a true answer means, where no expression can say it. A fact with neither field is a guard: it proves nothing. */
  readonly meaning?: string;
}

const definitions = {
  zeros: { operands: 1, numeric: true, promise: "a & answer == 0" },
  ones: { operands: 1, numeric: true, promise: "a & answer == answer" },
  sign_bits: { operands: 1, numeric: true, promise: "answer != 0 && answer <=u ctlz(select(a <s 0, ~a, a))" },
  unsigned_min: { operands: 1, numeric: true, promise: "answer <=u a" },
  unsigned_max: { operands: 1, numeric: true, promise: "answer >=u a" },
  signed_min: { operands: 1, numeric: true, promise: "answer <=s a" },
  signed_max: { operands: 1, numeric: true, promise: "answer >=s a" },

  nonneg: { operands: 1, promise: "a >=s 0" },
  negative: { operands: 1, promise: "a <s 0" },
  nonzero: { operands: 1, promise: "a != 0" },
  is_pow2: { operands: 1, promise: "ctpop(a) == 1" },
  is_pow2_or_zero: { operands: 1, promise: "a & (a - 1) == 0" },
  no_common_bits: { operands: 2, promise: "a & b == 0" },
  known: { operands: 2, promise: "icmp(P, a, b)" },
  implies: { operands: 2, promise: "!a || b" },
  never_both: { operands: 2, promise: "!a || !b" },
  always_either: { operands: 2, promise: "a || b" },

  never_nan: { operands: 1, float: true, promise: "fcmp(ord, a, a)" },
  never_infinite: { operands: 1, float: true, promise: "fabs(a) != INF" },
  never_zero: { operands: 1, float: true, promise: "a != 0.0" },
  never_negative_zero: { operands: 1, float: true, promise: "!is.fpclass(a, 32)" },
  never_below_zero: { operands: 1, float: true, promise: "fcmp(uge, a, 0.0)" },
  sign_clear: { operands: 1, float: true, promise: "bitcast(a) >=s 0" },

  not_poison: { operands: 1, meaning: "`a` is not poison" },
  not_undef: { operands: 1, meaning: "no bit of `a` is undef, though `a` may be poison" },
  implies_poison: { operands: 2, mixed: true, meaning: "if `a` is poison, so is `b`" },

  is_constant: { operands: 1 },
  is_vector: { operands: 1 },
  is_splat: { operands: 1 },
  one_use: { operands: 1 },
  same_block: { operands: 1 },
  same: { operands: 2 },
} satisfies Record<string, FactDefinition>;

export type FactName = keyof typeof definitions;

export const facts: Readonly<Record<FactName, FactDefinition>> = definitions;
