import { useState } from "preact/hooks";
import { explain, send } from "./http";
import { type Fields, fieldsOf } from "./parts/actions";
import { lapsed, type Session, setSession } from "./session";
import { useStore } from "./store";

async function logIn(field: Fields): Promise<void> {
  const { name, role, token } = await send<Session>("POST", "/login", { name: field("account"), password: field("password") });
  if (role === "player") throw new Error(`these pages are for staff, and ${name} is a player's account`);
  setSession({ name, role, token });
}

export function Login() {
  const ended = useStore(lapsed);
  const [state, setState] = useState({ busy: false, problem: "" });
  const submit = (form: HTMLFormElement) => {
    setState({ busy: true, problem: "" });
    logIn(fieldsOf(form)).catch((error: unknown) => setState({ busy: false, problem: explain(error) }));
  };
  return (
    <div id="login">
      <form class="card" onSubmit={(e) => { e.preventDefault(); submit(e.currentTarget); }}>
        <h1 class="brand"><img src="/icon.svg" alt="" />Moongate admin</h1>
        {ended && !state.problem && <p class="notice" role="alert">Your login has ended. Log in again to carry on where you were.</p>}
        <label>Account<input name="account" autocomplete="username" autofocus required defaultValue={ended?.name} /></label>
        <label>Password<input name="password" type="password" autocomplete="current-password" required /></label>
        {state.problem && <p class="problem" role="alert">{state.problem}</p>}
        <button class="primary" disabled={state.busy}>Log in</button>
        <p class="dim">Not staff? <a href="/">Play the game</a>.</p>
      </form>
    </div>
  );
}
