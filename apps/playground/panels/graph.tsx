import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Drawing } from "../workers/drawing.ts";

interface GraphProps {
  drawing: Drawing;
  /** When it changes, the view moves to the drawing's highlights. */
  stepId: string;
  selected: number | undefined;
  onSelect(key: number | undefined): void;
}

const FATES = ["kept", "removed", "added"];
/** Labels cannot be read below this scale, so a large drawing opens at its change instead of whole. */
const LEGIBLE_SCALE = 0.7;
const LARGEST_FITTING_SCALE = 1.1;
const CLOSE_UP_SCALE = 0.9;
const MARGIN = 14;

/** The middle of some nodes, and the scale at which they just fill the frame. */
function extentOf(nodes: Drawing["nodes"], frame: DOMRect): { x: number; y: number; scale: number } {
  const xs = nodes.flatMap(({ x, width }) => [x - width / 2, x + width / 2]);
  const ys = nodes.flatMap(({ y, height }) => [y - height / 2, y + height / 2]);
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const scale = Math.min((frame.width - 2 * MARGIN) / (right - left), (frame.height - 2 * MARGIN) / (bottom - top));
  return { x: (left + right) / 2, y: (top + bottom) / 2, scale };
}

/** A curve that leaves and arrives along the ends of the route. */
function curveThrough(points: { x: number; y: number }[]): string {
  const last = points.length - 1;
  const segments = points.map(({ x, y }, index) => {
    if (index === 0) return `M${x},${y}`;
    if (index === last) return `L${x},${y}`;
    return `Q${x},${y} ${(x + points[index + 1].x) / 2},${(y + points[index + 1].y) / 2}`;
  });
  return segments.join(" ");
}

export function Graph({ drawing, stepId, selected, onSelect }: GraphProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<SVGSVGElement>(null);
  const scene = useRef<SVGGElement>(null);
  const zoomer = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([0.1, 4])
        .on("zoom", ({ transform }) => scene.current?.setAttribute("transform", transform)),
    [],
  );
  const surface = () => select(canvas.current as SVGSVGElement);
  const bounds = (): DOMRect => (frame.current as HTMLElement).getBoundingClientRect();

  function bringIntoView(nodes: Drawing["nodes"], largestScale: number): void {
    const { width, height } = bounds();
    const { x, y, scale } = extentOf(nodes, bounds());
    const view = zoomIdentity.translate(width / 2, height / 2).scale(Math.min(scale, largestScale));
    surface().call(zoomer).call(zoomer.transform, view.translate(-x, -y));
  }

  const showAll = (): void => bringIntoView(drawing.nodes, LARGEST_FITTING_SCALE);
  const showHighlights = useRef(showAll);
  showHighlights.current = () => {
    const { nodes, highlights } = drawing;
    const wanted = nodes.filter(({ key }) => highlights.includes(key));
    if (extentOf(nodes, bounds()).scale >= LEGIBLE_SCALE) showAll();
    else bringIntoView(wanted.length > 0 ? wanted : nodes.slice(0, 1), CLOSE_UP_SCALE);
  };

  // Selecting a node brings a new drawing with the same layout, which should stay where the user put it.
  const layout = drawing.nodes.map(({ key, x, y }) => [key, x, y]).join();
  useLayoutEffect(() => showHighlights.current(), [stepId, layout]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => showHighlights.current());
    observer.observe(frame.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  return (
    <div class="graph" ref={frame}>
      <svg ref={canvas} aria-label="Dataflow graph">
        <defs>
          {FATES.map((fate) => (
            <marker
              key={fate}
              id={`arrow-${fate}`}
              class={fate}
              viewBox="0 0 8 8"
              refX="7"
              refY="4"
              markerWidth="6"
              markerHeight="6"
              orient="auto"
            >
              <path d="M0,0 L8,4 L0,8 Z" />
            </marker>
          ))}
        </defs>
        <g ref={scene}>
          {drawing.edges.map(({ from, to, fate, points }) => (
            <path
              key={`${from} ${to}`}
              class={`edge ${fate}`}
              d={curveThrough(points)}
              marker-end={`url(#arrow-${fate})`}
            />
          ))}
          {drawing.nodes.map(({ key, title, caption, fate, x, y, width, height }) => (
            <foreignObject key={key} x={x - width / 2} y={y - height / 2} width={width} height={height}>
              <button
                type="button"
                class={`node ${fate}`}
                aria-pressed={key === selected}
                onClick={() => onSelect(key === selected ? undefined : key)}
              >
                {title}
                <small>{caption}</small>
              </button>
            </foreignObject>
          ))}
        </g>
      </svg>
      <div class="floating">
        <button type="button" aria-label="Zoom in" onClick={() => surface().call(zoomer.scaleBy, 1.3)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => surface().call(zoomer.scaleBy, 1 / 1.3)}>
          −
        </button>
        <button type="button" onClick={showAll}>
          Fit
        </button>
      </div>
      {drawing.nodes.length < drawing.total && (
        <p class="extent">
          The nearest {drawing.nodes.length} of {drawing.total} nodes. Select one to move there.
        </p>
      )}
    </div>
  );
}
