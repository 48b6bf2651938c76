import { isCommutativeOp, isCompareOp, Op, opNamed } from "@dagfold/ir";
import type { ConstantTerm, Operation, Term } from "../ast.ts";
import { ruleLimits } from "../limits.ts";
import { RuleError } from "../rule_error.ts";
import { formatSyntax } from "../syntax/format.ts";
import {
  type ApplicationSyntax,
  type Clause,
  type FlagSyntax,
  type NameSyntax,
  type Syntax,
  syntaxAt,
} from "../syntax/tree.ts";
import { termsOf } from "../walk.ts";
import { isConstantName, isMaskName, type Mutable } from "./scope.ts";
import { indexOperandOf, type Place, Side } from "./side.ts";

export class LeftSide extends Side {
  protected readonly omittedSwitch = "_";
  protected readonly unread = "_";
  /** What the masks and indices that are not plain names require. */
  readonly clauses: Clause[] = [];
  /** The flags that each operation marks with `?`. */
  readonly marks = new Map<Operation, number>();
  private readonly pendingExpressions: (() => void)[] = [];
  private readonly uses = new Map<string, number>();
  private wildcards = 0;
  private commutedForms = 1;

  pattern(syntax: Syntax, place: Place): Operation {
    this.findLaneNames(syntax);
    const pattern = this.term(syntax, place);
    if (pattern.kind !== "operation") throw new RuleError("the left side must be an instruction", syntax.offset);
    this.scope.applyPendingAnnotations();
    for (const check of this.pendingExpressions) check();
    for (const [name, operation] of this.scope.operations) {
      if (this.uses.has(name)) operation.reused = true;
      // Its other users rely on the value that it picked.
      if (operation.op === Op.Freeze && operation !== pattern) {
        throw new RuleError("`freeze` can only be matched at the root", this.scope.nodes.get(operation) ?? 0);
      }
    }
    return pattern;
  }

  /** A name is a lane number wherever it stands, if it is a mask or an index anywhere. */
  private findLaneNames(syntax: Syntax): void {
    if (syntax.kind !== "application" || !syntax.isInstruction) return;
    const { laneNames } = this.scope;
    const role = syntax.head === "shufflevector" ? "mask" : "index";
    const operand = syntax.operands[role === "mask" ? 2 : indexOperandOf(opNamed(syntax.head))];
    if (operand?.kind === "name" && (role === "mask" ? isMaskName : isConstantName)(operand.text)) {
      if ((laneNames.get(operand.text) ?? role) !== role) {
        throw new RuleError(`\`${operand.text}\` cannot be both a mask and an index`, operand.offset);
      }
      laneNames.set(operand.text, role);
    }
    for (const inner of syntax.operands) this.findLaneNames(inner);
  }

  protected laneNumbers(syntax: Syntax, term: Omit<ConstantTerm, "kind" | "expression">): ConstantTerm {
    const { scope } = this;
    const { type, shape, role = "mask" } = term;
    const { call, name } = syntaxAt(syntax.offset);
    const text = syntax.kind === "name" ? syntax.text : "";
    // Two indices can be one number in two types, while two masks are equal only if they are the same constant.
    const binds =
      scope.laneNames.get(text) === role && term.length === undefined && (role === "mask" || !scope.names.has(text));
    const own = name(binds ? text : `${role === "mask" ? "M" : "C"}.${++this.wildcards}`);
    scope.laneNames.set(own.text, role);
    this.bind(own, { type, shape });
    if (role === "index" && !binds)
      this.clauses.push({ syntax: call("==", own, syntax), text: `index == ${formatSyntax(syntax)}` });
    if (role === "mask" && !binds && text !== "_") {
      const isEqual = call("&&", call("!", call("is_poison", syntax)), call("==", own, syntax));
      this.clauses.push({
        syntax: call("all", own, call("||", call("is_poison", own), isEqual)),
        text: `mask == ${term.length ? "[...]" : formatSyntax(syntax)}`,
      });
    }
    const expression = this.expressions.laneNumbers.enclosed(own, type, role === "mask" ? shape : undefined);
    return { kind: "expression", ...term, expression };
  }

  protected value(syntax: NameSyntax, place: Place): Term {
    const name = syntax.text === "_" ? `_${++this.wildcards}` : checkValueName(syntax);
    this.bind({ ...syntax, text: name }, place);
    this.uses.set(name, syntax.offset);
    return { kind: "value", name, type: place.type, shape: place.shape };
  }

  protected constant(syntax: Syntax, { type, shape }: Place): ConstantTerm {
    if (syntax.kind === "name" && isConstantName(syntax.text) && !this.scope.laneNames.has(syntax.text)) {
      if (!this.scope.names.has(syntax.text)) this.scope.names.set(syntax.text, { type, shape });
      return { kind: "expression", type, shape, expression: this.expressions.typed(syntax, type) };
    }
    // It may use names that are bound further on.
    const term = { kind: "expression", type, shape } as Mutable<ConstantTerm>;
    this.pendingExpressions.push(() => {
      term.expression = this.expressions.typed(syntax, type);
    });
    return term;
  }

  protected override immediate(syntax: Syntax): Syntax {
    return syntax.kind === "name" && syntax.text === "_" ? { ...syntax, text: `C_${++this.wildcards}` } : syntax;
  }

  protected optionalFlags(operation: Mutable<Operation>, flags: number, syntax: FlagSyntax): void {
    if (syntax.condition) throw new RuleError("a flag can have a condition only on the right side", syntax.offset);
    this.marks.set(operation, (this.marks.get(operation) ?? 0) | flags);
  }

  protected finishOperation(operation: Mutable<Operation>, { binder, offset }: ApplicationSyntax): void {
    const { operations } = this.scope;
    if (operations.size === ruleLimits.instructions) {
      throw new RuleError(`the left side may have at most ${ruleLimits.instructions} instructions`, offset);
    }
    if (isCommutativeOp(operation.op) || isCompareOp(operation.op)) this.commutedForms *= 2;
    if (this.commutedForms > ruleLimits.commutedForms) {
      throw new RuleError(`the left side may have at most ${ruleLimits.commutedForms} commuted forms`, offset);
    }
    const name = binder ? checkValueName(binder) : `%${operations.size}`;
    if (binder) {
      if (operations.has(name)) throw new RuleError(`\`${name}\` already names an instruction`, binder.offset);
      if (termsOf(operation).some((term) => term.kind === "value" && term.name === name)) {
        throw new RuleError(`\`${name}\` cannot be its own operand`, binder.offset);
      }
      this.bind(binder, operation);
    }
    operation.name = name;
    operations.set(name, operation);
  }

  private bind(name: NameSyntax, place: Place): void {
    if (this.scope.names.has(name.text)) this.usePlace(name, place);
    else this.scope.names.set(name.text, { type: place.type, shape: place.shape });
  }
}

function checkValueName({ text, offset }: NameSyntax): string {
  if (/^[a-z]\w*$/.test(text)) return text;
  throw new RuleError(`\`${text}\` is neither a value (in lower case) nor a constant (\`C...\`)`, offset);
}
