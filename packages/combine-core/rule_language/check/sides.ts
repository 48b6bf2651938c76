import { Flag, isCommutativeOp, isCompareOp, Op } from "@dagfold/ir";
import type { ConditionalFlag, ConstantTerm, Expression, Operation, Term } from "../ast.ts";
import { ruleLimits } from "../limits.ts";
import { RuleError, suggestion } from "../rule_error.ts";
import type { ApplicationSyntax, FlagSyntax, NameSyntax, Syntax } from "../syntax/tree.ts";
import { termsOf } from "../walk.ts";
import { type ExpressionChecker, literalNames } from "./expression.ts";
import { checkFlag, flagsAtEveryType, singleFlags } from "./flags.ts";
import { isConstantName, type Mutable, type Scope, scalarShape } from "./scope.ts";
import { applySignature, isScalarOperand, opcodeNames } from "./signatures.ts";
import { floatType, numberType, pointerType } from "./type_solver.ts";

/** The type and shape that a term's place gives it. */
interface Place {
  readonly type: number;
  readonly shape: number;
}

/** What the two sides of a rule have in common. */
abstract class Side {
  /** What `(abs x)` has as its second operand. */
  protected abstract readonly omittedSwitch: string;

  constructor(
    protected readonly scope: Scope,
    protected readonly expressions: ExpressionChecker,
  ) {}

  term(syntax: Syntax, place: Place): Term {
    const term = this.scope.track(this.unannotated(syntax, place), syntax.offset);
    this.scope.annotate(syntax, place.type);
    return term;
  }

  private unannotated(syntax: Syntax, place: Place): Term {
    if (syntax.kind === "application" && syntax.isInstruction) return this.operation(syntax, place);
    if (syntax.kind !== "name" || literalNames.includes(syntax.text) || isConstantName(syntax.text)) {
      this.scope.solver.restrict(place.type, numberType, syntax.offset);
      return this.constant(syntax, place);
    }
    const { text, offset } = syntax;
    if (text === "null") this.scope.solver.unify(place.type, this.scope.solver.fresh(pointerType), offset);
    if (text === "poison" || text === "undef" || text === "null") return { kind: text, ...place };
    return this.value(syntax, place);
  }

  private operation(syntax: ApplicationSyntax, place: Place): Operation {
    const { solver, shapes } = this.scope;
    const { head, offset } = syntax;
    if (!opcodeNames.includes(head)) {
      throw new RuleError(`unknown opcode \`${head}\`${suggestion(head, opcodeNames)}`, offset);
    }
    const { op, predicate, member, type, operands } = applySignature(solver, syntax, this.omittedSwitch);
    solver.unify(place.type, type, offset);
    const operation: Mutable<Operation> = {
      kind: "operation",
      op,
      predicate,
      member,
      type: place.type,
      shape: place.shape,
      operands: [],
      flags: 0,
      optionalFlags: 0,
      conditionalFlags: [],
      name: undefined,
      reused: false,
    };
    operation.operands = operands.map((operand, index) => {
      if (op === Op.Select && index === 0)
        return this.term(operand.syntax, { type: operand.type, shape: shapes.add() });
      if (!isScalarOperand(op, index)) return this.term(operand.syntax, { type: operand.type, shape: place.shape });
      const term = this.term(op === Op.PowI ? operand.syntax : this.immediate(operand.syntax), {
        type: operand.type,
        shape: scalarShape,
      });
      if (term.kind === "expression" || op === Op.PowI) return term;
      throw new RuleError(`this operand of \`${head}\` must be a constant`, operand.syntax.offset);
    });
    for (const flag of syntax.flags) {
      const flags = checkFlag(op, flag);
      if (op === Op.Select && flags & Flag.FastMath) solver.restrict(type, floatType, flag.offset);
      if (flag.carried || flag.condition) this.optionalFlags(operation, flags, flag);
      else operation.flags |= flags;
    }
    this.finishOperation(operation, syntax);
    return operation;
  }

  protected usePlace(name: NameSyntax, place: Place): void {
    const binding = this.scope.lookUp(name);
    this.scope.solver.unify(place.type, binding.type, name.offset);
    this.scope.shapes.join(place.shape, binding.shape);
  }

  protected immediate(syntax: Syntax): Syntax {
    return syntax;
  }

  protected abstract value(syntax: NameSyntax, place: Place): Term;
  protected abstract constant(syntax: Syntax, place: Place): ConstantTerm;
  protected abstract optionalFlags(operation: Mutable<Operation>, flags: number, syntax: FlagSyntax): void;
  protected abstract finishOperation(operation: Mutable<Operation>, syntax: ApplicationSyntax): void;
}

export class LeftSide extends Side {
  protected readonly omittedSwitch = "_";
  /** The flags that each operation marks with `?`. */
  readonly marks = new Map<Operation, number>();
  private readonly pendingExpressions: (() => void)[] = [];
  private readonly uses = new Map<string, number>();
  private wildcards = 0;
  private commutedForms = 1;

  pattern(syntax: Syntax, place: Place): Operation {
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

  protected value(syntax: NameSyntax, place: Place): Term {
    const name = syntax.text === "_" ? `_${++this.wildcards}` : checkValueName(syntax);
    this.bind({ ...syntax, text: name }, place);
    this.uses.set(name, syntax.offset);
    return { kind: "value", name, type: place.type, shape: place.shape };
  }

  protected constant(syntax: Syntax, { type, shape }: Place): ConstantTerm {
    if (syntax.kind === "name" && isConstantName(syntax.text)) {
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

export class RightSide extends Side {
  protected readonly omittedSwitch = "false";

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

function checkValueName({ text, offset }: NameSyntax): string {
  if (/^[a-z]\w*$/.test(text)) return text;
  throw new RuleError(`\`${text}\` is neither a value (in lower case) nor a constant (\`C...\`)`, offset);
}
