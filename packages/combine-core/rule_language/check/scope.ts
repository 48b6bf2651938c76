import type { Expression, Operation } from "../ast.ts";
import { RuleError, suggestion } from "../rule_error.ts";
import type { NameSyntax, Syntax } from "../syntax/tree.ts";
import { anyType, builtInType, Partition, TypeSolver } from "./type_solver.ts";

export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A node whose variables are renumbered once inference is over. */
export interface TypedNode {
  type: number;
  of?: number;
  shape?: number;
}

export const scalarShape = 0;

export function isConstantName(name: string): boolean {
  return /^C\w*$/.test(name);
}

export function isMaskName(name: string): boolean {
  return /^[CM]\w*$/.test(name);
}

/** The names and type variables of one variant. */
export class Scope {
  readonly solver = new TypeSolver();
  readonly shapes = new Partition();
  /** What the left side binds: values, constants and named operations. */
  readonly names = new Map<string, { readonly type: number; readonly shape: number }>();
  readonly operations = new Map<string, Mutable<Operation>>();
  /** The masks and constant indices of the left side. */
  readonly laneNames = new Map<string, "mask" | "index">();
  /** The expressions inside masks, indices and quantifiers. */
  readonly laneExpressions: Expression[] = [];
  /** The operations whose flags an expression reads. */
  readonly flagTested = new Set<string>();
  /** Every node, with the offset of its text. */
  readonly nodes = new Map<TypedNode, number>();
  private readonly typeVariables = new Map<string, number>();
  private readonly annotations: { annotation: NameSyntax; type: number }[] = [];

  constructor() {
    this.shapes.add();
  }

  track<const Node extends TypedNode>(node: Node, offset: number): Node {
    this.nodes.set(node, offset);
    return node;
  }

  lookUp({ text, offset }: NameSyntax): { readonly type: number; readonly shape: number } {
    const binding = this.names.get(text);
    if (binding) return binding;
    throw new RuleError(`the left side does not bind \`${text}\`${suggestion(text, this.names.keys())}`, offset);
  }

  isValue(syntax: Syntax): syntax is NameSyntax {
    return syntax.kind === "name" && this.names.has(syntax.text) && !isMaskName(syntax.text);
  }

  isLaneNumber(name: string): boolean {
    return name === "LANE" || this.laneNames.has(name);
  }

  annotate({ annotation }: Syntax, type: number): void {
    if (!annotation) return;
    if (this.isTypeName(annotation)) this.solver.unify(this.typeNamed(annotation), type, annotation.offset);
    else this.annotations.push({ annotation, type });
  }

  /** An annotation may name a value that is bound further on. */
  applyPendingAnnotations(): void {
    for (const { annotation, type } of this.annotations.splice(0)) {
      this.solver.unify(this.typeNamed(annotation), type, annotation.offset);
    }
  }

  /** The type of `i8`, of a variable `T`, or of a bound name. */
  typeNamed(name: NameSyntax): number {
    const { text, offset } = name;
    const builtIn = builtInType(text, offset);
    if (builtIn) return this.solver.fresh(builtIn);
    if (!isTypeVariable(text)) return this.lookUp(name).type;
    const variable = this.typeVariables.get(text) ?? this.solver.fresh({ ...anyType, name: text });
    this.typeVariables.set(text, variable);
    return variable;
  }

  private isTypeName({ text, offset }: NameSyntax): boolean {
    return this.names.has(text) || isTypeVariable(text) || builtInType(text, offset) !== undefined;
  }
}

function isTypeVariable(name: string): boolean {
  return /^[ABD-Z]\d*$/.test(name);
}
