import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../game/game";
import type { Item } from "../game/model";
import { Scene } from "../render/scene";
import { Banners } from "./Banners";
import { Chat } from "./Chat";
import { Controls } from "./controls";
import { Dock } from "./Dock";
import { PartyHealth } from "./Party";
import { Pointer } from "./pointer";
import { PointerOverlay, Menu } from "./Popups";
import { Tracker } from "./Quests";
import { Minimap } from "./Minimap";
import { BuffBar, QuestArrow } from "./Signs";
import { Nearby, Vitals } from "./Vitals";
import { Windows } from "./Windows";

function View({ game, onCarry }: { game: Game; onCarry: (item: Item | undefined) => void }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const life = new AbortController();
    const scene = new Scene(canvas, game);
    const controls = new Controls(game, scene, canvas, life.signal);
    new Pointer(game, scene, canvas, onCarry, life.signal);
    const frame = () => {
      if (life.signal.aborted) return;
      requestAnimationFrame(frame);
      const now = performance.now();
      controls.steer(now);
      scene.draw(now);
    };
    frame();
    return () => life.abort();
  }, [game]);
  return <canvas ref={ref} id="view" class={game.cursor ? "targeting" : ""} aria-label="The world around you" />;
}

export function Play({ game }: { game: Game }) {
  const [carried, setCarried] = useState<Item>();
  // A clicked button would keep the focus, and Enter would press it again instead of opening the chat.
  const keepFocus = (event: MouseEvent) => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  };
  return (
    <div id="play" class={`${game.session.phase} ${game.dead ? "dead" : ""} ${carried ? "carrying" : ""}`} onMouseDown={keepFocus}>
      <View game={game} onCarry={setCarried} />
      <Minimap game={game} />
      <div class="side left">
        <Vitals game={game} />
        {game.panels.buffs && <BuffBar bar={game.panels.buffs} />}
        <PartyHealth game={game} />
        <Nearby game={game} />
      </div>
      <div class="side right">
        {game.panels.arrow && <QuestArrow game={game} arrow={game.panels.arrow} />}
        <Tracker game={game} />
      </div>
      <Chat game={game} />
      <Dock game={game} />
      <Windows game={game} />
      <Banners game={game} />
      <Menu game={game} />
      <PointerOverlay game={game} carried={carried} />
    </div>
  );
}
