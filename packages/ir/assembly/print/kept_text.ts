// Which attachments and call-site attributes of the source an instruction still has.
import { Byte } from "../../model/byte.ts";
import { State } from "../../model/rows.ts";
import { Node, nodes, opOf } from "../model/rows.ts";
import { byteAt } from "../model/source.ts";
import { AttributeBit } from "../read/attribute_table.ts";
import { Attachment, AttributeSpan, attachmentsOf } from "../read/instruction_text.ts";
import { output, writeSource } from "./editor.ts";
import { isNew } from "./placement.ts";

/** The metadata that holds for each piece of an instruction. */
// biome-ignore format: a table
const PIECE_METADATA: StaticArray<string> = [
  "tbaa", "fpmath", "alias.scope", "noalias", "invariant.load", "nontemporal", "llvm.access.group",
  "llvm.mem.parallel_loop_access",
];

/** Many new nodes can share an anchor, and its text can be long. */
let lastOwner: Node = 0;
let lastAttachments: Attachment[] = [];

/** Call it before the scratch arena or the rows change. */
export function forgetAttachments(): void {
  lastOwner = 0;
}

/** Those of the node's own text or, if it is new, of its anchor's. */
export function sourceAttachments(node: Node): Attachment[] {
  const owner = isNew(node) ? nodes.at(node).anchor : node;
  if (owner !== lastOwner || owner === 0) lastAttachments = mayHaveAttachments(owner) ? attachmentsOf(owner) : [];
  lastOwner = owner;
  return lastAttachments;
}

function mayHaveAttachments(node: Node): bool {
  const row = nodes.at(node);
  for (let offset = row.textEnd - 1; offset > row.textStart; offset--) if (byteAt(offset) === Byte.Exclaim) return true;
  return false;
}

function isStripped(node: Node): bool {
  return (nodes.at(node).state & State.Stripped) !== 0;
}

export function keepsAttachment(node: Node, attachment: Attachment): bool {
  if (attachment.kind === "dbg") return true;
  if (!isNew(node)) return !isStripped(node) || attachment.kind === "DIAssignID";
  const row = nodes.at(node);
  const isPiece = (row.state & State.Piece) !== 0 && !isStripped(node) && row.op === opOf(row.anchor);
  return isPiece && PIECE_METADATA.includes(attachment.kind);
}

export function writeAttachments(node: Node): void {
  const attachments = sourceAttachments(node);
  for (let index = 0; index < attachments.length; index++) {
    if (!keepsAttachment(node, attachments[index])) continue;
    output.add(", ");
    writeSource(attachments[index].start, attachments[index].end);
  }
}

/**
 * The `AttributeBit` set that a call loses from one list. Stripping drops promises. `align` is more than a promise on an
 * argument that is passed in memory, or where the callee needs it.
 */
export function droppedAttributes(call: Node, attributes: AttributeSpan[], needsAlign: bool): i32 {
  if (!isStripped(call)) return 0;
  let keepsAlign = needsAlign;
  for (let index = 0; index < attributes.length; index++) {
    if ((attributes[index].bits & AttributeBit.InMemory) !== 0) keepsAlign = true;
  }
  return keepsAlign ? AttributeBit.Promise : AttributeBit.Promise | AttributeBit.Align;
}
