import { baseOpOf, Family, inFamily, Op, returnsPair } from "@dagfold/ir";
import type { Expression, Fold } from "../ast.ts";
import type { FactName } from "../facts.ts";
import { Code, FactCode } from "./format.ts";
import type { Slots } from "./slots.ts";

export function expressionCode(expression: Expression, slots: Slots): number[] {
  switch (expression.kind) {
    case "integer":
      return integerCode(expression.value);
    case "float": {
      const bytes = new DataView(new ArrayBuffer(8));
      bytes.setFloat64(0, expression.value);
      return [Code.Float, bytes.getInt32(4), bytes.getInt32(0)];
    }
    case "signed-minimum":
      return [Code.SignedMinimum];
    case "constant":
      return [Code.Constant, slots.named(expression.name)];
    case "width":
      return [Code.Width, slots.typeWord(expression.of)];
    case "fold":
      return foldCode(expression, slots);
    case "resize":
      return [expression.signed ? Code.SignExtend : Code.ZeroExtend, ...typedCode(expression.operand, slots)];
    case "choice": {
      const arms = [expression.whenTrue, expression.whenFalse].map((arm) => expressionCode(arm, slots));
      return [
        Code.Choice,
        ...expressionCode(expression.condition, slots),
        ...arms.flatMap((arm) => [arm.length, ...arm]),
      ];
    }
    case "flag":
      return [Code.HasFlag, slots.named(expression.node), expression.flag];
    case "fact": {
      const [first, second = first] = expression.operands.map(({ name }) => slots.named(name));
      return [Code.Fact, factCode(expression.name), first, second, expression.immediate];
    }
    case "lane":
      return [Code.Lane];
    case "lane-count":
      return [Code.LaneCount, slots.withShape(expression.shape)];
    case "lane-index":
      return [Code.LaneIndex, slots.named(expression.name)];
    case "mask-entry": {
      const index = expression.index ? expressionCode(expression.index, slots) : [Code.Lane];
      return [Code.MaskEntry, slots.named(expression.name), ...index];
    }
    case "every":
      return [Code.Every, slots.withShape(expression.shape), ...expressionCode(expression.operand, slots)];
    case "is-undefined":
      return [Code.IsUndefined, ...typedCode(expression.operand, slots)];
    case "undefined":
      return [Code.Undefined];
    case "no-repeats":
      return [Code.NoRepeats, slots.named(expression.name)];
    case "big-endian":
      return [Code.BigEndian];
    default:
      throw new Error("a promise is not compiled");
  }
}

export function factCode(name: FactName): FactCode {
  return FactCode[name.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase()) as keyof typeof FactCode];
}

function typedCode(expression: Expression, slots: Slots): number[] {
  return [slots.typeWord(expression.type), ...expressionCode(expression, slots)];
}

function integerCode(value: bigint): number[] {
  const words: number[] = [];
  let rest = value;
  for (; BigInt.asIntN(32, rest) !== rest; rest >>= 32n) words.unshift(Number(BigInt.asIntN(32, rest)));
  if (words.length === 0) return [Code.Integer, Number(value)];
  const leastWidth = value < 0n ? (~value).toString(2).length + 1 : value.toString(2).length;
  return [Code.LongInteger, leastWidth, words.length + 1, Number(rest), ...words];
}

function foldCode({ op, predicate, member, operands }: Fold, slots: Slots): number[] {
  const [first, second] = operands;
  const plain = () => operands.flatMap((operand) => expressionCode(operand, slots));
  if (inFamily(op, Family.IntegerBinary | Family.MinMax)) return [Code.Binary, op, ...plain()];
  if (op === Op.ICmp) return [Code.Compare, predicate, slots.typeWord(first.type), ...plain()];
  if (returnsPair(op)) {
    if (member === 1) return [Code.Overflows, op, slots.typeWord(first.type), ...plain()];
    return [Code.Binary, baseOpOf(op), ...plain()];
  }
  const isTotalCount = (op === Op.Ctlz || op === Op.Cttz) && second.kind === "integer" && second.value === 0n;
  if (isTotalCount || op === Op.Ctpop) return [Code.Count, op, ...expressionCode(first, slots)];
  return [Code.Fold, op, predicate, operands.length, ...operands.flatMap((operand) => typedCode(operand, slots))];
}
