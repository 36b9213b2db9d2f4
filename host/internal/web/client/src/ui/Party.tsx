import type { Game } from "../game/game";
import { Bar } from "./Vitals";
import { Window } from "./Window";

/** The other members' bars, which stay on show. A click picks one for a target cursor. */
export function PartyHealth({ game }: { game: Game }) {
  const others = game.panels.party?.members.filter(({ id }) => id !== game.world.self) ?? [];
  if (others.length === 0) return null;
  return (
    <section class="panel" id="companions">
      {others.map(({ id, name, hits, max_hits, mana, max_mana, stamina, max_stamina, dead }) => (
        <div key={id} data-serial={id} onClick={() => game.click(id)}>
          {name} {dead && <span class="hint">dead</span>}
          <Bar name="hits" gauge={[hits, max_hits]} />
          {max_mana > 0 && <Bar name="mana" gauge={[mana, max_mana]} />}
          {max_stamina > 0 && <Bar name="stamina" gauge={[stamina, max_stamina]} />}
        </div>
      ))}
    </section>
  );
}

export function Party({ game }: { game: Game }) {
  const { party } = game.panels;
  const { self } = game.world;
  const leads = !party || party.leader === self;
  const act = (action: string, args?: object) => game.send.panelAction("party", action, args);
  const say = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    act("say", { text: new FormData(event.currentTarget).get("text") });
    event.currentTarget.reset();
    event.currentTarget.querySelector("input")?.blur();
  };
  const allowLooting = ({ currentTarget: box }: { currentTarget: HTMLInputElement }) => {
    act("loot", { allowed: box.checked });
    box.blur(); // or it would swallow the keys that play the game
  };
  return (
    <Window kind="sheet" id="party" title="Party" onClose={() => game.toggle("party")}>
      {party?.members.map(({ id, name, hits, max_hits }) => (
        <div key={id} class="entry">
          <p>{name} <span class="hint">{hits} / {max_hits} {id === party.leader && "· leader"}</span></p>
          {leads && id !== self && <button onClick={() => act("remove", { id })}>Remove</button>}
        </div>
      ))}
      {party ? (
        <>
          <label><input type="checkbox" checked={party.may_loot} onChange={allowLooting} /> The party may loot my corpse</label>
          <form class="row" onSubmit={say}><input name="text" aria-label="Say to the party" placeholder="Say to the party, or chat with .p" autocomplete="off" maxLength={256} required /></form>
        </>
      ) : (
        <p class="hint">You are not in a party.</p>
      )}
      <nav>
        {leads && <button onClick={() => act("invite")}>Invite</button>}
        {party && <button onClick={() => act("leave")}>Leave</button>}
      </nav>
    </Window>
  );
}
