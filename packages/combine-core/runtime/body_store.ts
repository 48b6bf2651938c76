import { type Body, NodeField, OperandField } from "@dagfold/ir";

/** Holds copies of transient bodies, all in one array that is used again and again. */
export class BodyStore {
  private rows = new Int32Array(0);
  private used = 0;

  /** A copy that is valid until `clear`. */
  keep(body: Body): Body {
    const { nodeCount, operandCount, wordCount } = body;
    return body.withRows({
      nodes: this.copy(body.nodes, nodeCount * NodeField.Size),
      nodeCount,
      operands: this.copy(body.operands, operandCount * OperandField.Size),
      operandCount,
      words: this.copy(body.words, wordCount),
      wordCount,
    });
  }

  clear(): void {
    this.used = 0;
  }

  private copy(rows: Int32Array, length: number): Int32Array {
    if (this.used + length > this.rows.length) {
      // Earlier copies keep the old array alive.
      this.rows = new Int32Array(2 * (this.rows.length + length));
      this.used = 0;
    }
    const copy = this.rows.subarray(this.used, this.used + length);
    copy.set(rows.length === length ? rows : rows.subarray(0, length));
    this.used += length;
    return copy;
  }
}
