import { List, Node } from "../ir.ts";
import { NodeTable } from "./node_table.ts";

/** Numbers distinct nodes in the order in which they are met. Declare it at module level and `clear` before each use. */
export class Marks {
  readonly nodes: List = new List();
  private positions: NodeTable = new NodeTable(4);

  clear(): void {
    this.nodes.clear();
  }

  /** The node's number, or -1. A stale position points at another node, so the table never needs emptying. */
  find(node: Node): i32 {
    const position = this.positions.get(node);
    return position < this.nodes.length && this.nodes.get(position) === node ? position : -1;
  }

  /** True if the node is new. */
  add(node: Node): bool {
    if (this.find(node) >= 0) return false;
    this.positions.set(node, this.nodes.length);
    this.nodes.push(node);
    return true;
  }
}
