// Runs a function's graph on a few made-up inputs. Nodes that agree there are worth a proof; nothing rests on this.
import { Flag, NodeField, Op } from "@dagfold/ir";
import type { Block } from "../functions/blocks.ts";
import { Choices, hash, Random } from "../interpreter/choices.ts";
import { fromBytes, storeSize, toBytes } from "../interpreter/memory.ts";
import { compileOperation, type Operation, type OperationContext } from "../interpreter/operations.ts";
import { buildValue, mapLanes, type Shape, shapeOf } from "../interpreter/shape.ts";
import { lanesOf, Stop, type Value } from "../interpreter/values.ts";
import type { Access } from "./aliasing.ts";
import { isAnchor } from "./flow.ts";
import type { Node, Program } from "./program.ts";

/** In the first rounds all bits are random. In the others numbers are small and positive, as conditions often make them. */
const ROUNDS = 5;
const WILD_ROUNDS = 3;
const LARGEST_VALUE = 4096;

function shapeAt({ body }: Program, row: number): Shape {
  const shape = shapeOf(body.module.types, body.type(row));
  if (shape.size > LARGEST_VALUE) throw new Stop("unsupported", "a large value");
  return shape;
}

function plain(value: Value, shape: Shape): Value {
  return mapLanes(value, shape, (lane) => (typeof lane === "bigint" ? lane : 0n));
}

function byteAt(address: bigint, round: number): bigint {
  const noise = new Random(Math.imul(Number(BigInt.asIntN(32, address)), 0x9e3779b1) + round).below(256);
  // As floats, such bytes are of a moderate size.
  return BigInt(round % ROUNDS < WILD_ROUNDS ? noise : round % 2 ? 0x3c + (noise & 7) : 1 + (noise & 15));
}

function madeUp(shape: Shape, seed: string, round: number): Value {
  const random = new Random(hash(seed) + round);
  return buildValue(shape, ({ bits, isPointer, float }) => {
    if (isPointer) return random.bits(bits - 6) << 4n;
    if (round % ROUNDS < WILD_ROUNDS) return random.bits(bits);
    return float ? (0x3fn << BigInt(bits - 8)) | random.bits(bits - 8) : BigInt.asUintN(bits, 1n + random.bits(6));
  });
}

export class Samples {
  private readonly values = new Map<Node, Value[]>();
  private readonly operations = new Map<string, Operation>();
  private readonly context: OperationContext;
  private readonly standIn: (node: Node) => Node;

  /** `standIn` gives the node whose samples a node takes. */
  constructor(bigEndian: boolean, standIn: (node: Node) => Node) {
    this.context = { bigEndian, choices: new Choices(), boundsOf: () => undefined };
    this.standIn = standIn;
  }

  /** Its value in each round. */
  of(node: Node): Value[] {
    const own = this.standIn(node);
    let values = this.values.get(own);
    if (!values) {
      values = Array.from({ length: ROUNDS }, (_, round) => this.compute(own, round, (each) => this.of(each)[round]));
      this.values.set(own, values);
    }
    return values;
  }

  set(node: Node, values: Value[]): void {
    this.values.set(node, values);
  }

  /** Its values in the rounds with small numbers. */
  tameFingerprint(node: Node): string {
    return `${node.type} ${this.of(node).slice(WILD_ROUNDS).join(" ")}`;
  }

  /** Makes a load see the bytes of a stored value from an offset on, or its one byte throughout. */
  forward(load: Node, { stored, offset, repeats }: { stored: Node; offset: number; repeats: boolean }): void {
    const read = (value: Value): Value => {
      const shape = shapeAt(load.program, load.row);
      const bytes = toBytes(value, shapeAt(stored.program, stored.row), this.context);
      const seen = Array.from({ length: storeSize(shape) }, (_, at) => bytes[repeats ? 0 : offset + at]);
      return plain(fromBytes(seen, shape, this.context), shape);
    };
    this.orElse(undefined, () => this.set(load, this.of(stored).map(read)));
  }

  /** The bytes that an access touches in the last round, with what a store puts there. */
  bytesOf({ node, pointer, size }: Access): [address: bigint, value: unknown][] {
    const starts = lanesOf(this.of(pointer)[ROUNDS - 1]) as bigint[];
    const stored = node.kind === "write" ? node.operands[0] : undefined;
    return this.orElse([], () => {
      const shape = node.kind === "event" ? undefined : shapeAt(node.program, (stored ?? node).row);
      const length = Math.min(size ?? (shape ? storeSize(shape) / starts.length : 0), LARGEST_VALUE);
      const bytes = stored && shape ? toBytes(this.of(stored)[ROUNDS - 1], shape, this.context) : [];
      return starts.flatMap((start, lane) =>
        Array.from({ length }, (_, at): [bigint, unknown] => [start + BigInt(at), bytes[lane * length + at]]),
      );
    });
  }

