// Integer expressions: the two sides of a rule that is being found, and the formulas on its constants.
import { Op, type Predicate } from "@dagfold/ir";
import { allOnes, signBit } from "../smt/term.ts";
import { type Meaning, meaningOf, POISON } from "./meaning.ts";

/** An `input` is any value and a `symbol` any constant. `width` is the number of bits in a type. */
export type Kind = "input" | "symbol" | "literal" | "width" | "operation";

/** How the rule language abbreviates a formula, as in `log2(C)`. */
export interface Alias {
  name: string;
  operands: readonly Expression[];
}

const NO_OPERANDS: readonly Expression[] = [];
const NO_MEANING: Meaning = () => POISON;

/** A node of a graph. Nodes are told apart by identity. */
export class Expression {
  op = Op.None;
  predicate = 0;
  flags = 0;
  /** Flags that it has where the matched instructions do, as in `nsw?`. */
  carriedFlags = 0;
  operands = NO_OPERANDS;
  /** Of an input or symbol: its place in a sample. */
  index = -1;
  /** Of a literal or width, unsigned. Of a symbol: the constant that it stands for in the example. */
  value = 0n;
  alias: Alias | undefined = undefined;
  apply = NO_MEANING;

  constructor(
    readonly kind: Kind,
    readonly width: number,
  ) {}
}

export interface OperationDetails {
  /** By default that of the last operand, or 1 for a compare. */
  width?: number;
  predicate?: number;
  flags?: number;
  carriedFlags?: number;
  alias?: Alias;
}

function leaf(kind: Kind, width: number, { index = -1, value = 0n }): Expression {
  const node = new Expression(kind, width);
  node.index = index;
  node.value = BigInt.asUintN(width, value);
  return node;
}

export function input(width: number, index: number): Expression {
  return leaf("input", width, { index });
}

export function symbolFor({ width, value }: Expression, index: number): Expression {
  return leaf("symbol", width, { index, value });
}

export function literal(width: number, value: bigint): Expression {
  return leaf("literal", width, { value });
}

/** The number `bits`, as the width of the types that have so many in the example. */
export function widthOf(bits: number, width: number): Expression {
  return leaf("width", width, { index: bits, value: BigInt(bits) });
}

export function operation(op: Op, operands: readonly Expression[], details: OperationDetails = {}): Expression {
  const { predicate = 0, flags = 0, carriedFlags = 0, alias } = details;
  const width = details.width ?? (op === Op.ICmp ? 1 : operands[op === Op.Select ? 1 : 0].width);
  const node = new Expression("operation", width);
  node.op = op;
  node.predicate = predicate;
  node.flags = flags;
  node.carriedFlags = carriedFlags;
  node.operands = operands;
  node.alias = alias;
  node.apply = meaningOf({ op, predicate, flags, bits: operands[0].width, resultBits: width });
  return node;
}

export function compare(predicate: Predicate, operands: readonly Expression[]): Expression {
  return operation(Op.ICmp, operands, { predicate });
}

/** A copy of an operation with something changed. */
export function altered(node: Expression, changes: OperationDetails & { operands?: Expression[] }): Expression {
  return operation(node.op, changes.operands ?? node.operands, { ...node, ...changes });
}

/** Each node once, users before their first operands. */
export function nodesOf(...roots: Expression[]): Expression[] {
  const nodes = new Set<Expression>();
  const visit = (node: Expression): void => {
    if (nodes.size < nodes.add(node).size) node.operands.forEach(visit);
  };
  roots.forEach(visit);
  return [...nodes];
}

export function nodesOfKind(kind: Kind, ...roots: Expression[]): Expression[] {
  return nodesOf(...roots).filter((node) => node.kind === kind);
}

/** Whether it is computed while a rule is matched, and is no instruction. */
export function isFormula(node: Expression): boolean {
  return node.kind !== "input" && node.operands.every(isFormula);
}

/** Whether a literal means the same at every width: 0, 1, -1 or a signed limit. */
export function isLandmark({ width, value }: Expression): boolean {
  return [0n, 1n, allOnes(width), signBit(width), signBit(width) - 1n].includes(value);
}

export type Substitution = (node: Expression) => Expression;

/** Replaces nodes and copies their users. All graphs that go through one substitution keep what they share. */
export function substitution(
  replacements: Iterable<[Expression, Expression]>,
  details?: OperationDetails,
): Substitution {
  const images = new Map(replacements);
  const substitute = (node: Expression): Expression => {
    let image = images.get(node);
    if (image) return image;
    const operands = node.operands.map(substitute);
    const isSame = operands.every((operand, index) => operand === node.operands[index]);
    const alias = isSame || !node.alias ? undefined : { ...node.alias, operands: node.alias.operands.map(substitute) };
    image = isSame ? node : altered(node, { ...details, operands, alias });
    images.set(node, image);
    return image;
  };
  return substitute;
}

/** A value for each input, by its index. */
export type Sample = readonly bigint[];

/** Symbols have their values in the example, so a formula needs no sample. */
export function valueOn(node: Expression, sample: Sample = []): bigint {
  if (node.kind !== "operation") return node.kind === "input" ? sample[node.index] : node.value;
  const { operands } = node;
  const first = valueOn(operands[0], sample);
  const second = operands.length > 1 ? valueOn(operands[1], sample) : 0n;
  return node.apply(first, second, operands.length > 2 ? valueOn(operands[2], sample) : 0n);
}
