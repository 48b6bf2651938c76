// A variant of a rule, at one assignment of types, as a refinement problem.
import {
  type Expression,
  expressionsOf,
  type Fact,
  facts as factDefinitions,
  type Operation,
  operationsOf,
  type Term as Pattern,
  termsOf,
  type Value,
  type Variant,
} from "@dagfold/combine-core";
import { Flag, isDivisionOp, Op } from "@dagfold/ir";
import { questionOf } from "../interpreter/rules/trial.ts";
import type { Problem } from "../refinement/check.ts";
import type { Execution, Input, Witness } from "../refinement/execution.ts";
import { REWRITE_FLAGS } from "../semantics/float.ts";
import { divisionFault } from "../semantics/integer.ts";
import { chooseLane, defined, type Lane, type LaneType, laneKey, poisonIf, poisonLane } from "../semantics/lane.ts";
import { operate } from "../semantics/operate.ts";
import { isWellFormed, sameProvenance, unknownProvenance } from "../semantics/provenance.ts";
import { zext } from "../smt/bits.ts";
import { all, and, any, eq, implies, not, or } from "../smt/logic.ts";
import { constant, FALSE, type Term, TRUE, variable } from "../smt/term.ts";
import { type ExpressionScope, encodeExpression, laneOperation } from "./expressions.ts";

/** A fact about several lanes has its operands once for each. */
function lanesOf({ name, operands }: Fact): Value[][] {
  const count = factDefinitions[name].operands;
  return operands.flatMap((_, at) => (at % count === 0 ? [operands.slice(at, at + count)] : []));
}

/** See lanes/lower.ts. An operand that stands there several times is used once. */
function pickByIndex({ operands }: Operation, use: (term: Pattern) => Lane, width: number): Lane {
  const used = new Map([...new Set(operands)].map((operand) => [operand, use(operand)]));
  const [index, ...lanes] = operands.map((operand) => used.get(operand) as Lane);
  const number = zext(index.bits, Math.max(index.bits.width, 16));
  return poisonIf(
    lanes.reduce((other, lane, at) => chooseLane(eq(number, at), lane, other), poisonLane(width)),
    index.poison,
  );
}

/** What does not depend on the types. */
export class Outline {
  readonly variant: Variant;
  readonly matched: Operation[];
  readonly made: Operation[];
  readonly named: Map<string | undefined, Operation>;
  readonly inputs: Value[];
  readonly facts: Fact[];
  /** They must be defined for the rule to apply. */
  readonly constants: Expression[];

  constructor(variant: Variant) {
    const terms = [...termsOf(variant.pattern), ...termsOf(variant.result)];
    this.variant = variant;
    this.matched = operationsOf(variant.pattern);
    this.made = operationsOf(variant.result);
    this.named = new Map(this.matched.map((operation) => [operation.name, operation]));
    const values = terms.filter((term) => term.kind === "value").filter(({ name }) => !this.named.has(name));
    this.inputs = [...new Map(values.map((value) => [value.name, value])).values()];
    const facts = expressionsOf(variant).filter((expression) => expression.kind === "fact");
    this.facts = [...new Map(facts.map((fact) => [questionOf(fact), fact])).values()];
    this.constants = terms.flatMap((term) => (term.kind === "expression" ? term.expression : []));
  }
}

/** Each lane that one side has computed for an instruction, by the operands that it had. */
type Results = Map<Operation, Map<string, Lane>>;

export class Instance implements Problem, ExpressionScope {
  readonly outline: Outline;
  readonly types: readonly LaneType[];
  readonly witnesses: readonly Witness[];
  readonly sourceIsFrozen: boolean;
  /** Where the rule applies, as far as constants, flags and the analyses' answers decide that. */
  readonly applies: Term;
  private readonly approximations: string[] = [];
  private readonly values = new Map<Expression, Lane>();
  private targetResults: Results = new Map();

  constructor(outline: Outline, types: readonly LaneType[]) {
    this.outline = outline;
    this.types = types;
    const { pattern, condition } = outline.variant;
    this.witnesses = types.some(({ float }) => float) ? ["result", "matching"] : ["matching", "first", "result"];
    this.sourceIsFrozen = pattern.op === Op.Freeze;
    const areDefined = outline.constants.map((expression) => not(this.value(expression).poison));
    this.applies = all([condition ? this.holds(condition) : TRUE, ...areDefined]);
  }

  approximate(reason: string): void {
    this.approximations.push(reason);
  }

  hasFlag(node: string, flag: number): Term {
    return this.flag(this.outline.named.get(node) as Operation, flag);
  }

  answer(fact: Fact): Term {
    return variable(questionOf(fact), this.types[fact.type].width);
  }

  flag(operation: Operation, flag: Flag): Term {
    if (operation.flags & flag) return TRUE;
    if (operation.optionalFlags & flag) {
      const own = variable(`${operation.name} has ${flag}`, 1);
      const isImplied = operation.op === Op.GetElementPtr && flag === Flag.NoSignedWrap;
      return isImplied ? or(own, this.flag(operation, Flag.InBounds)) : own;
    }
    return any(
      operation.conditionalFlags.filter((each) => each.flag & flag).map(({ condition }) => this.holds(condition)),
    );
  }

  input({ name, type }: Value): Input {
    const { width, pointer } = this.types[type];
    const member = (tag: string): Lane => ({
      bits: variable(name + tag, width),
      poison: variable(`${name} is poison`, 1),
      provenance: pointer
        ? unknownProvenance(width, (part, size) => variable(`${name + tag} ${part}`, size))
        : undefined,
    });
    return { key: name, member };
  }

