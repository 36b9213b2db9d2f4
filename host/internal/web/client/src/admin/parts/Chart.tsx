import { useState } from "preact/hooks";
import { clock } from "../format";
import { Card } from "./layout";

export interface Series {
  name: string;
  /** One for each of the chart's times. */
  values: number[];
}

interface Props {
  id: string;
  title: string;
  /** In milliseconds, oldest first. */
  times: number[];
  series: Series[];
  format: (value: number) => string;
  /** The least that the top of the scale may be, so that noise is not drawn as mountains. */
  floor: number;
  /** Which colour the first series has. */
  hue?: number;
}

const spansMs = [30_000, 60_000, 120_000, 300_000];
const hues = 8;

/** The next round number whose half is round too. */
function roundUp(n: number): number {
  const unit = 10 ** Math.floor(Math.log10(n));
  return unit * ([1, 2, 4, 6, 8].find((step) => step * unit >= n) ?? 10);
}

/** Stacked areas over time. The legend gives the newest values, or those under the pointer. */
export function Chart({ id, title, times, series, format, floor, hue = 0 }: Props) {
  const [pointer, setPointer] = useState<number | null>(null);
  const end = times.at(-1) ?? 0;
  const held = end - (times[0] ?? 0);
  const spanMs = spansMs.find((ms) => ms >= held) ?? held;
  const xs = times.map((t) => 100 - ((end - t) / spanMs) * 100);

  let totals = times.map(() => 0);
  const bands = series.map((s, n) => {
    const below = totals;
    totals = below.map((sum, i) => sum + (s.values[i] ?? 0));
    return { ...s, below, above: totals, class: `hue${(hue + n) % hues}` };
  });
  const top = roundUp(Math.max(floor, ...totals));
  const points = (values: number[]) => values.map((v, i) => `${(xs[i] ?? 0).toFixed(2)},${(100 - (v / top) * 100).toFixed(2)}`);
  const pointed = pointer === null ? -1 : xs.findIndex((x) => x >= pointer);
  const at = pointed < 0 ? times.length - 1 : pointed;

  const reading = <span class="reading">{pointed >= 0 && <small>{clock(times[at] ?? 0)}</small>} {format(totals[at] ?? 0)}</span>;
  return (
    <Card id={id} title={title} tools={reading}>
      <div class="chart">
        <div class="scale"><span>{format(top)}</span><span>{format(top / 2)}</span><span>0</span></div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={title} onPointerLeave={() => setPointer(null)}
          onPointerMove={(e) => {
            const box = e.currentTarget.getBoundingClientRect();
            setPointer(((e.clientX - box.left) / box.width) * 100);
          }}>
          <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
          {/* From the top down, so that a thin band does not hide the edge of a thick one below it. */}
          {bands.toReversed().map((b) => (
            <g key={b.name} class={b.class}>
              <polygon points={[...points(b.above), ...points(b.below).reverse()].join(" ")} />
              <polyline points={points(b.above).join(" ")} />
            </g>
          ))}
          {pointed >= 0 && <path class="cursor" d={`M${xs[at] ?? 0} 0V100`} />}
        </svg>
        <div class="times"><span>{spanMs < 60_000 ? `${spanMs / 1000} s` : `${Math.round(spanMs / 60_000)} min`} ago</span><span>now</span></div>
      </div>
      {bands.some((b) => b.name) && (
        <ul class="legend">{bands.map((b) => <li key={b.name} class={b.class}>{b.name} <b>{format(b.values[at] ?? 0)}</b></li>)}</ul>
      )}
    </Card>
  );
}
