import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Drawing } from "../workers/drawing.ts";

interface GraphProps {
  drawing: Drawing;
  selected: number | undefined;
  onSelect(key: number | undefined): void;
}

const FATES = ["kept", "removed", "added"];
/** Labels cannot be read below this scale, so a large drawing opens at its change instead of whole. */
const LEAST_FITTING_SCALE = 0.6;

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

export function Graph({ drawing, selected, onSelect }: GraphProps): JSX.Element {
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

  function fit(leastScale: number): void {
    const { width, height } = (canvas.current as SVGSVGElement).getBoundingClientRect();
    const whole = Math.min(1.15, width / drawing.width, height / drawing.height);
    const focus =
      drawing.nodes.find(({ key }) => key === selected) ??
      drawing.nodes.find(({ fate }) => fate !== "kept") ??
      drawing.nodes[0];
    const { x, y } = whole >= leastScale ? { x: drawing.width / 2, y: drawing.height / 2 } : focus;
    const view = zoomIdentity.translate(width / 2, height / 2).scale(Math.max(whole, leastScale));
    surface().call(zoomer).call(zoomer.transform, view.translate(-x, -y));
  }

  // Selecting a node brings a new drawing with the same layout, which should stay where the user put it.
  const layout = drawing.nodes.map(({ key, x, y }) => [key, x, y]).join();
  useLayoutEffect(() => fit(LEAST_FITTING_SCALE), [layout]);

  return (
    <div class="graph">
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
      <div class="zoom">
        <button type="button" aria-label="Zoom in" onClick={() => surface().call(zoomer.scaleBy, 1.3)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => surface().call(zoomer.scaleBy, 1 / 1.3)}>
          −
        </button>
        <button type="button" onClick={() => fit(0)}>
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
