// Writes the core's cover of a function as assembly with virtual registers.
import { type Body, formatValue, isConstantOp, NodeField, Op, opName, TARGET_INTRINSICS } from "@dagfold/ir";
import { linesOf } from "./compile.ts";
import { namesOf, parsePattern } from "./pattern.ts";
import {
  Cost,
  EntryField,
  ListingField,
  LoopField,
  MachineOperandField,
  OperandKind,
  StepField,
  TileField,
} from "./table.ts";
import type { Instruction, Target } from "./target.ts";

export interface SelectedInstruction {
  /** Such as `sh2add v1, %a, %b`. */
  text: string;
  /** How many machine instructions it stands for: more than one for the pieces of a split type. */
  count: number;
  /** The description does not say exactly what the code generator does here. */
  isEstimate: boolean;
}

export interface SelectedLoop {
  /** The label of its header. */
  header: string;
  /** In instructions: each block's, by its share of the turns, and a reload for each missing register. */
  costPerTurn: number;
  /** The most that are live at once. */
  registers: number;
  vectorRegisters: number;
  /** How many of either the target lacks. */
  missingRegisters: number;
}

export interface Selection {
  functionName: string;
  target: string;
  blocks: { label: string; instructions: SelectedInstruction[] }[];
  /** What is invariant, and inner loops, have no part in a turn. */
  loops: SelectedLoop[];
  /** Machine instructions, those that load constants included. */
  count: number;
  /** How many of those are estimates. */
  estimated: number;
  /** The sum of the description's costs, in instructions. */
  cost: number;
  /** Cycles on the longest path through any one block. */
  latency: number;
}

interface Cover {
  /** The core's memory. */
  words: Int32Array;
  /** The address of the fields of `ListingField`. */
  listing: number;
  body: Body;
  target: Target;
}

const ROLE_OPERANDS = ["x", "y", "z", "w"];
const MOVES = new Set([Op.Store, Op.MaskedStore, Op.MaskedScatter, Op.ICmp, Op.FCmp, Op.ExtractElement]);

function nameOfOperation(body: Body, node: number): string {
  const op = body.op(node);
  return op === Op.TargetIntrinsic ? TARGET_INTRINSICS[body.field(node, NodeField.A)].name : opName(op);
}

class ListingReader {
  private readonly cover: Cover;
  private readonly nodeNames = new Map<number, string>();
  private readonly stepNames = new Map<number, string>();
  /** The instruction whose value a virtual node computes. */
  private readonly standsFor = new Map<number, number>();
  private registers = 0;

  constructor(cover: Cover) {
    this.cover = cover;
    for (let tile = 0; tile < this.field(ListingField.TileWords); tile += TileField.Size) {
      const result = this.at(ListingField.Tiles, tile + TileField.Result);
      if (this.at(ListingField.Operands, result + MachineOperandField.Kind) !== OperandKind.Register) continue;
      const source = this.at(ListingField.Operands, result + MachineOperandField.A);
      this.standsFor.set(source, this.at(ListingField.Tiles, tile + TileField.Node));
    }
  }

  field(name: ListingField): number {
    return this.cover.words[(this.cover.listing >>> 2) + name];
  }

  at(list: ListingField, offset: number): number {
    return this.cover.words[(this.field(list) >>> 2) + offset];
  }

  readLoops(): SelectedLoop[] {
    return Array.from({ length: this.field(ListingField.LoopWords) / LoopField.Size }, (_, index) => {
      const field = (name: LoopField): number => this.at(ListingField.Loops, index * LoopField.Size + name);
      return {
        header: formatValue(this.cover.body, field(LoopField.Header)),
        costPerTurn: field(LoopField.Cost) / Cost.Instruction,
        registers: field(LoopField.Registers),
        vectorRegisters: field(LoopField.VectorRegisters),
        missingRegisters: field(LoopField.Missing),
      };
    });
  }

