// Light cycles. Every rider leaves a wall, and the last one who has not hit any wins the round.
//
// The wins of the match are saved. The round is scratch, so after a restart it is lined up afresh.

import { type Player, type PlayerEvent, type Scene, type Thing, world } from "diorama";
import { bike, furnish } from "./scenery";
import { steer } from "./steering";

const SIDE = world.setting("CYCLES_SIDE", 64);
/** Metres a second. */
const SPEED = world.setting("CYCLES_SPEED", 10);
/** Players in an arena. Whoever finds it full gets another. */
const CAPACITY = world.setting("CYCLES_CAPACITY", 8);
/** Computer riders fill a round up to this many. */
const FIELD = 4;
const WINS_TO_MATCH = 5;
/** In seconds: before a round, and after it. */
const [COUNTDOWN, PAUSE] = [3, 3];
/** How much faster a boost is, for how many seconds it lasts, and how many it takes to come back. */
const [BOOST, BOOST_LASTS, BOOST_RETURNS] = [1.7, 1.5, 6];
/** When no player is left in a round, the computer riders go so much faster, and steer for so many seconds more. */
const [HURRY, LAST_STAND] = [2, 3];
const COLORS = ["#22d3ee", "#ff8a1f", "#a3e635", "#f472b6", "#facc15", "#a78bfa", "#f8fafc", "#ff4d4d"];

type Rider = Player | Thing;

/** The scene's scratch. */
interface Round {
  phase: "countdown" | "race" | "over";
  /** When a countdown or the pause after a round ends, as Date.now() has it. */
  until: number;
  /** The last number of the countdown that was called. */
  called?: number;
  /** When the computer riders stop steering, once no player is left. */
  surrender?: number;
  /** The colour of each rider, by id. */
  colors: Record<string, string>;
  /** The share of a boost that is left, by id, for each player who is using or regaining it. */
  charges: Record<string, number>;
  /** A player has left since the last tick. */
  thinned?: boolean;
}

world.about({ name: "Cycles", description: "Leave a wall of light, and be the last to hit one." });
world.kind("bike", bike);

const arena = world.scene("arena", {
  name: "The arena",
  description: "Turn left and right to keep off the walls, and boost to cut a rival off. The last rider wins.",
  movement: "rail",
  size: [SIDE, SIDE],
  speed: SPEED,
  seats: 2,
  cameras: ["chase", "overview", "above"],
  instances: { capacity: CAPACITY },
  sky: "night",
  ground: "#0b1226",
  state: { round: 1, wins: {} },
});
arena.cell("open", { color: "#101a36" });
arena.cell("wall", { color: "#2b4bd8", height: 3, glow: true });
furnish(arena, SIDE);

const computers = ["Volt", "Flux", "Echo"].map((name) =>
  arena.thing(name, { ...bike, description: "A computer rider.", solid: false, hidden: true }),
);

const roundOf = (scene: Scene) => scene.scratch as Round;
const inSeconds = (seconds: number) => Date.now() + 1000 * seconds;
const isRacing = (rider: Rider) => rider.riding?.crashed === false;
const fieldOf = (scene: Scene): Rider[] => [...scene.players, ...computers.filter((thing) => !thing.hidden)];

// Rounds

/** Starts a countdown, with the riders in pairs that face each other. */
function lineUp(scene: Scene): void {
  for (const ride of scene.rides) ride.end();
  const { players } = scene;
  computers.forEach((thing, n) => {
    const hidden = players.length + n >= FIELD;
    if (thing.hidden !== hidden) thing.change({ hidden });
  });
  const field = fieldOf(scene);
  const lanes = Math.ceil(field.length / 2);
  const colors: Round["colors"] = {};
  field.forEach((rider, place) => {
    const x = Math.round(SIDE * ((Math.floor(place / 2) + 1) / (lanes + 1) - 0.5));
    const z = (place % 2 ? -1 : 1) * (Math.floor(SIDE / 2) - 4.5);
    const color = COLORS[place % COLORS.length] ?? "white";
    colors[rider.id] = color;
    rider.ride({ at: [x, 0, z], heading: z > 0 ? "north" : "south", speed: 0, color, trail: 3, vehicle: "bike" });
  });
  for (const player of players) {
    player.camera(null);
    showCharge(player, 1);
  }
  scene.scratch = { phase: "countdown", until: inSeconds(COUNTDOWN), colors, charges: {} } satisfies Round;
  scene.hud.text("round", scene.state.round, { label: "Round" });
  showScores(scene);
}

function countDown(scene: Scene, round: Round): void {
  const left = Math.ceil((round.until - Date.now()) / 1000);
  if (left === round.called) return;
  round.called = left;
  scene.hud.banner(left > 0 ? String(left) : "Go!", { seconds: 1 });
  if (left > 0) return;
  round.phase = "race";
  for (const ride of scene.rides) ride.speed = SPEED;
  for (const player of scene.players) throttle(round, player, 0);
}

/** Ends the round if at most one rider is left. */
function judge(scene: Scene): void {
  const round = roundOf(scene);
  const left = fieldOf(scene).filter(isRacing);
  if (left.length > 1) {
    if (scene.players.some(isRacing)) return;
    round.surrender ??= inSeconds(LAST_STAND);
    for (const rider of left) pace(rider, HURRY);
    return;
  }
  endRound(scene, left[0]);
}

