// How a computer rider decides. It is asked ten times a second, and is meant to be beaten.

import type { Ride } from "diorama";

/** It turns when a wall is this many cells ahead. */
const CAUTION = 3;
/** How many cells of room are plenty. It cannot tell a larger trap from the open arena. */
const PLENTY = 120;
/** The chances, each time, that it turns for no reason and that it is not looking. */
const [WHIM, LAPSE] = [0.03, 0.08];

export function steer(ride: Ride): void {
  const luck = Math.random();
  if (luck > 1 - LAPSE) return;
  const ahead = ride.free("ahead", CAUTION);
  if (ahead === CAUTION && luck > WHIM) return;

  const worth = (way: "left" | "right") => ride.room(way, PLENTY) + ride.free(way, 16) * Math.random();
  const [left, right] = [worth("left"), worth("right")];
  // With the way ahead clear, only a turn into the open will do.
  const enough = ahead === CAUTION ? PLENTY + CAUTION : ahead;
  if (Math.max(left, right) > enough) ride.steer(left > right ? "left" : "right");
}
