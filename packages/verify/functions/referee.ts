// Watches a run for what the interpreter does not check itself. It ends one that breaks a promise about aliasing as
// undefined behaviour, and one of which it cannot tell as not modelled.
import { Flag, isIntrinsicOp, isMaskedOp, Op } from "@dagfold/ir";
import type { Machine } from "../interpreter/machine.ts";
import { formatAddress, storeSize } from "../interpreter/memory.ts";
import { Origins } from "../interpreter/origins.ts";
import { buildValue, shapeOf } from "../interpreter/shape.ts";
import { undefinedBehavior, unsupported, type Value } from "../interpreter/values.ts";
import { differInScope, differInType, type Metadata, MetadataReader, type Tags } from "../lockstep/metadata.ts";
import { nameOf, roleOf } from "./attributes.ts";
import type { Header } from "./header.ts";
import { isOfUnknownFunction, textsOf } from "./playable.ts";
import { metadataTexts } from "./promises.ts";

interface Touch {
  writes: boolean;
  /** One more than the position of the argument that the pointer is based on. */
  origin: Value;
  tags: Tags;
}

const CHECKED_METADATA = ["!tbaa", "!alias.scope", "!noalias"];
const ACCESSES: readonly Op[] = [Op.Load, Op.Store, Op.AtomicRmw, Op.CmpXchg];

export class Referee extends Origins {
  protected override ownOrigin = 0n;
  private readonly header: Header;
  private readonly metadata: MetadataReader;
  private readonly touches = new Map<bigint, Map<string, Touch>>();
  /** Collects the addresses of the bytes that are loaded. */
  private readonly read: Set<bigint>;

  constructor(header: Header, read: Set<bigint>) {
    const { body } = header;
    const numbered = (node: number, index: number): Value =>
      buildValue(shapeOf(body.module.types, body.type(node)), () => BigInt(index + 1));
    super(body, body.arguments().map(numbered));
    this.header = header;
    this.read = read;
    this.metadata = new MetadataReader(body.module, { shared: new Map(), keepsNumbers: true });
  }

  override instruction(node: number, values: Value[], machine: Machine): void {
    super.instruction(node, values, machine);
    const { body, header } = this;
    const op = body.op(node);
    const tags = this.tagsOf(node);
    if (body.flags(node) & (Flag.Volatile | Flag.Atomic) && header.has("nosync")) unsupported("nosync");
    if (ACCESSES.includes(op)) {
      this.access(node, values, tags);
      return;
    }
    const isCall = op === Op.Call || op === Op.Invoke;
    if (tags.size > 0 || ((isCall || isMaskedOp(op)) && header.has("noalias"))) unsupported("aliasing here");
    const callee = isCall ? body.name(body.operand(node, 0)) : "";
    if (isIntrinsicOp(op) || callee.startsWith("llvm.")) {
      const isChecked = (text: string): boolean => ["value", "hint", "aboutCalls"].includes(roleOf(text) ?? "");
      if (callee.includes("noalias") || !textsOf(body.module.callAttributes(body, node)).every(isChecked))
        unsupported("this call");
    } else if (isCall && !isOfUnknownFunction(body, node)) unsupported("this callee");
  }

  private tagsOf(node: number): Tags {
    const texts = metadataTexts(this.body, node).filter((text) => roleOf(text) !== "value");
    return new Map(
      texts.map((text): [string, Metadata] => {
        const name = nameOf(text);
        return CHECKED_METADATA.includes(name)
          ? [name, this.metadata.read(text.slice(name.length + 1))]
          : unsupported(name);
      }),
    );
  }

  private access(node: number, values: Value[], tags: Tags): void {
    const { body } = this;
    const op = body.op(node);
    const position = Number(op === Op.Store);
    const start = values[position];
    if (typeof start === "string") return;
    if (typeof start !== "bigint") unsupported("an address that depends on undef");
    if (op === Op.CmpXchg && (tags.size > 0 || this.header.has("noalias"))) unsupported("aliasing here");
    const size = storeSize(this.shapeOf(op === Op.Load ? node : body.operand(node, 1 - position)));
    const touch = { writes: op !== Op.Load, origin: this.of(body.operand(node, position)), tags };
    for (let address = start; address < start + BigInt(size); address++) {
      const earlier = this.touches.get(address) ?? new Map<string, Touch>();
      for (const other of earlier.values()) if (touch.writes || other.writes) this.check(touch, other, address);
      this.touches.set(address, earlier.set(`${node} ${touch.origin}`, touch));
      if (op !== Op.Store) this.read.add(address);
    }
  }

  /** Two accesses of one byte, of which one writes. */
  private check(a: Touch, b: Touch, address: bigint): void {
    const breaks = (promise: string): never =>
      undefinedBehavior(`two accesses of ${formatAddress(address)} break ${promise}`);
    if (differInType(a.tags, b.tags)) breaks("!tbaa");
    if (differInScope(a.tags, b.tags, () => true)) breaks("!noalias");
    if (!this.header.has("noalias")) return;
    const origins = [a, b].map(({ origin }) => (typeof origin === "bigint" ? Number(origin) : unsupported("noalias")));
    if (origins[0] !== origins[1] && origins.some((origin) => this.header.has("noalias", origin - 1)))
      breaks("noalias");
  }
}