  encodeTarget(execution: Execution): void {
    const { variant, made, matched } = this.outline;
    this.targetResults = this.encodeSide(variant.result, made, execution);
    for (const flag of REWRITE_FLAGS) {
      const has = (operations: Operation[]): Term => any(operations.map((operation) => this.flag(operation, flag)));
      execution.fault(and(has(made), not(has(matched))), "the result has a fast-math flag that nothing matched has");
    }
  }

  encodeSource(execution: Execution): void {
    const { variant, matched, facts, inputs } = this.outline;
    const results = this.encodeSide(variant.pattern, matched, execution);
    const seen = (value: Value): Lane[] => {
      if (value.term) return this.computed(value, seen);
      const operation = this.outline.named.get(value.name);
      if (!operation) return execution.membersOf(this.input(value));
      return [results, this.targetResults].flatMap((side) => [...(side.get(operation)?.values() ?? [])]);
    };
    execution.assumptions.push(
      this.applies,
      ...facts.flatMap((fact) => lanesOf(fact).map((operands) => this.promise(fact, operands.map(seen)))),
    );
    for (const { provenance } of inputs.filter(({ type }) => this.types[type].pointer).flatMap(seen)) {
      if (provenance) execution.assumptions.push(isWellFormed(provenance));
    }
    for (const reason of this.approximations) execution.approximate(reason);
  }

  /** A computed operand of a fact, for each way to take the lanes that its own operands were seen to have. */
  private computed({ name, term }: Value, seen: (value: Value) => Lane[]): Lane[] {
    const values = new Map(
      termsOf(term as Pattern).flatMap((each) => (each.kind === "value" ? [[each.name, each]] : [])),
    );
    let bindings = [new Map<string, Lane>()];
    for (const value of values.values()) {
      bindings = bindings.flatMap((bound) => seen(value).map((lane) => new Map(bound).set(value.name, lane)));
    }
    const chooser = {
      choose: (key: string, width: number) => variable(`${name} ${key}`, width),
      approximate: () => {},
    };
    const compute = (part: Pattern, bound: Map<string, Lane>): Lane => {
      if (part.kind === "value") return bound.get(part.name) as Lane;
      if (part.kind === "expression") return this.value(part.expression);
      if (part.kind !== "operation") return defined(constant(this.types[part.type].width, 0));
      const operands = part.operands.map((operand) => compute(operand, bound));
      return operate(laneOperation(part, { types: this.types, has: () => FALSE }), operands, chooser);
    };
    return bindings.map((bound) => compute(term as Pattern, bound));
  }

  private value(expression: Expression): Lane {
    const lane = this.values.get(expression) ?? encodeExpression(expression, this);
    this.values.set(expression, lane);
    return lane;
  }

  private holds(condition: Expression): Term {
    const { bits, poison } = this.value(condition);
    return and(bits, not(poison));
  }

  private encodeSide(root: Pattern, operations: Operation[], execution: Execution): Results {
    const results: Results = new Map();
    const frozen = new Map<Operation, Lane>();
    const compute = (operation: Operation): Lane => {
      const operands = operation.operands.map(use);
      const known = results.get(operation) ?? new Map<string, Lane>();
      const key = operands.map(laneKey).join(" ");
      let lane = known.get(key);
      if (!lane) {
        const has = (flag: Flag): Term => this.flag(operation, flag);
        lane = operate(
          { ...laneOperation(operation, { types: this.types, has }), isRoot: operation === root },
          operands,
          execution,
        );
        if (operation.reused) lane = poisonIf(lane, variable(`${operation.name} is poison`, 1));
      }
      results.set(operation, known.set(key, lane));
      return lane;
    };
    const use = (term: Pattern): Lane => {
      const { width } = this.types[term.type];
      switch (term.kind) {
        case "poison":
          return poisonLane(width);
        case "undef":
          return execution.undef(width);
        case "null":
          return defined(constant(width, 0));
        case "expression":
          return defined(this.value(term.expression).bits);
        case "value": {
          const operation = this.outline.named.get(term.name);
          return operation ? use(operation) : execution.read(this.input(term));
        }
        case "operation":
          if (term.op === Op.Switch) return pickByIndex(term, use, width);
          if (term.op !== Op.Freeze) return compute(term);
          if (!frozen.has(term))
            frozen.set(
              term,
              execution.freeze(() => compute(term)),
            );
          return frozen.get(term) as Lane;
      }
    };
    const lanes = root.kind === "operation" && root.op === Op.Vector ? root.operands.slice(0, root.member) : [root];
    for (const lane of lanes) execution.observe("the result", () => use(lane));
    for (const { op, operands } of operations.filter((operation) => isDivisionOp(operation.op))) {
      execution.fault(
        divisionFault(
          op,
          execution.evaluate(() => operands.map(use)),
        ),
        "a division by zero, or one that overflows",
      );
    }
    return results;
  }

  /** What the answer to `fact` promises about the lanes that its operands were seen to have. */
  private promise(fact: Fact, [first, second]: Lane[][]): Term {
    const answer = this.answer(fact);
    const pairs = first.flatMap((a) => (second ?? (fact.name === "not_undef" ? first : [a])).map((b) => [a, b]));
    const kept = pairs.map(([a, b]): Term => {
      if (fact.name === "not_poison") return not(a.poison);
      if (fact.name === "implies_poison") return implies(a.poison, b.poison);
      if (fact.name === "not_undef") {
        const same = and(eq(a.bits, b.bits), sameProvenance(a.provenance, b.provenance));
        return this.outline.named.has(fact.operands[0].name) ? or(a.poison, b.poison, same) : same;
      }
      if (!fact.promise) return TRUE;
      return or(a.poison, b.poison, encodeExpression(fact.promise, this, { answer, operands: [a, b] }).bits);
    });
    return factDefinitions[fact.name].numeric ? all(kept) : implies(answer, all(kept));
  }
}
