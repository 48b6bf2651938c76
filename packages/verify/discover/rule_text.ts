// Writes a claim in the rule language.
import { flagKeywords, hasProperty, Is, isResizeOp, Op, opName, Predicate, predicateName } from "@dagfold/ir";
import { allOnes, signBit } from "../smt/term.ts";
import { type Claim, kindOf } from "./claim.ts";
import { type Expression, isFormula, nodesOf, nodesOfKind } from "./expression.ts";
import { Types, type Typing } from "./typing.ts";

/** The choices that a claim leaves open. Each makes a rule less general, and may make it right. */
export interface Style {
  typing: Typing;
  /** The narrowest type must have more bits than this. */
  tooNarrow: number;
  /** The result builds the matched instructions again. Their names would bring along flags that the rule does not see. */
  rebuilds: boolean;
  /** Inputs that the result uses twice must not be undef. */
  needsDefined: boolean;
}

const INFIX = new Map([
  [Op.Add, "+"],
  [Op.Sub, "-"],
  [Op.Mul, "*"],
  [Op.UDiv, "/u"],
  [Op.SDiv, "/s"],
  [Op.URem, "%u"],
  [Op.SRem, "%s"],
  [Op.Shl, "<<"],
  [Op.LShr, ">>u"],
  [Op.AShr, ">>s"],
  [Op.And, "&"],
  [Op.Or, "|"],
  [Op.Xor, "^"],
]);
const INPUT_NAMES = "xyzwuvpqrstmn";
const NODE_NAMES = "abcdefghijkl";
const LARGEST_DECIMAL = 65536n;

function formatLiteral({ width, value }: Expression): string {
  if (width === 1) return String(value === 1n);
  if (width > 2 && value === signBit(width)) return "SMIN";
  if (width > 2 && value === signBit(width) - 1n) return "SMAX";
  const signed = BigInt.asIntN(width, value);
  const size = signed < 0n ? -signed : signed;
  const isMask = size > LARGEST_DECIMAL && /000|fff/.test(size.toString(16));
  return (signed < 0n ? "-" : "") + (isMask ? `0x${size.toString(16)}` : size);
}

function comparisonSign(predicate: Predicate): string {
  if (predicate === Predicate.Eq || predicate === Predicate.Ne) return predicate === Predicate.Eq ? "==" : "!=";
  const sign = (predicate & Predicate.Ult ? "<" : ">") + (predicate & Predicate.Eq ? "=" : "");
  return sign + (predicate & Predicate.Signed ? "s" : "u");
}

function isLiteral(node: Expression, value: bigint): boolean {
  return node.kind === "literal" && node.value === (value & allOnes(node.width));
}

/** How often the text of `root` has `node`. */
function countUses(node: Expression, root: Expression): number {
  return root === node ? 1 : root.operands.reduce((count, operand) => count + countUses(node, operand), 0);
}

class RuleWriter {
  readonly types: Types;
  private readonly names = new Map<Expression, string>();
  private readonly written = new Set<Expression>();
  private readonly inputs: Expression[];

  constructor(
    private readonly claim: Claim,
    private readonly style: Style,
  ) {
    const { pattern, result, assumptions } = claim;
    const { names } = this;
    this.types = new Types(claim, style.typing);
    this.inputs = nodesOfKind("input", pattern);
    const symbols = nodesOfKind("symbol", pattern);
    for (const [index, node] of this.inputs.entries()) names.set(node, INPUT_NAMES[index]);
    for (const [index, node] of symbols.entries()) names.set(node, symbols.length > 1 ? `C${index + 1}` : "C");
    for (const { fact, input, bound } of assumptions) {
      if (bound.kind === "symbol") names.set(bound, `${fact}(${names.get(input)})`);
    }
    const matched = nodesOfKind("operation", pattern).filter((node) => !isFormula(node));
    const built = style.rebuilds ? [] : nodesOf(result).filter((node) => !matched.includes(node));
    const uses = [...matched, ...built].flatMap(({ operands }) => operands).concat(style.rebuilds ? [] : [result]);
    const shared = matched.filter((node) => uses.indexOf(node) !== uses.lastIndexOf(node));
    for (const [index, node] of shared.entries()) names.set(node, NODE_NAMES[index]);
  }

  write(): string {
    const { claim, style } = this;
    // A width that these name may need a variable in the pattern.
    const conditions = this.conditions();
    this.term(claim.result, true);
    this.term(claim.pattern, false);
    this.written.clear();
    const sides = `${this.term(claim.pattern, false)} -> ${this.term(claim.result, style.rebuilds)}`;
    return conditions.length > 0 ? `${sides}  if ${conditions.join(" && ")}` : sides;
  }

