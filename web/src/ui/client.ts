import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Session } from "../session/session";
import type { Icons } from "../view/icons";
import type { Models } from "../view/models";
import type { Desk } from "./desk";

/** What every panel can reach. */
export interface Client extends Session {
  readonly desk: Desk;
  readonly models: Models;
  readonly icons: Icons;
}

export const ClientContext = createContext<Client | undefined>(undefined);

export function useClient(): Client {
  const client = useContext(ClientContext);
  if (!client) throw new Error("a panel was rendered outside ClientContext");
  return client;
}
