// What stays on show beside the world: the buff bar and the quest arrow.

import { useEffect, useState } from "preact/hooks";
import type { Game } from "../game/game";
import type { Shown } from "../game/panels";
import { project } from "../render/iso";

const clock = (seconds: number) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

export function BuffBar({ bar }: { bar: Shown<"buffs"> }) {
  const [, setBeat] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setBeat((n) => n + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  const passed = Math.floor((performance.now() - bar.received) / 1000);
  return (
    <section class="panel" id="buffs" aria-label="What affects you">
      {bar.buffs.map(({ name, title, text, seconds }) => (
        <p key={name} class="spread" title={text}>{title} {seconds !== undefined && <span class="hint">{clock(Math.max(seconds - passed, 0))}</span>}</p>
      ))}
    </section>
  );
}

export function QuestArrow({ game, arrow }: { game: Game; arrow: Shown<"arrow"> }) {
  const { at } = game.walker.motion;
  const [dx, dy] = [arrow.x - at.x, arrow.y - at.y];
  const [across, down] = project(dx, dy);
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  return (
    <section class="panel spread" id="arrow">
      <svg viewBox="-12 -12 24 24" role="img" aria-label="The way to go" style={{ rotate: `${Math.atan2(down, across)}rad` }}>
        {steps > 0 ? <path d="M11 0L-9 8l5-8l-5-8z" /> : <circle r={5} />}
      </svg>
      <p>{arrow.label}<span class="hint">{steps > 0 ? `${steps} ${steps === 1 ? "step" : "steps"}` : "You are there."}</span></p>
      <button aria-label="Dismiss the arrow" onClick={() => game.send.panelAction("arrow", "dismiss")}>×</button>
    </section>
  );
}
