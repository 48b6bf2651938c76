// Reads the patterns of instructions.
import { FLAG_KEYWORDS, isCompareOp, Op, opNamed, predicateNamed } from "@dagfold/ir";
import { Encoding, Item } from "./table.ts";
import { TargetError } from "./target.ts";

export type Pattern =
  | { kind: "operation"; ops: Op[]; predicates: number[]; flags: number; types: string; operands: Pattern[] }
  | { kind: "value"; name: string; types: string; item: Item }
  | { kind: "address" | "constant"; name: string }
  | ({ kind: "immediate"; name: string; offset: number } & Range)
  | { kind: "splat"; scalar: Pattern }
  | { kind: "mask"; lanes: number[] };

interface Range {
  least: bigint;
  greatest: bigint;
  shift: number;
  encoding: number;
}

const VALUE_MARKS: Record<string, Item> = { "": Item.Value, "^": Item.Extended, "%": Item.Variable };
const NUMBER = /^-?(0x[\da-f]+|\d+)$/;

function fail(reason: string): never {
  throw new TargetError(reason);
}

function parseNumber(text: string): bigint {
  if (!NUMBER.test(text)) fail(`'${text}' is not a number`);
  return BigInt.asIntN(64, text.startsWith("-") ? -BigInt(text.slice(1)) : BigInt(text));
}

function parseBounds(text: string): [bigint, bigint] {
  const [, sign, bits] = /^([su])(\d+)$/.exec(text) ?? [];
  if (sign === "u") return [0n, (1n << BigInt(bits)) - 1n];
  if (sign === "s") return [-(1n << (BigInt(bits) - 1n)), (1n << (BigInt(bits) - 1n)) - 1n];
  const [least, greatest = least] = text.split("..");
  return [parseNumber(least), parseNumber(greatest)];
}

/** `s12`, `u8`, `1..3` or `mask`; with `~` before it for the complement, and `<<12`, `<<12+` or `<<*` after it for a shift. */
function parseRange(text: string): Range {
  const [, inverted, bounds, shift] = /^(~?)(.*?)(?:<<(\d+\+?|\*))?$/.exec(text) ?? [];
  const [least, greatest] = parseBounds(bounds === "mask" ? "s64" : bounds);
  const encoding =
    (inverted ? Encoding.Inverted : 0) |
    (/[*+]/.test(shift ?? "") ? Encoding.AnyShift : 0) |
    (bounds === "mask" ? Encoding.LowMask : 0);
  return { least, greatest, encoding, shift: parseInt(shift, 10) || 0 };
}

function parseLeaf(word: string): Pattern {
  if (NUMBER.test(word)) return { kind: "immediate", name: "", offset: 0, ...parseRange(word) };
  const [, mark, name, offset, detail] =
    /^([@^%]?)([a-zA-Z]\w*)([+-]\d+)?(?::(.+))?$/.exec(word) ?? fail(`expected an operand, not '${word}'`);
  if (mark === "@") return { kind: "address", name };
  if (/^[a-z]/.test(name)) return { kind: "value", name, types: detail ?? "", item: VALUE_MARKS[mark] };
  if (!detail && !offset) return { kind: "constant", name };
  return { kind: "immediate", name, offset: Number(offset ?? 0), ...parseRange(detail ?? "s64") };
}

function parseOperation(words: string[]): Pattern {
  const [head, types = ""] = (words.shift() ?? "").split(":");
  const ops = head === "splat" ? [] : head.split("|").map((name) => opNamed(name) ?? fail(`unknown opcode '${name}'`));
  let flags = 0;
  while (FLAG_KEYWORDS.has(words[0])) flags |= FLAG_KEYWORDS.get(words.shift() ?? "") ?? 0;
  const named = isCompareOp(ops[0]) ? (words[0] ?? "").split("|").map((name) => predicateNamed(ops[0], name)) : [];
  const predicates = named.filter((predicate) => predicate !== undefined);
  if (predicates.length > 0) {
    if (predicates.length < named.length) fail(`unknown predicate in '${words[0]}'`);
    words.shift();
  }
  const operands: Pattern[] = [];
  while (words[0] !== ")") operands.push(parseNext(words));
  words.shift();
  if (head !== "splat") return { kind: "operation", ops, predicates, flags, types, operands };
  return operands.length === 1 ? { kind: "splat", scalar: operands[0] } : fail("splat takes one operand");
}

function parseNext(words: string[]): Pattern {
  const word = words.shift() ?? fail("the pattern ends too soon");
  if (word === "(") return parseOperation(words);
  if (!word.startsWith("[")) return parseLeaf(word);
  const lanes = word.match(/[^\s,[\]]+/g) ?? [];
  return { kind: "mask", lanes: lanes.map((lane) => (lane === "_" ? -1 : Number(parseNumber(lane)))) };
}

export function parsePattern(text: string): Pattern {
  const words = [...(text.match(/[()]|\[[^\]]*\]|[^\s,()]+/g) ?? [])];
  const pattern = parseNext(words);
  if (words.length > 0) fail(`unexpected '${words[0]}'`);
  if (pattern.kind === "value" || pattern.kind === "address" || pattern.kind === "mask") {
    fail("a pattern must be an operation or a constant");
  }
  return pattern;
}

export function childrenOf(pattern: Pattern): Pattern[] {
  if (pattern.kind === "operation") return pattern.operands;
  return pattern.kind === "splat" ? [pattern.scalar] : [];
}

/** The names that a pattern binds. A name's position is its slot. */
export function namesOf(pattern: Pattern): string[] {
  return "name" in pattern && pattern.name ? [pattern.name] : [...new Set(childrenOf(pattern).flatMap(namesOf))];
}

/** The opcode under which the core looks for a pattern that has one opcode at its root. */
export function rootOf(pattern: Pattern): Op {
  if (pattern.kind === "operation") return pattern.ops[0];
  return pattern.kind === "splat" ? Op.ShuffleVector : Op.Int;
}
