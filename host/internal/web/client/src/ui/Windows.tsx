import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../game/game";
import type { Destination } from "../game/mover";
import type { Item } from "../game/model";
import { Place } from "../wire/syncnet";
import { Chart } from "./Chart";
import { ShopWindow, TradeWindow } from "./Deals";
import { Dialogs } from "./Dialogs";
import { Dye } from "./Dye";
import { GameBoard } from "./GameBoard";
import { GenericPanels } from "./Panel";
import { Paperdoll } from "./Paperdoll";
import { Party } from "./Party";
import { QuestLog } from "./Quests";
import { Skills } from "./Skills";
import { Spells } from "./Spells";
import { Selection, Slots } from "./Slots";
import { Window } from "./Window";
import { Board, Book, Profile } from "./Writing";

const sheets = { skills: Skills, spells: Spells, quests: QuestLog, party: Party };

function Container({ game, item }: { game: Game; item: Item }) {
  const { serial } = item;
  const own = item === game.backpack;
  return (
    <Window kind={own ? "backpack" : "container"} title={item.name} into={serial} onClose={() => game.toggle(serial)}>
      <Slots game={game} container={serial} columns={6} rows={own || item.place === Place.Worn ? 3 : 2} />
      <Selection game={game} parent={serial} />
      {!own && <button disabled={game.world.heldBy(serial).length === 0} onClick={() => game.mover.takeAll(serial)}>Take all</button>}
    </Window>
  );
}

/** Asks how much of a stack to move. */
function Amount({ game, item, to }: { game: Game; item: Item; to: Destination }) {
  const field = useRef<HTMLInputElement>(null);
  const [amount, setAmount] = useState(`${item.amount >> 1}`);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const close = () => {
    game.split = undefined;
    game.changed();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    game.mover.move(item, to, Number(amount));
    close();
  };
  const range = { min: 1, max: item.amount, value: amount };
  return (
    <Window kind="amount" title={`How many of ${item.amount}?`} onClose={close}>
      <form class="spread" onSubmit={submit} onKeyDown={(e) => e.key === "Escape" && close()}>
        <input type="range" aria-label="Amount" {...range} onInput={(e) => setAmount(e.currentTarget.value)} />
        <input ref={field} type="number" name="amount" aria-label="Amount" required {...range} onInput={(e) => setAmount(e.currentTarget.value)} />
        <button>Move</button>
      </form>
    </Window>
  );
}

export function Windows({ game }: { game: Game }) {
  const { world, shop, trade, split } = game;
  const { profile, book, board, map, dye, game_board } = game.panels;
  return (
    <div id="windows">
      {[...game.windows].map((key) => {
        if (typeof key === "string") {
          const Sheet = sheets[key];
          return <Sheet key={key} game={game} />;
        }
        const item = world.items.get(key);
        const mobile = world.mobiles.get(key);
        return item ? <Container key={key} game={game} item={item} /> : mobile && <Paperdoll key={key} game={game} mobile={mobile} />;
      })}
      {shop && <ShopWindow key={`shop ${shop.id}`} game={game} shop={shop} />}
      {trade && <TradeWindow key="trade" game={game} trade={trade} />}
      {split && <Amount key={`split ${split.item.serial}`} game={game} {...split} />}
      {profile && <Profile key={`profile ${profile.who}`} game={game} profile={profile} />}
      {book && <Book key={`book ${book.book}`} game={game} book={book} />}
      {board && <Board key={`board ${board.board}`} game={game} board={board} />}
      {map && <Chart key="map" game={game} chart={map} />}
      {dye && <Dye key="dye" game={game} dye={dye} />}
      {game_board && <GameBoard key="game board" game={game} board={game_board} />}
      <GenericPanels key="panels" game={game} />
      <Dialogs key="dialogs" game={game} />
    </div>
  );
}
