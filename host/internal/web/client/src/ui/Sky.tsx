import type { Game } from "../game/game";

/** Darkness and weather, laid over the world. Even the deepest dark leaves a little to see by. */
export function Sky({ game }: { game: Game }) {
  const { kind, intensity } = game.weather;
  return (
    <>
      <div id="darkness" style={{ opacity: game.darkness / 32 }} />
      {kind !== "clear" && <div id="weather" class={kind} role="img" aria-label={kind} style={{ opacity: 0.3 + intensity / 150 }} />}
    </>
  );
}
