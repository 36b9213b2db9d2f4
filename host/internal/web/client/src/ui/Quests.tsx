import type { Game } from "../game/game";
import type { Quest } from "../game/panels";
import { Window } from "./Window";

const tracked = 3;

function Objectives({ quest }: { quest: Quest }) {
  return (
    <>
      {quest.objectives.map(({ text, have, need }, i) => (
        <p key={i} class={have >= need ? "objective spread met" : "objective spread"}>{text} <span>{have >= need ? "✓" : `${have}/${need}`}</span></p>
      ))}
      {quest.ready && <p class="objective ready">{quest.text}</p>}
    </>
  );
}

export function Tracker({ game }: { game: Game }) {
  const active = game.panels.quests?.active ?? [];
  if (active.length === 0) return null;
  return (
    <section class="panel" id="tracker" onClick={() => game.toggle("quests")}>
      {active.slice(0, tracked).map((quest) => <div key={quest.id}><h2>{quest.name}</h2><Objectives quest={quest} /></div>)}
      {active.length > tracked && <p class="hint">and {active.length - tracked} more</p>}
    </section>
  );
}

export function QuestLog({ game }: { game: Game }) {
  const { active = [], done = [] } = game.panels.quests ?? {};
  return (
    <Window kind="sheet" id="quests" title="Quests" onClose={() => game.toggle("quests")}>
      {active.map((quest) => (
        <article key={quest.id}>
          <h2 class="spread">{quest.name} {quest.stages > 1 && <span class="hint">Part {quest.stage} of {quest.stages}</span>}</h2>
          {!quest.ready && <p>{quest.text}</p>}
          <Objectives quest={quest} />
        </article>
      ))}
      {active.length === 0 && <p class="hint">You are on no quest. Double-click people to talk to them.</p>}
      {done.map(({ id, name }) => <p key={id} class="objective spread met done">{name} <span>✓</span></p>)}
    </Window>
  );
}
