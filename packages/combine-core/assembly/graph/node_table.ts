import { List, Node, reallocate } from "../ir.ts";
import { clearWords, nextCapacity, nodeCount } from "./rows.ts";

const allTables = new List();

/** For a row that is about to hold another node. */
export function clearInAllTables(node: Node): void {
  for (let index = 0; index < allTables.length; index++) changetype<NodeTable>(allTables.get(index)).clearRow(node);
}

/** An analysis's own bytes for each node, zero until written. Declare it at module level. */
export class NodeTable {
  private start: usize = 0;
  private length: i32 = 0;
  private capacity: i32 = 0;

  constructor(private rowBytes: usize) {
    allTables.push(changetype<i32>(this));
  }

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

  clearRow(node: Node): void {
    if (node < this.length) clearWords(this.start + node * this.rowBytes, this.rowBytes);
  }

  private coverAllNodes(): void {
    if (nodeCount() > this.capacity) {
      this.capacity = nextCapacity(this.capacity, nodeCount());
      this.start = reallocate(this.start, this.rowBytes, this.length, this.capacity);
    }
    memory.fill(this.start + this.length * this.rowBytes, 0, (nodeCount() - this.length) * this.rowBytes);
    this.length = nodeCount();
  }
}
