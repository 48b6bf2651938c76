import type { ValueFacts } from "@dagfold/combine-core";
import type { JSX } from "preact";
import type { Inspection } from "../workers/inspection.ts";
import { LaneDiagram } from "./lane_diagram.tsx";

function FactList({ pattern, signBits, unsigned, signed }: ValueFacts): JSX.Element {
  return (
    <dl>
      <dt>Known bits</dt>
      <dd>{pattern.replace(/(?<=.)(?=(?:.{8})+$)/g, " ")}</dd>
      <dt>Unsigned</dt>
      <dd>{`${unsigned.min} to ${unsigned.max}`}</dd>
      <dt>Signed</dt>
      <dd>{`${signed.min} to ${signed.max}`}</dd>
      <dt>Sign bits</dt>
      <dd>{signBits}</dd>
    </dl>
  );
}

export function Inspector({ inspection }: { inspection: Inspection | undefined }): JSX.Element {
  if (!inspection) return <p class="footnote">Select a value in the graph to see its known bits and lanes.</p>;
  const { text, facts, lanes } = inspection;
  return (
    <section class="inspector" aria-label="Selected value">
      <code class="one-line" title={text}>
        {text}
      </code>
      {lanes && <LaneDiagram {...lanes} />}
      {facts && <FactList {...facts} />}
      {!facts && !lanes && <p class="note">Only integers have known bits, and only vectors have lanes.</p>}
    </section>
  );
}
