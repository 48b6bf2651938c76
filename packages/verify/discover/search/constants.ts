// The constants that are worth trying in a pattern's replacement, where none can be solved for.
import { type Expression, literal, nodesOf } from "../expression.ts";
import { grammarOf, landmarks, lastBit, resized, shortFormulas, valuesOf } from "../formulas.ts";

const MOST_DERIVED = 80;

function remembering<Value>(compute: (width: number) => Value): (width: number) => Value {
  const values: Value[] = [];
  return (width) => (values[width] ??= compute(width));
}

export class Constants {
  /** Those of the pattern's values, and 1. */
  readonly widths: number[];
  /** The pattern's own, and the landmarks. */
  readonly near: (width: number) => bigint[];
  /** Those, and what short formulas make of them. */
  readonly derived: (width: number) => bigint[];
  /** The derived ones that can be the amount of a shift. */
  readonly amounts: (width: number) => bigint[];

  constructor(pattern: Expression) {
    const nodes = nodesOf(pattern);
    const widths = [...new Set([...nodes.map(({ width }) => width), 1])];
    const literals = widths.flatMap((width) => {
      const own = nodes.filter((node) => node.kind === "literal" && node.width === width && width > 1);
      return valuesOf(own).map((value) => literal(width, value));
    });
    const all = remembering((width) => valuesOf(shortFormulas(grammarOf(literals, width, widths), width)));
    this.widths = widths;
    this.near = remembering((width) => valuesOf([...resized(literals, width), ...landmarks(width), lastBit(width)]));
    this.derived = remembering((width) => all(width).slice(0, MOST_DERIVED));
    this.amounts = remembering((width) => all(width).filter((value) => value > 0n && value < width));
  }
}
