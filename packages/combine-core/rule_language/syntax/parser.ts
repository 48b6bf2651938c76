import { flagKeywords } from "../check/flags.ts";
import { predicateFunctions } from "../check/predicates.ts";
import { refuseUnsayable } from "../check/unsayable.ts";
import { ruleLimits } from "../limits.ts";
import { RuleError } from "../rule_error.ts";
import type { Token, TokenCursor } from "./tokens.ts";
import type { ApplicationSyntax, FlagSyntax, NameSyntax, RuleSyntax, Syntax } from "./tree.ts";

/** From loosest to tightest. Unlike in C, `a & b == 0` compares last. */
const operatorLevels = [
  "||",
  "&&",
  "== != < <= > >= <u <=u >u >=u <s <=s >s >=s",
  "|",
  "^",
  "&",
  "<< >> >>u >>s",
  "+ -",
  "* / /u /s % %u %s",
];
export const precedence = new Map(
  operatorLevels.flatMap((level, index) => level.split(" ").map((text) => [text, index])),
);

export function parseRuleSyntax(cursor: TokenCursor): RuleSyntax {
  const pattern = parseSyntax(cursor);
  cursor.expect("->");
  const result = parseSyntax(cursor);
  const condition = cursor.accept("if") ? parseSyntax(cursor) : undefined;
  const keep = cursor.accept("keep") ? parseKeep(cursor) : undefined;
  if (cursor.atEnd) return { pattern, result, condition, keep };
  const earlier = keep ? "" : `${condition ? "an operator" : "`if`"}, \`keep\`, `;
  throw cursor.expected(`${earlier}\`for\` or the next rule`);
}

function parseKeep(cursor: TokenCursor): RuleSyntax["keep"] {
  for (const word of ["always", "cheaper"] as const) if (cursor.accept(word)) return word;
  throw cursor.expected("`always` or `cheaper`");
}

export function parseSyntax(cursor: TokenCursor): Syntax {
  return new Parser(cursor).binary(0);
}

class Parser {
  private depth = 0;

  constructor(private readonly cursor: TokenCursor) {}

  binary(lowestLevel: number): Syntax {
    let left = this.unary();
    while ((precedence.get(this.cursor.peek()?.text ?? "") ?? -1) >= lowestLevel) {
      const operator = this.cursor.take();
      left = call(operator, [left, this.binary((precedence.get(operator.text) ?? 0) + 1)]);
    }
    return left;
  }

  private unary(): Syntax {
    const token = this.cursor.peek();
    if (!token || token.text === "if") throw this.cursor.expected("an operand");
    if (++this.depth > ruleLimits.depth) {
      throw new RuleError(`a rule may nest at most ${ruleLimits.depth} deep`, token.offset);
    }
    const syntax = ["-", "~", "!"].includes(token.text) ? this.prefixed(this.cursor.take()) : this.primary(token);
    this.depth--;
    return syntax;
  }

  private prefixed(operator: Token): Syntax {
    const operand = this.unary();
    if (operator.text === "-" && operand.kind === "number") {
      return { ...operand, value: -operand.value, offset: operator.offset };
    }
    return call(operator, [operand]);
  }

  private primary(token: Token): Syntax {
    const { cursor } = this;
    if (token.kind === "number") {
      cursor.take();
      const value = token.text.includes(".") ? Number(token.text) : BigInt(token.text);
      return { kind: "number", value, offset: token.offset, annotation: this.annotation() };
    }
    if (token.kind === "word") {
      cursor.take();
      if (cursor.accept("@")) return { ...this.instruction(), binder: name(token) };
      if (cursor.accept("[")) return call({ ...token, text: "[" }, [name(token), ...this.operands("]")]);
      const annotation = this.annotation();
      if (!cursor.accept("(")) return { ...name(token), annotation };
      return { ...call(token, this.operands()), annotation };
    }
    if (cursor.accept("[")) return call({ ...token, text: "[]" }, this.operands("]"));
    if (token.text !== "(") throw cursor.expected("an operand");
    if (this.startsInstruction()) return this.instruction();
    cursor.take();
    const inner = this.binary(0);
    cursor.expect(")");
    return inner;
  }

  /** Tells `(ctpop (not x))` and `(sub -1, x)` from `(ctpop(C) + 1)` and `(C - 1)`, whatever the spacing. */
  private startsInstruction(start = 0): boolean {
    const { cursor } = this;
    if (cursor.peek(start + 1)?.kind !== "word") return false;
    const afterHead = start + (cursor.peek(start + 2)?.text === ":" ? 4 : 2);
    const next = cursor.peek(afterHead);
    if (next?.kind === "word" || next?.kind === "number") return true;
    if (next?.text === "@") return cursor.peek(afterHead + 1)?.kind === "word";
    let depth = 0;
    let groupEnd = 0;
    let groupIsList = false;
    for (let ahead = afterHead, token = next; token; token = cursor.peek(++ahead)) {
      if (token.text === "," && depth === 0) return true;
      if (token.text === "," && depth === 1) groupIsList = true;
      if (token.text === "(") depth++;
      if (token.text !== ")") continue;
      // A list in parentheses is either an instruction, as in `(not (add x, y))`, or the operands of a call.
      if (--depth < 0) {
        const isCall = groupIsList && (start > 0 || !this.startsInstruction(afterHead));
        return next?.text === "(" && groupEnd === ahead - 1 && !isCall;
      }
      if (depth === 0) groupEnd ||= ahead;
    }
    return next?.text === "(";
  }

  private instruction(): ApplicationSyntax {
    const { cursor } = this;
    cursor.expect("(");
    const head = cursor.expectWord("an opcode");
    refuseUnsayable(head);
    const annotation = this.annotation();
    const flags: FlagSyntax[] = [];
    while (flagKeywords.has(cursor.peek()?.text ?? "")) flags.push(this.flag());
    const predicate = head.text === "icmp" || head.text === "fcmp" ? [this.predicate()] : [];
    return { ...call(head, [...predicate, ...this.operands()]), isInstruction: true, flags, annotation };
  }

  private flag(): FlagSyntax {
    const { text: keyword, offset } = this.cursor.take();
    const carried = this.cursor.accept("?");
    if (!this.cursor.accept("[")) return { keyword, carried, offset };
    const condition = this.binary(0);
    this.cursor.expect("]");
    return { keyword, carried, condition, offset };
  }

  /** In `(icmp eq (add x, y), z)` the predicate is not a call, but in `(icmp swapped(P) x, y)` it is. */
  private predicate(): Syntax {
    const word = this.cursor.expectWord("a predicate");
    if (!predicateFunctions.has(word.text)) return name(word);
    this.cursor.expect("(");
    return call(word, this.operands());
  }

  private operands(closer = ")"): Syntax[] {
    const operands = [this.binary(0)];
    while (this.cursor.accept(",")) operands.push(this.binary(0));
    if (!this.cursor.accept(closer)) throw this.cursor.expected(`\`,\` or \`${closer}\``);
    return operands;
  }

  private annotation(): NameSyntax | undefined {
    return this.cursor.accept(":") ? name(this.cursor.expectWord("a type")) : undefined;
  }
}

function name({ text, offset }: Token): NameSyntax {
  return { kind: "name", text, offset };
}

function call({ text, offset }: Token, operands: Syntax[]): ApplicationSyntax {
  return { kind: "application", isInstruction: false, head: text, flags: [], operands, offset };
}
