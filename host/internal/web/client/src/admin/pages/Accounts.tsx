import { moment } from "../format";
import { path, send } from "../http";
import { ask } from "../parts/actions";
import { Badge, Empty, Time } from "../parts/layout";
import { type Column, PagedTable } from "../parts/Table";
import { link } from "../route";
import { may, type Role, roles, type Session, session, setSession } from "../session";

interface Account {
  name: string;
  role: Role;
  created: string;
  ban?: { reason?: string; until?: string };
}

const roleField = (now: Role) => <label>Role<select name="role">{roles.map((role) => <option key={role} selected={role === now}>{role}</option>)}</select></label>;
const passwordField = (label = "Password") => <label>{label}<input name="password" type="password" autocomplete="new-password" required /></label>;

function create(): void {
  ask({
    title: "New account",
    confirm: "Create",
    body: <><label>Name<input name="name" autocomplete="off" required /></label>{passwordField()}{roleField("player")}</>,
    work: async (field) => {
      const made = await send<Account>("POST", "/accounts", { name: field("name"), password: field("password"), role: field("role") });
      return `Created ${made.name}.`;
    },
  });
}

function changeRole({ name, role }: Account): void {
  ask({
    title: `The role of ${name}`,
    confirm: "Change role",
    body: roleField(role),
    work: async (field) => {
      await send("PUT", path`/accounts/${name}/role`, { role: field("role") });
      return `${name} now has the role ${field("role")}.`;
    },
  });
}

function changePassword({ name }: Account): void {
  ask({
    title: `A new password for ${name}`,
    confirm: "Set password",
    body: <><p class="dim">This logs them out everywhere.</p>{passwordField()}</>,
    work: async (field) => {
      await send("PUT", path`/accounts/${name}/password`, { password: field("password") });
      return `${name} has a new password.`;
    },
  });
}

function changeOwnPassword(): void {
  ask({
    title: "Change your password",
    confirm: "Set password",
    body: <><label>Old password<input name="old" type="password" autocomplete="current-password" required /></label>{passwordField("New password")}</>,
    work: async (field) => {
      const { name, role, token } = await send<Session>("POST", "/me/password", { old_password: field("old"), new_password: field("password") });
      setSession({ name, role, token });
      return "Your password has changed.";
    },
  });
}

const banHours = { "For good": 0, "An hour": 1, "A day": 24, "A week": 168, "30 days": 720 };

export function ban(name: string): void {
  ask({
    title: `Ban ${name}?`,
    confirm: "Ban account",
    danger: true,
    body: (
      <>
        <p class="dim">They are disconnected at once, and cannot log in.</p>
        <label>Reason<input name="reason" autocomplete="off" maxLength={200} /></label>
        <label>Length<select name="hours">{Object.entries(banHours).map(([label, hours]) => <option key={label} value={hours}>{label}</option>)}</select></label>
      </>
    ),
    work: async (field) => {
      const hours = Number(field("hours"));
      await send("POST", path`/accounts/${name}/ban`, { reason: field("reason"), until: hours ? new Date(Date.now() + hours * 3_600_000) : undefined });
      return `Banned ${name}.`;
    },
  });
}

function unban({ name }: Account): void {
  ask({
    title: `Lift the ban on ${name}?`,
    confirm: "Lift ban",
    body: <p class="dim">They can log in again at once.</p>,
    work: async () => {
      await send("DELETE", path`/accounts/${name}/ban`);
      return `Lifted the ban on ${name}.`;
    },
  });
}

export function RoleBadge({ role }: { role: Role }) {
  return <Badge tone={({ player: "plain", counselor: "good", builder: "good", gm: "info", admin: "warn" } as const)[role]}>{role}</Badge>;
}

/** The shard lets nobody change their own account, or one above them. */
export const mayEdit = (name: string, role: Role): boolean => may(role) && name !== session.value?.name;

function actions(a: Account) {
  if (a.name === session.value?.name) return <button onClick={changeOwnPassword}>Change your password</button>;
  return mayEdit(a.name, a.role) && (
    <>
      {may("admin") && <><button onClick={() => changeRole(a)}>Role</button><button onClick={() => changePassword(a)}>Password</button></>}
      {a.ban ? <button onClick={() => unban(a)}>Unban</button> : <button class="danger" onClick={() => ban(a.name)}>Ban</button>}
    </>
  );
}

const columns: Column<Account>[] = [
  { title: "Name", cell: (a) => <a href={link("players", { account: a.name })} title="Show its characters">{a.name}</a> },
  { title: "Role", cell: (a) => <RoleBadge role={a.role} /> },
  {
    title: "Status",
    cell: (a) => (a.ban ? <><Badge tone="bad">Banned{a.ban.until && ` until ${moment(a.ban.until)}`}</Badge> {a.ban.reason}</> : <Badge tone="good">Active</Badge>),
  },
  { title: "Created", class: "dim", cell: (a) => <Time at={a.created} /> },
  { title: "", class: "actions", cell: actions },
];

export function Accounts() {
  return (
    <PagedTable id="accounts" title="Accounts" address="/accounts" everyMs={5000} search="Search by name" columns={columns}
      tools={may("admin") && <button class="primary" onClick={create}>New account</button>} empty={<Empty icon="key" title="No accounts" />} />
  );
}
