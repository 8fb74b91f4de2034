import {
  BackSide,
  Color,
  DirectionalLight,
  Fog,
  Group,
  HemisphereLight,
  type Light,
  Mesh,
  ShaderMaterial,
  SphereGeometry,
  Vector3,
} from "three";
import { clamp, separation, TURN } from "../world/measure";
import type { Part, Setting, Vec } from "../world/scenery";
import { part, scatter } from "./parts";
import { discard, sculptParts } from "./shapes";

/** Metres to where the fog hides everything. */
export const VISIBILITY = 170;

/** In fog that hides things nearer than this many metres, there are no clouds or stars. */
const THICK_FOG = 90;

/** Shadows fall within this many metres of a centre that follows the player in strides. */
const SHADOW_REACH = 44;
const SHADOW_STRIDE = 12;

const INDOORS = new Color(0xfff1e0);

interface Hour {
  readonly zenith: number;
  readonly horizon: number;
  /** Light from above and from below, and their strength. */
  readonly ambient: readonly [sky: number, ground: number, intensity: number];
  readonly sun: readonly [color: number, intensity: number];
  readonly towardsSun: readonly [x: number, y: number, z: number];
  /** Without a colour for clouds, there are stars. */
  readonly cloud?: number;
}

const DAY: Hour = {
  zenith: 0x4a9be8,
  horizon: 0xcfeaf5,
  ambient: [0xdbeaff, 0xd9c9a4, 2],
  sun: [0xffefcf, 1.9],
  towardsSun: [-0.6, 0.72, 0.42],
  cloud: 0xffffff,
};

const HOURS: Readonly<Record<string, Hour>> = {
  day: DAY,
  dawn: {
    zenith: 0x78a4dc,
    horizon: 0xffdfc2,
    ambient: [0xdfe0ff, 0xd9bd9c, 2.05],
    sun: [0xffdcae, 2.4],
    towardsSun: [0.72, 0.52, 0.45],
    cloud: 0xfff1e6,
  },
  dusk: {
    zenith: 0x4b4f9e,
    horizon: 0xfcb98c,
    ambient: [0xc9c4f5, 0xc79a84, 2],
    sun: [0xffbc7d, 2.9],
    towardsSun: [-0.85, 0.45, 0.2],
    cloud: 0xffcdb4,
  },
  night: {
    zenith: 0x070d24,
    horizon: 0x23335c,
    ambient: [0x6f86dc, 0x252b45, 1],
    sun: [0xaec4ff, 0.9],
    towardsSun: [0.45, 0.7, 0.4],
  },
};

/** The dome, what hangs in it, and the light and fog that go with them. */
export class Sky {
  readonly root = new Group();
  readonly fog: Fog;
  /** Metres from the player to where the fog hides everything. */
  readonly visibility: number;
  readonly #far = new Group();
  readonly #dome: Mesh<SphereGeometry, ShaderMaterial>;
  readonly #ornaments: Group;
  readonly #sun: DirectionalLight;
  readonly #towardsSun: Vector3;

