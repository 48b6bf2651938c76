import {
  type Expression,
  expressionsOf,
  type Operation as OperationTerm,
  type Operator,
  type Term,
  termsOf,
  type Variant,
} from "@dagfold/combine-core";
import { Op, returnsPair } from "@dagfold/ir";
import { compileOperation, type Operation } from "../operations.ts";
import { integerShape, type Shape } from "../shape.ts";
import { defer, isSample, type Lane, type Sample, sampleLane } from "../values.ts";
import { shapeName } from "./lane_types.ts";

type Applied = Operator & { readonly type: number; readonly operands: readonly (Term | Expression)[] };

/** One variant of a rule at concrete types. */
export class Instance {
  readonly variant: Variant;
  readonly shapes: readonly Shape[];
  /** The operations of the left side that have a name. */
  readonly named = new Map<string, OperationTerm>();
  /** The type variable of each free value and each `C` name. */
  readonly inputs = new Map<string, { type: number; isConstant: boolean }>();
  readonly #operations = new Map<Applied, Map<number, Operation>>();

  constructor(variant: Variant, shapes: readonly Shape[]) {
    this.variant = variant;
    this.shapes = shapes;
    const terms = termsOf(variant.pattern);
    for (const term of terms) if (term.kind === "operation" && term.name) this.named.set(term.name, term);
    for (const node of [...expressionsOf(variant), ...terms, ...termsOf(variant.result)]) {
      if (node.kind === "constant" || (node.kind === "value" && !this.named.has(node.name))) {
        this.inputs.set(node.name, { type: node.type, isConstant: node.kind === "constant" });
      }
    }
  }

  /** The types that the rule leaves open, or all if it fixes them all. */
  get openShapes(): readonly Shape[] {
    const open = this.shapes.filter((_, index) => this.variant.types[index].bits === undefined);
    return open.length > 0 ? open : this.shapes;
  }

  /** Such as `i8`, or `i8,i32`. */
  get label(): string {
    return this.openShapes.map(shapeName).join();
  }

  operation(node: Applied, flags: number): Operation {
    const byFlags = this.#operations.get(node) ?? new Map<number, Operation>();
    this.#operations.set(node, byFlags);
    const operation = byFlags.get(flags) ?? this.#compile(node, flags);
    byFlags.set(flags, operation);
    return operation;
  }

  #compile({ op, predicate, member, type, operands }: Applied, flags: number): Operation {
    const result = this.shapes[type];
    if (op === Op.Vector) return (lanes) => lanes.slice(0, member);
    if (op === Op.Switch) return pickByIndex(this.shapes[operands[0].type], result);
    const spec = { op, flags, predicate, operands: operands.map((operand) => this.shapes[operand.type]) };
    if (!returnsPair(op)) return compileOperation({ ...spec, result, element: integerShape(8) });
    const pair = compileOperation({ ...spec, result: { ...result, parts: [result, result] } });
    return (values, context) => (pair(values, context) as bigint[])[member];
  }
}

/** See rules/lanes/lower.ts. */
function pickByIndex(indexShape: Shape, { bits }: Shape): Operation {
  return (operands, { choices }) => {
    const [index, ...lanes] = operands as Lane[];
    const at = (number: Sample): Lane => (number === "poison" ? number : (lanes[Number(number)] ?? "poison"));
    if (isSample(index)) return at(index);
    return defer(
      operands as Lane[],
      (later) => sampleLane(at(sampleLane(index, indexShape.bits, later)), bits, later),
      choices,
    );
  };
}
