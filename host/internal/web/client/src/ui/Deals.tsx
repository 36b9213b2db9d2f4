import { useState } from "preact/hooks";
import type { Shop, Trade } from "../game/deals";
import type { Game } from "../game/game";
import type { Shown } from "../game/panels";
import { submitted } from "./forms";
import { Icon, Slots } from "./Slots";
import { Window } from "./Window";

export function ShopWindow({ game, shop }: { game: Game; shop: Shop }) {
  const [amounts, setAmounts] = useState(shop.wares.map(() => 0));
  const total = shop.wares.reduce((sum, { price }, i) => sum + price * (amounts[i] ?? 0), 0);
  const vendor = game.world.mobiles.get(shop.vendor)?.name ?? "the vendor";
  return (
    <Window kind="deal" id="shop" title={`${shop.selling ? "Sell to" : "Buy from"} ${vendor}`} onClose={() => game.deal([])}>
      <div class="list">
        {shop.wares.map(({ item, price }, i) => {
          const amount = amounts[i] ?? 0;
          const set = (to: number) => setAmounts((old) => old.with(i, Math.min(Math.max(Math.floor(to) || 0, 0), item.amount)));
          return (
            <div key={i} class={amount ? "ware picked" : "ware"}>
              <Icon item={item} />
              <p>{item.name}<br /><span class="hint">{price} each · up to {item.amount}</span></p>
              <button aria-label={`Fewer: ${item.name}`} onClick={() => set(amount - 1)}>−</button>
              <input type="number" aria-label={item.name} min={0} max={item.amount} value={amount} onInput={(e) => set(e.currentTarget.valueAsNumber)} />
              <button aria-label={`More: ${item.name}`} onClick={() => set(amount + 1)}>+</button>
            </div>
          );
        })}
      </div>
      <footer class="spread">
        <p>Total: <b>{total} {shop.currency}</b></p>
        <nav>
          {shop.selling && <button onClick={() => setAmounts(shop.wares.map(({ item }) => item.amount))}>All</button>}
          <button class="primary" disabled={!amounts.some(Boolean)} onClick={() => game.deal(amounts)}>{shop.selling ? "Sell" : "Buy"}</button>
        </nav>
      </footer>
    </Window>
  );
}

/** The shard moves that many coins into the offer. */
function Gold({ game, gold }: { game: Game; gold: Shown<"trade_gold"> }) {
  const offer = submitted((field) => game.send.panelAction("trade_gold", "offer", { box: gold.box, amount: Number(field("gold")) }));
  return (
    <form class="spread small" id="trade-gold" onSubmit={offer}>
      <input key={gold.own} type="number" name="gold" aria-label="Gold to offer" min={0} max={gold.balance} defaultValue={`${gold.own}`} />
      <button>Offer gold</button>
      <span class="hint">Yours {gold.own} · theirs {gold.other}</span>
    </form>
  );
}

export function TradeWindow({ game, trade }: { game: Game; trade: Trade }) {
  const side = (name: string, box: number, accepted: boolean) => (
    <div class={accepted ? "offer accepted" : "offer"}>
      <p class="hint">{name} {accepted && "✓ accepted"}</p>
      <Slots game={game} container={box} columns={3} rows={3} />
    </div>
  );
  return (
    <Window kind="deal" id="trade" title={`Trade with ${trade.partner}`} into={trade.box} onClose={() => game.send.cancelTrade(trade.box)}>
      <div class="offers">
        {side("You", trade.box, trade.accepted)}
        {side(trade.partner, trade.otherBox, trade.otherAccepted)}
      </div>
      {game.panels.trade_gold?.box === trade.box && <Gold game={game} gold={game.panels.trade_gold} />}
      <footer class="spread">
        <span class="hint">Drag items here to offer them.</span>
        <button class={trade.accepted ? "" : "primary"} onClick={() => game.send.acceptTrade(trade.box, !trade.accepted)}>{trade.accepted ? "Withdraw" : "Accept"}</button>
      </footer>
    </Window>
  );
}
