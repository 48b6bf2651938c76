import { SourceError } from "@dagfold/ir";
import type { Rule, Variant } from "./ast.ts";
import { checkVariant } from "./check/variant.ts";
import { ruleLimits } from "./limits.ts";
import { prelude } from "./prelude.ts";
import { RuleError } from "./rule_error.ts";
import { type Definition, expandDefinitions } from "./syntax/definitions.ts";
import { type Expansion, expandClauses, type Item, parseItems, tooManyTokens } from "./syntax/for_clauses.ts";
import { formatSyntax } from "./syntax/format.ts";
import { parseRuleSyntax, parseSyntax } from "./syntax/parser.ts";
import { type Token, TokenCursor, tokenize } from "./syntax/tokens.ts";
import type { Clause, Syntax } from "./syntax/tree.ts";

export interface ParseRulesOptions {
  /** For messages. */
  fileName?: string;
}

/** Reads and checks a rule file. Throws a `SourceError` at the first mistake. */
export function parseRules(text: string, { fileName = "<rules>" }: ParseRulesOptions = {}): Rule[] {
  const source = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  preludeFile ??= new RuleFile(prelude, "<prelude>");
  try {
    return new RuleFile(source, fileName, preludeFile).rules;
  } catch (error) {
    if (error instanceof RuleError) throw new SourceError(error.message, { source, offset: error.offset, fileName });
    throw error;
  }
}

let preludeFile: RuleFile | undefined;

class RuleFile {
  readonly rules: Rule[] = [];
  private readonly sets: Map<string, readonly Item[]>;
  private readonly definitions: Map<string, Definition>;
  private readonly lineOfRule = new Map<string, number>();
  private readonly ownNames = new Set<string>();
  private line = 1;
  private lineStart = 0;

  constructor(
    private readonly source: string,
    private readonly fileName: string,
    inherited?: RuleFile,
  ) {
    this.sets = new Map(inherited?.sets);
    this.definitions = new Map(inherited?.definitions);
    const tokens = tokenize(source);
    for (let start = 0, end = 1; start < tokens.length; start = end++) {
      while (end < tokens.length && !startsStatement(tokens[end])) end++;
      this.statement(tokens[start], new TokenCursor(tokens.slice(start + 1, end), tokens[end - 1].end));
    }
  }

  private statement(first: Token, cursor: TokenCursor): void {
    if (!startsStatement(first)) throw new RuleError("expected a rule, such as `name: (add x, 0) -> x`", first.offset);
    if (first.kind === "header") {
      this.rule(first, cursor);
      return;
    }
    const name = cursor.expectWord("a name");
    // A file may take a name of the prelude, so that the prelude can grow without breaking any.
    const key = `${first.text} ${name.text}`;
    if (this.ownNames.has(key)) throw new RuleError(`\`${name.text}\` is already defined`, name.offset);
    this.ownNames.add(key);
    if (first.text === "set") {
      cursor.expect("=");
      this.sets.set(name.text, parseItems(cursor, this.sets));
    } else {
      this.definitions.set(name.text, this.definition(cursor));
    }
    if (!cursor.atEnd) throw cursor.expected("the next rule");
  }

  private definition(cursor: TokenCursor): Definition {
    checkLength(cursor.tokens);
    const parameters: string[] = [];
    if (cursor.accept("(")) {
      do parameters.push(cursor.expectWord("a parameter").text);
      while (cursor.accept(","));
      cursor.expect(")");
    }
    cursor.expect("=");
    return { parameters, body: expandDefinitions(parseSyntax(cursor), this.definitions) };
  }

  private rule(header: Token, cursor: TokenCursor): void {
    const { text: name, offset, comment } = header;
    const earlier = this.lineOfRule.get(name);
    if (earlier) throw new RuleError(`line ${earlier} already has a rule named \`${name}\``, offset);
    const body: Token[] = [];
    while (!cursor.atEnd && cursor.peek()?.text !== "for") body.push(cursor.take());
    checkLength(body);
    const bodyEnd = (body.at(-1) ?? header).end;
    const variants = expandClauses(body, cursor, this.sets).map((expansion) => this.variant(expansion, bodyEnd));
    this.advanceTo(offset);
    this.lineOfRule.set(name, this.line);
    const location = { fileName: this.fileName, line: this.line, column: offset - this.lineStart + 1 };
    const text = this.source.slice(offset, (cursor.tokens.at(-1) ?? header).end);
    this.rules.push({ name, text, comment, location, variants });
  }

  private variant({ label, tokens }: Expansion, end: number): Variant {
    try {
      const { pattern, result, condition, keep } = parseRuleSyntax(new TokenCursor(tokens, end));
      const variant = checkVariant(label, {
        pattern: expandDefinitions(pattern, this.definitions),
        result: expandDefinitions(result, this.definitions),
        clauses: condition ? clausesOf(condition, expandDefinitions(condition, this.definitions)) : [],
      });
      return keep ? { ...variant, keep } : variant;
    } catch (error) {
      if (error instanceof RuleError && label) throw new RuleError(`${error.message} (for ${label})`, error.offset);
      throw error;
    }
  }

  private advanceTo(offset: number): void {
    for (let next = this.source.indexOf("\n", this.lineStart); next >= 0 && next < offset; this.line++) {
      this.lineStart = next + 1;
      next = this.source.indexOf("\n", this.lineStart);
    }
  }
}

/** The parts that `&&` joins, each with its text from before the definitions were expanded. */
function clausesOf(written: Syntax, expanded: Syntax): Clause[] {
  if (written.kind !== "application" || written.head !== "&&" || expanded.kind !== "application") {
    return [{ syntax: expanded, text: formatSyntax(written) }];
  }
  return written.operands.flatMap((operand, index) => clausesOf(operand, expanded.operands[index]));
}

function startsStatement({ kind, text }: Token): boolean {
  return kind === "header" || text === "let" || text === "set";
}

function checkLength(tokens: readonly Token[]): void {
  if (tokens.length > ruleLimits.tokens) throw tooManyTokens(tokens[ruleLimits.tokens].offset);
}
