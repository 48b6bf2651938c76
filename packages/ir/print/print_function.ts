import type { Body } from "../model/body.ts";
import { Byte } from "../model/byte.ts";
import { byteString, hasTextAt } from "../model/bytes.ts";
import { Op } from "../model/opcodes.ts";
import { NodeField, State } from "../model/rows.ts";
import { scopeOf } from "../parse/parse_module.ts";
import { useListOrderSpans } from "../parse/use_list_orders.ts";
import { InstructionSpeller } from "./instruction_speller.ts";
import { SourceEditor } from "./source_editor.ts";
import { OutputNames } from "./value_names.ts";

export interface PrintedFunction {
  /** Takes the place of the source from `definition.start` to `definition.end`. */
  text: Uint8Array;
  /** Declarations of the intrinsics that the text needs and the module lacks. */
  declarations: string[];
}

export interface PrintOptions {
  /** Saves a copy: the text is only valid until the next function or instruction is printed or formatted. */
  transient?: boolean;
}

/** Prints a changed function as an edit of its source, so that all that did not change keeps its bytes. */
export function printFunction(body: Body, { transient = false }: PrintOptions = {}): PrintedFunction {
  const { text, declarations } = new FunctionPrinter(body).print();
  return { text: transient ? text : text.slice(), declarations };
}

/** Walks the source rows in order, with a cursor on the list that finds the new nodes between them. */
class FunctionPrinter {
  private readonly body: Body;
  private readonly names: OutputNames;
  private readonly speller: InstructionSpeller;
  private readonly editor: SourceEditor;
  /** The first node on the list that is not printed yet. */
  private cursor: number;

  constructor(body: Body) {
    this.body = body;
    this.names = new OutputNames(body);
    this.speller = new InstructionSpeller(body, this.names);
    this.editor = new SourceEditor(body.module.source, body.definition.start, body.definition.end);
    this.cursor = body.entry;
  }

  print(): PrintedFunction {
    const { body, editor } = this;
    const { nodes } = body;
    const { anyRenamed } = this.names;
    for (let node = body.entry; this.cursor !== 0 && node < body.nodeCount; node++) {
      const row = node * NodeField.Size;
      const op: Op = nodes[row + NodeField.Op];
      if ((op > Op.Debug && op < Op.Add) || nodes[row + NodeField.TextEnd] === 0) continue;
      if (op === Op.Block) {
        if (anyRenamed) this.printLabel(node);
      } else {
        if (this.cursor !== node) this.printNewNodes(node);
        const state = nodes[row + NodeField.State];
        if (state & State.Dead) editor.remove(nodes[row + NodeField.TextStart], nodes[row + NodeField.TextEnd]);
        else if (state !== 0 || anyRenamed || op === Op.Debug) {
          for (const { start, end, text } of this.speller.editsOf(node)) editor.replace(start, end, text);
        }
      }
      if (this.cursor === node) this.cursor = nodes[row + NodeField.Next];
    }
    if (this.cursor !== 0) throw new Error(`@${body.definition.name}: the source rows on the list are out of order`);
    this.dropUseListOrders();
    return { text: editor.finish(), declarations: [...this.speller.declarations] };
  }

  /** Prints the new nodes that belong before the source row `place`. */
  private printNewNodes(place: number): void {
    const { body } = this;
    const isLive = body.op(place) !== Op.Debug && !(body.field(place, NodeField.State) & State.Dead);
    for (let node = this.cursor; node !== 0 && body.field(node, NodeField.TextEnd) === 0; node = this.cursor) {
      // A phi cannot wait for its anchor: no debug record may come before it.
      if (!isLive && body.field(node, NodeField.Anchor) > place && body.op(node) !== Op.Phi) break;
      this.editor.insertBefore(body.field(place, NodeField.TextStart), this.speller.fromFields(node));
      this.cursor = body.field(node, NodeField.Next);
    }
  }

  /** Renumbers a label, and the blocks in the `; preds =` comment after it, which keeps its column. */
  private printLabel(block: number): void {
    const { body, names } = this;
    const { source } = body.module;
    const start = body.field(block, NodeField.TextStart);
    const end = body.field(block, NodeField.TextEnd);
    if (start === end) return;
    const label = names.isRenamed(block) ? `${names.of(block).slice(1)}:` : byteString(source, start, end);
    let comment = end;
    while (source[comment] === Byte.Space || source[comment] === Byte.Tab) comment++;
    if (!hasTextAt(source, comment, "; preds = ")) {
      this.editor.replace(start, end, label);
      return;
    }
    let lineEnd = comment;
    while (source[lineEnd] >= Byte.Space) lineEnd++;
    const head =
      comment - end > 1 && source[end] === Byte.Space
        ? `${label} `.padEnd(comment - start)
        : label + byteString(source, end, comment);
    const predecessors = byteString(source, comment, lineEnd).replace(
      /%(\d+)\b/g,
      (_, number) => `%${names.blockNumber(Number(number))}`,
    );
    this.editor.replace(start, lineEnd, head + predecessors);
  }

  private dropUseListOrders(): void {
    const scope = scopeOf(this.body.module);
    const { bodyStart } = scope.globals[this.body.definition.global.index];
    if (!scope.useListOrders.has(bodyStart)) return;
    for (const [start, end] of useListOrderSpans(scope, bodyStart)) this.editor.remove(start, end);
  }
}