  private conditions(): string[] {
    const { claim, style, names, types } = this;
    const facts = claim.assumptions.flatMap(({ fact, input, bound }) => {
      const question = `${fact}(${names.get(input)})`;
      return bound.kind === "symbol" ? [] : [kindOf(fact).test?.(question, formatLiteral(bound)) ?? question];
    });
    const reread = this.inputs.filter((node) => style.needsDefined && countUses(node, claim.result) > 1);
    return [
      ...(style.tooNarrow > 0 && types.narrowest ? [`${this.widthName(types.narrowest)} > ${style.tooNarrow}`] : []),
      ...claim.conditions.map((test) => this.formula(test)),
      ...facts,
      ...reread.map((node) => `not_undef(${names.get(node)})`),
    ];
  }

  private widthName(bits: number): string {
    const input = this.types.inputOf(bits);
    if (input) return `width(${this.names.get(input)})`;
    return this.style.typing === "fixed" ? String(bits) : `width(${this.types.nameFor(bits)})`;
  }

  private annotationOf(node: Expression): string {
    return this.types.annotations.has(node) ? `:${this.types.annotations.get(node)}` : "";
  }

  private term(node: Expression, rebuilds: boolean): string {
    if (isFormula(node)) return this.formula(node);
    const name = this.names.get(node);
    const isFirst = this.written.size < this.written.add(node).size;
    if (node.kind === "input") return name + (isFirst ? this.annotationOf(node) : "");
    if (name && !isFirst && !rebuilds) return name;
    const { op, operands } = node;
    const flags = [...flagKeywords(op, node.flags), ...flagKeywords(op, node.carriedFlags).map((flag) => `${flag}?`)];
    const [head, shown] = abbreviation(node) ?? [opName(op), operands];
    const words = [
      head + this.annotationOf(node),
      ...flags,
      ...(op === Op.ICmp ? [predicateName(op, node.predicate)] : []),
    ];
    const text = `(${words.join(" ")} ${shown.map((operand) => this.term(operand, rebuilds)).join(", ")})`;
    return name && !rebuilds ? `${name}@${text}` : text;
  }

  private formula(node: Expression): string {
    const { kind, op, operands, alias } = node;
    const list = (nodes: readonly Expression[]): string => nodes.map((operand) => this.formula(operand)).join(", ");
    const enclosed = (operand: Expression): string =>
      INFIX.has(operand.op) && !operand.alias ? `(${this.formula(operand)})` : this.formula(operand);
    if (kind === "symbol") return this.names.get(node) as string;
    if (kind === "literal") return formatLiteral(node);
    if (kind === "width") return node.index === node.width ? "WIDTH" : this.widthName(node.index);
    if (alias)
      return /^\W$/.test(alias.name)
        ? alias.name + enclosed(alias.operands[0])
        : `${alias.name}(${list(alias.operands)})`;
    if (op === Op.ICmp)
      return operands.map((operand) => this.formula(operand)).join(` ${comparisonSign(node.predicate)} `);
    if (INFIX.has(op)) return operands.map(enclosed).join(` ${INFIX.get(op)} `);
    return `${opName(op)}${isResizeOp(op) ? this.annotationOf(node) : ""}(${list(operands)})`;
  }
}

/** A shorter head for an instruction, and the operands that are then left. */
function abbreviation({ op, flags, carriedFlags, operands }: Expression): [string, Expression[]] | undefined {
  const [first, second] = operands;
  if (op === Op.Xor && isLiteral(second, -1n)) return ["not", [first]];
  if (op === Op.Sub && isLiteral(first, 0n) && (flags | carriedFlags) === 0) return ["neg", [second]];
  return hasProperty(op, Is.MaybePoison) && isLiteral(second, 0n) ? [opName(op), [first]] : undefined;
}

/** A rule without its name, and how many types it leaves open. */
export function formatClaim(claim: Claim, style: Style): { text: string; openTypes: number } {
  const writer = new RuleWriter(claim, style);
  return { text: writer.write(), openTypes: writer.types.openCount };
}

/** The first opcodes of the pattern, as in `icmp-and-lshr`. */
export function stemOf({ pattern }: Claim): string {
  const instructions = nodesOf(pattern).filter((node) => node.kind === "operation" && !isFormula(node));
  const heads = instructions.map((node) => (abbreviation(node)?.[0] ?? opName(node.op)).replace(".", "-"));
  return heads.slice(0, 3).join("-");
}
