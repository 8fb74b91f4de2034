import { jobNameOf } from "../input/jobs";
import type { CameraMode, Movement } from "../world/game";
import { useClient } from "./client";
import { useKeyLabel } from "./hooks";
import { Cap, capital } from "./panel";

export const CAMERA_NAMES: Readonly<Record<CameraMode, string>> = {
  orbit: "Third person",
  chase: "Chase",
  eyes: "First person",
  above: "From above",
  overview: "Overview",
};

type Hint = readonly [label: string, ...jobs: string[]];

const HINTS: Readonly<Record<Movement, readonly Hint[]>> = {
  walk: [
    ["Walk", "forward", "left", "back", "right"],
    ["Look", "turnLeft", "turnRight"],
  ],
  fly: [
    ["Fly", "fly.forward", "fly.back"],
    ["Turn", "fly.turnLeft", "fly.turnRight"],
    ["Pitch", "fly.noseUp", "fly.noseDown"],
    ["Roll", "fly.rollLeft", "fly.rollRight"],
    ["Rise, sink", "fly.rise", "fly.sink"],
  ],
  grid: [["Step", "grid.up", "grid.left", "grid.down", "grid.right"]],
  rail: [["Turn", "rail.left", "rail.right"]],
};

/** What the mouse does instead. */
const POINTING: Readonly<Partial<Record<Movement, string>>> = {
  walk: "Or click the ground",
  fly: "Or drag to steer",
  grid: "Or click a cell",
};

/** Where the player is, and how to play there. */
export function Whereabouts() {
  const { mirror, seats } = useClient();
  const setting = mirror.setting.value;
  const { movement, inputs, seats: room } = mirror.rules.value;
  const split = seats.second.value !== undefined;
  if (!setting) return null;
  const game = movement !== "walk" || inputs.length > 0 || room > 1 || split;
  return (
    <header class={game ? "whereabouts of-game" : "whereabouts"}>
      <h1>{split ? <bdi>{mirror.me.value.name}</bdi> : capital(setting.name)}</h1>
      {game && <Switches />}
      {game && <Hints />}
      {setting.description && !split && (
        <p class="passing" key={setting.id}>
          {setting.description}
        </p>
      )}
      {!game && <Welcome />}
    </header>
  );
}

function Welcome() {
  const keys = ["forward", "left", "back", "right"].map(useKeyLabel());
  return (
    <p class="passing">
      <span class="with-mouse">Walk with {keys.join(" ")} or click the ground. Click a thing to use it.</span>
      <span class="with-touch">Tap a thing to use it.</span> Drag to look around.
    </p>
  );
}

/** The keys, as they are bound now. */
function Hints() {
  const { movement, inputs } = useClient().mirror.rules.value;
  const labelOf = useKeyLabel();
  const hints = [...HINTS[movement], ...inputs.map((input): Hint => [input.label, jobNameOf(input)])];
  return (
    <div class="hints with-mouse">
      <dl>
        {hints.map(([label, ...jobs]) => (
          <div key={jobs[0]}>
            <dt>{label}</dt>
            <dd>
              {jobs.map((job) => (
                <kbd key={job}>{labelOf(job) || "none"}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      {POINTING[movement] && <small>{POINTING[movement]}</small>}
    </div>
  );
}

function Switches() {
  const { mirror, desk, seat, seats } = useClient();
  const { cameras, seats: room } = mirror.rules.value;
  const key = useKeyLabel()("camera");
  return (
    <div class="switches">
      {cameras.length > 1 && (
        <button type="button" aria-keyshortcuts={key} onClick={() => desk.nextCamera()}>
          Camera: {CAMERA_NAMES[desk.camera.value]} {key && <Cap>{key}</Cap>}
        </button>
      )}
      {room > 1 && !seats.second.value && (
        <button type="button" onClick={() => seats.addSecond()}>
          Two players
        </button>
      )}
      {seat === 1 && (
        <button type="button" onClick={() => seats.removeSecond()}>
          Leave
        </button>
      )}
    </div>
  );
}
