// Syntax as text again, for messages.
import { precedence } from "./parser.ts";
import type { Syntax } from "./tree.ts";

/** `level` is the precedence below which an operator needs parentheses. */
export function formatSyntax(syntax: Syntax, level = 0): string {
  const annotation = syntax.annotation ? `:${syntax.annotation.text}` : "";
  if (syntax.kind === "name") return syntax.text + annotation;
  if (syntax.kind === "number") {
    const { value } = syntax;
    const digits = Object.is(value, -0) ? "-0" : String(value);
    return (typeof value === "number" ? digits.replace(/^-?\d+$/, "$&.0") : digits) + annotation;
  }
  const { head, operands } = syntax;
  if (head === "[") return `${formatSyntax(operands[0])}[${formatSyntax(operands[1])}]`;
  if (head === "[]") return `[${operands.map((operand) => formatSyntax(operand)).join(", ")}]`;
  if (/^\w/.test(head)) {
    const texts = operands.map((operand) => formatSyntax(operand));
    if (!syntax.isInstruction) return `${head}${annotation}(${texts.join(", ")})`;
    const predicate = head === "icmp" || head === "fcmp" ? texts.splice(0, 1) : [];
    return `(${[head + annotation, ...predicate, texts.join(", ")].join(" ")})`;
  }
  if (operands.length === 1) return head + formatSyntax(operands[0], Infinity);
  const own = precedence.get(head) as number;
  const text = `${formatSyntax(operands[0], own)} ${head} ${formatSyntax(operands[1], own + 1)}`;
  return own < level ? `(${text})` : text;
}
