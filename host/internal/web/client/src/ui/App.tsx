import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import { Game } from "../game/game";
import { apply } from "../game/notices";
import { homeAddress } from "../net/connection";
import { reloadIfForbidden, takeTicket } from "../net/ticket";
import { Characters } from "./Characters";
import { Login } from "./Login";
import { Play } from "./Play";
import { Worlds } from "./Worlds";

function redeemStoredTicket(): Game | undefined {
  const ticket = takeTicket();
  return ticket && new Game(ticket.url, { account: ticket.account, password: "", ticket }, apply);
}

export function App() {
  const [game, setGame] = useState(redeemStoredTicket);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => game?.watch(() => redraw(undefined)), [game]);
  useLayoutEffect(() => reloadIfForbidden(() => game?.session.ticket), [game]);

  const logIn = (account: string, password: string) => {
    const character = account === game?.session.account ? game.session.character : undefined;
    setGame(new Game(homeAddress(), { account, password, character }, apply));
  };
  switch (game?.session.phase) {
    case "playing":
    case "reconnecting":
      return <Play game={game} />;
    case "worlds":
      return <Worlds session={game.session} />;
    case "characters":
      return <Characters game={game} />;
    default:
      return <Login account={game?.session.account ?? ""} busy={game?.session.phase === "connecting"} problem={game?.session.problem ?? ""} onLogin={logIn} />;
  }
}
