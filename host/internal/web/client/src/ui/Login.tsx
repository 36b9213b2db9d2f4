import { useState } from "preact/hooks";

interface Props {
  account: string;
  busy: boolean;
  problem: string;
  onLogin: (account: string, password: string) => void;
}

export function Login(props: Props) {
  const [account, setAccount] = useState(props.account);
  const [password, setPassword] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    props.onLogin(account, password);
  };
  return (
    <form class="card" id="login" onSubmit={submit}>
      <img class="gate" src="/icon.svg" alt="" />
      <h1>Moongate</h1>
      <label>
        Account
        <input name="account" autocomplete="username" autofocus required maxLength={30} value={account} onInput={(e) => setAccount(e.currentTarget.value)} />
      </label>
      <label>
        Password
        <input name="password" type="password" autocomplete="current-password" required maxLength={1000} value={password} onInput={(e) => setPassword(e.currentTarget.value)} />
      </label>
      <p class="problem" role="alert">{props.problem}</p>
      <button class="primary" disabled={props.busy}>{props.busy ? "Connecting…" : "Log in"}</button>
      <p class="hint">If the shard allows it, a new name makes a new account.</p>
    </form>
  );
}
