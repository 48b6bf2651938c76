import { Flag, Op } from "@dagfold/ir";
import type { ConstantTerm, LaneType, Operation, Term } from "../ast.ts";
import { movesLanes } from "../lanes.ts";
import { ruleLimits } from "../limits.ts";
import { RuleError, suggestion } from "../rule_error.ts";
import { wrongOperandCount } from "../syntax/definitions.ts";
import { type ApplicationSyntax, type FlagSyntax, type NameSyntax, type Syntax, syntaxAt } from "../syntax/tree.ts";
import { type ExpressionChecker, literalNames } from "./expression.ts";
import { checkFlag } from "./flags.ts";
import { isConstantName, isMaskName, type Mutable, type Scope, scalarShape } from "./scope.ts";
import { applySignature, isScalarOperand, opcodeNames, shapeLettersOf, type TypedApplication } from "./signatures.ts";
import { builtInType, floatType, numberType, pointerType } from "./type_solver.ts";

/** The type and shape that a term's place gives it. */
export interface Place {
  readonly type: number;
  readonly shape: number;
}

/** Whether an operand is a constant, and neither an instruction nor the name of a value. */
export function isConstantSyntax(syntax: Syntax): boolean {
  if (syntax.kind === "application") return !syntax.isInstruction;
  return syntax.kind === "number" || literalNames.includes(syntax.text) || isConstantName(syntax.text);
}

export function indexOperandOf(op: Op | undefined): number {
  return op === Op.ExtractElement ? 1 : op === Op.InsertElement ? 2 : -1;
}

