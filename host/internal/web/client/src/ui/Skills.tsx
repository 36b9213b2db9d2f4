import type { Game } from "../game/game";
import type { Shortcut } from "../game/hotbar";
import { Window } from "./Window";

/** Each lock's sign, its meaning, and the lock that a click turns it to. */
const locks: Record<string, [sign: string, meaning: string, next: string] | undefined> = {
  up: ["▲", "May rise", "down"],
  down: ["▼", "May fall", "locked"],
  locked: ["■", "Held", "up"],
};

export function Lock({ name, lock, onTurn }: { name: string; lock: string; onTurn: (next: string) => void }) {
  const [sign, meaning, next] = locks[lock] ?? ["?", lock, "up"];
  return <button class="pin" aria-label={`${name}: ${meaning}`} title={meaning} onClick={() => onTurn(next)}>{sign}</button>;
}

/** A button that does something now, and one that puts it on the hotbar. */
export function Usable({ game, verb, shortcut }: { game: Game; verb: string; shortcut: Shortcut }) {
  const slot = game.hotbar.slotOf(shortcut);
  return (
    <>
      <button aria-label={`${verb} ${shortcut.name}`} onClick={() => game.perform(shortcut)}>{verb}</button>
      <button class="pin" aria-label={`Hotbar: ${shortcut.name}`} title="On the hotbar, or off it" aria-pressed={slot >= 0} onClick={() => game.pin(shortcut)}>
        {slot >= 0 ? slot + 1 : "+"}
      </button>
    </>
  );
}

export function Skills({ game }: { game: Game }) {
  const panel = game.panels.skills;
  return (
    <Window kind="sheet" id="skills" title="Skills" onClose={() => game.toggle("skills")}>
      <div class="list">
        {panel?.skills.map(({ id, name, value, lock, usable }) => (
          <div key={id} class="entry">
            <p>{name}</p>
            {usable && <Usable game={game} verb="Use" shortcut={{ name, command: `.useskill ${id}` }} />}
            <b>{value.toFixed(1)}</b>
            <Lock name={name} lock={lock} onTurn={(next) => game.send.say(`.lockskill ${id} ${next}`)} />
          </div>
        ))}
      </div>
      <p class="hint">{panel ? `${panel.total.toFixed(1)} of ${panel.total_cap} points` : "You have no skills."}</p>
    </Window>
  );
}
