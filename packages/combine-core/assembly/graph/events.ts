// Lets the analyses and the worklist hear of changes to the graph, which knows nothing of them.
import { Node } from "../ir.ts";

/** Subscribe at module level. */
export class Event {
  private listeners: ((node: Node) => void)[] = [];

  subscribe(listener: (node: Node) => void): void {
    this.listeners.push(listener);
  }

  announce(node: Node = 0): void {
    for (let index = 0; index < this.listeners.length; index++) this.listeners[index](node);
  }
}

/** The rows hold another function. */
export const functionLoaded = new Event();
/** The function has other blocks or edges, whose positions and dominators are known. Loading one counts. */
export const edgesChanged = new Event();
/** All that was cached about instructions must go, so that each sweep starts as a new run would. */
export const sweepStarted = new Event();
/** An instruction's operands or flags are other than they were, if only for a preview. */
export const instructionChanged = new Event();
/** An edit has touched the instruction or its operands, so it may simplify now. */
export const instructionAffected = new Event();
