import { DirectionalLight, Group, HemisphereLight, Scene, Sphere } from "three";
import type { Item } from "../world/scenery";
import { boundsOf, type Models } from "./models";
import { PLACEHOLDER } from "./parts";
import { discard, sculptParts } from "./shapes";
import { discardSigns, signsOf } from "./signs";

/** An item on its own, in its own coordinates. */
export interface Specimen {
  readonly object: Group;
  /** Holds the look and the hotspots. */
  readonly ball: Sphere;
  dispose(): void;
}

export async function specimenOf({ look, hotspots }: Item, models: Models): Promise<Specimen> {
  const sculpture = sculptParts(look.parts.length > 0 || look.model ? look.parts : PLACEHOLDER);
  const object = new Group().add(sculpture);
  if (look.model) object.add(await models.copy(look));
  const signs = await signsOf(look.parts);
  object.add(signs);
  const bounds = boundsOf(object, true);
  for (const { at } of hotspots) bounds.expandByPoint(bounds.min.clone().copy(at));
  const ball = bounds.getBoundingSphere(new Sphere());
  ball.radius = Math.max(ball.radius, 1e-3);
  const dispose = () => {
    discard(sculpture);
    discardSigns(signs);
  };
  return { object, ball, dispose };
}

/** An empty scene, lit to show off whatever is put in it to a camera on +Z. */
export function studio(): Scene {
  const key = new DirectionalLight(0xfff3dc, 2.2);
  key.position.set(-2, 3, 4);
  return new Scene().add(key, new HemisphereLight(0xe4eeff, 0x8a7a66, 1.7));
}