function endRound(scene: Scene, winner?: Rider): void {
  Object.assign(roundOf(scene), { phase: "over", until: inSeconds(PAUSE) });
  for (const rider of fieldOf(scene)) pace(rider, 0);
  scene.state.round += 1;
  if (winner) reward(scene, winner);
  else scene.hud.banner("A draw", { detail: "No one scores." });
}

function reward(scene: Scene, winner: Rider): void {
  const { state } = scene;
  const wins = (state.wins[winner.id] ?? 0) + 1;
  const color = roundOf(scene).colors[winner.id] ?? "white";
  state.wins[winner.id] = wins;
  showScores(scene);
  if (wins < WINS_TO_MATCH) {
    scene.hud.banner(`${winner.name} wins the round`, { color, detail: `${WINS_TO_MATCH - wins} more for the match.` });
  } else {
    scene.hud.banner(`${winner.name} wins the match`, { color, detail: "A new one is about to start." });
    scene.state = { round: 1, wins: {} };
  }
}

function showScores(scene: Scene): void {
  const { colors } = roundOf(scene);
  const rows = fieldOf(scene).map((rider) => ({
    name: rider.name,
    score: scene.state.wins[rider.id] ?? 0,
    color: colors[rider.id] ?? "gray",
    note: isRacing(rider) ? "" : rider.id in colors ? "out" : "waiting",
  }));
  rows.sort((a, b) => b.score - a.score);
  scene.hud.scores("wins", rows, { label: `First to ${WINS_TO_MATCH}` });
}

world.on("scene.join", ({ scene, player }) => {
  const { phase } = roundOf(scene);
  if (phase === "over" || (phase === "race" && scene.players.some(isRacing))) {
    // They wait along the north fence, out of the riders' way.
    player.teleport([scene.players.length - SIDE / 2, 0, -SIDE / 2]);
    player.camera("overview");
    player.hud.banner("You ride in the next round");
    showScores(scene);
  } else {
    lineUp(scene);
  }
});

// The round is judged on the next tick: a host that stops sends everyone away in turn, and the last has not won.
world.on("scene.leave", ({ scene }) => {
  roundOf(scene).thinned = true;
});

world.on("ride.crash", ({ scene, rider, into, by }) => {
  if (into === "wall") scene.tell(`${rider.name} hits the fence.`);
  else if (into === "trail") scene.tell(`${rider.name} hits ${by === rider ? "their own" : `${by?.name}'s`} wall.`);
  else if (by && rider.name < by.name) scene.tell(`${rider.name} and ${by.name} meet head on.`);
  const player = scene.player(rider.id);
  player?.camera("overview");
  if (roundOf(scene).phase !== "race") return;
  player?.hud.banner("Crashed", { color: "#ff4d4d", seconds: 1.5 });
  showScores(scene);
  // When the last players go out head on, no computer rider wins by it.
  const lastPlayers = !scene.players.some(isRacing) && scene.players.some((each) => each === rider || each === by);
  if (into === "rider" && lastPlayers) endRound(scene);
  else judge(scene);
});

// Boost

function pace(rider: Rider, factor: number): void {
  const ride = rider.riding;
  if (ride && !ride.crashed && ride.speed !== factor * SPEED) ride.speed = factor * SPEED;
}

function showCharge(player: Player, charge: number): void {
  player.hud.bar("boost", Math.round(10 * charge), 10, { label: "Boost", color: "#22d3ee" });
}

/** A boost that has run out stays off until the key is let go, and only then comes back. */
function throttle({ charges }: Round, player: Player, seconds: number): void {
  const racing = isRacing(player);
  const held = racing && player.holding("boost");
  const change = seconds / (held ? -BOOST_LASTS : BOOST_RETURNS);
  const charge = Math.max(0, Math.min(1, (charges[player.id] ?? 1) + change));
  if (held || (racing && charge < 1)) charges[player.id] = charge;
  else delete charges[player.id];
  pace(player, held && charge > 0 ? BOOST : 1);
  showCharge(player, charge);
}

function respond({ scene, player }: PlayerEvent): void {
  const round = roundOf(scene);
  if (round.phase === "race") throttle(round, player, 0);
}

arena.input("boost", {
  label: "Boost",
  keys: ["ShiftLeft"],
  secondKeys: ["ShiftRight"],
  press: respond,
  release: respond,
});

// The clock

arena.tick(
  ({ scene, dt }) => {
    const round = roundOf(scene);
    const { phase } = round;
    if (round.thinned) {
      round.thinned = false;
      if (phase === "countdown") return lineUp(scene);
      showScores(scene);
      if (phase === "race") return judge(scene);
    }
    if (phase === "countdown") countDown(scene, round);
    else if (phase === "race") race(scene, round, dt);
    else if (Date.now() >= round.until) lineUp(scene);
  },
  { every: 0.1 },
);

function race(scene: Scene, round: Round, dt: number): void {
  for (const id of Object.keys(round.charges)) {
    const player = scene.player(id);
    if (player) throttle(round, player, dt);
  }
  if (Date.now() > (round.surrender ?? Number.POSITIVE_INFINITY)) return;
  for (const thing of computers) {
    const ride = thing.riding;
    if (ride && !ride.crashed) steer(ride);
  }
}
