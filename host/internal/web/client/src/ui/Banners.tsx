import { useEffect } from "preact/hooks";
import type { Game } from "../game/game";
import type { Report } from "../game/panels";
import type { Session } from "../game/session";

const goodNewsTime = 5000;

/** Good news goes by itself. A problem stays until it is closed or the next reload. */
function ReportView({ game, report }: { game: Game; report: Report }) {
  const dismiss = () => {
    game.reports = game.reports.filter((other) => other !== report);
    game.changed();
  };
  useEffect(() => {
    const timer = report.problems.length === 0 ? setTimeout(dismiss, goodNewsTime) : undefined;
    return () => clearTimeout(timer);
  }, [report]);
  return (
    <section class={`panel report ${report.failed ? "failed" : report.problems.length > 0 ? "warned" : "good"}`} role="status">
      <header class="spread">
        <b>{report.summary}</b>
        <button aria-label="Close" onClick={dismiss}>×</button>
      </header>
      {report.problems.map((problem, i) => <pre key={i}>{problem}</pre>)}
    </section>
  );
}

function waitingFor({ ticket, restarting }: Session): string {
  if (ticket?.withCharacter) return `Travelling to ${ticket.world}…`;
  return restarting ? "The shard has stopped. Waiting for it to come back…" : "The connection was lost. Reconnecting…";
}

/** What the player must not miss, at the top of the page. */
export function Banners({ game }: { game: Game }) {
  const { session } = game;
  return (
    <div id="banners">
      {session.phase === "reconnecting" && (
        <div class="panel spread" id="reconnecting" role="alert">
          {waitingFor(session)}
          <button onClick={() => session.retryNow()}>Try now</button>
          <button onClick={() => session.logOut()}>Give up</button>
        </div>
      )}
      {game.cursor && <p class="panel banner">Pick a target, or press <kbd>Esc</kbd></p>}
      {game.dead && !game.cursor && <p class="panel banner">You are a ghost.</p>}
      {game.reports.map((report) => <ReportView key={report.problems[0] ?? report.summary} game={game} report={report} />)}
    </div>
  );
}