  readTile(tile: number): SelectedInstruction[] {
    const field = (name: TileField): number => this.at(ListingField.Tiles, tile + name);
    const node = field(TileField.Node);
    const instructions: SelectedInstruction[] = [];
    // Other blocks can name a phi, or its inputs, before their tiles are read.
    if (this.cover.body.op(node) === Op.Phi) {
      const { body } = this.cover;
      const inputs = [...body.operandsOf(node)].map((input) => this.valueName(input));
      return [{ text: `phi ${[this.valueName(node), ...inputs].join(", ")}`, count: 0, isEstimate: false }];
    }
    for (let step = field(TileField.FirstStep); step < field(TileField.EndStep); step += StepField.Size) {
      instructions.push(...this.readStep(step, step + StepField.Size === field(TileField.EndStep)));
    }
    this.nodeNames.set(node, this.operandText(field(TileField.Result)));
    return instructions;
  }

  private valueName(node: number): string {
    const { body } = this.cover;
    return this.nodeNames.get(node) ?? formatValue(body, node);
  }

  /** A result keeps the name that its value has in the IR, if any. */
  private resultName(node: number, isLast: boolean): string {
    const { body } = this.cover;
    const hasName = (one: number): boolean => !isConstantOp(body.op(one)) && Boolean(body.name(one));
    const named = isLast ? [node, this.standsFor.get(node) ?? node].find(hasName) : undefined;
    return named === undefined ? `v${++this.registers}` : formatValue(body, named);
  }

  private readStep(step: number, isLast: boolean): SelectedInstruction[] {
    const { body, words, target } = this.cover;
    const field = (name: StepField): number => this.at(ListingField.Steps, step + name);
    const [entry, node, count] = [field(StepField.Entry), field(StepField.Node), field(StepField.Times)];
    const operands = Array.from({ length: field(StepField.ArgumentCount) }, (_, index) =>
      this.operandText(this.at(ListingField.Arguments, field(StepField.FirstArgument) + index)),
    );
    const instruction = entry === 0 ? undefined : target.instructions[words[(entry >>> 2) + EntryField.Index]];
    if (instruction && linesOf(instruction).length === 0) {
      this.stepNames.set(step, this.copyName(node, operands));
      return [];
    }
    const isConstant = isConstantOp(body.op(node));
    const hasResult = instruction ? instruction.emit.includes("$") : body.type(node) !== 0;
    const result = hasResult ? this.resultName(node, isLast) : "flags";
    this.stepNames.set(step, result);
    if (instruction) return this.expand(instruction, { node, count, result, operands });
    const shown = [hasResult ? result : "", ...(isConstant ? [formatValue(body, node)] : operands)].filter(Boolean);
    const text = `${isConstant ? "constant" : nameOfOperation(body, node)} ${shown.join(", ")}`.trimEnd();
    return [{ text, count, isEstimate: count > 0 }];
  }

  /** What stands for a node that takes no instruction. */
  private copyName(node: number, operands: string[]): string {
    const { body } = this.cover;
    if (isConstantOp(body.op(node))) return formatValue(body, node);
    return body.op(node) === Op.ExtractElement ? `${operands[0]}[${operands[1]}]` : (operands[0] ?? "");
  }

  private expand(
    instruction: Instruction,
    { node, count, result, operands }: { node: number; count: number; result: string; operands: string[] },
  ): SelectedInstruction[] {
    const { body } = this.cover;
    const names = instruction.match === undefined ? ROLE_OPERANDS : namesOf(parsePattern(instruction.match));
    const bits = body.module.types.bits(body.type(MOVES.has(body.op(node)) ? body.operand(node, 0) : node));
    const fill = (word: string): string => (word === "$" ? result : (operands[names.indexOf(word)] ?? word));
    const lines = linesOf(instruction);
    // An estimate's cost says better than its text how many instructions there are.
    const unlisted = instruction.estimate ? Math.max(0, Math.round(instruction.cost ?? 0) - lines.length) : 0;
    return lines.map((line, index) => ({
      text: line.replaceAll("{bits}", String(bits)).replace(/ .*/, (rest) => rest.replace(/\$|\w+/g, fill)),
      count: count * (index === 0 ? 1 + unlisted : 1),
      isEstimate: instruction.estimate ?? false,
    }));
  }

