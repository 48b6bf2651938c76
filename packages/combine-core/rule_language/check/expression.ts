import { Op } from "@dagfold/ir";
import type { Expression, Value } from "../ast.ts";
import { type FactName, facts } from "../facts.ts";
import { movesLanes } from "../lanes.ts";
import { ruleLimits } from "../limits.ts";
import { RuleError, suggestion } from "../rule_error.ts";
import { wrongOperandCount } from "../syntax/definitions.ts";
import { parseSyntax } from "../syntax/parser.ts";
import { TokenCursor, tokenize } from "../syntax/tokens.ts";
import type { ApplicationSyntax, NameSyntax, NumberSyntax, Syntax } from "../syntax/tree.ts";
import { checkFlag, flagKeywords, singleFlags } from "./flags.ts";
import { LaneNumberChecker, laneFunctionNames } from "./lane_numbers.ts";
import { isOperator, lowerOperator } from "./operators.ts";
import { checkPredicate } from "./predicates.ts";
import { isConstantName, type Scope } from "./scope.ts";
import { applySignature, opcodeNames } from "./signatures.ts";
import { booleanType, floatType, integerType } from "./type_solver.ts";

export const literalNames = ["true", "false", "SMIN", "WIDTH", "INF", "NAN", "LANE", "BIG_ENDIAN"];

/** What the matcher can compute on constants, beside the integer opcodes. */
const foldableFloatOpcodes = "fadd fsub fmul fdiv frem fneg fabs copysign fcmp is.fpclass fpext fptrunc".split(" ");
const foldableCasts = "bitcast fptoui fptosi uitofp sitofp".split(" ");

/** Types constant expressions and conditions. */
export class ExpressionChecker {
  readonly laneNumbers: LaneNumberChecker;
  /** Checks an operand of a fact that is not a name. */
  computedOperand: ((syntax: Syntax) => Value) | undefined;
  private readonly checked = new Map<Syntax, Expression>();

  /** `locals` and `predicate` are the operands of the fact whose promise is being checked. */
  constructor(
    private readonly scope: Scope,
    private readonly locals: ReadonlyMap<string, Expression> = new Map(),
    private readonly predicate?: Syntax,
  ) {
    this.laneNumbers = new LaneNumberChecker(scope, (syntax, type) => this.typed(syntax, type));
  }

  condition(syntax: Syntax): Expression {
    return this.typed(syntax, this.scope.solver.fresh(booleanType));
  }

  typed(syntax: Syntax, type: number): Expression {
    const expression = this.take(syntax);
    this.scope.solver.unify(type, expression.type, syntax.offset);
    return expression;
  }

  /** True if all of `flags` are on all of the named operations. */
  hasFlags(names: readonly string[], flags: number, offset: number): Expression {
    const type = this.scope.solver.fresh(booleanType);
    const tests = names.flatMap((node) => {
      const operation = this.scope.operations.get(node);
      this.scope.flagTested.add(node);
      if (operation) operation.optionalFlags |= flags & ~operation.flags;
      return singleFlags(flags).map((flag): Expression => this.scope.track({ kind: "flag", type, node, flag }, offset));
    });
    return tests.reduce((left, right) => this.both(left, right, offset));
  }

  both(condition: Expression, whenTrue: Expression, offset: number): Expression {
    const { type } = condition;
    const whenFalse = this.scope.track({ kind: "integer", type, value: 0n }, offset);
    return this.scope.track({ kind: "choice", type, condition, whenTrue, whenFalse }, offset);
  }

  /** Checks an operand ahead of its operator, whose meaning depends on the operand's class. */
  private peek(syntax: Syntax): Expression {
    const expression = this.take(syntax);
    this.checked.set(syntax, expression);
    return expression;
  }

  private take(syntax: Syntax): Expression {
    const early = this.checked.get(syntax);
    if (early && this.checked.delete(syntax)) return early;
    const expression = this.scope.track(this.unannotated(syntax), syntax.offset);
    this.scope.annotate(syntax, expression.type);
    if (this.laneNumbers.depth > 0) this.scope.laneExpressions.push(expression);
    return expression;
  }

