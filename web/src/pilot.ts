import type { Controls } from "./input/controls";
import { jobNameOf } from "./input/jobs";
import type { Session } from "./session/session";
import { HOVERING, type Thrust } from "./world/flyer";
import { headingOf, veer, yawOf } from "./world/game";
import { clamp } from "./world/measure";
import { STANDING, type Steering } from "./world/walker";

/** Radians a second that the keys turn the camera. */
const TURN_RATE = 2.4;
const RADIANS_PER_PIXEL = 0.005;
/** Milliseconds after which a step that the host has not answered, such as a refused one, is asked for again. */
const PATIENCE = 1000;

/** Each step's quarter turns to the right of the way that the camera looks. */
const STEPS: Readonly<Record<string, number>> = { "grid.up": 0, "grid.right": 1, "grid.down": 2, "grid.left": 3 };
const TURNS: Readonly<Record<string, 1 | -1>> = { "rail.left": -1, "rail.right": 1 };

/** As much of a camera as steering depends on. */
export interface Outlook {
  /** The way that it looks, as a yaw. */
  readonly heading: number;
  /** Whether it turns with a flyer, so that a drag should turn the flyer. */
  readonly winged: boolean;
  turn(dx: number, dy: number): void;
  swing(radians: number): void;
}

/** Turns one player's controls into movement, in whichever way the scene moves them, and into the script's inputs. */
export class Pilot {
  /** While something else has the keys. */
  paused = false;

  /** The step whose key went down last, which is repeated for as long as it is held. */
  #stepping: string | undefined;
  #steppedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly session: Pick<Session, "mirror" | "moves">,
    private readonly controls: Controls,
    private readonly outlook: Outlook,
  ) {
    controls.onChange = (job, down) => {
      if (!down || !this.paused) this.#change(job, down, performance.now());
    };
  }

  /** Call once a frame. */
  drive(now: number, seconds: number): void {
    const { walker, flyer, rides, rules } = this.session.mirror;
    const { movement } = rules.value;
    // Read even while paused, so that no tap is left over for afterwards.
    const [thrust, steering] = [this.#thrust(), this.#steering(seconds)];
    if (movement === "fly") flyer.advance(seconds, this.paused ? HOVERING : thrust);
    else walker.advance(seconds, movement === "walk" && !this.paused ? steering : STANDING);
    if (movement === "grid" && !this.paused) this.#keepStepping(now);
    rides.advance(now, seconds);
    const { mine } = rides;
    if (mine) walker.carry(mine.pose);
  }

  drag(dx: number, dy: number): void {
    if (this.outlook.winged) this.session.mirror.flyer.aim(dx * RADIANS_PER_PIXEL, dy * RADIANS_PER_PIXEL);
    else this.outlook.turn(dx, dy);
  }

  /** Forward is the way that the camera looks. A stick that is pushed less far walks more slowly. */
  #steering(seconds: number): Steering {
    const { controls, outlook } = this;
    const stick = controls.stick.peek();
    const turn = controls.axis("turnLeft", "turnRight");
    if (!this.paused) outlook.swing(-turn * TURN_RATE * Math.min(seconds, 0.25));
    const ahead = this.#axis("back", "forward", stick.ahead);
    const right = this.#axis("left", "right", stick.right);
    const jump = controls.active("jump");
    const effort = Math.min(1, Math.hypot(ahead, right));
    if (effort === 0) return { ...STANDING, jump };
    const yaw = outlook.heading - Math.atan2(right, ahead);
    return { x: effort * Math.sin(yaw), z: effort * Math.cos(yaw), jump };
  }

  #thrust(): Thrust {
    const stick = this.controls.stick.peek();
    return {
      ahead: this.#axis("fly.back", "fly.forward", stick.ahead),
      right: this.#axis("fly.left", "fly.right"),
      rise: this.#axis("fly.sink", "fly.rise"),
      noseUp: this.#axis("fly.noseDown", "fly.noseUp"),
      turnRight: this.#axis("fly.turnLeft", "fly.turnRight", stick.right),
      rollRight: this.#axis("fly.rollLeft", "fly.rollRight"),
    };
  }

  #axis(negative: string, positive: string, stick = 0): number {
    return clamp(this.controls.axis(negative, positive) + stick, -1, 1);
  }

  /** These do not wait for a frame, which on a slow machine could be a cell or two late. */
  #change(job: string, down: boolean, now: number): void {
    const { mirror, moves } = this.session;
    const input = mirror.rules.peek().inputs.find((each) => jobNameOf(each) === job);
    if (input && (down || input.held)) moves.press(input.id, down);
    const quarters = TURNS[job];
    if (quarters && down) mirror.rides.mine?.steer(quarters, now, moves.steer);
    if (!(job in STEPS)) return;
    this.#stepping = down ? job : Object.keys(STEPS).find((step) => this.controls.held(step));
    if (down) this.#step(job, now);
  }

  /** One step is asked for at a time, and only once the rest is over, so none is left waiting when the key comes up. */
  #keepStepping(now: number): void {
    if (!this.#stepping) return;
    const { began = Number.NEGATIVE_INFINITY, ends = began } = this.session.mirror.hud.rest.value ?? {};
    const due = began > this.#steppedAt ? ends : Math.max(ends, this.#steppedAt) + PATIENCE;
    if (now >= due) this.#step(this.#stepping, performance.now());
  }

  #step(job: string, now: number): void {
    const { mirror, moves } = this.session;
    const heading = veer(headingOf(this.outlook.heading), STEPS[job] ?? 0);
    this.#steppedAt = now;
    if (!mirror.walker.destination) mirror.walker.face(yawOf(heading));
    moves.step(heading);
  }
}
