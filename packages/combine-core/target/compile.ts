// Compiles a description into the table that table.ts lays out.
import { isCommutativeOp, isCompareOp, Op, swapPredicate } from "@dagfold/ir";
import { childrenOf, namesOf, type Pattern, parsePattern, rootOf } from "./pattern.ts";
import { Bytes, Cost, Item, OperandKey } from "./table.ts";
import { type Instruction, type Target, TargetError } from "./target.ts";
import { parseTypeSet } from "./type_sets.ts";
import { Parameter, Role, Strategy } from "./vocabulary.ts";

const LISTS = Role.Size + Op.Count;

/** What each part adds to the size of a pattern. Operations count most, as they are instructions saved. */
const SIZES = { operation: 4, splat: 4, immediate: 1, constant: 1, mask: 1, address: 0, value: 0 };
/** More than the size of any pattern. */
const OVERRIDING = 1 << 20;

interface Entry {
  list: number;
  size: number;
  words: number[];
}

/** A `match`, with an entry for each of its forms that lacks the instruction's own words. */
interface Match {
  nameCount: number;
  forms: Entry[];
}

interface Compilers {
  typeWords(types: string): number[];
  matchOf(match: string): Match;
}

/** The machine instructions that an `emit` has. */
export function linesOf({ emit }: Instruction): string[] {
  return emit.trim() === "" ? [] : emit.split(";").map((line) => line.trim());
}

function halves(value: bigint): number[] {
  return [Number(BigInt.asIntN(32, value)), Number(BigInt.asIntN(32, value >> 32n))];
}

/** Every order of operands, with one opcode in each place, so that the matcher never backtracks. */
function formsOf(pattern: Pattern): Pattern[] {
  if (pattern.kind === "splat") return formsOf(pattern.scalar).map((scalar) => ({ ...pattern, scalar }));
  if (pattern.kind !== "operation") return [pattern];
  const choices = pattern.operands.reduce<Pattern[][]>(
    (lists, operand) => formsOf(operand).flatMap((form) => lists.map((list) => [...list, form])),
    [[]],
  );
  return pattern.ops.flatMap((op) =>
    choices.flatMap((operands): Pattern[] => {
      const form = { ...pattern, ops: [op], operands };
      const [first, second, ...rest] = operands;
      if (!second || !(isCommutativeOp(op) || isCompareOp(op))) return [form];
      const isSymmetric =
        first.kind === "value" && second.kind === "value" && first.types === second.types && first.item === second.item;
      if (second.kind === "immediate" || (isSymmetric && pattern.predicates.length === 0 && namesOf(form).length > 1)) {
        return [form];
      }
      return [form, { ...form, predicates: form.predicates.map(swapPredicate), operands: [second, first, ...rest] }];
    }),
  );
}

/** The words of the pattern's root, which those of its children follow. */
function encodeRoot(pattern: Pattern, names: string[], typeWords: Compilers["typeWords"]): number[] {
  switch (pattern.kind) {
    case "operation": {
      const { types, ops, flags, operands } = pattern;
      const predicates = pattern.predicates.reduce((set, predicate) => set | (1 << predicate), 0);
      return [Item.Operation, ...typeWords(types), ops[0], predicates, flags, operands.length];
    }
    case "value":
      return [pattern.item, ...typeWords(pattern.types), names.indexOf(pattern.name)];
    case "address":
      return [Item.Address, names.indexOf(pattern.name)];
    case "constant":
      return [Item.Constant, names.indexOf(pattern.name)];
    case "immediate": {
      const { name, offset, encoding, shift, least, greatest } = pattern;
      return [Item.Immediate, names.indexOf(name), offset, encoding, shift, ...halves(least), ...halves(greatest)];
    }
    case "splat":
      return [Item.Splat];
    case "mask":
      return [Item.Mask, pattern.lanes.length, ...pattern.lanes];
  }
}

function operandKeyOf(pattern: Pattern): [key: number, mask: number] {
  let [key, mask] = [0, 0];
  const operands = pattern.kind === "operation" ? pattern.operands.slice(0, OperandKey.Operands) : [];
  for (const [index, operand] of operands.entries()) {
    if (operand.kind !== "operation" && operand.kind !== "immediate") continue;
    key |= (operand.kind === "operation" ? operand.ops[0] : Op.Int) << (index * OperandKey.BitsEach);
    mask |= ((1 << OperandKey.BitsEach) - 1) << (index * OperandKey.BitsEach);
  }
  return [key, mask];
}

