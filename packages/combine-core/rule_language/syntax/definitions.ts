// `let` definitions. A body is expanded when it is defined, so a definition cannot be recursive.

import { opNamed } from "@dagfold/ir";
import { ruleLimits } from "../limits.ts";
import { RuleError } from "../rule_error.ts";
import type { ApplicationSyntax, NameSyntax, Syntax } from "./tree.ts";

export interface Definition {
  readonly parameters: readonly string[];
  readonly body: Syntax;
}

/** Replaces each use of a definition by its body. */
export function expandDefinitions(syntax: Syntax, definitions: ReadonlyMap<string, Definition>): Syntax {
  return new Expander(definitions).expand(syntax);
}

class Expander {
  private readonly sizes = new Map<Syntax, number>();
  private work = 0;

  constructor(private readonly definitions: ReadonlyMap<string, Definition>) {}

  expand(syntax: Syntax): Syntax {
    if (syntax.kind === "number") return syntax;
    const use = syntax.kind === "name" ? syntax : this.rebuild(syntax, (child) => this.expand(child));
    const name = use.kind === "name" ? use.text : use.head;
    const definition = this.definitions.get(name);
    if (!definition || (use.kind === "name" && definition.parameters.length > 0)) return use;
    // `(log2 x)` is the intrinsic, and `log2(C)` the definition.
    if (use.kind === "application" && use.isInstruction && opNamed(name)) return use;
    const operands = use.kind === "name" ? [] : use.operands;
    if (operands.length !== definition.parameters.length) {
      throw wrongOperandCount(name, definition.parameters.length, use.offset);
    }
    const bindings = new Map(definition.parameters.map((parameter, index) => [parameter, operands[index]]));
    const body = this.instantiate(definition.body, bindings, use.offset);
    const annotation = use.annotation ?? body.annotation;
    if (use.kind === "name" || (body.kind !== "application" && !use.binder && use.flags.length === 0)) {
      return this.measured({ ...body, annotation });
    }
    if (body.kind !== "application") throw new RuleError(`\`${name}\` is not an instruction`, use.offset);
    const flags = [...body.flags, ...use.flags];
    const isInstruction = body.isInstruction && use.isInstruction;
    return this.measured({ ...body, annotation, flags, isInstruction, binder: use.binder ?? body.binder });
  }

  /** Errors in the copy point at `offset`, because the body may come from another text. */
  private instantiate(body: Syntax, bindings: ReadonlyMap<string, Syntax>, offset: number): Syntax {
    const annotation = body.annotation && typeName(body.annotation, bindings, offset);
    if (body.kind !== "application") {
      const operand = body.kind === "name" ? bindings.get(body.text) : undefined;
      if (!operand) return { ...body, annotation, offset };
      return annotation ? this.measured({ ...operand, annotation }) : operand;
    }
    const flags = body.flags.map((flag) => ({ ...flag, offset }));
    const binder = body.binder && { ...body.binder, offset };
    const copy = { ...body, flags, annotation, binder, offset };
    return this.rebuild(copy, (child) => this.instantiate(child, bindings, offset));
  }

  private rebuild(syntax: ApplicationSyntax, change: (child: Syntax) => Syntax): ApplicationSyntax {
    const flags = syntax.flags.map((flag) => (flag.condition ? { ...flag, condition: change(flag.condition) } : flag));
    return this.measured({ ...syntax, flags, operands: syntax.operands.map(change) });
  }

  /** Operands are shared, not copied, so the size of the tree is counted here. */
  private measured<S extends Syntax>(syntax: S): S {
    if (syntax.kind !== "application") return syntax;
    const children = [...syntax.operands, ...syntax.flags.flatMap(({ condition }) => condition ?? [])];
    const size = children.reduce((sum, child) => sum + (this.sizes.get(child) ?? 1), 1);
    if (size > ruleLimits.nodes || ++this.work > 4 * ruleLimits.nodes) {
      throw new RuleError(`a rule may have at most ${ruleLimits.nodes} operands and operators`, syntax.offset);
    }
    this.sizes.set(syntax, size);
    return syntax;
  }
}

function typeName(annotation: NameSyntax, bindings: ReadonlyMap<string, Syntax>, offset: number): NameSyntax {
  const operand = bindings.get(annotation.text) ?? { ...annotation, offset };
  if (operand.kind !== "name") throw new RuleError("expected a type, or a name that has one", operand.offset);
  return operand;
}

export function wrongOperandCount(name: string, count: number, offset: number): RuleError {
  return new RuleError(`\`${name}\` takes ${count} operand${count === 1 ? "" : "s"}`, offset);
}
