// Tag in the sky. Whoever is it passes that on with a touch, and everyone else scores as time goes by.
//
// The rounds that each flyer has won are saved. The round is scratch, so after a restart it starts afresh.

import { type Player, type Point, type Scene, type Thing, world } from "diorama";
import { distance, fly } from "./drones";
import { around, drone, furnish, hoop } from "./scenery";

/** In seconds: a round, the pause after it, and how long whoever has just become it cannot tag. */
const [ROUND, PAUSE, HEAD_START] = [90, 6, 3];
/** Metres a second. It is the faster, or no one would ever be caught. */
const [SPEED, SPEED_OF_IT] = [10, 13];
/** Metres. */
const REACH = 2.2;
const HOOP_POINTS = 5;
/** Drones fill a round up to this many. */
const FIELD = 4;
const RED = "#ff3b30";

type Flyer = Player | Thing;

interface Round {
  /** The id of whoever is it, or "" in the pause after a round. */
  it: string;
  /** When they can first tag, and when the round or the pause ends, as Date.now() has them. */
  armed: number;
  until: number;
  /** The id of whoever has just tagged, and cannot be tagged back until the two have parted. */
  spared?: string;
  /** By the flyer's id. */
  points: Record<string, number>;
}

world.about({
  name: "Tag",
  description: "Loop and roll among the islands, and do not be it.",
  playerState: { wins: 0 },
});

const sky = world.scene("sky", {
  name: "The sky",
  description: `Whoever is it must touch someone else. The others score a point a second, and ${HOOP_POINTS} for the golden hoop.`,
  movement: "fly",
  size: [90, 90],
  ceiling: 40,
  speed: SPEED,
  touch: REACH,
  spawn: [0, 16, 12],
  instances: { capacity: 12 },
  sight: { horizon: 200 },
  sky: "dawn",
  ground: "#7fb85c",
  state: { round: 1 },
});
furnish(sky);

const DRONES = { Pip: "#3fb6f2", Zip: "#b07cf0", Dot: "#58cf7a" };
const drones = Object.entries(DRONES).map(([name, color], n) => ({
  color,
  thing: sky.thing(name, {
    ...drone(color),
    description: "A drone.",
    at: around(n / 3, 8, 16),
    solid: false,
    state: { wins: 0 },
  }),
}));
const prize = sky.thing("hoop", {
  ...hoop,
  name: "golden hoop",
  description: "Fly through it, unless you are it.",
  at: [0, 28, 0],
  solid: false,
});

const roundOf = (scene: Scene): Round => scene.scratch.round;
const inSeconds = (seconds: number) => Date.now() + 1000 * seconds;
const dronesFor = (scene: Scene) => drones.slice(0, Math.max(0, FIELD - scene.players.length));
const fieldOf = (scene: Scene): Flyer[] => [...scene.players, ...dronesFor(scene).map(({ thing }) => thing)];
const anyOf = <T>(list: T[]) => list[Math.floor(Math.random() * list.length)];

// Being it

function equip(player: Player, isIt: boolean): void {
  player.badge(isIt ? { text: "IT", color: RED } : null);
  player.speed = isIt ? SPEED_OF_IT : null;
}

/** Makes one flyer it, or no one, and shows everyone who. */
function appoint(scene: Scene, it?: Flyer): void {
  Object.assign(roundOf(scene), { it: it?.id ?? "", armed: inSeconds(HEAD_START), spared: "" });
  for (const player of scene.players) equip(player, player === it);
  for (const { thing, color } of drones) {
    if (thing.scratch.red === (thing === it)) continue;
    thing.scratch.red = thing === it;
    thing.change(drone(thing === it ? RED : color));
  }
  if (it) scene.hud.text("it", it.name, { label: "It", color: RED });
  else scene.hud.remove("it");
  if (it)
    scene.player(it.id)?.hud.banner("You are it!", { color: RED, detail: "Touch someone to pass it on.", seconds: 2 });
  showScores(scene);
}

function touch(scene: Scene, one: Flyer, other: Flyer): void {
  const round = roundOf(scene);
  const [it, caught] = one.id === round.it ? [one, other] : [other, one];
  if (it.id !== round.it || caught.id === round.spared || Date.now() < round.armed) return;
  scene.tell(`${it.name} tags ${caught.name}!`);
  appoint(scene, caught);
  round.spared = it.id;
}

// This catches players who flash past each other. The tick finds drones, and those who were touching already.
world.on("player.touch", ({ scene, player, other }) => touch(scene, player, other));

// Rounds

