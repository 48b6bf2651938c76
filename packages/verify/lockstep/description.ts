// What an instruction is, apart from its operands. Whatever is not recognised here ends the proof before it starts.
import {
  type Attributes,
  type Body,
  Flag,
  formatInstruction,
  formatValue,
  isDivisionOp,
  isIntrinsicOp,
  isMaskedOp,
  isPureOp,
  maskedAddressIndex,
  NodeField,
  Op,
  opName,
} from "@dagfold/ir";
import { describeAttribute, nameOf, roleOf } from "../functions/attributes.ts";
import { REWRITE_MASK, requireModelledFlags } from "../functions/flags.ts";
import { nameOfGlobal } from "../functions/globals.ts";
import { BIT_MOVES } from "../functions/lane_wise.ts";
import { metadataTexts } from "../functions/promises.ts";
import { NotModelled } from "../semantics/lane.ts";
import type { Metadata, MetadataReader, Tags } from "./metadata.ts";

export type Kind =
  | "constant"
  | "argument"
  /** An `alloca` of a fixed size in the entry block. */
  | "slot"
  | "phi"
  | "pure"
  | "read"
  | "write"
  | "assume"
  /** What both functions must do in the same order: a call, a volatile or atomic access, a step of unwinding. */
  | "event"
  /** `br`, `switch`, `ret` or `unreachable`. */
  | "exit";

export interface Description {
  kind: Kind;
  /** Equal for instructions that differ in no more than their operands, flags and promises. */
  shape: string;
  /** The attributes and metadata that promise something about its value. */
  promises: string[];
  tags: Tags;
  /** Of a pure instruction: it may have undefined behaviour. */
  isPartial?: boolean;
  /** Equal operands may give another value each time that it runs. */
  chooses?: boolean;
  /** Of a masked access. */
  hasNonNullAddress?: boolean;
  call?: Call;
}

export interface Call {
  /** Empty unless the call is direct. */
  callee: string;
  /** What is promised about the value of each argument. */
  parameters: string[][];
  /** The promises of the call site that may be dropped. */
  assurances: string[];
  /** Those that the callee's declaration makes anyway. */
  declared: string[];
  writes: "nothing" | "arguments" | "anything";
  /** It returns, and changes nothing. */
  isRemovable: boolean;
}

export interface Setting {
  body: Body;
  metadata: MetadataReader;
  impliedFlags: number;
}

const OPAQUE_EVENTS: readonly Op[] = [Op.Fence, Op.CmpXchg, Op.AtomicRmw, Op.VAArg, Op.LandingPad, Op.Resume];
const EXITS: readonly Op[] = [Op.Br, Op.Switch, Op.Ret, Op.Unreachable];
const READS: readonly Op[] = [Op.Load, Op.MaskedLoad, Op.MaskedGather];
const WRITES: readonly Op[] = [Op.Store, Op.MaskedStore, Op.MaskedScatter];
const EXACT_FLOATS: readonly Op[] = [...BIT_MOVES, Op.SIToFP, Op.UIToFP];
const LANE_MOVES: readonly Op[] = [Op.ExtractElement, Op.InsertElement, Op.ShuffleVector, Op.VectorReverse];
const MEMBER_MOVES: readonly Op[] = [Op.ExtractValue, Op.InsertValue];
const LOCAL_NAME = /"[^"]*"|%("[^"]*"|[-\w.$\\]+)/g;
const SAME_EACH_TIME = /^llvm\.(threadlocal\.address|get\.active\.lane\.mask|expect)\b/;

function isAboutValue(text: string): boolean {
  return roleOf(text) === "value";
}

