import { useState } from "preact/hooks";
import type { Game } from "../game/game";
import { Usable } from "./Skills";
import { Window } from "./Window";

export function Spells({ game }: { game: Game }) {
  const spells = game.panels.spells?.spells ?? [];
  const circles = [...new Set(spells.flatMap(({ circle }) => circle ?? []))].sort();
  const [picked, pick] = useState<number>();
  const only = circles.find((circle) => circle === picked);
  const shown = spells.filter(({ circle }) => only === undefined || circle === only).sort((a, b) => (a.circle ?? 0) - (b.circle ?? 0) || a.name.localeCompare(b.name));
  return (
    <Window kind="sheet" id="spells" title="Spells" onClose={() => game.toggle("spells")}>
      {circles.length > 1 && (
        <div class="entry">
          <p class="hint">Circle</p>
          {circles.map((circle) => (
            <button key={circle} class="pin" aria-label={`Circle ${circle}`} aria-pressed={circle === only} onClick={() => pick(circle === only ? undefined : circle)}>{circle}</button>
          ))}
        </div>
      )}
      <div class="list">
        {shown.map(({ id, name, mana, skill, reagents }) => (
          <div key={id} class="entry">
            <p title={`Needs ${skill} magery`}>
              {name}
              {reagents && <small class="hint">{reagents}</small>}
            </p>
            <span class="hint">{mana} mana</span>
            <Usable game={game} verb="Cast" shortcut={{ name, command: `.cast ${id}` }} />
          </div>
        ))}
      </div>
      <p class="hint">{spells.length > 0 ? "+ puts a spell on the hotbar." : "Double-click a spellbook in your backpack to read its spells."}</p>
    </Window>
  );
}
