// A refutation of a rule, in words.
import { expressionsOf } from "@dagfold/combine-core";
import { FLAG_KEYWORDS, Op, opName } from "@dagfold/ir";
import { questionOf } from "../interpreter/rules/trial.ts";
import type { Refutation } from "../refinement/check.ts";
import type { Execution } from "../refinement/execution.ts";
import { convert } from "../semantics/float_arithmetic.ts";
import { DOUBLE } from "../semantics/float_format.ts";
import type { Lane, LaneType } from "../semantics/lane.ts";
import { evaluate } from "../smt/substitute.ts";
import { constant, TRUE, variable } from "../smt/term.ts";
import { typeName } from "./assignments.ts";
import type { Instance } from "./instance.ts";

function formatBits(bits: bigint, { width, float, pointer }: LaneType): string {
  if (float) {
    const term = constant(width, bits);
    if (float.isNaN(term) === TRUE) return `NaN (0x${bits.toString(16)})`;
    const [value] = new Float64Array(new BigUint64Array([convert(float, DOUBLE, term).bits.value]).buffer);
    return Object.is(value, -0) ? "-0.0" : String(value).replace(/^-?\d+$/, "$&.0");
  }
  if (pointer) return `address ${bits}`;
  if (width === 1) return String(bits === 1n);
  const signed = BigInt.asIntN(width, bits);
  return signed < 0n ? `${signed} (${bits})` : String(bits);
}

/** One line for each input, then one for each side. */
export function describeRefutation(instance: Instance, { model, source, target }: Refutation): string[] {
  const { outline, types } = instance;
  const formatLanes = (lanes: Lane[], type: LaneType): string => {
    const texts = lanes.map(({ bits, poison, provenance }) => {
      if (evaluate(poison, model)) return "poison";
      const bounds = provenance && [provenance.start, provenance.end].map((bound) => evaluate(bound, model));
      return formatBits(evaluate(bits, model), type) + (bounds ? ` of the object at ${bounds.join("..")}` : "");
    });
    const distinct = [...new Set(texts)];
    return `${typeName(type)} ${distinct.length > 1 ? "undef, so that each use may see " : ""}${distinct.join(" or ")}`;
  };
  const formatUnknown = (name: string, type: LaneType): string =>
    `${name} = ${typeName(type)} ${formatBits(evaluate(variable(name, type.width), model), type)}`;
  const formatSide = ({ faults, observations }: Execution): string => {
    const fault = faults.find(({ condition }) => evaluate(condition, model));
    const { op, type } = outline.variant.pattern;
    const lanes = observations.map(({ lane }) => lane);
    const groups = op === Op.Vector ? lanes.map((lane) => [lane]) : [lanes];
    return fault?.reason ?? groups.map((group) => formatLanes(group, types[type])).join("; ");
  };

  const lines = outline.inputs.map(
    (value) => `${value.name} = ${formatLanes(source.membersOf(instance.input(value)), types[value.type])}`,
  );
  for (const expression of expressionsOf(outline.variant)) {
    if (expression.kind === "constant") lines.push(formatUnknown(expression.name, types[expression.type]));
  }
  for (const fact of outline.facts) lines.push(formatUnknown(questionOf(fact), types[fact.type]));
  for (const operation of outline.matched) {
    const { op, name, optionalFlags, reused } = operation;
    const keywords = [...FLAG_KEYWORDS]
      .filter(([, flag]) => (optionalFlags & flag) === flag && evaluate(instance.flag(operation, flag & -flag), model))
      .map(([keyword]) => keyword);
    if (keywords.length > 0) lines.push(`the matched ${opName(op)} has ${keywords.join(" ")}`);
    if (reused && evaluate(variable(`${name} is poison`, 1), model))
      lines.push(`${name} is poison, by a flag of its own`);
  }
  const others = source.choices.length > 0 ? ", and no other choice matches either" : "";
  return [...new Set(lines), `left side:  ${formatSide(source)}${others}`, `right side: ${formatSide(target)}`];
}