/** An instruction's text without its result, its locals and its metadata. */
function outline(body: Body, row: number): string {
  const text = formatInstruction(body, row).replace(LOCAL_NAME, (word) => (word[0] === "%" ? "%" : word));
  return text.replace(/^\s*%\s*=\s*/, "").replace(/,\s*![a-zA-Z][^"]*$/, "");
}

function readMetadata({ body, metadata }: Setting, row: number): Pick<Description, "promises" | "tags"> {
  const promises: string[] = [];
  const tags = new Map<string, Metadata>();
  for (const text of metadataTexts(body, row)) {
    const name = nameOf(text);
    if (isAboutValue(text)) promises.push(text);
    else if (roleOf(text)) tags.set(name, metadata.read(text.slice(name.length + 1)));
    else throw new NotModelled(describeAttribute(text));
  }
  return { promises, tags };
}

function placed({ result, parameters, function: own }: Attributes): [place: string, text: string][] {
  const at = (place: string, texts: string[]): [string, string][] => texts.map((text) => [place, text]);
  return [
    ...at("function", own),
    ...at("result", result),
    ...parameters.flatMap((texts, index) => at(`${index}`, texts)),
  ];
}

function isAssurance(text: string): boolean {
  return ["aboutCalls", "aboutMemory", "inherited"].includes(roleOf(text) ?? "") && nameOf(text) !== "sret";
}

/** What a call may do to memory that the function can reach, by the attributes of its site and its callee. */
function effectsOf(texts: string[]): { writes: Call["writes"]; changesNothing: boolean; readsNothing: boolean } {
  const limits = texts.filter((text) => nameOf(text) === "memory").map((text) => text.slice(7, -1).split(/,\s*/));
  const has = (name: string): boolean => texts.includes(name);
  const writesOnly = (places: RegExp): boolean =>
    limits.some((parts) => parts.every((part) => !part.endsWith("write") || places.test(part)));
  const readsNothing = has("readnone") || limits.some((parts) => parts.every((part) => part.endsWith("none")));
  const changesNothing = readsNothing || has("readonly") || writesOnly(/^$/);
  const sparesAll = changesNothing || has("inaccessiblememonly") || writesOnly(/^inaccessiblemem:/);
  const sparesOthers = has("argmemonly") || writesOnly(/^(argmem|inaccessiblemem):/);
  return { writes: sparesAll ? "nothing" : sparesOthers ? "arguments" : "anything", changesNothing, readsNothing };
}

/** Clang adds `mustprogress` to the declaration of an intrinsic that returns, and LLVM drops it when it reads that. */
function withoutImplied(attributes: Attributes): Attributes {
  if (!attributes.function.includes("willreturn")) return attributes;
  return { ...attributes, function: attributes.function.filter((text) => text !== "mustprogress") };
}

function describeCall(setting: Setting, row: number): Description {
  const { body } = setting;
  const { module } = body;
  const [callee, ...rest] = body.operandsOf(row).filter((operand) => body.op(operand) !== Op.Block);
  const global = body.op(callee) === Op.Global && body.global(callee).kind === "function" && body.global(callee);
  const site = module.callAttributes(body, row);
  const declared = global ? withoutImplied(module.functionAttributes(global)) : undefined;
  const [atSite, atCallee] = [placed(site), declared ? placed(declared) : []];
  // A quoted attribute tells the code generator about the callee.
  const unknown = [...atSite, ...atCallee].find(([, text]) => !roleOf(text) && !text.startsWith('"'));
  if (unknown) throw new NotModelled(describeAttribute(unknown[1]));
  if (global) nameOfGlobal(module, global);

  const name = global || formatValue(body, callee).startsWith("@llvm.") ? body.name(callee) : "";
  const text = outline(body, row);
  const marker = /^\s*(\w*tail)\b/.exec(text)?.[1] ?? "";
  const bundles = /\[\s*"[^"]*"\s*\(.*\]/s.exec(text)?.[0] ?? "";
  // A variadic call spells out the type of its callee.
  const fixedPart = /\([^()]*\.\.\.\)/.exec(text)?.[0].replace(/\s/g, "") ?? "";
  const matters = (each: string): boolean =>
    each === "nobuiltin" || !(isAboutValue(each) || isAssurance(each) || roleOf(each) === "hint");
  const isByValue = (index: number): boolean => site.parameters[index]?.some((each) => /^by(val|ref)/.test(each));
  const fixed = atSite.filter(([place, each]) => matters(each) || (/^align /.test(each) && isByValue(Number(place))));
  const types = [row, ...rest].map((each) => module.types.format(body.type(each)));
  const calleeType = global && module.types.format(global.valueType);
  const convention = [site.callingConvention, marker === "tail" ? "" : marker, fixedPart, body.field(row, NodeField.A)];
  const shape = JSON.stringify([body.op(row), name, types, convention, bundles, fixed, declared, calleeType]);

  // LLVM ignores what the declaration of an intrinsic says about values.
  const stated = name.startsWith("llvm.") ? undefined : declared;
  const { promises, tags } = readMetadata(setting, row);
  promises.push(...[...new Set([...site.result, ...(stated?.result ?? [])])].filter(isAboutValue));
  const parameters = rest.map((_, index) =>
    [...new Set([...(site.parameters[index] ?? []), ...(stated?.parameters[index] ?? [])])].filter(isAboutValue),
  );
  const texts = [...site.function, ...(declared?.function ?? [])];
  const { writes, changesNothing, readsNothing } = effectsOf(bundles ? [] : texts);
  const isPlain =
    body.op(row) === Op.Call && name !== "" && marker !== "musttail" && !rest.some((_, at) => isByValue(at));
  const returns = texts.includes("nounwind") && texts.includes("willreturn");
  const isRemovable =
    name === "llvm.assume" ||
    (isPlain && returns && changesNothing && !texts.some((each) => /^(convergent|strictfp)$/.test(each)));
  const assurancesIn = (list: [string, string][]): string[] =>
    list.filter(([, each]) => isAssurance(each)).map((pair) => pair.join(" "));
  const assurances = [...assurancesIn(atSite), ...(marker === "tail" ? [marker] : [])];
  const call = { callee: name, parameters, assurances, declared: assurancesIn(atCallee), writes, isRemovable };
  if (!isRemovable || !readsNothing) return { kind: "event", shape, promises, tags, call };
  const isSameEachTime = SAME_EACH_TIME.test(name);
  const isPartial = !isSameEachTime || [...promises, ...parameters.flat()].some(mayBeUndefined);
  const whole = JSON.stringify([
    shape,
    parameters,
    promises,
    assurancesIn(atSite),
    [...tags.values()].map(({ id }) => id),
  ]);
  return { kind: "pure", shape: whole, promises, tags, call, isPartial, chooses: !isSameEachTime };
}

/** To break this promise is undefined behaviour, and not just poison. */
export function mayBeUndefined(promise: string): boolean {
  return /^!?(noundef|dereferenceable)/.test(promise);
}

function isSafeDivision(body: Body, row: number): boolean {
  const divisor = body.operand(row, 1);
  const width = body.module.types.bits(body.type(divisor));
  return body.op(divisor) === Op.Int && body.bits(divisor) !== 0n && BigInt.asIntN(width, body.bits(divisor)) !== -1n;
}

/** The attributes at a call of an intrinsic with an opcode, but for the alignment that its row holds. */
function attributesOf(body: Body, row: number): string[] {
  const op = body.op(row);
  if (!isIntrinsicOp(op)) return [];
  const attributes = body.module.callAttributes(body, row);
  const isInRow = (place: string, text: string): boolean =>
    isMaskedOp(op) &&
    attributes.parameters.length === body.operandsOf(row).length &&
    place === `${maskedAddressIndex(op)}` &&
    nameOf(text) === "align";
  const kept = placed(attributes).filter(([place, text]) => {
    const role = roleOf(text);
    if (!role || role === "aboutCallee" || role === "inherited") throw new NotModelled(describeAttribute(text));
    return role !== "hint" && role !== "aboutCalls" && !isInRow(place, text);
  });
  return kept.map(([place, text]) => `${text} on ${place}`);
}

export function describe(setting: Setting, row: number): Description {
  const { body } = setting;
  const { types } = body.module;
  const op = body.op(row);
  requireModelledFlags(body, row);
  if (op === Op.Call || op === Op.Invoke) return describeCall(setting, row);
  const { promises, tags } = readMetadata(setting, row);
  const attributes = attributesOf(body, row);
  const [detail, alignment] = [body.field(row, NodeField.A), body.field(row, NodeField.B)];
  const typeNames = [row, ...(op === Op.Phi ? [] : body.operandsOf(row))].map((each) => types.format(body.type(each)));
  const as = (kind: Kind, ...details: unknown[]): Description => ({
    kind,
    shape: [op, typeNames, attributes, details].join(";"),
    promises,
    tags,
  });
  const isOrdered = body.flags(row) & (Flag.Volatile | Flag.Atomic);
  if (op === Op.Alloca) {
    const isFixed = body.operandsOf(row).every((count) => body.op(count) === Op.Int);
    const isSlot = isFixed && body.field(row, NodeField.Block) === body.entry && !(body.flags(row) & Flag.Pinned);
    return isSlot ? as("slot") : as("event", outline(body, row), types.format(detail));
  }
  if (isOrdered || OPAQUE_EVENTS.includes(op)) return as("event", outline(body, row), alignment);
  if (EXITS.includes(op)) return as("exit");
  const flags = body.flags(row) | (types.hasFloatLanes(body.type(row)) ? setting.impliedFlags : 0);
  if (READS.includes(op) || WRITES.includes(op) || op === Op.Assume) {
    const [other] = attributes.filter((text) => !isMaskedOp(op) || text !== `nonnull on ${maskedAddressIndex(op)}`);
    if (other) throw new NotModelled(`${describeAttribute(other)} on ${opName(op)}`);
    const hasNonNullAddress = attributes.splice(0).length > 0;
    if (body.flags(row) & Flag.FastMath) throw new NotModelled(`a flag of ${opName(op)}`);
    return { ...as(op === Op.Assume ? "assume" : READS.includes(op) ? "read" : "write"), hasNonNullAddress };
  }
  if (tags.size > 0) throw new NotModelled(describeAttribute([...tags.keys()][0]));
  const isLoose = (flags & (Flag.NoSignedZeros | REWRITE_MASK)) !== 0;
  if (op === Op.Phi) return { ...as("phi"), chooses: (body.flags(row) & Flag.NoSignedZeros) !== 0 };
  if (!isPureOp(op)) throw new NotModelled(opName(op));
  const hasFloats = [row, ...body.operandsOf(row)].some((each) => types.hasFloatLanes(body.type(each)));
  const moves = [...EXACT_FLOATS, ...LANE_MOVES, ...MEMBER_MOVES].includes(op);
  const givesFloats = hasFloats && !types.hasIntegerLanes(body.type(row));
  const mayOverflow = op === Op.SMulFix || op === Op.UMulFix;
  const mayTrap = isDivisionOp(op) && !isSafeDivision(body, row);
  return {
    ...as("pure", op === Op.GetElementPtr ? types.format(detail) : detail, promises),
    isPartial: mayTrap || mayOverflow || [...attributes, ...promises].some(mayBeUndefined),
    chooses: op === Op.Freeze || (givesFloats && !moves) || (isLoose && op !== Op.FCmp),
  };
}
