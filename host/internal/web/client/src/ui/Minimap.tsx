import { useEffect, useState } from "preact/hooks";
import type { Game } from "../game/game";
import { paintMinimap } from "../render/minimap";
import { Picture } from "./Picture";

const size = 168;
const redrawEvery = 250;

export function Minimap({ game }: { game: Game }) {
  const [beat, setBeat] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setBeat((n) => n + 1), redrawEvery);
    return () => clearInterval(timer);
  }, []);
  return (
    <div id="minimap" role="img" aria-label="A map of the land around you" style={{ position: "fixed", top: "12px", right: "12px", pointerEvents: "none" }}>
      <Picture size={size} of={beat} paint={(pen) => paintMinimap(pen, game.world, size / 2 - 2)} />
    </div>
  );
}
