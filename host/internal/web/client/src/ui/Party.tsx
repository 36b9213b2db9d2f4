import type { Game } from "../game/game";
import { Bar } from "./Vitals";
import { Window } from "./Window";

/** The other members' health, which stays on show. A click picks one for a target cursor. */
export function PartyHealth({ game }: { game: Game }) {
  const others = game.panels.party?.members.filter(({ id }) => id !== game.world.self) ?? [];
  if (others.length === 0) return null;
  return (
    <section class="panel" id="companions">
      {others.map(({ id, name, hits, max_hits, dead }) => (
        <div key={id} data-serial={id} onClick={() => game.click(id)}>
          {name} {dead && <span class="hint">dead</span>}
          <Bar name="hits" gauge={[hits, max_hits]} />
        </div>
      ))}
    </section>
  );
}

export function Party({ game }: { game: Game }) {
  const { party } = game.panels;
  const { self } = game.world;
  const leads = !party || party.leader === self;
  return (
    <Window kind="sheet" id="party" title="Party" onClose={() => game.toggle("party")}>
      {party?.members.map(({ id, name, hits, max_hits }) => (
        <div key={id} class="entry">
          <p>{name} <span class="hint">{hits} / {max_hits} {id === party.leader && "· leader"}</span></p>
          {leads && id !== self && <button onClick={() => game.send.say(`.party kick "${name}"`)}>Remove</button>}
        </div>
      ))}
      <p class="hint">{party ? "Start a line with .p to speak to the party." : "You are not in a party."}</p>
      <nav>
        {leads && <button onClick={() => game.send.say(".party invite")}>Invite</button>}
        {party && <button onClick={() => game.send.say(".party leave")}>Leave</button>}
      </nav>
    </Window>
  );
}
