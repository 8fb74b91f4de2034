import { OrthographicCamera, Vector3, WebGLRenderer } from "three";
import type { Item } from "../world/scenery";
import { boundsOf, type Models } from "./models";
import { specimenOf, studio } from "./specimen";

const PIXELS = 128;

/** Pictures of items, each drawn once. */
export class Icons {
  readonly #drawn = new WeakMap<Item, Promise<string>>();
  readonly #studio = studio();
  #renderer: WebGLRenderer | undefined;

  constructor(private readonly models: Models) {}

  /** Resolves to a data URL. */
  of(item: Item): Promise<string> {
    const icon = this.#drawn.get(item) ?? this.#draw(item);
    this.#drawn.set(item, icon);
    return icon;
  }

  async #draw(item: Item): Promise<string> {
    const { object, ball, dispose } = await specimenOf(item, this.models);
    // Flat things are tipped towards the eye, and long ones lie along the diagonal.
    const size = boundsOf(object, true).getSize(new Vector3());
    const flat = size.y < Math.min(size.x, size.z) / 3;
    const tall = size.y > 2 * Math.max(size.x, size.z);
    object.rotation.set(
      flat ? 1 : 0.3,
      -0.4,
      tall ? -0.7 : size.x > 3 * size.z && size.x > 3 * size.y ? 0.7 : 0,
      "ZXY",
    );

    const bounds = boundsOf(object, true);
    const { x, y } = bounds.getSize(size);
    const half = 0.54 * Math.max(x, y);
    const camera = new OrthographicCamera(-half, half, half, -half, -2 * ball.radius, 2 * ball.radius);
    bounds.getCenter(camera.position);

    this.#renderer ??= new WebGLRenderer({ alpha: true, antialias: true });
    this.#renderer.setSize(PIXELS, PIXELS, false);
    this.#renderer.render(this.#studio.add(object), camera);
    object.removeFromParent();
    dispose();
    return this.#renderer.domElement.toDataURL();
  }
}
