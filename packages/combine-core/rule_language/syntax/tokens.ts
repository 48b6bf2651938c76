import { RuleError } from "../rule_error.ts";

export interface Token {
  /** A `header` is a rule's name with its colon. Its text is the name. */
  readonly kind: "header" | "word" | "number" | "symbol";
  readonly text: string;
  readonly offset: number;
  readonly end: number;
  /** The nearest comment above, unless a blank line lies between. */
  readonly comment: string;
}

const gap = String.raw`(?:\s|#[^\n]*\n)*`;
const tokenPattern = new RegExp(
  [
    String.raw`(?<space>\s+)`,
    String.raw`#(?<comment>[^\n]*)`,
    // What follows the colon tells a rule's name from an annotation such as `x:i8`.
    String.raw`(?<header>[A-Za-z][\w.-]{0,99})${gap}:(?=${gap}(?:\(|\w+${gap}@))`,
    String.raw`(?<word>[A-Za-z_][\w.]*)`,
    String.raw`(?<number>0x[\dA-Fa-f]+|\d+(?:\.\d+(?:e[+-]?\d+)?)?)(?![\w.])`,
    String.raw`(?<symbol>->|&&|\|\||[=!]=|<<|(?:>>|[<>]=?|[/%])(?:[us]\b)?|[-+*&|^~!?@:,=()[\]{}])`,
  ].join("|"),
  "y",
);

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let comment = "";
  let lastWasComment = false;
  let isLineStart = true;
  for (let offset = 0; offset < text.length; offset = tokenPattern.lastIndex) {
    tokenPattern.lastIndex = offset;
    const groups = tokenPattern.exec(text)?.groups;
    if (!groups) throw unreadable(text, offset);
    if (groups.space !== undefined) {
      const firstBreak = groups.space.indexOf("\n");
      if (firstBreak >= 0) isLineStart = true;
      if (firstBreak !== groups.space.lastIndexOf("\n")) comment = "";
    } else if (groups.comment !== undefined) {
      if (!isLineStart) continue;
      comment = `${lastWasComment ? comment : ""} ${groups.comment.trim()}`.trim();
      lastWasComment = true;
    } else {
      const kind = groups.header ? "header" : groups.word ? "word" : groups.number ? "number" : "symbol";
      tokens.push({ kind, text: groups[kind], offset, end: tokenPattern.lastIndex, comment });
      lastWasComment = isLineStart = false;
    }
  }
  return tokens;
}

function unreadable(text: string, offset: number): RuleError {
  const character = String.fromCodePoint(text.codePointAt(offset) ?? 0);
  if (/\d/.test(character)) return new RuleError("malformed number", offset);
  if ("\0\uFFFD".includes(character)) return new RuleError("this is not UTF-8 text; save the file as UTF-8", offset);
  const hint = character === ";" ? "; a comment starts with `#`" : "";
  return new RuleError(`unexpected character ${JSON.stringify(character)}${hint}`, offset);
}

/** Reads the tokens of one statement. */
export class TokenCursor {
  position = 0;

  /** `end` is the offset to blame when the tokens run out. */
  constructor(
    readonly tokens: readonly Token[],
    private readonly end: number,
  ) {}

  get atEnd(): boolean {
    return this.position >= this.tokens.length;
  }

  peek(ahead = 0): Token | undefined {
    return this.tokens[this.position + ahead];
  }

  take(): Token {
    return this.tokens[this.position++];
  }

  accept(text: string): boolean {
    if (this.peek()?.text !== text) return false;
    this.position++;
    return true;
  }

  expect(text: string): void {
    if (!this.accept(text)) throw this.expected(`\`${text}\``);
  }

  expectWord(what: string): Token {
    if (this.peek()?.kind !== "word") throw this.expected(what);
    return this.take();
  }

  expected(what: string): RuleError {
    const found = this.peek();
    if (!found) return new RuleError(`expected ${what}`, this.end);
    return new RuleError(`expected ${what}, found \`${found.text}\``, found.offset);
  }
}
