import { Walker } from "../world/walker";
import { type Commands, commandsOver } from "./commands";
import { Connection } from "./connection";
import { takeOwnerSeed } from "./keyring";
import { Mirror } from "./mirror";

/** All that a presentation needs: the state of the link, what is known, and what can be asked. */
export interface Session {
  readonly connection: Connection;
  readonly mirror: Mirror;
  readonly commands: Commands;
}

/** With the world that served this page. It connects once its connection is opened. */
export function createSession(): Session {
  const address = new URL("socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");

  const mirror = new Mirror(new Walker((epoch, pose) => connection.report(epoch, pose)));
  const connection: Connection = new Connection(address, mirror, takeOwnerSeed());
  return { connection, mirror, commands: commandsOver((order) => connection.command(order), mirror) };
}