  private operandText(operand: number): string {
    if (operand === 0) return "";
    const field = (name: MachineOperandField): number => this.at(ListingField.Operands, operand + name);
    const [first, second] = [field(MachineOperandField.A), field(MachineOperandField.B)];
    switch (field(MachineOperandField.Kind) as OperandKind) {
      case OperandKind.Register:
        return this.valueName(first);
      case OperandKind.Constant:
        return formatValue(this.cover.body, first);
      case OperandKind.Number:
        return String((BigInt(second) << 32n) + BigInt(first >>> 0));
      case OperandKind.Step:
        return this.stepNames.get(first) ?? "";
      case OperandKind.Address:
        return formatAddress(this.cover.target, {
          base: this.operandText(first),
          index: this.operandText(second),
          scale: field(MachineOperandField.C),
          offset: field(MachineOperandField.D),
        });
    }
  }
}

function formatAddress(
  { addressSyntax = "sum" }: Target,
  { base, index, scale, offset }: { base: string; index: string; scale: number; offset: number },
): string {
  const join = (parts: (string | number | false)[], separator: string): string => parts.filter(Boolean).join(separator);
  if (addressSyntax === "parentheses") return `${offset}(${join([base, index, scale > 1 && scale], ", ")})`;
  if (addressSyntax === "list") {
    return `[${join([base, index, scale > 1 && `lsl #${Math.log2(scale)}`, offset && `#${offset}`], ", ")}]`;
  }
  const registers = join([base, scale > 1 ? `${scale}*${index}` : index], " + ");
  return `[${registers}${offset === 0 ? "" : ` ${offset < 0 ? "-" : "+"} ${Math.abs(offset)}`}]`;
}

export function readListing(cover: Cover): Selection {
  const reader = new ListingReader(cover);
  const blocks = new Map<number, SelectedInstruction[]>();
  for (let tile = 0; tile < reader.field(ListingField.TileWords); tile += TileField.Size) {
    const block = reader.at(ListingField.Tiles, tile + TileField.Block);
    const instructions = blocks.get(block) ?? [];
    instructions.push(...reader.readTile(tile));
    blocks.set(block, instructions);
  }
  const all = [...blocks.values()].flat();
  const total = (some: SelectedInstruction[]): number => some.reduce((sum, { count }) => sum + count, 0);
  return {
    functionName: cover.body.definition.name,
    target: cover.target.name,
    blocks: [...blocks].map(([block, instructions]) => ({ label: formatValue(cover.body, block), instructions })),
    loops: reader.readLoops(),
    count: total(all),
    estimated: total(all.filter(({ isEstimate }) => isEstimate)),
    cost: reader.field(ListingField.Cost) / Cost.Instruction,
    latency: reader.field(ListingField.Depth),
  };
}

function formatLine({ text, count, isEstimate }: SelectedInstruction): string {
  const notes = [count > 1 && `${count} instructions`, isEstimate && "estimate"].filter(Boolean).join(", ");
  const line = `  ${text.replace(/^(\S+) /, (_, mnemonic: string) => `${mnemonic.padEnd(11)} `)}`;
  return notes === "" ? line : `${line.padEnd(48)} ; ${notes}`;
}

function formatLoop({ header, costPerTurn, registers, vectorRegisters, missingRegisters }: SelectedLoop): string {
  const vectors = vectorRegisters > 0 ? ` and ${vectorRegisters} for vectors` : "";
  const missing = missingRegisters > 0 ? `, ${missingRegisters} too many` : "";
  const needed = `${registers} register${registers === 1 ? "" : "s"}${vectors}${missing}`;
  return `  ; loop ${header}: cost ${Number(costPerTurn.toFixed(2))} per turn, ${needed}`;
}

/** The instructions, then a line for each loop and one of totals. */
export function formatSelection({ blocks, loops, count, estimated, cost, latency }: Selection): string {
  const lines = blocks.flatMap(({ label, instructions }) => [
    ...(blocks.length > 1 ? [`${label}:`] : []),
    ...instructions.map(formatLine),
  ]);
  const guessed = estimated > 0 ? ` (${estimated} estimated)` : "";
  const instructions = `${count} instruction${count === 1 ? "" : "s"}${guessed}`;
  return [
    ...lines,
    ...loops.map(formatLoop),
    `  ; ${instructions}, cost ${Number(cost.toFixed(2))}, critical path ${latency}`,
  ].join("\n");
}
