import { List, Node } from "../ir.ts";

/** Numbers distinct nodes in the order in which they are met. Declare it at module level and `clear` before each use. */
export class Marks {
  readonly nodes: List = new List();
  /** By node. A stale position points at another node, so this never needs emptying. */
  private readonly positions: List = new List();

  clear(): void {
    this.nodes.clear();
  }

  /** The node's number, or -1. */
  find(node: Node): i32 {
    if (node >= this.positions.length) return -1;
    const position = this.positions.get(node);
    return position < this.nodes.length && this.nodes.get(position) === node ? position : -1;
  }

  /** True if the node is new. */
  add(node: Node): bool {
    if (this.find(node) >= 0) return false;
    if (node >= this.positions.length) this.positions.resize(node + 1);
    this.positions.set(node, this.nodes.length);
    this.nodes.push(node);
    return true;
  }
}
