import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Controls } from "../input/controls";
import type { Keymap, Seat } from "../input/keymap";
import type { Layout } from "../input/layout";
import type { Session } from "../session/session";
import type { Icons } from "../view/icons";
import type { Models } from "../view/models";
import type { Desk } from "./desk";
import type { Seats } from "./seats";

/** What every panel can reach. */
export interface Client extends Session {
  readonly desk: Desk;
  readonly layout: Layout;
  readonly keymap: Keymap;
  /** Which of the page's players this is. */
  readonly seat: Seat;
  readonly seats: Seats;
}

/** What only the 3D view has. */
export interface Theatre {
  readonly controls: Controls;
  readonly models: Models;
  readonly icons: Icons;
}

export const ClientContext = createContext<Client | undefined>(undefined);
export const TheatreContext = createContext<Theatre | undefined>(undefined);

export const useClient = () => useProvided(ClientContext);
export const useTheatre = () => useProvided(TheatreContext);

function useProvided<T>(context: Context<T | undefined>): T {
  const provided = useContext(context);
  if (!provided) throw new Error("a panel was rendered outside its context");
  return provided;
}
