import { type Commands, commandsOver } from "./commands";
import { Connection } from "./connection";
import { takeOwnerSeed } from "./keyring";
import { Mirror } from "./mirror";
import { type Moves, movesOver } from "./moves";
import { socketBeside } from "./route";

/** All that a presentation needs: the state of the link, what is known, and what can be asked. */
export interface Session {
  readonly connection: Connection;
  readonly mirror: Mirror;
  readonly commands: Commands;
  readonly moves: Moves;
}

/**
 * With the world that served this page. It connects once its connection is opened.
 * For a second player on the page, `beside` gives the name of the first.
 */
export function createSession(beside?: () => string): Session {
  const mirror = new Mirror((epoch, pose) => connection.report(epoch, pose));
  const connection: Connection = new Connection(
    socketBeside(location.href),
    mirror,
    beside ? undefined : takeOwnerSeed(),
    beside,
  );
  const commands = commandsOver((order) => connection.command(order), mirror);
  return { connection, mirror, commands, moves: movesOver((order) => connection.impulse(order)) };
}
