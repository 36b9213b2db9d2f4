import type { Game } from "../game/game";
import type { Shown } from "../game/panels";
import { Window } from "./Window";

// The last mark keeps a browser from drawing the pawn as an emoji, which takes no colour.
const figures: Record<string, string | undefined> = { king: "♚", queen: "♛", rook: "♜", bishop: "♝", knight: "♞", pawn: "♟\uFE0E" };

/** A click picks a piece up, and the next puts it down. */
export function GameBoard({ game, board }: { game: Game; board: Shown<"game_board"> }) {
  const act = (action: string, args?: Record<string, number>) => game.send.panelAction("game_board", action, args);
  const pieces = board.pieces.map((piece, i) => ({ ...piece, number: i + 1 }));
  const held = pieces.find(({ number }) => number === board.held);
  const cell = (square: number, pile: typeof pieces, dark: boolean) => {
    const top = pile.at(-1);
    const lands = held && square > 0 && top !== held && (board.stacks || top?.white !== held.white);
    const label = `${square ? `Square ${square}` : "Off the board"}${top ? `: ${top.white ? "white" : "black"} ${top.kind}` : ""}`;
    const press = () => (lands ? act("put", { square }) : top && act("pick", { piece: top.number }));
    return (
      <button key={square || -(top?.number ?? 0)} class={`${dark ? "dark" : ""} ${top?.white ? "white" : ""}`} aria-label={label} aria-pressed={!!top && top === held} onClick={press}>
        {top && (figures[top.kind] ?? "●")}
        {pile.length > 1 && <sub>{pile.length}</sub>}
      </button>
    );
  };
  const squares = Array.from({ length: board.columns * board.rows }, (_, i) =>
    cell(i + 1, pieces.filter(({ square }) => square === i + 1), ((i % board.columns) + Math.floor(i / board.columns)) % 2 === 0));
  const columns = { gridTemplateColumns: `repeat(${board.columns}, 1fr)` };
  return (
    <Window kind="sheet" id="game-board" title={board.name} onClose={() => act("close")}>
      <div class="squares" style={columns}>{squares}</div>
      <div class="squares" style={columns}>{pieces.filter(({ square }) => square === 0).map((piece) => cell(0, [piece], false))}</div>
      <div class="spread">
        <button disabled={!held} onClick={() => act("put", { square: 0 })}>Take it off</button>
        <button onClick={() => act("reset")}>New game</button>
      </div>
    </Window>
  );
}
