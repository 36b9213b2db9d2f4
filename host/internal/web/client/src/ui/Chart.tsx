import type { Game } from "../game/game";
import type { Shown } from "../game/panels";
import { Window } from "./Window";

const side = 300;
const inks: Record<string, string | undefined> = { "~": "#8fb0b8", T: "#9aa56a", "^": "#9c8a70" };

/** Each run of one mark in a row of the sketch, as a rectangle in cells. */
function Sketch({ rows }: { rows: string[] }) {
  return (
    <g transform={`scale(${side / Math.max(rows.length, 1)})`} shape-rendering="crispEdges">
      {rows.flatMap((row, y) => [...row.matchAll(/([^.])\1*/g)].map(({ 0: run, 1: mark = "", index }) => <rect key={`${index} ${y}`} x={index} y={y} width={run.length} height={1} fill={inks[mark] ?? "none"} />))}
    </g>
  );
}

/** A map item, with north at the top. */
export function Chart({ game, chart }: { game: Game; chart: Shown<"map"> }) {
  const { area, item, editable } = chart;
  const pixel = ({ x, y }: { x: number; y: number }) => [(side * (x - area.left)) / (area.right - area.left), (side * (y - area.top)) / (area.bottom - area.top)] as const;
  const pin = (event: MouseEvent & { currentTarget: Element }) => {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    if (editable) game.send.panelAction("map", "pin", { item, across: (event.clientX - left) / width, down: (event.clientY - top) / height });
  };
  const [x, y] = pixel(game.walker.motion.at);
  return (
    <Window kind="sheet" id="chart" title={chart.name} onClose={() => game.send.panelAction("map", "close")}>
      <svg viewBox={`0 0 ${side} ${side}`} role="img" aria-label="The map" onClick={pin}>
        <Sketch rows={chart.sketch} />
        <polyline points={chart.pins.map(pixel).join(" ")} />
        {game.world.terrain.map.id === area.map && <circle class="self" cx={x} cy={y} r={3}><title>You</title></circle>}
        {chart.pins.map((at, i) => (
          <g key={i} class="pin" transform={`translate(${pixel(at).join(" ")})`}>
            <title>{at.x}, {at.y}</title>
            <circle r={7} />
            <text y={3.5}>{i + 1}</text>
          </g>
        ))}
      </svg>
      {editable && (
        <nav class="spread small">
          <span class="hint">Click to stick a pin in.</span>
          <button disabled={chart.pins.length === 0} onClick={() => game.send.panelAction("map", "clear", { item })}>Clear</button>
        </nav>
      )}
    </Window>
  );
}
