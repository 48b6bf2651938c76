// Metadata by its content, so that two modules may number it differently, and what it promises about aliasing.
import type { Module } from "@dagfold/ir";
import { definitionOf } from "../functions/module_text.ts";

/** Equal nodes of both modules are one object. */
export interface Metadata {
  id: number;
  /** A node, or the text of any other operand. A node's mention of itself is text. */
  parts: (Metadata | string)[];
}

/** An instruction's promises about memory, by kind: `!tbaa`, `!noalias`... */
export type Tags = ReadonlyMap<string, Metadata>;

export class MetadataReader {
  private readonly module: Module;
  private readonly shared: Map<string, Metadata>;
  private readonly keepsNumbers: boolean;
  private readonly known = new Map<string, Metadata>();
  private readonly open = new Set<string>();
  private readonly counts = new Map<string, number>();

  /** Unless both modules number their nodes alike, distinct nodes are told apart by the order in which they are met. */
  constructor(module: Module, { shared, keepsNumbers }: { shared: Map<string, Metadata>; keepsNumbers: boolean }) {
    this.module = module;
    this.shared = shared;
    this.keepsNumbers = keepsNumbers;
  }

  /** `text` is a node's number, or what stands in its definition. */
  read(text: string): Metadata {
    let node = this.known.get(text);
    if (node) return node;
    const isNumber = /^!\d+$/.test(text);
    const content = isNumber ? definitionOf(this.module, text).join(" ").replace(/^= /, "") : text;
    this.open.add(text);
    const words = content.match(/!\s*"[^"]*"|\w+ -?\d+|[^\s,]+?(?=[\s,}]|$|(?<=\{))/g) ?? [];
    const parts = words
      .filter((word) => !/^(!|!?\{|\}|distinct)$/.test(word))
      .map((word) => (!/^!\d+$/.test(word) ? word : this.open.has(word) ? "itself" : this.read(word)));
    this.open.delete(text);
    let key = JSON.stringify(parts.map((part) => (typeof part === "string" ? part : part.id)));
    if (isNumber && (content.startsWith("distinct") || parts.includes("itself"))) {
      this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
      key += this.keepsNumbers ? text : this.counts.get(key);
    }
    node = this.shared.get(key) ?? { id: this.shared.size, parts };
    this.shared.set(key, node);
    this.known.set(text, node);
    return node;
  }
}

function isNode(part: Metadata | string | undefined): part is Metadata {
  return typeof part === "object";
}

function numberIn(part: Metadata | string | undefined): number {
  return typeof part === "string" ? Number(part.split(" ")[1]) : 0;
}

interface TypeTag {
  base: Metadata;
  access: Metadata;
  offset: number;
}

/** Undefined for a tag in any but the usual form. */
function typeTag(tag: Metadata | undefined): TypeTag | undefined {
  const [base, access, offset, ...rest] = tag?.parts ?? [];
  const isUsual = isNode(base) && isNode(access) && rest.length === 0 && !isNode(base.parts[0]);
  return isUsual ? { base, access, offset: numberIn(offset) } : undefined;
}

/** A scalar type, and those above it up to the root. */
function ancestors(type: Metadata): Metadata[] {
  return isNode(type.parts[1]) ? [type, ...ancestors(type.parts[1])] : [type];
}

/** Undefined if the path from `outer`'s base to its member does not pass `inner`'s base. */
function reachesMember(outer: TypeTag, inner: TypeTag): boolean | undefined {
  let { base: type, offset } = outer;
  while (type !== inner.base) {
    const { parts } = type;
    const field = parts.findLastIndex((part, index) => isNode(part) && numberIn(parts[index + 1]) <= offset);
    if (field < 0) return undefined;
    offset -= numberIn(parts[field + 1]);
    type = parts[field] as Metadata;
  }
  return offset === inner.offset || type === outer.access || inner.base === inner.access;
}

export function differInType(first: Tags, second: Tags): boolean {
  const [a, b] = [typeTag(first.get("!tbaa")), typeTag(second.get("!tbaa"))];
  if (!a || !b || ancestors(a.access).at(-1) !== ancestors(b.access).at(-1)) return false;
  if (ancestors(a.access).includes(b.base) || ancestors(b.access).includes(a.base)) return false;
  return !(reachesMember(a, b) || reachesMember(b, a));
}

export function scopesOf(tags: Tags, kind: "!alias.scope" | "!noalias"): Metadata[] {
  return tags.get(kind)?.parts.filter(isNode) ?? [];
}

function inDomain(scopes: Metadata[], { parts: [, domain] }: Metadata): Metadata[] {
  return scopes.filter(({ parts }) => parts[1] === domain);
}

/** `holds` tells the scopes that stay the same between the two accesses. */
export function differInScope(first: Tags, second: Tags, holds: (scope: Metadata) => boolean): boolean {
  const excludes = (a: Tags, b: Tags): boolean => {
    const [scopes, excluded] = [scopesOf(a, "!alias.scope"), scopesOf(b, "!noalias")];
    return scopes.some((scope) => inDomain(scopes, scope).every((each) => excluded.includes(each) && holds(each)));
  };
  return excludes(first, second) || excludes(second, first);
}

/** Whether an access that keeps the promises of `source` keeps those of `target`. */
export function impliesTags(source: Tags, target: Tags): boolean {
  return [...target].every(([kind, node]) => {
    if (source.get(kind) === node) return true;
    if (kind === "!noalias") return scopesOf(target, kind).every((scope) => scopesOf(source, kind).includes(scope));
    if (kind === "!alias.scope") {
      // More scopes of a domain promise less, but a new domain promises more.
      const [old, changed] = [scopesOf(source, kind), scopesOf(target, kind)];
      const isWider = (own: Metadata[]): boolean => own.length > 0 && own.every((each) => changed.includes(each));
      return changed.every((scope) => isWider(inDomain(old, scope)));
    }
    const [old, changed] = kind === "!tbaa" ? [typeTag(source.get(kind)), typeTag(node)] : [];
    return old && changed && changed.base === changed.access && ancestors(old.access).includes(changed.access);
  });
}
