// The windows in which players read and write: profiles, books and bulletin boards.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../game/game";
import type { Shown } from "../game/panels";
import { submitted } from "./forms";
import { Window } from "./Window";

export function Profile({ game, profile }: { game: Game; profile: Shown<"profile"> }) {
  const close = () => game.send.panelAction("profile", "close");
  const save = submitted((field) => {
    game.send.panelAction("profile", "write", { text: field("text") });
    game.send.panelAction("profile", "read", { who: profile.who });
  });
  return (
    <Window kind="sheet" id="profile" title={`About ${profile.name}`} onClose={close}>
      {profile.own ? (
        <form class="writing" onSubmit={save}>
          <textarea name="text" aria-label="Your profile" rows={8} placeholder="Tell others about your character." defaultValue={profile.text} />
          <button class="primary">Save</button>
        </form>
      ) : (
        <p class="written">{profile.text || "They have written nothing."}</p>
      )}
      <p class="hint">{profile.footer}</p>
    </Window>
  );
}

const pageLines = 8;

/** Short pages are filled up, so that saving leaves every line on its page. */
function wholeText(pages: string[][]): string {
  return pages.flatMap((page) => Array.from({ length: pageLines }, (_, i) => page[i] ?? "")).join("\n").trimEnd();
}

export function Book({ game, book }: { game: Game; book: Shown<"book"> }) {
  const [first, setFirst] = useState(0);
  const [writing, setWriting] = useState(false);
  // The shard sends the book again once it has taken the text. After a refusal, the text stays to be corrected.
  useLayoutEffect(() => setWriting(false), [book]);
  const save = submitted((field) => {
    const paragraphs = field("text").trimEnd().split(/\r?\n/);
    game.send.panelAction("book", "write", { book: book.book, title: field("title"), author: field("author"), paragraphs });
  });
  return (
    <Window kind="sheet" id="book" title={book.title || "A book"} onClose={() => game.send.panelAction("book", "close")}>
      {writing ? (
        <form class="writing" onSubmit={save}>
          <input name="title" aria-label="Title" placeholder="Title" autocomplete="off" maxLength={47} defaultValue={book.title} />
          <input name="author" aria-label="Author" placeholder="Author" autocomplete="off" maxLength={29} defaultValue={book.author} />
          <textarea name="text" aria-label="The text" rows={10} defaultValue={wholeText(book.pages)} />
          <button class="primary">Save</button>
        </form>
      ) : (
        <>
          {book.author && <p class="hint">by {book.author}</p>}
          <div class="pages">{[first, first + 1].map((n) => <p key={n} class="written">{book.pages[n]?.join("\n")}</p>)}</div>
          <nav class="spread small">
            <button aria-label="Earlier pages" disabled={first === 0} onClick={() => setFirst(first - 2)}>‹</button>
            <span class="hint">Page {first + 1} of {book.pages.length}</span>
            {book.writable && <button onClick={() => setWriting(true)}>Write</button>}
            <button aria-label="Later pages" disabled={first + 2 >= book.pages.length} onClick={() => setFirst(first + 2)}>›</button>
          </nav>
        </>
      )}
    </Window>
  );
}

export function Board({ game, board }: { game: Game; board: Shown<"board"> }) {
  const [draft, setDraft] = useState<{ subject: string; reply_to?: number }>();
  useLayoutEffect(() => setDraft(undefined), [board]);
  const act = (action: string, args: object) => game.send.panelAction("board", action, { board: board.board, ...args });
  const post = submitted((field) => act("post", { subject: field("subject"), text: field("text"), reply_to: draft?.reply_to }));
  const { reading } = board;
  return (
    <Window kind="sheet" id="board" title={board.name} onClose={() => game.send.panelAction("board", "close")}>
      {draft ? (
        <form class="writing" onSubmit={post}>
          <input name="subject" aria-label="Subject" placeholder="Subject" autocomplete="off" required maxLength={60} defaultValue={draft.subject} />
          <textarea name="text" aria-label="The post" rows={8} maxLength={2000} />
          <nav>
            <button class="primary">Put it up</button>
            <button type="button" onClick={() => setDraft(undefined)}>Cancel</button>
          </nav>
        </form>
      ) : (
        <>
          <div class="list">
            {board.posts.map(({ id, poster, subject, time, reply }) => (
              <button key={id} class={reply ? "post reply" : "post"} aria-pressed={id === reading?.id} onClick={() => act("read", { id })}>
                {subject} <span class="hint">{poster} · {time}</span>
              </button>
            ))}
            {board.posts.length === 0 && <p class="hint">Nothing is posted here.</p>}
          </div>
          {reading && <p class="written">{reading.text}</p>}
          <nav class="small">
            <button onClick={() => setDraft({ subject: "" })}>New post</button>
            {reading && <button onClick={() => setDraft({ subject: reading.subject.replace(/^(RE: )?/, "RE: "), reply_to: reading.id })}>Reply</button>}
            {reading?.removable && <button onClick={() => act("remove", { id: reading.id })}>Remove</button>}
          </nav>
        </>
      )}
    </Window>
  );
}
