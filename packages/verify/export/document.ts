// One file of IR, with comments around and inside its functions.
import type { Rule, Variant } from "@dagfold/combine-core";
import { ModuleBuilder } from "@dagfold/ir";

export class Document {
  readonly module = new ModuleBuilder({ dataLayout: "e-i64:64" });
  readonly warnings: string[] = [];
  private readonly stems = new Set<string>();
  private readonly comments = new Map<string, { above: string[]; inside: string[] }>();

  /** A name for a function that no other has had, from those of the parts that are not empty. */
  claimName(...parts: string[]): string {
    const stem =
      parts
        .join("_")
        .match(/[A-Za-z\d]+/g)
        ?.join("_") ?? "rule";
    let name = stem;
    for (let suffix = 2; this.stems.has(name); suffix++) name = `${stem}_${suffix}`;
    this.stems.add(name);
    return name;
  }

  comment(name: string, { above = [], inside = [] }: { above?: string[]; inside?: string[] }): void {
    this.comments.set(name, { above, inside });
  }

  leaveOut({ name, location: { fileName, line, column } }: Rule, { label }: Variant): void {
    const what = `\`${name}\`${label && ` with ${label}`}`;
    this.warnings.push(
      `${fileName}:${line}:${column}: warning: ${what} is left out: no input was found to which it applies`,
    );
  }

  text(header: readonly string[]): string {
    const body = this.module.toString().replace(/^(define [^@]*@(\w+)\(.*\n)entry:\n/gm, (_, head, name) => {
      const { above = [], inside = [] } = this.comments.get(name) ?? {};
      return commented(above) + head + commented(inside);
    });
    return `${commented(header)}\n${body}`;
  }
}

/** A user's text stays a comment, whatever line breaks it has. */
function commented(lines: readonly string[]): string {
  return lines
    .flatMap((line) => line.split(/\r?\n|\r/))
    .map((line) => `${`; ${line}`.trimEnd()}\n`)
    .join("");
}

/** What follows a variant's name: the choices of its `for` clauses. */
export function choicesOf({ label }: Variant): string {
  return label.replace(/\w+=/g, "").replace(/-(?=\d)/g, "minus");
}

/** The rule on one line and without its comments, which lit could take for directives. */
export function summaryOf({ text }: Rule): string {
  return text.replace(/#.*/g, "").replace(/\s+/g, " ").replace(/\s*:/, " =");
}
