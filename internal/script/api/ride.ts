import type { Heading, RideOptions } from "./game";
import { current, encode, host } from "./host";
import type { Player } from "./player";
import { bodyOf } from "./scene";
import type { Thing } from "./thing";

/** A player or a thing on the rails, and its trail. It is never saved. */
export class Ride {
  readonly #id: number;

  constructor(id: number) {
    this.#id = id;
  }

  /** Who or what is riding. */
  get rider(): Player | Thing {
    return bodyOf(current.scene ?? "", host("ride.rider", this.#id) as string);
  }

  /** The way that it is going. */
  get heading(): Heading {
    return host("ride.heading", this.#id) as Heading;
  }

  /** Metres a second. */
  get speed(): number {
    return host("ride.speed", this.#id) as number;
  }

  set speed(speed: number) {
    host("ride.setSpeed", this.#id, speed);
  }

  /** A crashed ride stays where it is, with its trail, until it is ended. */
  get crashed(): boolean {
    return host("ride.crashed", this.#id) as boolean;
  }

  /** Counts the free cells in a line, up to a limit, from the cell where it can next turn. */
  free(way: Heading | "ahead" | "left" | "right" = "ahead", limit = 32): number {
    return host("ride.free", this.#id, way, limit) as number;
  }

  /** Counts the free cells that it could get to after going that way, up to a limit. */
  room(way: Heading | "ahead" | "left" | "right" = "ahead", limit = 256): number {
    return host("ride.room", this.#id, way, limit) as number;
  }

  /** Turns it at the next centre of a cell. It cannot turn back. */
  steer(way: Heading | "left" | "right"): void {
    host("ride.steer", this.#id, way);
  }

  /** Takes the rider off the rails, and the trail away. */
  end(): void {
    host("ride.end", this.#id);
  }
}

export function startRide(kind: "player" | "thing", id: string, options: RideOptions): Ride {
  return new Ride(host("ride.start", kind, id, encode(options)) as number);
}

export function rideOf(kind: "player" | "thing", id: string): Ride | undefined {
  const ride = host("ride.of", kind, id) as number;
  return ride ? new Ride(ride) : undefined;
}
