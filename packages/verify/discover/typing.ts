// The annotations that make a rule's types as open or as fixed as wanted.
import { Family, hasProperty, Is, inFamily, Op } from "@dagfold/ir";
import type { Claim } from "./claim.ts";
import { type Expression, nodesOf } from "./expression.ts";

/** From the most general on: any types; `i1` where the example has it; equal widths where it has them; its own types. */
export const TYPINGS = ["open", "booleans", "tied", "fixed"] as const;
export type Typing = (typeof TYPINGS)[number];

const VARIABLES = "TUVWXYZABDEFGH";

/** The nodes that the rule language gives one type. */
interface TypeClass {
  width: number;
  /** In the order of the rule's text. */
  nodes: Expression[];
  /** An instruction makes it `i1`. */
  isBoolean: boolean;
}

function typeClassesOf({ pattern, result, conditions, assumptions }: Claim): TypeClass[] {
  const nodes = nodesOf(pattern, result, ...conditions, ...assumptions.map(({ bound }) => bound));
  const leaders = new Map<Expression, Expression>();
  const leaderOf = (node: Expression): Expression =>
    leaders.has(node) ? leaderOf(leaders.get(node) as Expression) : node;
  const join = (first: Expression, ...others: Expression[]): void => {
    for (const other of others) if (leaderOf(other) !== leaderOf(first)) leaders.set(leaderOf(other), leaderOf(first));
  };
  const booleans: Expression[] = [];
  for (const node of nodes) {
    const { op, operands } = node;
    if (operands.length === 0 || inFamily(op, Family.Resize)) continue;
    if (inFamily(op, Family.Compare | Family.Overflow | Family.ThreeWay)) {
      join(operands[0], operands[1]);
      if (!inFamily(op, Family.ThreeWay)) booleans.push(node);
    } else {
      const flag = op === Op.Select ? 0 : hasProperty(op, Is.MaybePoison) ? 1 : -1;
      join(node, ...operands.filter((_, index) => index !== flag));
      if (operands[flag]) booleans.push(operands[flag]);
    }
  }
  join(pattern, result);
  for (const { input, bound } of assumptions) join(input, bound);
  return [...new Set(nodes.map(leaderOf))].map((leader) => ({
    width: leader.width,
    nodes: nodes.filter((node) => leaderOf(node) === leader),
    isBoolean: booleans.some((node) => leaderOf(node) === leader),
  }));
}

export class Types {
  readonly annotations = new Map<Expression, string>();
  /** How many types the rule leaves open. The proof takes every mix of widths for them. */
  readonly openCount: number;
  private readonly matched: TypeClass[];
  private readonly variables = new Map<number, string>();

  constructor(claim: Claim, typing: Typing) {
    const inPattern = new Set(nodesOf(claim.pattern));
    const classes = typeClassesOf(claim).filter(({ isBoolean }) => !isBoolean);
    const isMatched = ({ nodes }: TypeClass): boolean => inPattern.has(nodes[0]);
    this.matched = classes.filter(isMatched);
    let openCount = 0;
    for (const typeClass of classes) {
      const { width } = typeClass;
      const first = this.matched.find((other) => other.width === width);
      const mayBeOpen = typing === "open" && isMatched(typeClass);
      if (typing === "fixed" || !first || (width === 1 && !mayBeOpen)) this.annotate(typeClass, `i${width}`);
      else if (typeClass !== first && (typing === "tied" || !isMatched(typeClass)))
        this.annotate(typeClass, this.nameFor(width));
      else openCount++;
    }
    this.openCount = openCount;
  }

  /** The narrowest width above 1 in the example. */
  get narrowest(): number | undefined {
    return this.matched
      .map(({ width }) => width)
      .filter((width) => width > 1)
      .sort((a, b) => a - b)[0];
  }

  /** An input of the first type that has so many bits in the example, if there is one. */
  inputOf(width: number): Expression | undefined {
    return this.matched.find((other) => other.width === width)?.nodes.find(({ kind }) => kind === "input");
  }

  /** A variable for that type. */
  nameFor(width: number): string {
    const first = this.matched.find((other) => other.width === width) as TypeClass;
    if (!this.variables.has(width)) this.variables.set(width, this.annotate(first, VARIABLES[this.variables.size]));
    return this.variables.get(width) as string;
  }

  /** Gives the annotation that it has now, which may be an earlier one. */
  private annotate({ nodes }: TypeClass, annotation: string): string {
    const bearer =
      nodes.find(({ kind }) => kind === "input") ?? nodes.find(({ op }) => inFamily(op, Family.Resize)) ?? nodes[0];
    if (!this.annotations.has(bearer)) this.annotations.set(bearer, annotation);
    return this.annotations.get(bearer) as string;
  }
}
