// Follows which argument each pointer is based on, which its address cannot tell.
import { type Body, NodeField, Op } from "@dagfold/ir";
import type { Machine, Watcher } from "./machine.ts";
import { compileOperation } from "./operations.ts";
import { buildValue, type Shape, shapeOf } from "./shape.ts";
import type { Lane, Value } from "./values.ts";

/** That of a pointer that was loaded, returned or made from a number. */
export const UNKNOWN_ORIGIN = "poison";

const MOVES: readonly Op[] = [Op.Select, Op.ShuffleVector, Op.InsertElement, Op.ExtractElement, Op.VectorReverse];

/** An origin is a number for each lane, and moves with its pointer. */
export class Origins implements Watcher {
  /** That of the result, once the function has returned. */
  result: Value = [];
  protected readonly body: Body;
  /** That of a global or a stack slot. */
  protected ownOrigin: Lane = UNKNOWN_ORIGIN;
  private readonly known: Map<number, Value>;

  /** `given` has the origins of the arguments. */
  constructor(body: Body, given: Value[]) {
    this.body = body;
    this.known = new Map(body.arguments().map((node, index) => [node, given[index]]));
  }

  of(node: number): Value {
    const op = this.body.op(node);
    const origin = op === Op.Global || op === Op.Alloca ? this.ownOrigin : UNKNOWN_ORIGIN;
    return this.known.get(node) ?? buildValue(this.shapeOf(node), () => origin);
  }

  phis(taken: [phi: number, incoming: number][]): void {
    const origins = taken.map(([, incoming]) => this.of(incoming));
    for (const [index, [phi]] of taken.entries()) this.known.set(phi, origins[index]);
  }

  instruction(node: number, values: Value[], machine: Machine): void {
    const { body } = this;
    const op = body.op(node);
    const isPointer = (each: number): boolean => body.module.types.hasPointerLanes(body.type(each));
    if (op === Op.Ret)
      this.result = body
        .operandsOf(node)
        .filter(isPointer)
        .map((each) => this.of(each));
    if (!isPointer(node)) return;
    const [operands, result] = [body.operandsOf(node), this.shapeOf(node)];
    if (op === Op.GetElementPtr || op === Op.BitCast) {
      const base = this.of(operands[0]);
      this.known.set(node, Array.isArray(base) ? base : buildValue(result, () => base as Lane));
    } else if (MOVES.includes(op)) {
      const shapes = operands.map((operand) => this.shapeOf(operand));
      const move = compileOperation({
        op,
        flags: 0,
        predicate: body.field(node, NodeField.A),
        operands: shapes,
        result,
      });
      const parts = operands.map((operand, index) => (isPointer(operand) ? this.of(operand) : values[index]));
      this.known.set(node, move(parts, machine));
    }
  }

  protected shapeOf(node: number): Shape {
    return shapeOf(this.body.module.types, this.body.type(node));
  }
}
