import { useEffect, useErrorBoundary } from "preact/hooks";
import { explain, reachable, send } from "./http";
import { Login } from "./Login";
import { type Page, pages } from "./pages";
import { Modal, Toast } from "./parts/actions";
import { Icon } from "./parts/Icon";
import { Badge, Card, Empty } from "./parts/layout";
import { useRemote } from "./poll";
import { link, route } from "./route";
import { may, type Session, session, setSession } from "./session";
import { useStore } from "./store";

export function App() {
  const who = useStore(session);
  return who ? <Shell who={who} /> : <Login />;
}

function logOut(): void {
  // The tab forgets the token whether or not the shard hears of it.
  send("POST", "/logout").catch(() => undefined);
  setSession(null);
}

function Shell({ who }: { who: Session }) {
  const here = useStore(route);
  const online = useStore(reachable);
  // With no page named, each role starts at the first that it may see.
  const page = pages.find((p) => (here.page ? p.id === here.page : may(p.role)));
  const title = page?.title ?? "Not found";
  // A role can change while its token lives.
  const role = useRemote<Pick<Session, "role">>("/me", 10_000).data?.role;
  useEffect(() => {
    if (role && role !== who.role) setSession({ ...who, role });
  }, [role]);
  useEffect(() => {
    document.title = `${title} · Moongate admin`;
  }, [title]);
  return (
    <div id="shell">
      <aside id="side">
        <span class="brand"><img src="/icon.svg" alt="" />Moongate</span>
        <nav>
          {pages.filter((p) => may(p.role)).map((p) => (
            <a key={p.id} href={link(p.id)} aria-current={p === page ? "page" : undefined}><Icon name={p.icon} />{p.title}{p.Flag && <p.Flag />}</a>
          ))}
        </nav>
        <div class="who">
          <div>{who.name}<small>Role: {who.role}</small></div>
          <button class="quiet" id="logout" title="Log out" aria-label="Log out" onClick={logOut}><Icon name="leave" /></button>
        </div>
      </aside>
      <main key={here.page}>
        <header>
          <h1>{title}</h1>
          <p>{page?.about}</p>
          <span id="link"><Badge tone={online ? "good" : "bad"}>{online ? "Live" : "The shard does not answer"}</Badge></span>
        </header>
        <Body page={page} params={here.params} />
      </main>
      <Modal />
      <Toast />
    </div>
  );
}

function Body({ page, params }: { page: Page | undefined; params: URLSearchParams }) {
  const [error] = useErrorBoundary((e: unknown) => reportError(e)) as [unknown, () => void];
  if (error) return <Card><Empty icon="warning" title="This page has failed">{explain(error)} Reload to try again.</Empty></Card>;
  if (!page) return <Card><Empty icon="search" title="There is no such page">Choose one from the menu.</Empty></Card>;
  if (!may(page.role)) return <Card><Empty icon="key" title="Not for your role">This page needs the role {page.role}.</Empty></Card>;
  return <page.View params={params} />;
}