function startRound(scene: Scene): void {
  scene.scratch.round = { it: "", armed: 0, until: inSeconds(ROUND), points: {} } satisfies Round;
  scene.hud.timer("clock", ROUND, { label: `Round ${scene.state.round}` });
  scene.hud.banner(`Round ${scene.state.round}`, { seconds: 2 });
  appoint(scene, anyOf(scene.players));
}

function endRound(scene: Scene): void {
  const round = roundOf(scene);
  const field = fieldOf(scene);
  const best = Math.max(...field.map(({ id }) => round.points[id] ?? 0));
  const winners = field.filter(({ id }) => (round.points[id] ?? 0) === best);
  for (const { state } of winners) state.wins += 1;
  const names = winners.map(({ name }) => name).join(" and ");
  scene.hud.banner(`${names} ${winners.length > 1 ? "share" : "wins"} the round`, {
    detail: `${best} points`,
    seconds: PAUSE - 1,
    color: "gold",
  });
  scene.hud.timer("clock", PAUSE, { label: "Next round" });
  scene.state.round += 1;
  round.until = inSeconds(PAUSE);
  appoint(scene);
}

function showScores(scene: Scene): void {
  const { it, points } = roundOf(scene);
  const rows = fieldOf(scene).map(({ id, name, state }) => ({
    name,
    score: points[id] ?? 0,
    color: id === it ? RED : (scene.player(id)?.color ?? drones.find(({ thing }) => thing.id === id)?.color ?? "white"),
    note: id === it ? "it" : state.wins > 0 ? `won ${state.wins}` : "",
  }));
  rows.sort((a, b) => b.score - a.score);
  scene.hud.scores("points", rows, { label: "Points" });
}

function score(scene: Scene, { id }: Flyer, more: number): void {
  const { points } = roundOf(scene);
  points[id] = (points[id] ?? 0) + more;
}

/** Sends drones in or out as players come and go, and replaces an it who has gone. */
function muster(scene: Scene): void {
  const field = fieldOf(scene);
  for (const { thing } of drones) {
    if (thing.hidden === field.includes(thing)) thing.change({ hidden: !thing.hidden });
  }
  const { it } = roundOf(scene);
  if (it && !field.some(({ id }) => id === it)) appoint(scene, anyOf(field));
}

world.on("scene.enter", ({ scene, player }) => {
  player.teleport(around(((scene.players.length - 1) * 5) / 12, 16, 16));
  player.face([0, 16, 0]);
});

world.on("scene.join", ({ scene, player }) => {
  if (!scene.scratch.round) startRound(scene);
  equip(player, player.id === roundOf(scene).it);
  muster(scene);
  showScores(scene);
});

sky.tick(
  ({ scene }) => {
    const round = roundOf(scene);
    muster(scene);
    if (round.it) for (const flyer of fieldOf(scene)) if (flyer.id !== round.it) score(scene, flyer, 1);
    if (Date.now() < round.until) showScores(scene);
    else if (round.it) endRound(scene);
    else startRound(scene);
  },
  { every: 1 },
);

// The chase

const somewhere = (): Point => around(Math.random(), 6 + 14 * Math.random(), 6 + 28 * Math.random());

sky.tick(
  ({ scene, dt }) => {
    const round = roundOf(scene);
    const places = fieldOf(scene).map((flyer) => ({ flyer, at: flyer.at }));
    const it = places.find(({ flyer }) => flyer.id === round.it);
    const runners = places.filter((place) => place !== it);
    if (it) runners.sort((a, b) => distance(a.at, it.at) - distance(b.at, it.at));
    const spared = runners.find(({ flyer }) => flyer.id === round.spared);
    if (it && spared && distance(it.at, spared.at) > 2 * REACH) round.spared = "";
    const nearest = runners.find((runner) => runner !== spared);
    const hoopAt = prize.at;

    for (const { thing } of dronesFor(scene)) {
      if (thing !== it?.flyer) fly(thing, dt, { toward: hoopAt, from: it?.at });
      else fly(thing, dt, { toward: nearest?.at ?? hoopAt, hunting: Date.now() >= round.armed });
    }
    if (!it) return;
    if (nearest && distance(it.at, nearest.at) <= REACH) touch(scene, it.flyer, nearest.flyer);

    const through = runners.find(({ at }) => distance(at, hoopAt) <= REACH + 0.5)?.flyer;
    if (!through) return;
    score(scene, through, HOOP_POINTS);
    scene.player(through.id)?.hud.banner(`+${HOOP_POINTS}`, { detail: "Through the hoop", color: "gold", seconds: 1 });
    prize.change({ at: somewhere(), turn: 180 * Math.random() });
    showScores(scene);
  },
  { every: 0.1 },
);
