import { type LaneOrigin, laneOrigins, type ValueFacts, valueFacts } from "@dagfold/combine-core";
import { type Body, formatValue, ModuleWriter, parseModule, printFunction } from "@dagfold/ir";
import type { Step } from "./replay.ts";

export interface Lanes {
  /** What the lanes come from. `length` is 0 for a scalar. */
  sources: { name: string; length: number }[];
  /** For each lane, an index into `sources` and perhaps a lane of that, or else a short constant. */
  origins: ({ source: number; lane?: number } | string)[];
}

export interface Inspection {
  text: string;
  facts: ValueFacts | undefined;
  lanes: Lanes | undefined;
}

/** A longer constant does not fit a lane's cell. */
const LONGEST_CONSTANT = 3;

function valuesOf(body: Body): number[] {
  return [...body.arguments(), ...body.instructions()];
}

/** The analyses take a function only as it comes from the parser. Its values stay in order. */
function reparse(live: Body): Body {
  const decoder = new TextDecoder();
  let source = "";
  const writer = new ModuleWriter(live.module, (chunk) => {
    source += decoder.decode(chunk, { stream: true });
  });
  writer.replace(live.definition, printFunction(live));
  writer.finish();
  const module = parseModule(source);
  return module.parseBody(module.functions[live.definition.index]);
}

function lanesOf(origins: LaneOrigin[], { live, parsed }: { live: Body; parsed: Body }): Lanes {
  const [liveRows, parsedRows] = [live, parsed].map(valuesOf);
  const sources: Lanes["sources"] = [];
  function numberOf(origin: LaneOrigin): number {
    const row = "source" in origin ? liveRows[parsedRows.indexOf(origin.source)] : undefined;
    const name = row === undefined ? origin.text : formatValue(live, row);
    const known = sources.findIndex((source) => source.name === name);
    const length = origin.kind === "lane" ? parsed.module.types.lanes(parsed.type(origin.source)) : 0;
    return known >= 0 ? known : sources.push({ name, length }) - 1;
  }
  return {
    sources,
    origins: origins.map((origin) =>
      origin.kind === "constant" && origin.text.length <= LONGEST_CONSTANT
        ? origin.text
        : { source: numberOf(origin), lane: origin.kind === "lane" ? origin.lane : undefined },
    ),
  };
}

/** What is known about a value after the step, or before it if the step deletes the value. */
export function inspect(step: Step, row: number): Inspection | undefined {
  for (const { body: live, graph } of [step.after, step.before]) {
    const value = graph.nodes.find((node) => node.row === row);
    if (!value) continue;
    const parsed = reparse(live);
    const subject = { body: parsed, node: valuesOf(parsed)[valuesOf(live).indexOf(row)] };
    const origins = laneOrigins(subject);
    return {
      text: value.text ?? `${value.type} ${value.value}`,
      facts: valueFacts(subject),
      lanes: origins && lanesOf(origins, { live, parsed }),
    };
  }
  return undefined;
}
