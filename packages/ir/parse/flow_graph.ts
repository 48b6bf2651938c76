/** Rows of the per-block table. Those from `Block` on are indexed by preorder number, which starts at 1. */
enum Column {
  FirstSuccessor,
  FirstPredecessor,
  Preorder,
  Cursor,
  Block,
  Parent,
  Semidominator,
  Ancestor,
  Best,
  Dominator,
  Bucket,
  NextInBucket,
  Path,
  SubtreeSize,
  TreeStart,
  TreeCursor,
  Size,
}

/** The edges and dominators of one function, with blocks known by position. Its arrays serve one function after another. */
export class FlowGraph {
  private table = new Int32Array(64 * Column.Size);
  private successors = new Int32Array(128);
  private predecessors = new Int32Array(128);
  private blockCount = 0;
  private edgeCount = 0;

  /** Then give each block in turn {@link addEdge} for its successors and {@link endBlock}, and call {@link finish}. */
  reset(blockCount: number, mostEdges: number): void {
    const cells = (blockCount + 2) * Column.Size;
    if (cells > this.table.length) this.table = new Int32Array(cells * 2);
    else this.table.fill(0, 0, cells);
    if (mostEdges > this.successors.length) {
      this.successors = new Int32Array(mostEdges * 2);
      this.predecessors = new Int32Array(mostEdges * 2);
    }
    this.blockCount = 0;
    this.edgeCount = 0;
  }

  addEdge(target: number): void {
    this.successors[this.edgeCount++] = target;
    this.table[target * Column.Size + Column.FirstPredecessor]++;
  }

  endBlock(): void {
    this.set(++this.blockCount, Column.FirstSuccessor, this.edgeCount);
  }

  finish(): void {
    this.listPredecessors();
    const reached = this.search();
    this.findDominators(reached);
    this.numberTree(reached);
  }

  predecessorCount(block: number): number {
    return this.get(block + 1, Column.FirstPredecessor) - this.get(block, Column.FirstPredecessor);
  }

  predecessor(block: number, index: number): number {
    return this.predecessors[this.get(block, Column.FirstPredecessor) + index];
  }

  isReachable(block: number): boolean {
    return this.get(block, Column.Preorder) !== 0;
  }

  /** `below` must be reachable. */
  dominates(above: number, below: number): boolean {
    const top = this.get(above, Column.Preorder);
    const distance = this.get(this.get(below, Column.Preorder), Column.TreeStart) - this.get(top, Column.TreeStart);
    return distance >= 0 && distance < this.get(top, Column.SubtreeSize);
  }

  private get(row: number, column: Column): number {
    return this.table[row * Column.Size + column];
  }

  private set(row: number, column: Column, value: number): void {
    this.table[row * Column.Size + column] = value;
  }

  private listPredecessors(): void {
    let total = 0;
    for (let block = 0; block <= this.blockCount; block++) {
      total += this.get(block, Column.FirstPredecessor);
      this.set(block, Column.FirstPredecessor, total);
    }
    for (let block = 0, edge = 0; block < this.blockCount; block++) {
      for (const end = this.get(block + 1, Column.FirstSuccessor); edge < end; edge++) {
        this.predecessors[--this.table[this.successors[edge] * Column.Size + Column.FirstPredecessor]] = block;
      }
    }
  }

  /** Numbers the blocks depth first, and returns how many it reached. */
  private search(): number {
    let count = 1;
    this.set(0, Column.Preorder, 1);
    for (let current = 1; current !== 0; ) {
      const block = this.get(current, Column.Block);
      const edge = this.get(block, Column.FirstSuccessor) + this.table[block * Column.Size + Column.Cursor]++;
      if (edge === this.get(block + 1, Column.FirstSuccessor)) current = this.get(current, Column.Parent);
      else if (!this.isReachable(this.successors[edge])) {
        this.set(this.successors[edge], Column.Preorder, ++count);
        this.set(count, Column.Block, this.successors[edge]);
        this.set(count, Column.Parent, current);
        current = count;
      }
    }
    return count;
  }

  /** Lengauer and Tarjan's algorithm, which stays near linear on any graph. */
  private findDominators(count: number): void {
    for (let vertex = 1; vertex <= count; vertex++) {
      this.set(vertex, Column.Semidominator, vertex);
      this.set(vertex, Column.Best, vertex);
    }
    for (let vertex = count; vertex > 1; vertex--) {
      const block = this.get(vertex, Column.Block);
      const parent = this.get(vertex, Column.Parent);
      let semidominator = parent;
      for (let index = this.predecessorCount(block) - 1; index >= 0; index--) {
        const from = this.get(this.predecessor(block, index), Column.Preorder);
        if (from !== 0) semidominator = Math.min(semidominator, this.get(this.evaluate(from), Column.Semidominator));
      }
      this.set(vertex, Column.Semidominator, semidominator);
      this.set(vertex, Column.NextInBucket, this.get(semidominator, Column.Bucket));
      this.set(semidominator, Column.Bucket, vertex);
      this.set(vertex, Column.Ancestor, parent);
      for (
        let waiting = this.get(parent, Column.Bucket);
        waiting !== 0;
        waiting = this.get(waiting, Column.NextInBucket)
      ) {
        const best = this.evaluate(waiting);
        this.set(waiting, Column.Dominator, this.get(best, Column.Semidominator) < parent ? best : parent);
      }
      this.set(parent, Column.Bucket, 0);
    }
    for (let vertex = 2; vertex <= count; vertex++) {
      const dominator = this.get(vertex, Column.Dominator);
      if (dominator !== this.get(vertex, Column.Semidominator)) {
        this.set(vertex, Column.Dominator, this.get(dominator, Column.Dominator));
      }
    }
  }

  /** The vertex with the least semidominator on the linked path above `start`, which it shortens. */
  private evaluate(start: number): number {
    let length = 0;
    for (let vertex = start; this.get(this.get(vertex, Column.Ancestor), Column.Ancestor) !== 0; ) {
      this.set(length++, Column.Path, vertex);
      vertex = this.get(vertex, Column.Ancestor);
    }
    while (length > 0) {
      const vertex = this.get(--length, Column.Path);
      const ancestor = this.get(vertex, Column.Ancestor);
      const offered = this.get(ancestor, Column.Best);
      if (this.get(offered, Column.Semidominator) < this.get(this.get(vertex, Column.Best), Column.Semidominator)) {
        this.set(vertex, Column.Best, offered);
      }
      this.set(vertex, Column.Ancestor, this.get(ancestor, Column.Ancestor));
    }
    return this.get(start, Column.Best);
  }

  /** Gives each subtree of the dominator tree an interval. */
  private numberTree(count: number): void {
    for (let vertex = count; vertex >= 1; vertex--) {
      const size = ++this.table[vertex * Column.Size + Column.SubtreeSize];
      if (vertex > 1) this.table[this.get(vertex, Column.Dominator) * Column.Size + Column.SubtreeSize] += size;
    }
    for (let vertex = 2; vertex <= count; vertex++) {
      const dominator = this.get(vertex, Column.Dominator);
      const taken = this.get(dominator, Column.TreeCursor);
      this.set(vertex, Column.TreeStart, this.get(dominator, Column.TreeStart) + 1 + taken);
      this.set(dominator, Column.TreeCursor, taken + this.get(vertex, Column.SubtreeSize));
    }
  }
}
