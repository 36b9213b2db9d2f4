import { useLayoutEffect } from "preact/hooks";
import type { Game, Sheet } from "../game/game";
import { anyColor, shade } from "../render/color";
import { forOthers } from "./controls";

/** Each opens a window. Its icon is a path in a square of 24. */
const openers: [label: string, key: string, window: (game: Game) => number | Sheet | undefined, icon: string][] = [
  ["Backpack", "b", (game) => game.backpack?.serial, "M9 7V4h6v3M5 11a4 4 0 0 1 4-4h6a4 4 0 0 1 4 4v9H5zM5 13h14M12 12v4"],
  ["Character", "c", (game) => game.world.self, "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21c1-8 15-8 16 0z"],
  ["Skills", "k", () => "skills", "M4 20v-6h4v6zM10 20V9h4v11zM16 20V4h4v16z"],
  ["Spells", "v", () => "spells", "M12 3l2 7l7 2l-7 2l-2 7l-2-7l-7-2l7-2z"],
  ["Quests", "j", () => "quests", "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3"],
  ["Party", "p", () => "party", "M5 8a3 3 0 1 0 6 0a3 3 0 1 0-6 0M2 20c0-8 12-8 12 0zM14 5a3 3 0 1 1 0 6M17 14c3 0 5 2 5 6h-5"],
];
const macros = new Map<string, (game: Game) => void>([
  ["r", (game) => game.perform(game.hotbar.last.get(".cast"))],
  ["f", (game) => game.perform(game.hotbar.last.get(".useskill"))],
  ["h", (game) => game.send.panelAction("macros", "bandage_self")],
]);
const swords = "M4 4l14 14M20 4L6 18M14 19l5-5M5 14l5 5M18 18l2 2M6 18l-2 2";
const door = "M13 4H5v16h8M10 12h11M17 8l4 4l-4 4";

function Face({ label, letter, icon }: { label: string; letter?: string; icon: string }) {
  return (
    <>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d={icon} /></svg>
      {label}
      {letter && <kbd>{letter.toUpperCase()}</kbd>}
    </>
  );
}

function Hotbar({ game }: { game: Game }) {
  const { slots } = game.hotbar;
  return (
    <nav class="panel" id="hotbar" aria-label="Hotbar">
      {slots.map((slot, i) =>
        slot ? (
          <button
            key={i}
            style={{ background: shade(anyColor(Array.from(slot.name).reduce((sum, c) => sum + c.charCodeAt(0), 0)), 0.5) }}
            onClick={() => game.perform(slot)}
            onContextMenu={() => game.pin(slot)}
          >
            {slot.name}<kbd>{i + 1}</kbd>
          </button>
        ) : (
          <div key={i} class="socket" title="Add a spell or a skill with its + button"><kbd>{i + 1}</kbd></div>
        ),
      )}
    </nav>
  );
}

/** The hotbar and the buttons that open windows, with their keys. */
export function Dock({ game }: { game: Game }) {
  useLayoutEffect(() => {
    const keyDown = (event: KeyboardEvent) => {
      if (forOthers(event) || event.repeat) return;
      const shortcut = game.hotbar.slots[Number(/^Digit(\d)$/.exec(event.code)?.[1]) - 1];
      const opener = openers.find(([, key]) => key === event.key.toLowerCase());
      if (shortcut) game.perform(shortcut);
      else if (opener) game.toggle(opener[2](game));
      else macros.get(event.key.toLowerCase())?.(game);
    };
    addEventListener("keydown", keyDown);
    return () => removeEventListener("keydown", keyDown);
  }, [game]);
  return (
    <div id="dock">
      <Hotbar game={game} />
      <nav class="panel">
        <button id="war" aria-pressed={game.atWar} onClick={() => game.send.setWarMode(!game.atWar)}><Face label="War" letter="q" icon={swords} /></button>
        {openers.map(([label, key, windowOf, icon]) => {
          const window = windowOf(game);
          return (
            <button key={key} aria-pressed={game.windows.has(window ?? 0)} data-into={typeof window === "number" ? window : undefined} onClick={() => game.toggle(window)}>
              <Face label={label} letter={key} icon={icon} />
            </button>
          );
        })}
        <button id="logout" onClick={() => game.session.logOut()}><Face label="Log out" icon={door} /></button>
      </nav>
    </div>
  );
}
