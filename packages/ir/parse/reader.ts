import { unquote } from "../model/identifiers.ts";
import { LIMITS } from "../model/limits.ts";
import { Since } from "../model/rows.ts";
import { Lexer } from "./lexer.ts";
import type { Scope } from "./scope.ts";
import type { SymbolTable } from "./symbol_table.ts";
import { spellToken, Token } from "./tokens.ts";

/** A lexer within a module, with the small steps that all of the grammar uses. */
export class Reader extends Lexer {
  readonly scope: Scope;
  /** The oldest release that reads what has been passed so far. */
  dialect: number = Since.Oldest;
  sawTypedPointer = false;
  sawOpaquePointer = false;
  /** Where the bracket of the last `range` attribute is. */
  rangeStart = 0;
  /** The value of the last `align`. */
  alignment = 0;
  nesting = 0;
  /** A function body or an initializer whose end has been found already. */
  knownBrackets = { start: 0, end: 0 };
  /** Even text that is only passed over must be tokens in matching brackets, as the printer may read it again. */
  checksBrackets = false;

  constructor(scope: Scope, offset?: number) {
    super(scope.source, scope.fileName);
    this.scope = scope;
    if (offset !== undefined) this.seek(offset);
  }

  /** A method, because the compiler would assume that `token` does not change between calls. */
  at(token: Token): boolean {
    return this.token === token;
  }

  eat(token: Token): boolean {
    if (this.token !== token) return false;
    this.next();
    return true;
  }

  /** For keywords and punctuation. */
  expect(token: Token): void {
    if (this.token !== token) this.expected(`'${spellToken(token)}'`);
    this.next();
  }

  expected(what: string): never {
    const found = this.at(Token.End) ? "the end of the input" : `'${this.excerpt()}'`;
    return this.fail(`expected ${what}, found ${found}`);
  }

  /** The token's text, cut short for a message. */
  excerpt(): string {
    return this.end - this.start > 80 ? `${this.scope.text(this.start, this.start + 77)}...` : this.text();
  }

  /** Passes a comma. True if an operand follows it, and not a metadata attachment. */
  eatOperandComma(): boolean {
    return this.eat(Token.Comma) && this.token !== Token.MetadataName;
  }

  /** Notes syntax that came with `release`. */
  prove(release: number): void {
    if (release > this.dialect) this.dialect = release;
  }

  /** Bounds recursion. The caller lowers `nesting` again. */
  descend(): void {
    if (++this.nesting > LIMITS.nesting) this.fail(`nesting is deeper than the limit of ${LIMITS.nesting}`);
  }

  /** The entry for the `%name`, `%n`, `@name` or `@n` here, or 0. */
  lookUp(table: SymbolTable): number {
    if (this.token === Token.LocalNumber || this.token === Token.GlobalNumber)
      return table.numbered.get(this.value) ?? 0;
    return table.get(this.start + 1, this.end, this.value);
  }

  /** Enters the `%name`, `%n`, `@name` or `@n` here. False if it is taken. */
  enter(table: SymbolTable, value: number): boolean {
    if (this.at(Token.LocalName) || this.at(Token.GlobalName))
      return table.add(this.start + 1, this.end, this.value, value);
    return !table.numbered.has(this.value) && Boolean(table.numbered.set(this.value, value));
  }

  /** The integer here, which is not passed. */
  integerValue(): bigint {
    if (this.token === Token.Integer) return BigInt(this.value);
    if (this.token !== Token.LongInteger) this.expected("an integer");
    if (this.end - this.start > LIMITS.integerDigits)
      this.fail(`an integer is limited to ${LIMITS.integerDigits} digits`);
    const text = this.byteText();
    if (!/^[su]/.test(text)) return BigInt(text);
    const value = BigInt(text.slice(1));
    return text[0] === "s" ? BigInt.asIntN(value.toString(2).length, value) : value;
  }

  /** Reads an integer from 0 to `most`. */
  readCount(most: number, what: string): number {
    const value = this.token === Token.Integer ? this.value : Number(this.integerValue());
    if (value < 0 || value > most) this.fail(`${what} must be from 0 to ${most}`);
    this.next();
    return value;
  }

  /** Reads the number after `align`. One past 2^30 is lowered, which promises less. */
  readAlignment(): number {
    const bracketed = this.eat(Token.OpenParen);
    const start = this.start;
    const value = this.readCount(2 ** 32, "an alignment");
    if (value === 0 || (value & (value - 1)) !== 0) this.fail("alignment is not a power of two", start);
    if (bracketed) this.expect(Token.CloseParen);
    this.alignment = Math.min(value, 2 ** 30) | 0;
    return this.alignment;
  }

  skipString(): void {
    if (!this.eat(Token.String)) this.expected("a string");
  }

  readString(): string {
    const start = this.start;
    this.skipString();
    return unquote(this.source, start, this.previousEnd);
  }
}