function numberOf(names: object, name: string, what: string): number {
  const number = (names as Record<string, unknown>)[name];
  if (typeof number !== "number" || name === "Size") throw new TargetError(`unknown ${what} '${name}'`);
  return number;
}

/** A description has many instructions for each pattern and each set of types. */
function remembering<Result>(compute: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    const result = known.get(text) ?? compute(text);
    known.set(text, result);
    return result;
  };
}

function compileMatch(match: string, typeWords: Compilers["typeWords"]): Match {
  const pattern = parsePattern(match);
  const names = namesOf(pattern);
  const forms = formsOf(pattern).map((form) => {
    const entry: Entry = { list: Role.Size + rootOf(form), size: 0, words: operandKeyOf(form) };
    const add = (part: Pattern): void => {
      if (rootOf(form) !== Op.Int) entry.size += SIZES[part.kind];
      entry.words.push(...encodeRoot(part, names, typeWords));
      childrenOf(part).forEach(add);
    };
    add(form);
    return entry;
  });
  return { nameCount: names.length, forms };
}

function entriesOf(instruction: Instruction, index: number, { typeWords, matchOf }: Compilers): Entry[] {
  const { length } = linesOf(instruction);
  const { match, role, types = "", cost = length, latency = length, oneUse = false } = instruction;
  if (match === undefined && role === undefined) throw new TargetError("it needs a match or a role");
  if (!(cost >= 0 && latency >= 0)) throw new TargetError("cost and latency must be numbers, and not negative");
  const { bytes = [0, Bytes.Unknown] } = instruction;
  if (!(bytes[0] >= 0 && bytes[1] >= bytes[0])) throw new TargetError("bytes must be the least and the most");
  const { nameCount, forms }: Match = match === undefined ? { nameCount: 0, forms: [] } : matchOf(match);
  const price = [Math.round(cost * Cost.Instruction), latency];
  const head = [index].concat(price, bytes, Number(oneUse), nameCount, typeWords(types));
  const priority = instruction.overrides ? OVERRIDING : 0;
  const entries = forms.map(({ list, size, words }) => ({ list, size: priority + size, words: head.concat(words) }));
  if (role !== undefined) entries.push({ list: numberOf(Role, role, "role"), size: 0, words: head });
  return entries;
}

function allEntries({ instructions, parameters }: Target): Entry[] {
  const typeWords = remembering((types) => halves(parseTypeSet(types, parameters.VectorBits ?? 0)));
  const compilers = { typeWords, matchOf: remembering((match) => compileMatch(match, typeWords)) };
  return instructions.flatMap((instruction, index) => {
    try {
      return entriesOf(instruction, index, compilers);
    } catch (error) {
      if (error instanceof TargetError) error.message += ` in '${instruction.match ?? instruction.emit}'`;
      throw error;
    }
  });
}

function strategySet({ strategies, parameters }: Target): number {
  if (!strategies) return parameters.SearchesSums ? -1 : ~Strategy.ShiftAdds;
  return strategies.reduce((set, name) => set | numberOf(Strategy, name, "strategy"), 0);
}

function layOut(target: Target): Int32Array {
  // The word after the offsets is the empty list.
  const empty = Parameter.Size + LISTS;
  const words = new Array<number>(empty + 1).fill(0).fill(empty, Parameter.Size, empty);
  for (const [name, value] of Object.entries(target.parameters)) words[numberOf(Parameter, name, "parameter")] = value;
  words[Parameter.Strategies] = strategySet(target);
  if (![8, 16, 32, 64].includes(words[Parameter.RegisterBits])) {
    throw new TargetError("RegisterBits must be 8, 16, 32 or 64");
  }
  const lists = new Map<number, number[]>();
  for (const entry of allEntries(target).sort((first, second) => second.size - first.size)) {
    if (!lists.has(entry.list)) lists.set(entry.list, []);
    lists.get(entry.list)?.push(words.length);
    words.push(...entry.words);
  }
  for (const [list, offsets] of lists) {
    words[Parameter.Size + list] = words.length;
    words.push(...offsets, 0);
  }
  return new Int32Array(words);
}

/** Throws a {@link TargetError} that names the target and the instruction at fault. */
export function compileTarget(target: Target): Int32Array {
  try {
    return layOut(target);
  } catch (error) {
    if (error instanceof TargetError) error.message = `target ${target.name}: ${error.message}`;
    throw error;
  }
}
