import type { Game } from "../game/game";
import type { Gauge, Mobile } from "../game/model";
import { distance } from "../game/point";
import { nameColor } from "../render/labels";

const nearbyShown = 6;

export function Bar({ name, gauge: [value, max] }: { name: string; gauge: Gauge }) {
  return (
    <div class={`bar ${name}`} role="meter" aria-label={name} aria-valuenow={value} aria-valuemax={max}>
      <div style={{ width: `${(100 * value) / Math.max(max, 1)}%` }} />
      <span>{value} / {max}</span>
    </div>
  );
}

export function Vitals({ game }: { game: Game }) {
  const { world, walker, status } = game;
  const { x, y, z } = walker.motion.at;
  return (
    <section class="panel">
      <h2 class="spread" data-serial={world.self} onClick={() => game.click(world.self)}>{world.player?.name} {status && <span class="hint">Level {status.level}</span>}</h2>
      {status && (
        <>
          <Bar name="hits" gauge={status.hits} />
          <Bar name="mana" gauge={status.mana} />
          <Bar name="stamina" gauge={status.stamina} />
          <p class="hint"><span id="gold">{status.gold} gold</span> · {status.weight} stones</p>
        </>
      )}
      {game.session.clustered && game.session.phase === "playing" && <p class="hint" id="world">{game.session.shard}</p>}
      <p class="hint">{world.terrain.map.name} · <span id="place">{`${x}, ${y}, ${z}`}</span></p>
    </section>
  );
}

export function Nearby({ game }: { game: Game }) {
  const away = (mobile: Mobile) => distance(mobile.motion.at, game.walker.motion.at);
  const others = [...game.world.mobiles.values()].filter((m) => m.serial !== game.world.self).sort((a, b) => away(a) - away(b));
  if (others.length === 0) return null;
  return (
    <section class="panel" id="nearby">
      <h2>Nearby</h2>
      {others.slice(0, nearbyShown).map((mobile) => (
        <button
          key={mobile.serial}
          data-serial={mobile.serial}
          style={{ color: nameColor(mobile) }}
          aria-pressed={mobile.serial === game.combatant}
          onClick={() => game.click(mobile.serial)}
          onDblClick={() => game.act(mobile.serial)}
        >
          {mobile.fullName} <span class="hint">{away(mobile)}</span>
        </button>
      ))}
      {others.length > nearbyShown && <p class="hint">and {others.length - nearbyShown} more</p>}
    </section>
  );
}