  private unannotated(syntax: Syntax): Expression {
    if (syntax.kind === "number") return this.number(syntax);
    if (syntax.kind === "name") return this.name(syntax);
    if (syntax.binder || syntax.flags.length > 0) {
      throw new RuleError("a constant expression takes no flag and no name", syntax.offset);
    }
    if (!isOperator(syntax)) return this.call(syntax);
    const operands = syntax.operands.map((operand) => this.peek(operand));
    const isFloat = operands.some(({ type }) => this.scope.solver.isOnly(type, "float"));
    return this.call(lowerOperator(syntax, { isFloat, isLaneName: (name) => this.scope.isLaneNumber(name) }));
  }

  private number({ value, offset }: NumberSyntax): Expression {
    const { solver } = this.scope;
    if (typeof value === "number") return { kind: "float", type: solver.fresh(floatType), value };
    if (BigInt.asIntN(ruleLimits.bits + 1, value) !== value) {
      throw new RuleError(`a number may have at most ${ruleLimits.bits} bits`, offset);
    }
    return { kind: "integer", type: solver.fresh(integerType), value };
  }

  private name(syntax: NameSyntax): Expression {
    const { solver } = this.scope;
    const { text, offset } = syntax;
    const local = this.locals.get(text);
    if (local) return local;
    const laneNumber = this.laneNumbers.name(syntax);
    if (laneNumber) return laneNumber;
    if (text === "true" || text === "false") {
      return { kind: "integer", type: solver.fresh(booleanType), value: text === "true" ? 1n : 0n };
    }
    if (text === "INF" || text === "NAN") {
      return { kind: "float", type: solver.fresh(floatType), value: text === "INF" ? Infinity : Number.NaN };
    }
    if (text === "SMIN" || text === "WIDTH") {
      const type = solver.fresh(integerType);
      return text === "SMIN" ? { kind: "signed-minimum", type } : { kind: "width", type, of: type };
    }
    const { type } = this.scope.lookUp(syntax);
    if (isConstantName(text)) return { kind: "constant", type, name: text };
    throw new RuleError(`\`${text}\` is not a constant; ask about it with a fact such as \`zeros(${text})\``, offset);
  }

  private call(syntax: ApplicationSyntax): Expression {
    const { solver } = this.scope;
    const { head, offset } = syntax;
    const laneNumber = this.laneNumbers.call(syntax);
    if (laneNumber) return laneNumber;
    if (Object.hasOwn(facts, head)) return this.fact(head as FactName, syntax);
    if (flagKeywords.has(head)) return this.flagTest(syntax);
    if (head === "width") {
      const of = this.scope.typeNamed(nameOperand(onlyOperand(syntax)));
      solver.restrict(of, { classes: ["integer", "float", "pointer"] }, offset);
      return { kind: "width", type: solver.fresh(integerType), of };
    }
    if (head === "zext" || head === "sext" || head === "trunc") {
      const operand = this.typed(onlyOperand(syntax), solver.fresh(integerType));
      return { kind: "resize", type: solver.fresh(integerType), signed: head === "sext", operand };
    }
    if (!opcodeNames.includes(head)) {
      const hint = suggestion(head, [...opcodeNames, ...Object.keys(facts), ...laneFunctionNames, "width"]);
      throw new RuleError(`unknown function \`${head}\`${hint}`, offset);
    }
    return this.fold(syntax);
  }

  private fold(syntax: ApplicationSyntax): Expression {
    const { solver } = this.scope;
    const { head, offset } = syntax;
    if (head === "splat") throw new RuleError("a constant is a splat as it is", offset);
    const [first, ...rest] = syntax.operands;
    const isPromisedPredicate = this.predicate && first.kind === "name" && first.text === "P";
    const resolved = isPromisedPredicate ? { ...syntax, operands: [this.predicate, ...rest] } : syntax;
    const application = applySignature(solver, resolved, "false");
    const { op, predicate, member, type } = application;
    const involvesOthers = [application, ...application.operands].some((part) => !solver.isOnly(part.type, "integer"));
    const isFoldable = [...foldableFloatOpcodes, ...foldableCasts, "icmp", "select"].includes(head);
    if (movesLanes(application) || (involvesOthers && !isFoldable))
      throw new RuleError(`\`${head}\` cannot be used on constants`, offset);
    const operands = application.operands.map((operand) => this.typed(operand.syntax, operand.type));
    if (op !== Op.Select) return { kind: "fold", op, predicate, member, type, operands };
    return { kind: "choice", type, condition: operands[0], whenTrue: operands[1], whenFalse: operands[2] };
  }

