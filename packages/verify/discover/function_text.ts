// Expressions as functions in LLVM IR, for the combiner and the cost model.
import {
  type Body,
  flagKeywords,
  isIntrinsicOp,
  isResizeOp,
  Op,
  opName,
  parseModule,
  predicateName,
} from "@dagfold/ir";
import { promiseOf } from "./claim.ts";
import type { Expression } from "./expression.ts";
import { type Candidate, survivorsOf } from "./harvest.ts";

class FunctionWriter {
  private readonly names = new Map<Expression, string>();
  private readonly parameters: string[] = [];
  private readonly lines: string[] = [];

  /** `attributesOf` gives those of each node that is an argument, and undefined for the others. */
  constructor(private readonly attributesOf: (node: Expression) => string | undefined) {}

  call(callee: string, argument: Expression): void {
    const typed = this.typed(argument);
    this.lines.push(`call void @${callee}(${typed})`);
  }

  finish(root: Expression): Body {
    const result = this.typed(root);
    const header = `define i${root.width} @f(${this.parameters.join(", ")})`;
    const module = parseModule(
      [`${header} {`, ...this.lines, `ret ${result}`, "}", "declare void @use(...)"].join("\n"),
    );
    return module.parseBody(module.functions[0]);
  }

  private typed(node: Expression): string {
    return `i${node.width} ${this.spell(node)}`;
  }

  private spell(node: Expression): string {
    if (node.kind === "literal") return String(node.value);
    if (this.names.has(node)) return this.names.get(node) as string;
    const name = `%v${this.names.size}`;
    const attributes = this.attributesOf(node);
    this.names.set(node, name);
    if (attributes !== undefined) this.parameters.push(`i${node.width} ${attributes} ${name}`);
    else this.lines.push(`${name} = ${this.instruction(node)}`);
    return name;
  }

  private instruction({ op, flags, predicate, width, operands }: Expression): string {
    const typed = operands.map((operand) => this.typed(operand));
    const head = [
      opName(op),
      ...flagKeywords(op, flags),
      ...(op === Op.ICmp ? [predicateName(op, predicate)] : []),
    ].join(" ");
    if (isResizeOp(op)) return `${head} ${typed[0]} to i${width}`;
    if (op === Op.Select) return `${head} ${typed.join(", ")}`;
    if (!isIntrinsicOp(op)) return `${head} ${typed[0]}, ${this.spell(operands[1])}`;
    const suffix = op === Op.UCmp || op === Op.SCmp ? `.i${operands[0].width}` : "";
    return `call i${width} @llvm.${head}.i${width}${suffix}(${typed.join(", ")})`;
  }
}

/** Only the instructions that `root` costs: those that live on in any case are arguments. */
export function functionOf(root: Expression, candidate: Candidate): Body {
  const survivors = survivorsOf(candidate);
  return new FunctionWriter((node) => (node.kind === "input" || survivors.has(node) ? "" : undefined)).finish(root);
}

/** The candidate as it stood in the code: its facts are assumed, and its survivors are used. */
export function modelOf(candidate: Candidate): Body {
  const { pattern, assumptions, defined } = candidate;
  const writer = new FunctionWriter((node) => (node.kind !== "input" ? undefined : defined.has(node) ? "noundef" : ""));
  for (const assumption of assumptions) writer.call("llvm.assume", promiseOf(assumption));
  for (const node of survivorsOf(candidate)) writer.call("use", node);
  return writer.finish(pattern);
}
