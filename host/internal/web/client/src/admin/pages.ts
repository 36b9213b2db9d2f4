import type { ComponentType } from "preact";
import { Accounts } from "./pages/Accounts";
import { Audit } from "./pages/Audit";
import { Backups } from "./pages/Backups";
import { Console } from "./pages/Console";
import { Dashboard } from "./pages/Dashboard";
import { HelpQueue } from "./pages/HelpQueue";
import { ItemHistory } from "./pages/ItemHistory";
import { LiveMap } from "./pages/LiveMap";
import { Packs } from "./pages/Packs";
import { Players } from "./pages/Players";
import { ErrorCount, Scripts } from "./pages/Scripts";
import { Templates } from "./pages/Templates";
import { Worlds } from "./pages/Worlds";
import type { IconName } from "./parts/Icon";
import type { PageProps } from "./route";
import type { Role } from "./session";

export interface Page {
  /** What follows "#/" in its address. */
  id: string;
  title: string;
  about: string;
  icon: IconName;
  /** The lowest that its routes let in. */
  role: Role;
  View: ComponentType<PageProps>;
  /** Shown beside its name in the menu. */
  Flag?: ComponentType;
}

/** The menu, in order. A new page is a row here. */
export const pages: Page[] = [
  { id: "", title: "Dashboard", about: "How the world has been running.", icon: "gauge", role: "gm", View: Dashboard },
  { id: "worlds", title: "Worlds", about: "The worlds behind this login, and their health.", icon: "globe", role: "gm", View: Worlds },
  { id: "map", title: "Live map", about: "Click a monster to watch it think.", icon: "map", role: "gm", View: LiveMap },
  { id: "players", title: "Players", about: "Who is online, and what characters carry.", icon: "people", role: "gm", View: Players },
  { id: "help", title: "Help queue", about: "Players who have called staff.", icon: "speech", role: "counselor", View: HelpQueue },
  { id: "accounts", title: "Accounts", about: "Roles, passwords and bans.", icon: "key", role: "gm", View: Accounts },
  { id: "items", title: "Item history", about: "Where an item came from, and who has had it.", icon: "history", role: "gm", View: ItemHistory },
  { id: "console", title: "Console", about: "Commands run with your role, and no character.", icon: "terminal", role: "counselor", View: Console },
  { id: "scripts", title: "Scripts", about: "What has failed, and what costs the most.", icon: "warning", role: "gm", View: Scripts, Flag: ErrorCount },
  { id: "templates", title: "Templates", about: "The items and mobiles that packs define.", icon: "sheet", role: "gm", View: Templates },
  { id: "packs", title: "Packs", about: "The content folder, and how it last loaded.", icon: "box", role: "gm", View: Packs },
  { id: "backups", title: "Backups", about: "Copies of the world and its accounts.", icon: "disk", role: "admin", View: Backups },
  { id: "audit", title: "Audit log", about: "What staff have done: here, in the game, at the terminal and on the command line.", icon: "list", role: "admin", View: Audit },
];
