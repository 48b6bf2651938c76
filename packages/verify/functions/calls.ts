// A call of unknown code is an event. Both functions must make it under the same condition, with arguments and memory
// that refine. It then gives both the same result, may change or free any memory of the caller's, and may not return.
import { NodeField, Op } from "@dagfold/ir";
import { defined, type Lane, NotModelled, poisonIf } from "../semantics/lane.ts";
import { LOCAL_BITS } from "../semantics/provenance.ts";
import { and, not } from "../smt/logic.ts";
import { constant, type Term, variable } from "../smt/term.ts";
import type { Frame } from "./frame.ts";
import { metadataTexts, readPromises } from "./promises.ts";
import { derive, exposed, type Value } from "./value.ts";

/** The promises that help a proof. The others need no model, since both calls must have the same. */
const MODELLED = /^!?(noundef|nonnull|range)\b/;

/** The address at which the two memories are compared. It stands for every address. */
export function anyAddress(frame: Frame): Term {
  return variable("any address", frame.types.layout?.pointer(0).bits ?? 64);
}

export function observeMemory(frame: Frame, what: string, when: Term): void {
  const { values, byte } = frame.memory.snapshot();
  const place = { address: anyAddress(frame), local: constant(LOCAL_BITS, 0) };
  const lane = (): Lane =>
    poisonIf(
      byte(
        values.map((value) => value()),
        place,
      ),
      not(when),
    );
  frame.results.push({ what, lane });
}

export function call(frame: Frame, node: number): Value {
  const { body, types, execution, world, reached } = frame;
  const [callee, ...rest] = body.operandsOf(node);
  const isDirect = body.op(callee) === Op.Global;
  const name = isDirect ? `@${body.name(callee)}` : "a pointer";
  const attributes = body.module.callAttributes(body, node);
  const declared = isDirect ? body.module.functionAttributes(body.global(callee)) : undefined;
  const texts = JSON.stringify([attributes, declared]);
  if (body.op(callee) === Op.Expression || rest.length > body.field(node, NodeField.A) || /returns_twice/.test(texts)) {
    throw new NotModelled(frame.describe(node));
  }
  execution.approximate(`the call of ${name} is not modelled`);
  const signature = [node, ...rest].map((each) => types.format(body.type(each)));
  const index = frame.calls.push([name, signature, texts, body.flags(node), metadataTexts(body, node)].join(" "));
  const what = `at call ${index}, of ${name}`;

  frame.results.push({ what: `the condition ${what}`, lane: () => defined(reached) });
  const keep = (value: Value, operand: number, promised: readonly string[]): Value => {
    const promises = readPromises(promised.filter((text) => MODELLED.test(text)));
    return frame.promised(value, { promises, types: frame.lanesOf(operand), what: `a value ${what}` });
  };
  for (const [position, operand] of (isDirect ? rest : [...rest, callee]).entries()) {
    const value = keep(frame.value(operand), operand, attributes.parameters[position] ?? []);
    for (const lane of frame.lanesOf(operand).keys()) {
      frame.results.push({ what: `an argument ${what}`, lane: () => poisonIf(exposed(value()(lane)), not(reached)) });
    }
  }
  observeMemory(frame, `memory ${what}`, reached);
  frame.memory.log.push({ when: reached, version: ` after call ${index}` });
  frame.accesses.push({ key: `call ${index}`, promises: [] });
  frame.reached = and(reached, variable(`call ${index} returns`, 1));

  const inputs = frame.lanesOf(node).map((type, lane) => world.input(`call ${index}.${lane}`, type));
  const result = derive(execution, [], (_, lane) => execution.read(inputs[lane]));
  return keep(result, node, [...attributes.result, ...metadataTexts(body, node)]);
}
