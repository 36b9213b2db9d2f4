import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import { Game } from "../game/game";
import { Characters } from "./Characters";
import { Login } from "./Login";
import { Play } from "./Play";

export function App() {
  const [game, setGame] = useState<Game>();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => game?.watch(() => redraw(undefined)), [game]);

  switch (game?.phase) {
    case "playing":
      return <Play game={game} />;
    case "characters":
      return <Characters game={game} />;
    default:
      return (
        <Login
          account={game?.account ?? ""}
          busy={game?.phase === "connecting"}
          problem={game?.problem ?? ""}
          onLogin={(account, password) => setGame(new Game(account, password))}
        />
      );
  }
}
