// The untyped tree. Instructions, function calls and operators are all applications.

export type Syntax = NameSyntax | NumberSyntax | ApplicationSyntax;

export interface NameSyntax {
  readonly kind: "name";
  readonly text: string;
  readonly offset: number;
  readonly annotation?: NameSyntax;
}

export interface NumberSyntax {
  readonly kind: "number";
  /** A `number` is a float. */
  readonly value: bigint | number;
  readonly offset: number;
  readonly annotation?: NameSyntax;
}

export interface ApplicationSyntax {
  readonly kind: "application";
  /** Written `(add x, y)`, rather than `add(C1, C2)` or `C1 + C2`. */
  readonly isInstruction: boolean;
  /** An opcode, a function or an operator; `[` for `M[i]`, and `[]` for a list. */
  readonly head: string;
  readonly flags: readonly FlagSyntax[];
  /** A compare's predicate is its first operand. */
  readonly operands: readonly Syntax[];
  readonly offset: number;
  readonly annotation?: NameSyntax;
  /** The `a` of `a@(...)`. */
  readonly binder?: NameSyntax;
}

/** `nsw`, `nsw?`, `nsw[condition]` or `nsw?[condition]`. */
export interface FlagSyntax {
  readonly keyword: string;
  readonly carried: boolean;
  readonly condition?: Syntax;
  readonly offset: number;
}

export interface RuleSyntax {
  readonly pattern: Syntax;
  readonly result: Syntax;
  readonly condition?: Syntax;
  readonly keep?: "always" | "cheaper";
}

/** Syntax that stands for sugar. Errors in it point at `offset`. */
export function syntaxAt(offset: number) {
  const call = (head: string, ...operands: Syntax[]): ApplicationSyntax => ({
    kind: "application",
    isInstruction: false,
    head,
    flags: [],
    operands,
    offset,
  });
  return {
    call,
    instruction: (head: string, ...operands: Syntax[]): ApplicationSyntax => ({
      ...call(head, ...operands),
      isInstruction: true,
    }),
    name: (text: string): NameSyntax => ({ kind: "name", text, offset }),
    number: (value: number): NumberSyntax => ({ kind: "number", value: BigInt(value), offset }),
  };
}

/** One of the parts that `&&` joins in a condition. */
export interface Clause {
  readonly syntax: Syntax;
  readonly text: string;
}
