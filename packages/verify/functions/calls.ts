// A call of unknown code is an event. Both functions must make it under the same condition, with arguments and memory
// that refine. It then gives both the same result, may change or free any memory of the caller's, and may not return.

import { type Attributes, formatInstruction, formatValue, NodeField, Op } from "@dagfold/ir";
import { defined, type Lane, NotModelled, poisonIf } from "../semantics/lane.ts";
import { LOCAL_BITS } from "../semantics/provenance.ts";
import { and, not } from "../smt/logic.ts";
import { constant, FALSE, type Term, variable } from "../smt/term.ts";
import { describeAttribute, roleOf } from "./attributes.ts";
import type { Frame } from "./frame.ts";
import { nameOfGlobal } from "./globals.ts";
import { knownCall } from "./known_calls.ts";
import { promisesOnlyValues, textsOf } from "./playable.ts";
import { metadataTexts, readPromises } from "./promises.ts";
import { derive, exposed, fixedValue, type Value } from "./value.ts";

/** The promises that help a proof. The others need no model, since both calls must have the same. */
const MODELLED = /^!?(noundef|nonnull|range|align)\b/;

/** These leave the caller's stack slots alone, unlike `llvm.stackrestore`. */
const SPARES_STACK = /^llvm\.(mem(cpy|move|set)|expect|prefetch|trap|ubsantrap|lifetime|x86|arm|aarch64|riscv)\b/;

/** The address at which the two memories are compared. It stands for every address. */
export function anyAddress(frame: Frame): Term {
  return variable("any address", frame.types.layout?.pointer(0).bits ?? 64);
}

export function observeMemory(frame: Frame, what: string, when: Term): void {
  const { values, byte } = frame.memory.snapshot();
  const place = { address: anyAddress(frame), local: constant(LOCAL_BITS, 0) };
  const lane = (): Lane => {
    const uses = values.map((value) => value());
    return { ...poisonIf(byte(uses, place), not(when)), isInMemory: true };
  };
  frame.results.push({ what, lane });
  if (!frame.world.comparesWrites) return;
  const written = and(when, frame.memory.hasWritten(place.address));
  const isSource = frame.execution.role.against !== undefined;
  frame.results.push({ what, lane: () => (isSource ? poisonIf(defined(FALSE), written) : defined(written)) });
}

