// Collects the integer expressions of combined code, and counts those that are alike.
import { blockFrequency, type ValueFacts, valueFacts } from "@dagfold/combine-core";
import { type Body, Family, Flag, type FunctionDefinition, inFamily, type Module, NodeField, Op } from "@dagfold/ir";
import { type Assumption, type Fact, listFacts, type Situation } from "./claim.ts";
import { type Expression, input, literal, nodesOfKind, operation } from "./expression.ts";

export interface Candidate extends Situation {
  /** The operations that die with the root, which is among them. The others have further users. */
  dying: ReadonlySet<Expression>;
  /** The inputs that are known not to be undef, in some place where it stands. */
  defined: ReadonlySet<Expression>;
}

export function survivorsOf({ pattern, dying }: Candidate): Set<Expression> {
  return new Set(nodesOfKind("operation", pattern).filter((node) => !dying.has(node)));
}

/** The places where one candidate stands. */
export interface Occurrences {
  /** Equal for equal candidates. */
  key: string;
  /** How often and how hot it is. */
  weight: number;
  size: number;
  /** How many of its instructions die with the root. */
  saving: number;
  /** Few are ever searched, so the candidate is built on demand. */
  cut: Cut;
  /** A bit for each input that is known not to be undef somewhere. */
  defined: number;
}

const FAMILIES =
  Family.IntegerBinary | Family.Resize | Family.MinMax | Family.Saturating | Family.BitCount | Family.BitOrder;
const OTHER_OPS = [Op.ICmp, Op.Select, Op.Abs, Op.UCmp, Op.SCmp];
const WIDEST = 64;
const MOST_INPUTS = 4;
/** Every part of an expression is taken up to this many instructions. */
const EVERY_CUT = 4;
/** Beyond that, the nearest so many are. */
const LARGER_CUTS = [6, 12];

/** One instruction of a cut, free of its function. An operand is a literal, or a place among the inputs and the rows. */
interface Row {
  op: Op;
  width: number;
  predicate: number;
  flags: number;
  dies: boolean;
  operands: ({ width: number; value: bigint } | { input: number } | { row: number })[];
}

interface Input {
  width: number;
  facts: readonly [Fact, bigint][];
  isDefined?: boolean;
}

interface Cut {
  /** Operands first. */
  rows: Row[];
  inputs: Input[];
}

export function candidateOf({ cut: { rows, inputs }, defined }: Occurrences): Candidate {
  const leaves = inputs.map(({ width }, index) => input(width, index));
  const nodes: Expression[] = [];
  for (const row of rows) {
    const operands = row.operands.map((operand) => {
      if ("value" in operand) return literal(operand.width, operand.value);
      return "row" in operand ? nodes[operand.row] : leaves[operand.input];
    });
    nodes.push(operation(row.op, operands, row));
  }
  const assumptions = inputs.flatMap(({ width, facts }, index) =>
    facts.map(([fact, bound]): Assumption => ({ fact, input: leaves[index], bound: literal(width, bound) })),
  );
  return {
    pattern: nodes[rows.length - 1],
    assumptions,
    dying: new Set(nodes.filter((_, row) => rows[row].dies)),
    defined: new Set(leaves.filter((_, index) => defined & (1 << index))),
  };
}

/** Equal for expressions that differ only in their constants, widths, flags and facts. */
export function shapeOf({ cut }: Occurrences): string {
  const spell = ({ op, predicate, dies, operands }: Row): string =>
    `${op} ${predicate} ${+dies}${operands.map((operand) => ("value" in operand ? "c" : "row" in operand ? `r${operand.row}` : `i${operand.input}`))}`;
  return cut.rows.map(spell).join(";");
}

function keyOf({ rows, inputs }: Cut): string {
  const spell = ({ op, width, predicate, flags, dies, operands }: Row): string =>
    `${op} ${width} ${predicate} ${flags} ${+dies}${operands.map((operand) =>
      "value" in operand ? ` ${operand.value}` : "row" in operand ? ` r${operand.row}` : ` i${operand.input}`,
    )}`;
  return `${rows.map(spell).join(";")}|${inputs.map(({ width, facts }) => `${width} ${facts}`).join(";")}`;
}

/** Cuts expressions out of one function. */
class Cutter {
  /** The instructions that a rule can match and the search can evaluate. */
  readonly operations: Set<number>;
  private readonly uses: Int32Array;

  constructor(private readonly body: Body) {
    const instructions = body.instructions();
    this.uses = new Int32Array(body.nodeCount);
    for (const node of instructions) for (const operand of body.operandsOf(node)) this.uses[operand]++;
    this.operations = new Set(instructions.filter((node) => this.isOperation(node)));
  }

  private widthOf(node: number): number {
    return this.body.module.types.bits(this.body.type(node));
  }