  private flagTest(syntax: ApplicationSyntax): Expression {
    const { text, offset } = nameOperand(onlyOperand(syntax));
    const operation = this.scope.operations.get(text);
    if (!operation) throw new RuleError(`expected an instruction that the left side names, as in \`a@(...)\``, offset);
    const flags = checkFlag(operation.op, { keyword: syntax.head, carried: false, offset: syntax.offset });
    return this.hasFlags([text], flags, offset);
  }

  private fact(name: FactName, syntax: ApplicationSyntax): Expression {
    const { scope } = this;
    const { offset } = syntax;
    const definition = facts[name];
    const operands = [...syntax.operands];
    const predicate = name === "known" ? operands.shift() : undefined;
    let immediate = predicate ? checkPredicate(Op.ICmp, predicate) : 0;
    if (name === "is_splat") immediate = operands.length === 2 ? laneOperand(operands.splice(1)[0]) : -1;
    if (operands.length !== definition.operands) throw wrongOperandCount(name, definition.operands, offset);
    const promised = (locals: Expression[]) => {
      const named = new Map(locals.map((local, index) => [local.kind === "answer" ? "answer" : "ab"[index], local]));
      return new ExpressionChecker(scope, named, predicate).condition(promiseSyntax(definition.promise ?? "", offset));
    };
    // On constants the promise itself can be computed.
    const isAboutValues = operands.some((operand) => mentionsValue(operand, scope));
    if (definition.promise && !definition.numeric && !isAboutValues) {
      return promised(operands.map((operand) => this.take(operand)));
    }
    const values = operands.map((operand) =>
      definition.promise && isAboutValues && !scope.isValue(operand) && this.computedOperand
        ? this.computedOperand(operand)
        : this.value(name, operand),
    );
    if (values[1] && !definition.mixed) scope.solver.unify(values[0].type, values[1].type, operands[1].offset);
    if (values[1]) scope.shapes.join(values[0].shape, values[1].shape);
    const type = definition.numeric ? values[0].type : scope.solver.fresh(booleanType);
    const locals = values.map((value, index): Expression => ({ kind: "operand", type: value.type, index }));
    if (definition.numeric) locals.push({ kind: "answer", type });
    if (definition.promise && name !== "known") {
      scope.solver.restrict(values[0].type, definition.float ? floatType : integerType, operands[0].offset);
    }
    const promise = definition.promise ? promised(locals) : undefined;
    return { kind: "fact", type, name, operands: values, immediate, promise };
  }

  private value(fact: FactName, syntax: Syntax): Value {
    if (syntax.kind === "name") this.scope.lookUp(syntax);
    if (!this.scope.isValue(syntax)) throw new RuleError(`\`${fact}\` takes the name of a value here`, syntax.offset);
    const operation = this.scope.operations.get(syntax.text);
    if (operation) operation.reused = true;
    return this.scope.track({ kind: "value", name: syntax.text, ...this.scope.lookUp(syntax) }, syntax.offset);
  }
}

/** Whether the syntax computes with a value, and does not just ask about one. */
export function mentionsValue(syntax: Syntax, scope: Scope): boolean {
  if (syntax.kind !== "application") return scope.isValue(syntax);
  const computes = isOperator(syntax) || opcodeNames.includes(syntax.head);
  return computes && syntax.operands.some((operand) => mentionsValue(operand, scope));
}

function promiseSyntax(promise: string, offset: number): Syntax {
  const tokens = tokenize(promise).map((token) => ({ ...token, offset }));
  return parseSyntax(new TokenCursor(tokens, offset));
}

function onlyOperand({ head, operands, offset }: ApplicationSyntax): Syntax {
  if (operands.length !== 1) throw wrongOperandCount(head, 1, offset);
  return operands[0];
}

function nameOperand(syntax: Syntax): NameSyntax {
  if (syntax.kind !== "name") throw new RuleError("expected a name", syntax.offset);
  return syntax;
}

function laneOperand(syntax: Syntax): number {
  const lane = syntax.kind === "number" && typeof syntax.value === "bigint" ? Number(syntax.value) : -1;
  if (lane < 0 || lane >= 2 ** 31) throw new RuleError("expected the number of a lane", syntax.offset);
  return lane;
}
