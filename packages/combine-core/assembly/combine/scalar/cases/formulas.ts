// Searches for a short chain of operations with constants that gives the same pieces as an expression.
import { Family, isSignedOp, Op, opsIn } from "../../../ir.ts";
import { lowMask, resize, resizeSigned } from "../../../numbers/integer.ts";
import { constantLine, Line, Walk } from "./lines.ts";
import { Piece } from "./pieces.ts";

const MIN_MAX = opsIn(Family.MinMax);

/** A formula may cut a piece into this many before it counts as different. */
const MOST_CUTS = 8;

/** One operation on the value so far. Its constant has the width of that value, and its result has `width`. */
export class Step {
  constructor(
    public op: Op,
    public width: i32,
    public constant: u64 = 0,
    public isConstantFirst: bool = false,
  ) {}
}

function run(formula: Step[], input: Line, walk: Walk): Line | null {
  let value: Line | null = input;
  for (let index = 0; index < formula.length; index++) {
    if (value === null) break;
    const step = formula[index];
    const constant = constantLine(step.constant, value.width);
    const a = step.isConstantFirst ? constant : value;
    value = walk.apply(step.op, 0, a, step.isConstantFirst ? value : constant, step.width);
  }
  return value;
}

function fitsPiece(formula: Step[], piece: Piece, width: i32): bool {
  let done: u64 = 0;
  for (let cut = 0; cut < MOST_CUTS; cut++) {
    const walk = new Walk(piece.steps - done);
    const line = run(formula, walk.line(piece.first + done, 1, width), walk);
    if (line === null || line.start !== piece.line.at(done)) return false;
    if (walk.steps > 0 && line.slope !== piece.line.slope) return false;
    done += walk.steps;
    if (done++ === piece.steps) return true;
  }
  return false;
}

export class FormulaSearch {
  best: Step[] | null = null;
  /** The values at which a formula may level off. */
  private levels: u64[] = [];
  private resultWidth: i32;

  /** Formulas have fewer than `limit` steps. The pieces, of which there are some, are over inputs of `width` bits. */
  constructor(
    private pieces: Piece[],
    private width: i32,
    private limit: i32,
  ) {
    this.resultWidth = pieces[0].line.width;
  }

  private consider(formula: Step[]): void {
    if (formula.length >= this.limit) return;
    for (let index = 0; index < this.pieces.length; index++) {
      if (!fitsPiece(formula, this.pieces[index], this.width)) return;
    }
    this.best = formula;
    this.limit = formula.length;
  }

  /** Tries steps in the width of the input, and a cast to that of the result. */
  private considerResized(formula: Step[]): void {
    const width = this.resultWidth;
    if (width === this.width) this.consider(formula);
    else if (width < this.width) this.consider(formula.concat([new Step(Op.Trunc, width)]));
    else {
      this.consider(formula.concat([new Step(Op.ZExt, width)]));
      this.consider(formula.concat([new Step(Op.SExt, width)]));
    }
  }

  /** The minima and maxima with each level, as it is before the step `undone`, if any. */
  private limits(undone: Step | null): Step[] {
    const steps: Step[] = [];
    for (let index = 0; index < this.levels.length; index++) {
      for (let at = 0; at < MIN_MAX.length; at++) {
        const op = MIN_MAX[at];
        const level = this.levels[index];
        let bound = isSignedOp(op)
          ? resizeSigned(level, this.resultWidth, this.width)
          : resize(level, this.resultWidth, this.width);
        if (undone !== null) bound = undone.op === Op.Add ? bound - undone.constant : undone.constant - bound;
        steps.push(new Step(op, this.width, bound & lowMask(this.width)));
      }
    }
    return steps;
  }

  private searchClamps(): void {
    const limits = this.limits(null);
    this.considerResized([]);
    for (let first = 0; first < limits.length; first++) {
      this.considerResized([limits[first]]);
      for (let second = 0; second < limits.length && this.limit > 2; second++) {
        if (limits[first].op !== limits[second].op) this.considerResized([limits[first], limits[second]]);
      }
    }
  }

  /** `line` is x + c or c - x. */
  private searchAround(line: Step): void {
    const width = this.width;
    const opposite = (0 - line.constant) & lowMask(width);
    this.considerResized([line]);
    if (line.op === Op.Add) {
      this.considerResized([new Step(Op.UAddSat, width, line.constant)]);
      this.considerResized([new Step(Op.USubSat, width, opposite)]);
      this.considerResized([new Step(Op.SAddSat, width, line.constant)]);
    } else {
      this.considerResized([new Step(Op.USubSat, width, line.constant, true)]);
      this.considerResized([new Step(Op.SSubSat, width, line.constant, true)]);
    }
    const before = this.limits(line);
    const after = this.limits(null);
    for (let index = 0; index < before.length; index++) {
      this.considerResized([before[index], line]);
      this.considerResized([line, after[index]]);
    }
  }

  private searchAbsolute(): void {
    for (let flag = 1; flag >= 0; flag--) {
      const absolute = new Step(Op.Abs, this.width, flag);
      this.considerResized([absolute]);
      this.considerResized([absolute, new Step(Op.Sub, this.width, 0, true)]);
    }
  }

  /** Only where all three outcomes occur, because for two a plain compare is cheaper. */
  private searchThreeWay(pivot: u64): void {
    if (!this.pieces.some((piece) => piece.line.start === 1) || !this.pieces.some((piece) => piece.line.signed === -1))
      return;
    for (let form = 0; form < 4; form++) {
      this.consider([new Step(form < 2 ? Op.SCmp : Op.UCmp, this.resultWidth, pivot, (form & 1) !== 0)]);
    }
  }

  search(): Step[] | null {
    let sloped: Piece | null = null;
    for (let index = 0; index < this.pieces.length; index++) {
      const piece = this.pieces[index];
      if (piece.steps > 0 && piece.line.slope !== 0) sloped = piece;
      else if (piece.steps === 0 && piece.line.start === 0 && this.resultWidth > 1) this.searchThreeWay(piece.first);
    }
    if (sloped === null) return this.best;
    for (let index = 0; index < this.pieces.length && this.levels.length < 2; index++) {
      const piece = this.pieces[index];
      const value = piece.line.start;
      const isLevel = piece.steps > 0 ? piece.line.slope === 0 : value !== sloped.line.at(piece.first - sloped.first);
      if (isLevel && !this.levels.includes(value)) this.levels.push(value);
    }
    const isRising = sloped.line.slope > 0;
    const offset = isRising ? sloped.line.start - sloped.first : sloped.line.start + sloped.first;
    const constant = resizeSigned(offset & lowMask(this.resultWidth), this.resultWidth, this.width);
    if (isRising && constant === 0) this.searchClamps();
    else this.searchAround(new Step(isRising ? Op.Add : Op.Sub, this.width, constant, !isRising));
    if (constant === 0) this.searchAbsolute();
    return this.best;
  }
}
