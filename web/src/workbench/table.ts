import { signal } from "@preact/signals";
import { OrthographicCamera, Vector3, WebGLRenderer } from "three";
import { type Point, watchGestures } from "../input/gestures";
import { Keys } from "../input/keys";
import { studio } from "../view/specimen";
import { type Assembly, HALF_HEIGHT, HALF_WIDTH, SIDES, type Side } from "./assembly";
import type { Piece } from "./piece";

/** By the position of the key. */
const CONTROLS = {
  left: "ArrowLeft",
  right: "ArrowRight",
  up: "ArrowUp",
  down: "ArrowDown",
  turnLeft: "KeyA",
  turnRight: "KeyD",
  turnUp: "KeyW",
  turnDown: "KeyS",
  rollLeft: "KeyQ",
  rollRight: "KeyE",
};

function controlOf(code: string) {
  return (Object.keys(CONTROLS) as (keyof typeof CONTROLS)[]).find((control) => CONTROLS[control] === code);
}

/** Units or radians a second. */
const KEY_SPEED = 1.6;
/** Seconds. A stall must not throw a piece across the bench. */
const LONGEST_FRAME = 0.1;
const RADIANS_PER_PIXEL = 0.012;

/** A hotspot's place on the canvas. */
export interface Marker extends Point {
  readonly side: Side;
  readonly name: string;
}

/** Draws an assembly, and hands it the player's drags and keys. */
export class Table {
  readonly markers = signal<readonly Marker[]>([]);
  readonly spotsShown = signal(true);
  /** What a plain drag does. An alternate drag does the other. */
  readonly tool = signal<"move" | "turn">("move");

  readonly #renderer: WebGLRenderer;
  readonly #scene = studio();
  readonly #camera = new OrthographicCamera(-1, 1, 1, -1, -10, 10);
  readonly #closing = new AbortController();
  readonly #keys = new Keys(controlOf, this.#closing.signal);
  readonly #calm = matchMedia("(prefers-reduced-motion: reduce)");
  #size = { width: 0, height: 0, pixelsPerUnit: 1 };
  #movingByKey = false;
  #result: Piece | undefined;

  /** Drags begin anywhere in the canvas's parent, so a piece can be taken by a hotspot's button. */
  constructor(
    canvas: HTMLCanvasElement,
    readonly assembly: Assembly,
  ) {
    this.#renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true });
    this.#scene.add(...assembly.pieces.map(({ root }) => root));
    watchGestures(canvas.parentElement ?? canvas, {
      press: (at) => this.#grab(at),
      drag: (dx, dy, alternate) => this.#drag(dx, dy, alternate),
      dragEnd: () => assembly.release(),
    });
    let last = performance.now();
    this.#renderer.setAnimationLoop((now) => {
      this.#frame(Math.max(0, now - last) / 1000);
      last = now;
    });
  }

  /** Puts what was made in place of its ingredients. The table takes ownership of it. */
  present(result: Piece): void {
    for (const { root } of this.assembly.pieces) root.visible = false;
    result.showSpots(false, "");
    result.turn(new Vector3(0.2, 0, -0.9));
    this.#scene.add(result.root);
    this.#result = result;
  }

  dispose(): void {
    this.#closing.abort();
    for (const piece of [...this.assembly.pieces, this.#result]) piece?.dispose();
    this.#renderer.setAnimationLoop(null);
    this.#renderer.dispose();
    // Browsers allow few contexts, and would take the world's away to make room.
    this.#renderer.forceContextLoss();
  }

  #frame(seconds: number): void {
    const { pieces, chosen } = this.assembly;
    this.#fit();
    this.#readKeys(KEY_SPEED * Math.min(seconds, LONGEST_FRAME));
    for (const side of SIDES) {
      pieces[side].advance(seconds);
      pieces[side].showSpots(this.spotsShown.value, chosen.value[side]);
    }
    if (!this.#calm.matches) this.#result?.turn(new Vector3(0, 0.7 * seconds, 0));
    this.#result?.advance(seconds);
    this.#renderer.render(this.#scene, this.#camera);
    this.markers.value = SIDES.flatMap((side) =>
      pieces[side].joints
        .filter(Boolean)
        .map((name) => ({ side, name, ...this.#onCanvas(pieces[side].shownAt(name)) })),
    );
  }

  #fit(): void {
    const { clientWidth: width, clientHeight: height } = this.#renderer.domElement;
    if (width === this.#size.width && height === this.#size.height) return;
    const pixelsPerUnit = Math.min(Math.max(width, height) / HALF_WIDTH, Math.min(width, height) / HALF_HEIGHT) / 2;
    // The bench lies along the longer side, so on an upright phone one piece is above the other.
    this.#camera.rotation.z = height > width ? Math.PI / 2 : 0;
    const [right, top] = [width / pixelsPerUnit / 2, height / pixelsPerUnit / 2];
    Object.assign(this.#camera, { left: -right, right, top, bottom: -top }).updateProjectionMatrix();
    this.#renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
    this.#size = { width, height, pixelsPerUnit };
  }

  #readKeys(step: number): void {
    const keys = this.#keys;
    const [dx, dy] = [keys.axis("left", "right"), keys.axis("down", "up")];
    const moving = dx !== 0 || dy !== 0;
    if (moving) this.#move(dx * step, dy * step);
    else if (this.#movingByKey) this.assembly.release();
    this.#movingByKey = moving;

    const [pitch, yaw] = [keys.axis("turnUp", "turnDown"), keys.axis("turnLeft", "turnRight")];
    this.#turn(new Vector3(pitch, yaw, keys.axis("rollRight", "rollLeft")).multiplyScalar(step));
  }

  /** Right and up, as the player sees them. */
  #move(right: number, up: number): void {
    const { x, y } = new Vector3(right, up, 0).applyQuaternion(this.#camera.quaternion);
    this.assembly.move(x, y);
  }

  #turn(axisAsSeen: Vector3): void {
    this.assembly.turn(axisAsSeen.applyQuaternion(this.#camera.quaternion));
  }

  /** Takes hold of the piece whose middle or hotspot is nearest, so that even a thread is easy to catch. */
  #grab(at: Point): void {
    const [first = 0, second = 0] = this.assembly.pieces.map((piece) => {
      const points = ["", ...piece.joints].map((joint) => this.#onCanvas(piece.shownAt(joint)));
      return Math.min(...points.map(({ x, y }) => Math.hypot(x - at.x, y - at.y)));
    });
    this.assembly.held.value = first <= second ? 0 : 1;
  }

  #drag(dx: number, dy: number, alternate: boolean): void {
    const { pixelsPerUnit } = this.#size;
    if ((this.tool.value === "move") !== alternate) this.#move(dx / pixelsPerUnit, -dy / pixelsPerUnit);
    else this.#turn(new Vector3(dy, dx, 0).multiplyScalar(RADIANS_PER_PIXEL));
  }

  #onCanvas(point: Vector3): Point {
    const { x, y } = point.applyQuaternion(this.#camera.quaternion.clone().invert());
    const { width, height, pixelsPerUnit } = this.#size;
    return { x: Math.round(width / 2 + x * pixelsPerUnit), y: Math.round(height / 2 - y * pixelsPerUnit) };
  }
}
