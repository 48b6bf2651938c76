import type { JSX } from "preact";
import type { Inspection } from "../workers/inspection.ts";

const MOST_CELLS = 128;
const WIDTH = 300;
const GAP = 10;
const CELL_HEIGHT = 18;
const SOURCE_TOP = 14;
const RESULT_TOP = 72;
const COLOURS = 4;

function Cell({
  x,
  y,
  width,
  text,
  kind,
}: {
  x: number;
  y: number;
  width: number;
  text: string;
  kind: string;
}): JSX.Element {
  return (
    <g class={`lane ${kind}`}>
      <title>{text}</title>
      <rect x={x} y={y} width={width - 1} height={CELL_HEIGHT} rx="2" />
      {width >= 3 + 5 * text.length && (
        <text x={x + width / 2} y={y + 12.5} text-anchor="middle">
          {text}
        </text>
      )}
    </g>
  );
}

/** The source vectors above, the value below, and a line for each lane. */
export function LaneDiagram({ origins, sources }: NonNullable<Inspection["lanes"]>): JSX.Element {
  const sourceLanes = sources.reduce((sum, { length }) => sum + length, 0);
  if (Math.max(sourceLanes, origins.length) > MOST_CELLS) return <p class="note">Too many lanes to draw.</p>;
  const cell = Math.min(40, (WIDTH - GAP * (sources.length - 1)) / Math.max(sourceLanes, origins.length));
  let nextStart = (WIDTH - sourceLanes * cell - GAP * (sources.length - 1)) / 2;
  const placed = sources.map((source, index) => {
    const start = nextStart;
    nextStart += source.length * cell + GAP;
    return { ...source, start, kind: `source-${index % COLOURS}` };
  });
  const resultStart = (WIDTH - origins.length * cell) / 2;
  return (
    <svg class="lanes" viewBox={`0 0 ${WIDTH} ${RESULT_TOP + CELL_HEIGHT + 2}`} role="img" aria-label="Lane origins">
      {placed.map(({ node, name, length, start, kind }) => (
        <g key={node}>
          <text x={start} y="9">
            {name}
          </text>
          {Array.from({ length }, (_, lane) => (
            <Cell key={lane} x={start + lane * cell} y={SOURCE_TOP} width={cell} text={String(lane)} kind={kind} />
          ))}
        </g>
      ))}
      {origins.map((origin, lane) => {
        const x = resultStart + lane * cell;
        if (origin.kind !== "lane")
          return <Cell key={lane} x={x} y={RESULT_TOP} width={cell} text={origin.text} kind="other" />;
        const { start, kind } = placed.filter(({ node }) => node === origin.source)[0];
        return (
          <g key={lane}>
            <line
              class={`lane ${kind}`}
              x1={start + (origin.lane + 0.5) * cell}
              y1={SOURCE_TOP + CELL_HEIGHT}
              x2={x + cell / 2}
              y2={RESULT_TOP}
            />
            <Cell x={x} y={RESULT_TOP} width={cell} text={String(origin.lane)} kind={kind} />
          </g>
        );
      })}
    </svg>
  );
}
