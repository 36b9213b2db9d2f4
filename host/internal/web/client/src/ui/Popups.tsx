import { useLayoutEffect, useRef } from "preact/hooks";
import { actions } from "../game/actions";
import type { Game } from "../game/game";
import type { Item } from "../game/model";
import { Icon } from "./Slots";

/** What goes with the pointer: the item that it drags, or else a tooltip. Pointer moves it. */
export function PointerOverlay({ game, carried }: { game: Game; carried: Item | undefined }) {
  const { tooltip, hovered, world } = game;
  const shown = !carried && !game.menu && tooltip.serial === hovered && (world.items.has(hovered) || world.mobiles.has(hovered));
  return (
    <div id="follower">
      {carried && <Icon item={carried} />}
      {shown && <div class="panel" role="tooltip">{tooltip.lines.map((line, i) => (i === 0 ? <h2 key={i}>{line}</h2> : <p key={i}>{line}</p>))}</div>}
    </div>
  );
}

export function Menu({ game }: { game: Game }) {
  const ref = useRef<HTMLDivElement>(null);
  const { menu, world } = game;
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element || !menu) return;
    element.style.left = `${Math.min(menu.x, innerWidth - element.offsetWidth - 4)}px`;
    element.style.top = `${Math.min(menu.y, innerHeight - element.offsetHeight - 4)}px`;
  }, [menu, menu?.offer]);
  const subject = menu && (world.items.get(menu.serial) ?? world.mobiles.get(menu.serial));
  if (!subject) return null;
  const pick = (run: () => void) => {
    game.closeMenu();
    run();
  };
  // The rules' entries come a moment later, so they go last, where they move nothing under the pointer.
  return (
    <div ref={ref} class="panel" id="menu" role="menu">
      <h2>{subject.name}</h2>
      {actions(game, subject.serial).map(([label, run]) => <button key={label} role="menuitem" onClick={() => pick(run)}>{label}</button>)}
      {menu.offer?.rows.flatMap((row) => row.controls).map(({ id, text }) => <button key={id} role="menuitem" onClick={() => game.closeMenu(id)}>{text}</button>)}
    </div>
  );
}