  private isOperation(node: number): boolean {
    const { body } = this;
    const isInteger = (value: number): boolean =>
      body.module.types.hasIntegerLanes(body.type(value)) && this.widthOf(value) <= WIDEST;
    if (!inFamily(body.op(node), FAMILIES) && !OTHER_OPS.includes(body.op(node))) return false;
    return !(body.flags(node) & Flag.Pinned) && isInteger(node) && body.operandsOf(node).every(isInteger);
  }

  /** Sets of instructions that hang together, each with the root first. */
  partsAt(root: number): number[][] {
    const parts: number[][] = [];
    const extend = (part: number[], seen: number[], next: number): void => {
      parts.push(part);
      const reached = this.withOperands(seen, part[part.length - 1]);
      if (part.length === EVERY_CUT) return;
      for (let at = next; at < reached.length; at++) extend([...part, reached[at]], reached, at + 1);
    };
    extend([root], [root], 1);
    let nearest = [root];
    for (let at = 0; at < nearest.length && nearest.length < Math.max(...LARGER_CUTS); at++) {
      nearest = this.withOperands(nearest, nearest[at]);
    }
    const sizes = new Set(LARGER_CUTS.map((size) => Math.min(size, nearest.length)));
    return [...parts, ...[...sizes].filter((size) => size > EVERY_CUT).map((size) => nearest.slice(0, size))];
  }

  private withOperands(nodes: number[], user: number): number[] {
    return [...new Set([...nodes, ...this.body.operandsOf(user).filter((node) => this.operations.has(node))])];
  }

  /** The rows of a part, and the nodes that are its inputs. */
  cut(part: readonly number[]): { rows: Row[]; inputs: number[] } {
    const { body } = this;
    const dying = this.dyingIn(part);
    const rows: Row[] = [];
    const visited: number[] = [];
    const inputs: number[] = [];
    const place = (node: number): Row["operands"][number] => {
      if (body.op(node) === Op.Int) return { width: this.widthOf(node), value: body.bits(node) };
      if (!part.includes(node)) return { input: inputs.includes(node) ? inputs.indexOf(node) : inputs.push(node) - 1 };
      if (visited.includes(node)) return { row: visited.indexOf(node) };
      const op = body.op(node);
      const operands = body.operandsOf(node).map(place);
      const predicate = op === Op.ICmp ? body.field(node, NodeField.A) : 0;
      const flags = body.flags(node) & Flag.Keywords;
      rows.push({ op, width: this.widthOf(node), predicate, flags, dies: dying.includes(node), operands });
      return { row: visited.push(node) - 1 };
    };
    place(part[0]);
    return { rows, inputs };
  }

  private dyingIn(part: readonly number[]): number[] {
    const dying = [part[0]];
    const usesLeft = part.map((node) => this.uses[node]);
    for (const node of dying) {
      for (const operand of this.body.operandsOf(node)) {
        if (part.includes(operand) && --usesLeft[part.indexOf(operand)] === 0) dying.push(operand);
      }
    }
    return dying;
  }

  /** What is known of each value where `root` stands. */
  describer(root: number): (node: number) => Input {
    const known = new Map<number, Input>();
    return (node) => {
      if (!known.has(node)) {
        const facts = valueFacts({ body: this.body, node }, { at: root }) as ValueFacts;
        known.set(node, { width: facts.width, facts: listFacts(facts), isDefined: facts.isNotUndef });
      }
      return known.get(node) as Input;
    };
  }
}

export class Harvest {
  readonly occurrences = new Map<string, Occurrences>();
  /** How many instructions have been the root of a candidate. */
  roots = 0;

  addFunction(module: Module, definition: FunctionDefinition): void {
    if (definition.attributes.has("optnone") || definition.attributes.has("naked")) return;
    const body = module.parseBody(definition);
    const cutter = new Cutter(body);
    for (const root of cutter.operations) {
      this.roots++;
      // Frequencies are mostly guesses, which multiply in a nest of loops.
      const weight = Math.sqrt(blockFrequency({ body, node: root }));
      const describe = cutter.describer(root);
      for (const nodes of cutter.partsAt(root)) {
        const { rows, inputs: leaves } = cutter.cut(nodes);
        if (leaves.length > MOST_INPUTS) continue;
        const inputs = leaves.map(describe);
        const place = {
          weight,
          defined: inputs.reduce((bits, { isDefined }, index) => (isDefined ? bits | (1 << index) : bits), 0),
        };
        // The same expression without its facts is more common, and makes the better rule.
        this.count({ rows, inputs: inputs.map(({ width }) => ({ width, facts: [] })) }, place);
        if (inputs.some(({ facts }) => facts.length > 0)) this.count({ rows, inputs }, place);
      }
    }
  }

  private count(cut: Cut, { weight, defined }: { weight: number; defined: number }): void {
    const key = keyOf(cut);
    const known = this.occurrences.get(key);
    if (known) {
      known.weight += weight;
      known.defined |= defined;
      return;
    }
    const saving = cut.rows.filter(({ dies }) => dies).length;
    this.occurrences.set(key, { key, weight, size: cut.rows.length, saving, cut, defined });
  }
}