/** What the two sides of a rule have in common. */
export abstract class Side {
  /** What `(abs x)` has as its second operand. */
  protected abstract readonly omittedSwitch: string;
  /** What `(splat x)` has for the vectors whose lanes it does not read. */
  protected abstract readonly unread: string;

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
    if (syntax.kind === "application" && syntax.isInstruction) return this.operation(this.withoutSplat(syntax), place);
    if (syntax.kind !== "name" || isConstantSyntax(syntax)) {
      this.scope.solver.restrict(place.type, numberType, syntax.offset);
      return this.constant(syntax, place);
    }
    const { text, offset } = syntax;
    if (this.scope.laneNames.has(text)) throw new RuleError(`\`${text}\` is a mask, and no value`, offset);
    if (text === "null") this.scope.solver.unify(place.type, this.scope.solver.fresh(pointerType), offset);
    if (text === "poison" || text === "undef" || text === "null") return { kind: text, ...place };
    return this.value(syntax, place);
  }

  private withoutSplat(syntax: ApplicationSyntax): ApplicationSyntax {
    const { head, operands, offset } = syntax;
    if (head !== "splat") return syntax;
    if (operands.length !== 1) throw wrongOperandCount(head, 1, offset);
    const { instruction, name, number } = syntaxAt(offset);
    const inserted = instruction("insertelement", name(this.unread), operands[0], number(0));
    return { ...syntax, head: "shufflevector", operands: [inserted, name(this.unread), number(0)] };
  }

  private operation(written: ApplicationSyntax, place: Place): Operation {
    const { solver } = this.scope;
    const { head, offset } = written;
    if (!opcodeNames.includes(head)) {
      throw new RuleError(`unknown opcode \`${head}\`${suggestion(head, opcodeNames)}`, offset);
    }
    const { syntax, element } = head === "getelementptr" ? withSizeLast(written) : { syntax: written };
    const application = applySignature(solver, syntax, this.omittedSwitch);
    const { op, predicate, member, type } = application;
    solver.unify(place.type, type, offset);
    const operation: Mutable<Operation> = {
      kind: "operation",
      op,
      predicate,
      member,
      type: place.type,
      shape: place.shape,
      operands: movesLanes(application)
        ? this.movedOperands(application, place)
        : this.operands(application, place, head),
      flags: 0,
      optionalFlags: 0,
      conditionalFlags: [],
      name: undefined,
      reused: false,
      ...(element && { element }),
    };
    for (const flag of syntax.flags) {
      const flags = checkFlag(op, flag);
      if (op === Op.Select && flags & Flag.FastMath) solver.restrict(type, floatType, flag.offset);
      if (flag.carried || flag.condition) this.optionalFlags(operation, flags, flag);
      else operation.flags |= flags;
    }
    this.finishOperation(operation, syntax);
    return operation;
  }

  private operands({ op, operands }: TypedApplication, { shape }: Place, head: string): Term[] {
    return operands.map(({ syntax, type }, index) => {
      if (op === Op.Select && index === 0) return this.term(syntax, { type, shape: this.scope.shapes.add() });
      if (!isScalarOperand(op, index)) return this.term(syntax, { type, shape });
      const term = this.term(op === Op.PowI ? syntax : this.immediate(syntax), { type, shape: scalarShape });
      if (term.kind === "expression" || op === Op.PowI) return term;
      throw new RuleError(`this operand of \`${head}\` must be a constant`, syntax.offset);
    });
  }

  private movedOperands({ op, operands }: TypedApplication, place: Place): Term[] {
    const { scope } = this;
    const letters = shapeLettersOf(op);
    const shapes: Record<string, number> = { s: scalarShape, v: scope.shapes.add(), u: scope.shapes.add() };
    scope.shapes.join(place.shape, shapes[letters[operands.length]]);
    return operands.map(({ syntax, type }, index) => {
      const own = { type, shape: shapes[letters[index]] };
      if (op === Op.ShuffleVector && index === 2) return scope.track(this.listOrMask(syntax, own), syntax.offset);
      if (index !== indexOperandOf(op) || !isConstantSyntax(syntax)) return this.term(syntax, own);
      scope.solver.restrict(type, { classes: ["integer"], bits: 64 }, syntax.offset);
      return scope.track(this.laneNumbers(syntax, { ...own, role: "index" }), syntax.offset);
    });
  }

  private listOrMask(syntax: Syntax, place: Place): ConstantTerm {
    const isName = syntax.kind === "name" && (isMaskName(syntax.text) || ["_", "poison"].includes(syntax.text));
    if (!isName && !isConstantSyntax(syntax)) {
      throw new RuleError("a mask is a constant, such as `M`, `[1, 0]` or `LANE ^ 1`", syntax.offset);
    }
    if (syntax.kind !== "application" || syntax.head !== "[]")
      return this.laneNumbers(syntax, { ...place, role: "mask" });
    const { operands, offset } = syntax;
    if (operands.length > ruleLimits.maskLanes)
      throw new RuleError(`a mask may have at most ${ruleLimits.maskLanes} lanes`, offset);
    const { call, name, number } = syntaxAt(offset);
    const pick = (from: number, to: number): Syntax => {
      const middle = (from + to) >> 1;
      return middle === from
        ? operands[from]
        : call("select", call("<u", name("LANE"), number(middle)), pick(from, middle), pick(middle, to));
    };
    return this.laneNumbers(pick(0, operands.length), { ...place, role: "mask", length: operands.length });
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
  /** A mask or a constant index. */
  protected abstract laneNumbers(syntax: Syntax, term: Omit<ConstantTerm, "kind" | "expression">): ConstantTerm;
  protected abstract optionalFlags(operation: Mutable<Operation>, flags: number, syntax: FlagSyntax): void;
  protected abstract finishOperation(operation: Mutable<Operation>, syntax: ApplicationSyntax): void;
}

/** `(getelementptr i32, p, i)` has the operands `p`, `i` and `4`. */
function withSizeLast(syntax: ApplicationSyntax): { syntax: ApplicationSyntax; element?: LaneType } {
  const [first, ...others] = syntax.operands;
  if (others.length !== 2) {
    throw new RuleError("a rule's `getelementptr` has one index, as in `(getelementptr i32, p, i)`", syntax.offset);
  }
  if (isConstantSyntax(first) || (first.kind === "name" && first.text === "_")) {
    return { syntax: { ...syntax, operands: [...others, first] } };
  }
  const element = first.kind === "name" ? builtInType(first.text, first.offset) : undefined;
  if (!element?.bits || ![8, 16, 32, 64, 128].includes(element.bits)) {
    throw new RuleError("expected a type such as `i32`, or the size of an element in bytes, such as `C`", first.offset);
  }
  return { syntax: { ...syntax, operands: [...others, syntaxAt(first.offset).number(element.bits / 8)] }, element };
}
