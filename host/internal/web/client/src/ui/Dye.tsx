import { useState } from "preact/hooks";
import type { Game } from "../game/game";
import type { Shown } from "../game/panels";
import { hueColor, shade } from "../render/color";
import { Window } from "./Window";

const firstHue = 2;

/** The dyes come in ten palettes of a hundred, from bright to dull. */
export function Dye({ game, dye }: { game: Game; dye: Shown<"dye"> }) {
  const [palette, setPalette] = useState(0);
  const hues = Array.from({ length: 100 }, (_, i) => firstHue + 100 * palette + i);
  return (
    <Window kind="sheet" id="dye" title={`A colour for ${dye.name}`} onClose={() => game.send.panelAction("dye", "close")}>
      <div class="swatches">
        {hues.map((hue) => (
          <button key={hue} aria-label={`Hue ${hue}`} aria-pressed={hue === dye.hue} style={{ background: shade(hueColor(hue, 0)) }} onClick={() => game.send.panelAction("dye", "pick", { item: dye.item, hue })} />
        ))}
      </div>
      <label class="spread hint">Bright <input type="range" aria-label="Dullness" min={0} max={9} value={palette} onInput={(e) => setPalette(e.currentTarget.valueAsNumber)} /> Dull</label>
    </Window>
  );
}
