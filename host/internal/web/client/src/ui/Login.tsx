import { useState } from "preact/hooks";
import { register } from "../net/register";

interface Props {
  account: string;
  busy: boolean;
  problem: string;
  onLogin: (account: string, password: string) => void;
}

/** Logs in, or registers and then logs in. */
export function Login(props: Props) {
  const [account, setAccount] = useState(props.account);
  const [password, setPassword] = useState("");
  const [again, setAgain] = useState("");
  const [registering, setRegistering] = useState(false);
  const [waiting, setWaiting] = useState(false);
  const [refusal, setRefusal] = useState("");
  const busy = props.busy || waiting;

  const submit = async (event: Event) => {
    event.preventDefault();
    if (registering) {
      setWaiting(true);
      const why = password === again ? await register(account, password) : "The two passwords differ.";
      setWaiting(false);
      setRefusal(why ?? "");
      if (why !== undefined) return;
      setRegistering(false);
    }
    props.onLogin(account, password);
  };
  return (
    <form class="card" id="login" onSubmit={(e) => void submit(e)}>
      <img class="gate" src="/icon.svg" alt="" />
      <h1>Moongate</h1>
      <label>
        {registering ? "Choose an account name" : "Account"}
        <input name="account" autocomplete="username" autofocus required maxLength={30} value={account} onInput={(e) => setAccount(e.currentTarget.value)} />
      </label>
      <label>
        Password
        <input
          name="password"
          type="password"
          autocomplete={registering ? "new-password" : "current-password"}
          required
          maxLength={1000}
          value={password}
          onInput={(e) => setPassword(e.currentTarget.value)}
        />
      </label>
      {registering && (
        <label>
          The password again
          <input name="again" type="password" autocomplete="new-password" required value={again} onInput={(e) => setAgain(e.currentTarget.value)} />
        </label>
      )}
      {registering && <p class="hint">A name and a password have up to 16 characters each.</p>}
      <p class="problem" role="alert">{registering ? refusal : props.problem}</p>
      <button class="primary" disabled={busy}>{busy ? "Connecting…" : registering ? "Register" : "Log in"}</button>
      <button type="button" class="link" onClick={() => setRegistering(!registering)}>{registering ? "I have an account" : "New here? Make an account"}</button>
    </form>
  );
}
