// Reduced ordered binary decision diagrams. An edge is twice a node's row, plus 1 if it is negated.

export type Edge = number;
export const ZERO: Edge = 0;
export const ONE: Edge = 1;

/** Thrown when a diagram has used all its steps. One object serves, since it needs no stack trace. */
export const OUT_OF_STEPS: Error = new Error("the decision diagram ran out of steps");

const LEAF_LEVEL = 0x7fffffff;
const FIRST_CAPACITY = 1 << 9;

function hash(a: number, b: number, c: number): number {
  const mixed = Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca6b) + Math.imul(c, 0xc2b2ae35);
  return mixed ^ (mixed >>> 15);
}

export class Diagram {
  /** Rows of level, low edge, high edge and the next row in the bucket. A low edge is never negated. */
  private nodes = new Int32Array(4 * FIRST_CAPACITY);
  private buckets = new Int32Array(FIRST_CAPACITY);
  /** Rows of three operands of `ite` and its result. A new entry evicts an old one. */
  private cache = new Int32Array(4 * FIRST_CAPACITY);
  private count = 1;
  private steps: number;

  constructor(steps: number) {
    this.steps = steps;
    this.nodes[0] = LEAF_LEVEL;
  }

  /** The variable at `level`. Level 0 is tested first. */
  variable(level: number): Edge {
    return this.node(level, ZERO, ONE);
  }

  and(a: Edge, b: Edge): Edge {
    return a < b ? this.ite(a, b, ZERO) : this.ite(b, a, ZERO);
  }

  or(a: Edge, b: Edge): Edge {
    return this.and(a ^ 1, b ^ 1) ^ 1;
  }

  xor(a: Edge, b: Edge): Edge {
    return a < b ? this.ite(a, b ^ 1, b) : this.ite(b, a ^ 1, a);
  }

  ite(condition: Edge, whenTrue: Edge, whenFalse: Edge): Edge {
    const f = condition & ~1;
    let g = condition & 1 ? whenFalse : whenTrue;
    let h = condition & 1 ? whenTrue : whenFalse;
    if (f === ZERO) return h;
    if ((g & ~1) === f) g = (g & 1) ^ 1;
    if ((h & ~1) === f) h &= 1;
    if (g === h) return g;
    if (g <= ONE && h <= ONE) return f ^ h;
    const negated = h & 1;
    g ^= negated;
    h ^= negated;

    const key = hash(f, g, h);
    const { cache, nodes } = this;
    let slot = (key << 2) & (cache.length - 1);
    if (cache[slot] === f && cache[slot + 1] === g && cache[slot + 2] === h) return cache[slot + 3] ^ negated;
    if (--this.steps < 0) throw OUT_OF_STEPS;

    const level = Math.min(nodes[f << 1], nodes[(g >> 1) << 2], nodes[h << 1]);
    const low = this.ite(this.branch(f, level, 1), this.branch(g, level, 1), this.branch(h, level, 1));
    const high = this.ite(this.branch(f, level, 2), this.branch(g, level, 2), this.branch(h, level, 2));
    const result = this.node(level, low, high);
    const current = this.cache;
    slot = (key << 2) & (current.length - 1);
    current[slot] = f;
    current[slot + 1] = g;
    current[slot + 2] = h;
    current[slot + 3] = result;
    return result ^ negated;
  }

  /** Where `root` holds for every value of the variables at `levels`. */
  forAll(root: Edge, levels: ReadonlySet<number>): Edge {
    const done = new Map<Edge, Edge>();
    const visit = (edge: Edge): Edge => {
      if (edge <= ONE) return edge;
      let result = done.get(edge);
      if (result === undefined) {
        const level = this.level(edge);
        const low = visit(this.branch(edge, level, 1));
        const high = visit(this.branch(edge, level, 2));
        result = levels.has(level) ? this.and(low, high) : this.node(level, low, high);
        done.set(edge, result);
      }
      return result;
    };
    return visit(root);
  }

  /** The levels to set so that `root`, which is not `ZERO`, holds. Variables stay clear where they can. */
  solution(root: Edge): Set<number> {
    const set = new Set<number>();
    for (let edge = root; edge !== ONE; ) {
      const level = this.level(edge);
      const low = this.branch(edge, level, 1);
      if (low === ZERO) set.add(level);
      edge = low === ZERO ? this.branch(edge, level, 2) : low;
    }
    return set;
  }

  private level(edge: Edge): number {
    return this.nodes[(edge >> 1) << 2];
  }

  /** What `edge` becomes when the variable at `level` is clear (side 1) or set (side 2). */
  branch(edge: Edge, level: number, side: 1 | 2): Edge {
    const row = (edge >> 1) << 2;
    return this.nodes[row] === level ? this.nodes[row + side] ^ (edge & 1) : edge;
  }

  private node(level: number, whenClear: Edge, whenSet: Edge): Edge {
    if (whenClear === whenSet) return whenClear;
    if (this.count === this.buckets.length) this.grow();
    const negated = whenClear & 1;
    const low = whenClear ^ negated;
    const high = whenSet ^ negated;
    const { nodes, buckets } = this;
    const bucket = hash(level, low, high) & (buckets.length - 1);
    for (let row = buckets[bucket]; row !== 0; row = nodes[row + 3]) {
      if (nodes[row + 1] === low && nodes[row + 2] === high && nodes[row] === level) return (row >> 1) | negated;
    }
    const row = this.count++ << 2;
    nodes[row] = level;
    nodes[row + 1] = low;
    nodes[row + 2] = high;
    nodes[row + 3] = buckets[bucket];
    buckets[bucket] = row;
    return (row >> 1) | negated;
  }

  private grow(): void {
    const capacity = this.buckets.length * 4;
    const nodes = new Int32Array(4 * capacity);
    nodes.set(this.nodes);
    const buckets = new Int32Array(capacity);
    for (let row = 4; row < 4 * this.count; row += 4) {
      const bucket = hash(nodes[row], nodes[row + 1], nodes[row + 2]) & (capacity - 1);
      nodes[row + 3] = buckets[bucket];
      buckets[bucket] = row;
    }
    this.nodes = nodes;
    this.buckets = buckets;
    this.cache = new Int32Array(4 * Math.min(capacity, 1 << 21));
  }
}
