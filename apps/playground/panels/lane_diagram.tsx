import type { JSX } from "preact";
import type { Lanes } from "../workers/inspection.ts";

/** With more lanes than this above or below, cells in one row would be too narrow for their labels. */
const MOST_WIRED = 16;
const MOST_LANES = 256;
const WIDTH = 340;
const CELL_HEIGHT = 18;
const RESULT_TOP = 56;
const COLOURS = 4;

interface Cell {
  text: string;
  kind: string;
}

/** Sources go by letters, since their names can be of any length. */
function letterOf(source: number): string {
  return (source >= 26 ? letterOf(Math.floor(source / 26) - 1) : "") + String.fromCharCode(97 + (source % 26));
}

function cellOf(origin: Lanes["origins"][number]): Cell {
  if (typeof origin === "string") return { text: origin, kind: "lane constant" };
  return { text: letterOf(origin.source) + (origin.lane ?? ""), kind: `lane source-${origin.source % COLOURS}` };
}

/** The source vectors above, the value below, and a line for each lane. */
function Wires({ sources, origins }: Lanes): JSX.Element {
  const above = sources.flatMap(({ length }, source) => Array.from({ length }, (_, lane) => cellOf({ source, lane })));
  const below = origins.map(cellOf);
  const width = Math.min(40, WIDTH / Math.max(above.length, below.length));
  const middleOf = (row: Cell[], index: number): number => WIDTH / 2 + (index + 0.5 - row.length / 2) * width;
  const drawRow = (row: Cell[], y: number): JSX.Element[] =>
    row.map(({ text, kind }, index) => (
      <g key={index} class={kind} transform={`translate(${middleOf(row, index)} ${y})`}>
        <rect x={1 - width / 2} width={width - 2} height={CELL_HEIGHT} rx="2" />
        <text y="12.5">{text}</text>
      </g>
    ));
  return (
    <svg class="wires" viewBox={`0 -1 ${WIDTH} ${RESULT_TOP + CELL_HEIGHT + 2}`} role="img" aria-label="Lane origins">
      {below.map(({ text, kind }, index) => {
        const from = above.findIndex((cell) => cell.text === text);
        const [x1, x2] = [middleOf(above, from), middleOf(below, index)];
        return from >= 0 && <line key={index} class={kind} x1={x1} y1={CELL_HEIGHT} x2={x2} y2={RESULT_TOP} />;
      })}
      {drawRow(above, 0)}
      {drawRow(below, RESULT_TOP)}
    </svg>
  );
}

function Grid({ origins }: Lanes): JSX.Element {
  return (
    <ol class="lane-grid" aria-label="Lane origins">
      {origins.map(cellOf).map(({ text, kind }, lane) => (
        <li key={lane} class={kind} title={`Lane ${lane}`}>
          {text}
        </li>
      ))}
    </ol>
  );
}

export function LaneDiagram(lanes: Lanes): JSX.Element {
  const { sources, origins } = lanes;
  if (origins.length > MOST_LANES) return <p class="note">Too many lanes to draw.</p>;
  const sourceLanes = sources.reduce((sum, { length }) => sum + length, 0);
  const isWired = sourceLanes > 0 && Math.max(sourceLanes, origins.length) <= MOST_WIRED;
  return (
    <>
      <ul class="legend" aria-label="Lane sources">
        {sources.map(({ name }, source) => (
          <li key={name} title={name}>
            <b class={cellOf({ source }).kind}>{letterOf(source)}</b> <span class="one-line">{name}</span>
          </li>
        ))}
      </ul>
      {isWired ? <Wires {...lanes} /> : <Grid {...lanes} />}
    </>
  );
}
