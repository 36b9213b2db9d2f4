import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../game/game";
import { Scene } from "../render/scene";
import { Chat } from "./Chat";
import { Controls } from "./controls";
import { Dialogs } from "./Dialogs";
import { Sky } from "./Sky";
import { Nearby, Vitals } from "./Vitals";
import { Selection, Windows } from "./Windows";

function View({ game }: { game: Game }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const life = new AbortController();
    const scene = new Scene(canvas, game);
    const controls = new Controls(game, scene, canvas, life.signal);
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
  // A clicked button would keep the focus, and Enter would press it again instead of opening the chat.
  const keepFocus = (event: MouseEvent) => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  };
  return (
    <div id="play" class={game.dead ? "dead" : ""} onMouseDown={keepFocus}>
      <View game={game} />
      <Sky game={game} />
      <div class="side left">
        <Vitals game={game} />
        <nav>
          <button id="war" aria-pressed={game.atWar} onClick={() => game.send.setWarMode(!game.atWar)}>War mode <kbd>Q</kbd></button>
        </nav>
        <Nearby game={game} />
      </div>
      <div class="side right">
        <nav>
          <button id="backpack" onClick={() => game.toggle(game.backpack?.serial)}>Backpack <kbd>B</kbd></button>
          <button onClick={() => game.toggle(game.world.self)}>Clothes <kbd>C</kbd></button>
          <button id="logout" onClick={() => game.send.logout()}>Log out</button>
        </nav>
        <Windows game={game} />
        <Selection game={game} />
      </div>
      {game.cursor && <p class="panel banner">Pick a target, or press <kbd>Esc</kbd></p>}
      {game.dead && !game.cursor && <p class="panel banner">You are a ghost.</p>}
      <Dialogs game={game} />
      <Chat game={game} />
    </div>
  );
}
