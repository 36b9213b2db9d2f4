import type { Session } from "../game/session";

export function Worlds({ session }: { session: Session }) {
  return (
    <div class="card" id="worlds">
      <h1>Choose a world</h1>
      {session.worlds.map((world, index) => (
        <button class="world" key={world.id} onClick={() => session.chooseWorld(index)}>
          <b>{world.name}</b>
          <span>{world.players} online</span>
          <meter min={0} max={100} low={60} high={85} optimum={0} value={world.load} aria-label="Load" />
          <span>{world.load}% load</span>
        </button>
      ))}
      <button onClick={() => session.logOut()}>Log out</button>
    </div>
  );
}
