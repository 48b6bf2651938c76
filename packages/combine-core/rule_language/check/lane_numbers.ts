// Checks the expressions that speak of lanes: masks, constant indices, lane counts, and the quantifiers over lanes.
import type { Expression, LaneNumber } from "../ast.ts";
import { RuleError } from "../rule_error.ts";
import { wrongOperandCount } from "../syntax/definitions.ts";
import { type ApplicationSyntax, type NameSyntax, type Syntax, syntaxAt } from "../syntax/tree.ts";
import type { Scope } from "./scope.ts";
import { booleanType, integerType } from "./type_solver.ts";

export const laneFunctionNames = ["lanes", "all", "any", "is_poison", "no_repeats"];

export const entryType = { ...integerType, bits: 32 };

export class LaneNumberChecker {
  /** How many masks, indices and quantifiers enclose the expression being checked. */
  depth = 0;
  /** The shape whose lanes `LANE` runs over, if there is one. */
  private domain: number | undefined;

  constructor(
    private readonly scope: Scope,
    private readonly typed: (syntax: Syntax, type: number) => Expression,
  ) {}

  /** An expression of lane numbers alone. With a `domain`, it is computed for each lane of that shape. */
  enclosed(syntax: Syntax, type: number, domain = this.domain): Expression {
    const outer = this.domain;
    this.domain = domain;
    this.depth++;
    const expression = this.typed(syntax, type);
    this.depth--;
    this.domain = outer;
    return expression;
  }

  /** Undefined if the name is no lane number. */
  name(syntax: NameSyntax): LaneNumber | undefined {
    const { solver, shapes, laneNames } = this.scope;
    const { text, offset } = syntax;
    if (text === "BIG_ENDIAN") return { kind: "big-endian", type: solver.fresh(booleanType) };
    if (text === "poison" && this.depth > 0) return { kind: "undefined", type: solver.fresh(integerType) };
    if (laneNames.get(text) === "index") return { kind: "lane-index", type: solver.fresh(integerType), name: text };
    if (text !== "LANE" && !laneNames.has(text)) return undefined;
    if (this.domain === undefined) {
      throw new RuleError(`\`${text}\` differs from lane to lane; use it in a mask, or in \`all(...)\``, offset);
    }
    if (text === "LANE") return { kind: "lane", type: solver.fresh(integerType) };
    shapes.join(this.domain, this.scope.lookUp(syntax).shape);
    return { kind: "mask-entry", type: solver.fresh(integerType), name: text, index: undefined };
  }

  /** Undefined if the function is no lane number. */
  call(syntax: ApplicationSyntax): Expression | undefined {
    const { solver } = this.scope;
    const { head, operands, offset } = syntax;
    if (head === "[]") throw new RuleError("a list can only be the whole of a mask", offset);
    if (head === "[") {
      if (operands.length !== 2) throw new RuleError("expected one lane in `[...]`", offset);
      const index = this.enclosed(operands[1], solver.fresh(entryType));
      return { kind: "mask-entry", type: solver.fresh(integerType), name: this.maskName(operands[0]), index };
    }
    if (!laneFunctionNames.includes(head)) return undefined;
    if (head === "all" || head === "any") return this.quantifier(syntax);
    if (operands.length !== 1) throw wrongOperandCount(head, 1, offset);
    if (head === "lanes")
      return { kind: "lane-count", type: solver.fresh(integerType), shape: this.shapeOf(operands[0]) };
    const type = solver.fresh(booleanType);
    if (head === "no_repeats") return { kind: "no-repeats", type, name: this.maskName(operands[0]) };
    return { kind: "is-undefined", type, operand: this.enclosed(operands[0], solver.fresh(integerType)) };
  }

  private quantifier({ head, operands, offset }: ApplicationSyntax): Expression {
    const { solver, shapes } = this.scope;
    const { call } = syntaxAt(offset);
    if (operands.length > 2) throw new RuleError(`\`${head}\` takes a test, after a vector or alone`, offset);
    const test = operands[operands.length - 1];
    const type = solver.fresh(booleanType);
    if (head === "any") return this.typed(call("!", call("all", ...operands.slice(0, -1), call("!", test))), type);
    const shape = operands.length === 2 ? this.shapeOf(operands[0]) : shapes.add();
    return { kind: "every", type, shape, operand: this.enclosed(test, type, shape) };
  }

  private shapeOf(syntax: Syntax): number {
    if (syntax.kind !== "name") throw new RuleError("expected the name of a vector or of a mask", syntax.offset);
    return this.scope.lookUp(syntax).shape;
  }

  private maskName(syntax: Syntax): string {
    if (syntax.kind === "name" && this.scope.laneNames.get(syntax.text) === "mask") return syntax.text;
    throw new RuleError("expected the name of a mask", syntax.offset);
  }
}
