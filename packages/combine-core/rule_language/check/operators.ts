// Infix and prefix operators, as the opcodes that they stand for.

import { RuleError } from "../rule_error.ts";
import type { ApplicationSyntax, Syntax } from "../syntax/tree.ts";

const table = (text: string) => new Map(text.split(/,\s+/).map((entry) => entry.split(" ") as [string, string]));

const integerOpcodes = table(`+ add, - sub, * mul, /u udiv, /s sdiv, %u urem, %s srem, << shl, >>u lshr, >>s ashr,
  & and, | or, ^ xor`);
const floatOpcodes = table("+ fadd, - fsub, * fmul, / fdiv, % frem");
const integerPredicates = table(`== eq, != ne, <u ult, <=u ule, >u ugt, >=u uge, <s slt, <=s sle, >s sgt, >=s sge`);
const floatPredicates = table("== oeq, != une, < olt, <= ole, > ogt, >= oge");
const countingFunctions = ["width", "lanes", "[", "ctlz", "cttz", "ctpop", "sign_bits"];

export function isOperator({ head }: ApplicationSyntax): boolean {
  return !/^[\w[]/.test(head);
}

/** The call that an operator abbreviates: `a <u b` is `icmp(ult, a, b)`, and `a && b` is `select(a, b, false)`. */
export function lowerOperator(
  syntax: ApplicationSyntax,
  { isFloat, isLaneName }: { isFloat: boolean; isLaneName(name: string): boolean },
): ApplicationSyntax {
  const { head, operands, offset } = syntax;
  const call = (callee: string, ...callOperands: Syntax[]) => ({ ...syntax, head: callee, operands: callOperands });
  const name = (text: string): Syntax => ({ kind: "name", text, offset });
  const [left, right] = operands;
  if (head === "&&") return call("select", left, right, name("false"));
  if (head === "||") return call("select", left, name("true"), right);
  if (head === "!") return call("xor", left, name("true"));
  if (head === "~") return call("xor", left, { kind: "number", value: -1n, offset });
  if (!right) return isFloat ? call("fneg", left) : call("sub", { kind: "number", value: 0n, offset }, left);

  const needsSign = !isFloat && !integerOpcodes.has(head) && !integerPredicates.has(head);
  const operator = needsSign && counts(syntax, isLaneName) ? `${head}u` : head;
  const opcode = (isFloat ? floatOpcodes : integerOpcodes).get(operator);
  if (opcode) return call(opcode, left, right);
  const predicate = (isFloat ? floatPredicates : integerPredicates).get(operator);
  if (predicate) return call(isFloat ? "fcmp" : "icmp", name(predicate), left, right);
  if (isFloat) throw new RuleError(`\`${head}\` takes integers`, offset);
  throw new RuleError(`write \`${head}u\` for unsigned integers, or \`${head}s\` for signed ones`, offset);
}

/** A count of bits or lanes is never negative, so a plain `<` or `/` can take it. */
function counts(syntax: Syntax, isLaneName: (name: string) => boolean): boolean {
  if (syntax.kind !== "application") return syntax.kind === "name" && isLaneName(syntax.text);
  if (countingFunctions.includes(syntax.head)) return true;
  return isOperator(syntax) && syntax.operands.some((operand) => counts(operand, isLaneName));
}