  constructor({ sky, fog, terrain }: Setting, clearest = VISIBILITY) {
    const hour = fogged(HOURS[sky] ?? DAY, fog);
    this.visibility = Math.min(fog?.distance || clearest, clearest);
    this.#towardsSun = new Vector3(...hour.towardsSun).normalize();
    this.fog = new Fog(hour.horizon);
    this.#dome = dome(hour);
    this.#ornaments = sculptParts(hour.cloud === undefined ? stars() : clouds(hour.cloud));
    for (const mesh of this.#ornaments.children) {
      if (mesh instanceof Mesh) mesh.material = Object.assign(mesh.material.clone(), { fog: false });
    }
    this.#ornaments.visible = !fog || fog.distance > THICK_FOG;
    this.#sun = sun(hour);
    this.#far.add(this.#dome, this.#ornaments);
    this.root.add(this.#far, this.#sun, this.#sun.target, ...skylight(hour, terrain !== ""));
    this.#centreShadows(new Vector3());
  }

  set shadows(cast: boolean) {
    this.#sun.castShadow = cast;
  }

  /** Keeps the sky around the player and the fog `reach` metres further off, and says whether shadows must be drawn anew. */
  follow(player: Vec, eye: Vec, reach: number): boolean {
    this.#far.position.copy(player);
    // Fog is reckoned from the camera, but it is the player who should see as far as the author said.
    const behind = separation(player, eye) + reach;
    this.fog.near = behind + 0.08 * this.visibility;
    this.fog.far = behind + this.visibility;
    if (this.#sun.target.position.distanceTo(player) < SHADOW_STRIDE) return false;
    this.#centreShadows(player);
    return true;
  }

  dispose(): void {
    this.root.removeFromParent();
    this.#dome.geometry.dispose();
    this.#dome.material.dispose();
    this.#sun.dispose();
    discard(this.#ornaments);
  }

  #centreShadows(centre: Vec): void {
    this.#sun.target.position.copy(centre);
    this.#sun.position.copy(centre).addScaledVector(this.#towardsSun, 2 * SHADOW_REACH);
  }
}

/** Fog takes the colour of the horizon, and the thicker it is the more of the sky it takes too. */
function fogged(hour: Hour, fog: Setting["fog"]): Hour {
  if (!fog) return hour;
  const horizon = fog.color ?? hour.horizon;
  const thickness = clamp(1.75 - fog.distance / THICK_FOG, 0, 1);
  return { ...hour, horizon, zenith: new Color(hour.zenith).lerp(new Color(horizon), thickness).getHex() };
}

/**
 * The light that reaches into shadows. Among walls, where the sun may reach nothing, some of it comes from
 * two sides, so that each wall of a room has a shade of its own.
 */
function skylight({ ambient: [sky, ground, intensity] }: Hour, walled: boolean): Light[] {
  if (!walled) return [new HemisphereLight(sky, ground, intensity)];
  // Light that has bounced about indoors has lost some of the sky's colour.
  const [above, below] = [sky, ground].map((color) => new Color(color).lerp(INDOORS, 0.3));
  const cool = new DirectionalLight(above, 0.42 * intensity);
  const warm = new DirectionalLight(below, 0.3 * intensity);
  cool.position.set(1, 0.6, -0.45);
  warm.position.set(-0.3, 0.2, 1);
  return [new HemisphereLight(above, below, 0.6 * intensity), cool, warm];
}

function sun(hour: Hour): DirectionalLight {
  const light = new DirectionalLight(...hour.sun);
  light.castShadow = true;
  light.shadow.mapSize.set(2048, 2048);
  light.shadow.normalBias = 0.06;
  light.shadow.bias = -0.0003;
  light.shadow.intensity = 0.9;
  const reach = SHADOW_REACH;
  Object.assign(light.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 4 * reach });
  return light;
}

function dome({ zenith, horizon }: Hour): Mesh<SphereGeometry, ShaderMaterial> {
  const material = new ShaderMaterial({
    side: BackSide,
    depthWrite: false,
    uniforms: { zenith: { value: new Color(zenith) }, horizon: { value: new Color(horizon) } },
    vertexShader: `
      varying float height;
      void main() {
        height = normal.y;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1);
      }`,
    fragmentShader: `
      uniform vec3 zenith, horizon;
      varying float height;
      void main() {
        gl_FragColor = vec4(mix(horizon, zenith, 1.0 - exp(-6.0 * max(height - 0.04, 0.0))), 1);
        #include <colorspace_fragment>
      }`,
  });
  const mesh = new Mesh(new SphereGeometry(2 * VISIBILITY, 16, 12), material);
  // Drawn after the land, so that only the pixels left over are shaded.
  mesh.renderOrder = 1;
  return mesh;
}

function aloft(bearing: number, height: number): [number, number, number] {
  const range = 1.6 * VISIBILITY;
  const across = range * Math.sqrt(1 - height ** 2);
  return [across * Math.sin(bearing), range * height, across * Math.cos(bearing)];
}

function clouds(color: number): Part[] {
  return Array.from({ length: 14 }, (_, cloud) =>
    [-1, 0, 1].map((puff) => {
      const width = (puff === 0 ? 30 : 20) * (0.7 + 0.6 * scatter(cloud, puff));
      const bearing = (TURN * (cloud + 0.7 * scatter(cloud, 3))) / 14 + 0.045 * puff;
      const at = aloft(bearing, 0.12 + 0.16 * scatter(cloud, 4) + (puff === 0 ? 0.008 : 0));
      return part("sphere", at, [width, 0.36 * width, width], color, { glow: true });
    }),
  ).flat();
}

function stars(): Part[] {
  return Array.from({ length: 300 }, (_, star) => {
    const width = 0.3 + 0.6 * scatter(star, 5) ** 3;
    const at = aloft(TURN * scatter(star, 6), 0.08 + 0.9 * scatter(star, 7) ** 2);
    return part("box", at, [width, width, width], 0xe8eeff, { glow: true });
  });
}
