import { List, Node, reallocate } from "../ir.ts";
import { clearWords, nextCapacity, nodeCount } from "./rows.ts";

/** Those that have ever had rows. */
const tablesInUse = new List();

/** For a row that is about to hold another node. */
export function clearInAllTables(node: Node): void {
  for (let index = tablesInUse.length - 1; index >= 0; index--) {
    const table = changetype<NodeTable>(tablesInUse.get(index));
    if (node < table.length) clearWords(table.start + node * table.rowBytes, table.rowBytes);
  }
}

/** An analysis's own bytes for each node, zero until written. Declare it at module level. */
export class NodeTable {
  start: usize = 0;
  length: i32 = 0;
  private capacity: i32 = 0;

  constructor(readonly rowBytes: usize) {}

  /** The address of a node's row. Asking for a node that was made since can move the rows. */
  at(node: Node): usize {
    if (node >= this.length) this.coverAllNodes();
    return this.start + node * this.rowBytes;
  }

  /** The first `i32` of a node's row. */
  get(node: Node): i32 {
    return load<i32>(this.at(node));
  }

  set(node: Node, value: i32): void {
    store<i32>(this.at(node), value);
  }

  clear(): void {
    this.length = 0;
  }

  private coverAllNodes(): void {
    if (this.capacity === 0) tablesInUse.push(changetype<i32>(this));
    if (nodeCount() > this.capacity) {
      this.capacity = nextCapacity(this.capacity, nodeCount());
      this.start = reallocate(this.start, this.rowBytes, this.length, this.capacity);
    }
    memory.fill(this.start + this.length * this.rowBytes, 0, (nodeCount() - this.length) * this.rowBytes);
    this.length = nodeCount();
  }
}