  /** The lanes of each node over a run in which a loop's phis carry values from one round to the next. */
  traces(program: Program, rounds: number): (node: Node) => bigint[][] {
    const history: Map<Node, Value>[] = [];
    for (let round = 0; round < rounds; round++) {
      const values = new Map<Node, Value>();
      const read = (node: Node): Value => values.get(node) ?? this.compute(node, round, read);
      for (const node of program.instructions) {
        if (node.same !== node || node.type === "void") continue;
        const { block } = node.segment;
        if (node.kind !== "phi" || !block.isHeader) values.set(node, read(node));
        else {
          const restarts = round === 0 || new Random(block.region.number * 977 + round).below(4) === 0;
          const from = this.pick(
            restarts ? block.entries : block.predecessors.filter((each) => block.dominates(each)),
            round,
          );
          const incoming = node.operands[block.predecessors.indexOf(from[0])];
          values.set(node, (restarts ? undefined : history[round - 1].get(incoming)) ?? read(incoming));
        }
      }
      history.push(values);
    }
    return (node) =>
      history.map((values, round) => lanesOf(values.get(node) ?? this.compute(node, round, () => 0n)) as bigint[]);
  }

  /** Those of the blocks that lie in one region, which is the same in both functions. */
  private pick(blocks: Block[], round: number): Block[] {
    const numbers = [...new Set(blocks.map(({ region }) => region.number))].sort((a, b) => a - b);
    const number = numbers[(round + numbers[0]) % numbers.length];
    return blocks.filter(({ region }) => region.number === number);
  }

  private orElse<Result>(fallback: Result, task: () => Result): Result {
    try {
      return task();
    } catch (stop) {
      if (stop instanceof Stop) return fallback;
      throw stop;
    }
  }

  private compute(node: Node, round: number, read: (operand: Node) => Value): Value {
    return this.orElse<Value>(0n, () => {
      const { kind, program, row, operands, segment, op } = node;
      const shape = shapeAt(program, row);
      const { block } = segment;
      if (kind === "constant") return this.constant(program, row);
      if (kind === "argument") return madeUp(shape, node.shape, round);
      if (kind === "event") return madeUp(shape, `${block.region.number} ${node.shape}`, round);
      if (kind === "slot" || (kind === "phi" && block.isHeader))
        return madeUp(shape, `${this.standIn(node).id}`, round);
      if (kind === "phi") {
        const choices = this.pick(block.predecessors, round);
        const from =
          choices.find((each) => choices.length > 1 && this.arrives(program, [each, block], read)) ?? choices[0];
        return read(operands[block.predecessors.indexOf(from)]);
      }
      const values = operands.map(read);
      if (kind === "read") return this.load(shape, values, round);
      if (op === Op.Call)
        return node.call?.callee.startsWith("llvm.expect") ? values[1] : madeUp(shape, `${values}`, 0);
      // An operand that is made up may have any bits, though the program knows better.
      if (op === Op.Or && node.flags & Flag.Disjoint && operands[1].op === Op.Int && shape.count === 0)
        return BigInt.asUintN(shape.bits, (values[0] as bigint) + (values[1] as bigint));
      const result = this.orElse(undefined, () => this.operation(program, row, node.shape)(values, this.context));
      return result === undefined ? madeUp(shape, `${values}`, 0) : plain(result, shape);
    });
  }

  private arrives(program: Program, [from, to]: Block[], read: (operand: Node) => Value): boolean {
    const { op, operands, row } = program.terminatorOf(from);
    const isTaken =
      op !== Op.Br || operands.length === 0 || program.body.operand(row, read(operands[0]) ? 1 : 2) === to.row;
    return (
      isTaken &&
      (from.isCertain || isAnchor(from) || from.predecessors.some((each) => this.arrives(program, [each, from], read)))
    );
  }

  private load(shape: Shape, [pointer, mask, otherwise]: Value[], round: number): Value {
    const at = (address: Value, part: Shape): Value => {
      const bytes = Array.from({ length: storeSize(part) }, (_, offset) =>
        byteAt((address as bigint) + BigInt(offset), round),
      );
      return fromBytes(bytes, part, this.context);
    };
    const value = Array.isArray(pointer) ? pointer.map((each) => at(each, shape.parts[0])) : at(pointer, shape);
    return Array.isArray(mask) ? mask.map((isOn, lane) => ((isOn ? value : otherwise) as Value[])[lane]) : value;
  }

  private operation(program: Program, row: number, key: string): Operation {
    let operation = this.operations.get(key);
    if (!operation) {
      const { body } = program;
      const [op, detail] = [body.op(row), body.field(row, NodeField.A)];
      const operands = body.operandsOf(row).map((operand) => shapeAt(program, operand));
      const element = op === Op.GetElementPtr ? shapeOf(body.module.types, detail) : undefined;
      operation = compileOperation({
        op,
        flags: 0,
        predicate: detail,
        operands,
        result: shapeAt(program, row),
        element,
      });
      this.operations.set(key, operation);
    }
    return operation;
  }

  private constant(program: Program, row: number): Value {
    const { body } = program;
    const op = body.op(row);
    const shape = shapeAt(program, row);
    const parts = (whole: number): Value[] => body.operandsOf(whole).map((part) => this.constant(program, part));
    if (op === Op.Global) return madeUp(shape, body.name(row), 0);
    if (op === Op.Vector || op === Op.Aggregate) return parts(row);
    const computed = op === Op.Expression && body.field(row, NodeField.B);
    if (computed)
      return this.operation(program, computed, `${program.isTarget} ${computed}`)(parts(computed), this.context);
    return buildValue(shape, () => (op === Op.Int || op === Op.Float ? body.bits(row) : 0n));
  }
}
