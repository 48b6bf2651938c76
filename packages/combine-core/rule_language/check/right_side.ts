import type { ConditionalFlag, ConstantTerm, Expression, Operation, Term } from "../ast.ts";
import { RuleError } from "../rule_error.ts";
import type { ApplicationSyntax, FlagSyntax, NameSyntax, Syntax } from "../syntax/tree.ts";
import type { ExpressionChecker } from "./expression.ts";
import { flagsAtEveryType, singleFlags } from "./flags.ts";
import type { Mutable, Scope } from "./scope.ts";
import { type Place, Side } from "./side.ts";

export class RightSide extends Side {
  protected readonly omittedSwitch = "false";
  protected readonly unread = "poison";

  constructor(
    scope: Scope,
    expressions: ExpressionChecker,
    private readonly left: { readonly pattern: Operation; readonly marks: ReadonlyMap<Operation, number> },
  ) {
    super(scope, expressions);
  }

  protected value(syntax: NameSyntax, place: Place): Term {
    const { text: name, offset } = syntax;
    if (name === this.left.pattern.name) throw new RuleError(`\`${name}\` is the value being replaced`, offset);
    this.usePlace(syntax, place);
    const operation = this.scope.operations.get(name);
    if (operation) operation.reused = true;
    return { kind: "value", name, type: place.type, shape: place.shape };
  }

  protected constant(syntax: Syntax, { type, shape }: Place): ConstantTerm {
    return { kind: "expression", type, shape, expression: this.expressions.typed(syntax, type) };
  }

  protected laneNumbers(syntax: Syntax, term: Omit<ConstantTerm, "kind" | "expression">): ConstantTerm {
    const domain = term.role === "mask" ? term.shape : undefined;
    return {
      kind: "expression",
      ...term,
      expression: this.expressions.laneNumbers.enclosed(syntax, term.type, domain),
    };
  }

  protected optionalFlags(operation: Mutable<Operation>, flags: number, syntax: FlagSyntax): void {
    const written = syntax.condition && this.expressions.condition(syntax.condition);
    const conditionalFlags = singleFlags(flags).flatMap((flag): ConditionalFlag[] => {
      const carried = syntax.carried ? this.carried(flag, syntax.offset) : undefined;
      if (syntax.carried && !carried) return [];
      const condition =
        carried && written ? this.expressions.both(carried, written, syntax.offset) : (carried ?? written);
      return condition ? [{ flag, condition }] : [];
    });
    operation.conditionalFlags = [...operation.conditionalFlags, ...conditionalFlags];
  }

  /** Whether the instructions that mark `flag` have it; if none marks it, whether all that can have it do. */
  private carried(flag: number, offset: number): Expression | undefined {
    const operations = [...this.scope.operations];
    const marked = operations.filter(([, operation]) => (this.left.marks.get(operation) ?? 0) & flag);
    const sources = marked.length > 0 ? marked : operations.filter(([, { op }]) => flagsAtEveryType(op) & flag);
    const names = sources.map(([name]) => name);
    return names.length > 0 ? this.expressions.hasFlags(names, flag, offset) : undefined;
  }

  protected finishOperation(_: Operation, { binder }: ApplicationSyntax): void {
    if (binder) throw new RuleError("only the left side can name an instruction", binder.offset);
  }
}