/** Text that is equal for two calls only if they differ in no more than their arguments. */
function describeCall(frame: Frame, node: number, declared: Attributes | undefined): string {
  const { body, types } = frame;
  const [callee, ...rest] = body.operandsOf(node);
  const text = formatInstruction(body, node).replace(/^\s*(%("[^"]*"|[^\s=]+)\s*=)?\s*((no)?tail\b)?/, "");
  const hasBundle = rest.length > body.field(node, NodeField.A) || /\[\s*"/.test(text);
  if (body.op(callee) === Op.Expression || hasBundle) throw new NotModelled(frame.describe(node));
  const attributes = body.module.callAttributes(body, node);
  const metadata = metadataTexts(body, node);
  // A quoted attribute tells the code generator about the callee.
  const unknown = [...textsOf(attributes), ...(declared ? textsOf(declared) : []), ...metadata].find(
    (each) => !roleOf(each) && !each.startsWith('"'),
  );
  if (unknown) throw new NotModelled(describeAttribute(unknown));
  // What precedes the callee also tells `musttail`, and which arguments are variadic.
  const head = text.slice(0, text.indexOf(formatValue(body, callee))).replace(/\s+/g, "");
  const signature = rest.map((each) => types.format(body.type(each)));
  const calleeType = declared && types.format(body.global(callee).valueType);
  return JSON.stringify([head, signature, attributes, declared, calleeType, metadata]);
}

/** `llvm.assume` with operand bundles, each of which makes a promise about a value. */
function assumeBundles(frame: Frame, node: number): Value {
  const { body, execution, reached } = frame;
  const [, condition, ...rest] = body.operandsOf(node);
  const what = `what ${frame.describe(node)} assumes`;
  const { bits } = frame.steer(frame.value(condition), { lane: 0, when: reached, reason: what });
  execution.fault(and(reached, not(bits)), `${what} is false`);
  for (const [, tag, list] of formatInstruction(body, node).matchAll(/"([^"]*)"\s*\(([^)]*)\)/g)) {
    const [value, amount, ...others] = rest.splice(0, list.trim() ? list.split(",").length : 0);
    const size = amount && body.op(amount) === Op.Int ? body.bits(amount) : 0n;
    const isPlain = others.length === 0 && (amount ? size > 0n && size < 2n ** 31n : /^(nonnull|noundef)$/.test(tag));
    const isKnown = !amount || tag === "dereferenceable" || (tag === "align" && (size & (size - 1n)) === 0n);
    if (!value || !isPlain || !isKnown || /[(<{[]/.test(list))
      throw new NotModelled(`the bundle "${tag}" in this form`);
    const promises = readPromises(["noundef", amount ? `${tag}(${size})` : tag]);
    frame.promised(frame.value(value), { promises, types: frame.lanesOf(value), what });
  }
  if (rest.length > 0) throw new NotModelled(frame.describe(node));
  return fixedValue([]);
}

export function call(frame: Frame, node: number): Value {
  const { body, execution, world, reached } = frame;
  const { module } = body;
  const known = knownCall(frame, node);
  if (known) return known;
  const [callee, ...rest] = body.operandsOf(node);
  const global = body.op(callee) === Op.Global ? body.global(callee) : undefined;
  if (global?.name === "llvm.assume") return assumeBundles(frame, node);
  const isDirect = global?.kind === "function";
  const name = isDirect ? nameOfGlobal(module, global) : "a pointer";
  const description = describeCall(frame, node, isDirect ? module.functionAttributes(global) : undefined);
  const hasSlots = (): boolean => body.instructions().some((each) => body.op(each) === Op.Alloca);
  if (global?.isIntrinsic && !SPARES_STACK.test(global.name) && hasSlots())
    throw new NotModelled(`${name} beside an alloca`);
  const attributes = module.callAttributes(body, node);
  if (!promisesOnlyValues(body, node)) execution.approximate(`the call of ${name} is not modelled`);
  // LLVM ignores what the declaration of an intrinsic says about values.
  const declared = isDirect && !global.isIntrinsic ? module.functionAttributes(global) : undefined;
  const index = frame.calls.push(`${name} ${description}`);
  const what = `at call ${index}, of ${name}`;

  frame.results.push({ what: `the condition ${what}`, lane: () => defined(reached) });
  const keep = (value: Value, operand: number, promised: readonly string[]): Value => {
    // What is dereferenceable is also neither undef nor poison.
    const implied = promised.map((text) => (text.startsWith("dereferenceable") ? "noundef" : text));
    const promises = readPromises(implied.filter((text) => MODELLED.test(text)));
    return frame.promised(value, { promises, types: frame.lanesOf(operand), what: `a value ${what}` });
  };
  for (const [position, operand] of (isDirect ? rest : [...rest, callee]).entries()) {
    const promised = [attributes, declared].flatMap((each) => each?.parameters[position] ?? []);
    // The alignment of a `byval` argument is that of its copy.
    const isCopied = promised.some((text) => text.startsWith("byval"));
    const value = keep(frame.value(operand), operand, isCopied ? [] : promised);
    for (const lane of frame.lanesOf(operand).keys()) {
      frame.results.push({ what: `an argument ${what}`, lane: () => poisonIf(exposed(value()(lane)), not(reached)) });
    }
  }
  observeMemory(frame, `memory ${what}`, reached);
  frame.memory.log.push({ when: reached, version: ` after call ${index}` });
  frame.accesses.push({ key: `call ${index}`, writes: true, isLocal: false, promises: [] });
  const traps = isDirect && /^llvm\.(ubsan)?trap$/.test(global.name);
  frame.reached = traps ? FALSE : and(reached, variable(`call ${index} returns`, 1));

  const inputs = frame.lanesOf(node).map((type, lane) => world.input(`call ${index}.${lane}`, type));
  const result = derive(execution, [], (_, lane) => execution.read(inputs[lane]));
  return keep(result, node, [...attributes.result, ...metadataTexts(body, node)]);
}
