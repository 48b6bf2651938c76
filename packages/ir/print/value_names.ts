import { type Body, keepsNumbers } from "../model/body.ts";
import { Byte } from "../model/byte.ts";
import { byteString } from "../model/bytes.ts";
import { nameEnd } from "../model/identifiers.ts";
import { Op } from "../model/opcodes.ts";
import { NodeField } from "../model/rows.ts";

/** Spells local values with their `%`. */
export interface Names {
  of(node: number): string;
  /** Whether the text that names `node` in the source is out of date. */
  isRenamed(node: number): boolean;
}

/** The names that the rows hold, for messages and traces. A node without one is called after its row. */
export function rowNames(body: Body): Names {
  return { of: (node) => spell(body, body.field(node, NodeField.Name)) ?? `%new${node}`, isRenamed: () => false };
}

function spell({ module: { source } }: Body, name: number): string | undefined {
  if (name === 0) return undefined;
  return name > 0 ? `%${name - 1}` : `%${byteString(source, -name, nameEnd(source, -name))}`;
}

/** Chooses the names of a changed function, so that none repeats and the numbers are in an order that LLVM accepts. */
export class OutputNames implements Names {
  /** Some value that the source text names is now called otherwise. */
  anyRenamed = false;
  private readonly body: Body;
  /** For each row: 0 if its name stays, n + 1 for a new number n, and -(n + 1) for the fresh name `%tn`. */
  private readonly chosen: Int32Array;
  private blockNumbers: Map<number, number> | undefined;

  constructor(body: Body) {
    this.body = body;
    this.chosen = scratchRows(body.nodeCount);
    const unnamed = keepsNumbers(body) ? this.keepNumbers() : this.renumber();
    if (unnamed.length > 0) this.nameAfresh(unnamed);
  }

  of(node: number): string {
    const chosen = this.chosen[node];
    if (chosen !== 0) return chosen > 0 ? `%${chosen - 1}` : `%t${-chosen - 1}`;
    return spell(this.body, this.body.field(node, NodeField.Name)) ?? "poison";
  }

  isRenamed(node: number): boolean {
    return this.chosen[node] !== 0;
  }

  /** The number that the block `%number` has now. */
  blockNumber(number: number): number {
    this.blockNumbers ??= new Map(
      this.body.blocks().map((block) => [this.body.field(block, NodeField.Name), this.chosen[block]]),
    );
    return (this.blockNumbers.get(number + 1) || number + 1) - 1;
  }

  /** One more than the number of the last numbered argument. */
  private firstNumber(): number {
    let next = 0;
    for (let node = 1; node < this.body.entry; node++) next = Math.max(next, this.body.field(node, NodeField.Name));
    return next;
  }

  /** Both of these return the nodes that need a fresh name. */
  private renumber(): number[] {
    const { body, chosen } = this;
    const unnamed: number[] = [];
    let next = this.firstNumber();
    for (let node = body.entry; node !== 0; node = body.field(node, NodeField.Next)) {
      const name = body.field(node, NodeField.Name);
      if (body.type(node) === 0) continue;
      if (name === 0) unnamed.push(node);
      else if (name > 0 && name !== ++next) {
        chosen[node] = next;
        this.anyRenamed = true;
      }
    }
    return unnamed;
  }

  private keepNumbers(): number[] {
    const { body } = this;
    const unnamed: number[] = [];
    // New nodes with inherited numbers, which hold unless a source node with a lower one follows.
    const heirs: number[] = [];
    let last = this.firstNumber();
    for (let node = body.entry; node !== 0; node = body.field(node, NodeField.Next)) {
      const name = body.field(node, NodeField.Name);
      if (name < 0 || body.type(node) === 0) continue;
      if (body.field(node, NodeField.TextEnd) !== 0 && name !== 0) {
        while (heirs.length > 0) {
          const heir = heirs.pop() as number;
          if (body.field(heir, NodeField.Name) >= name) unnamed.push(heir);
        }
        last = name;
      } else if (name <= last) unnamed.push(node);
      else {
        heirs.push(node);
        last = name;
      }
    }
    return unnamed;
  }

  private nameAfresh(unnamed: number[]): void {
    const { body } = this;
    const { source } = body.module;
    const taken = new Set<string>();
    for (let node = 1; node < body.nodeCount; node++) {
      const name = body.field(node, NodeField.Name);
      const mayCollide = name < 0 && (source[-name] === Byte.LowerT || source[-name] === Byte.Quote);
      if (mayCollide && body.op(node) !== Op.None) taken.add(body.name(node));
    }
    let next = 0;
    for (const node of unnamed) {
      while (taken.size > 0 && taken.has(`t${next}`)) next++;
      this.chosen[node] = -++next;
      if (body.field(node, NodeField.Name) !== 0) this.anyRenamed = true;
    }
  }
}

let scratch = new Int32Array(0);

/** Zeroes that last until the next function is printed. */
function scratchRows(count: number): Int32Array {
  if (count > scratch.length) scratch = new Int32Array(count * 2);
  return scratch.fill(0, 0, count);
}
