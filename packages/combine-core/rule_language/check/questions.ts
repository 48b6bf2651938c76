// The operands of facts that are computed, as in `nonneg(x - y)`. The matcher builds them just to ask about them.
import { isDivisionOp, Op } from "@dagfold/ir";
import type { ConstantTerm, Operation, Value } from "../ast.ts";
import { movesLanes } from "../lanes.ts";
import { ruleLimits } from "../limits.ts";
import { RuleError } from "../rule_error.ts";
import { formatSyntax } from "../syntax/format.ts";
import type { Syntax } from "../syntax/tree.ts";
import { operationsOf, termsOf } from "../walk.ts";
import { mentionsValue } from "./expression.ts";
import { isOperator, lowerOperator } from "./operators.ts";
import type { RightSide } from "./right_side.ts";
import type { Mutable, Scope } from "./scope.ts";
import { anyType } from "./type_solver.ts";

export class Questions {
  readonly values: Mutable<Value>[] = [];

  constructor(
    private readonly scope: Scope,
    private readonly side: RightSide,
  ) {}

  operand(syntax: Syntax): Value {
    const { scope } = this;
    const { offset } = syntax;
    if (this.values.length === ruleLimits.questions) {
      throw new RuleError(`a rule may ask about at most ${ruleLimits.questions} computed values`, offset);
    }
    const place = { type: scope.solver.fresh(anyType), shape: scope.shapes.add() };
    const term = this.side.term(this.asInstructions(syntax), place) as Operation | ConstantTerm;
    // Building either drops flags and settles undef, and the answer would then be about another value.
    const hasFlags = ({ flags, conditionalFlags }: Operation): boolean => flags !== 0 || conditionalFlags.length > 0;
    const isUnfit = (each: Operation): boolean =>
      isDivisionOp(each.op) || each.op === Op.Freeze || movesLanes(each) || each.op === Op.GetElementPtr;
    if (
      operationsOf(term).some((each) => hasFlags(each) || isUnfit(each)) ||
      termsOf(term).some(({ kind }) => kind === "undef" || kind === "poison")
    ) {
      throw new RuleError(
        "a fact's operand is lane-wise arithmetic, with no flag, division, `freeze`, `undef` or `poison`",
        offset,
      );
    }
    const value = scope.track({ kind: "value", name: formatSyntax(syntax, Infinity), term, ...place }, offset);
    this.values.push(value);
    return value;
  }

  /** Once types are numbered: the same text at other types is another value, and gets another name. */
  tellApart(): void {
    const meanings = new Map<string, string[]>();
    for (const value of this.values) {
      const meaning = termsOf(value.term as Operation)
        .map(({ type, shape }) => `${type} ${shape}`)
        .join();
      const known = meanings.get(value.name) ?? [];
      meanings.set(value.name, known.includes(meaning) ? known : [...known, meaning]);
      value.name += "'".repeat(known.includes(meaning) ? known.indexOf(meaning) : known.length);
    }
  }

  /** `x - y` and `umin(x, y)` stand for the instructions. */
  private asInstructions(syntax: Syntax): Syntax {
    if (syntax.kind !== "application" || !mentionsValue(syntax, this.scope)) return syntax;
    const isFloat = syntax.operands.some((operand) => this.looksFloat(operand));
    const isLaneName = (name: string): boolean => this.scope.isLaneNumber(name);
    const call = isOperator(syntax) ? lowerOperator(syntax, { isFloat, isLaneName }) : syntax;
    return { ...call, isInstruction: true, operands: call.operands.map((operand) => this.asInstructions(operand)) };
  }

  private looksFloat(syntax: Syntax): boolean {
    if (syntax.kind === "number") return typeof syntax.value === "number";
    if (syntax.kind === "application") {
      return (
        /^(?:[-+*/%]|fabs|fneg|fadd|fsub|fmul)$/.test(syntax.head) &&
        syntax.operands.some((each) => this.looksFloat(each))
      );
    }
    const binding = this.scope.names.get(syntax.text);
    return binding !== undefined && this.scope.solver.isOnly(binding.type, "float");
  }
}
