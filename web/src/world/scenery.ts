// What a scene is made of. Metres and radians, Y up, right-handed; colours are 0xRRGGBB in sRGB.
// These values are never changed in place, so a new object means a new version.

export interface Vec {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** Where someone's feet are. At yaw θ they face (sin θ, 0, cos θ). */
export interface Pose {
  x: number;
  y: number;
  z: number;
  yaw: number;
}

export type Shape = "box" | "sphere" | "cylinder" | "cone" | "ring" | "person";

/** One coloured primitive, which fills a box of the given size centred on `at`. */
export interface Part {
  readonly shape: Shape;
  readonly at: Vec;
  readonly size: Vec;
  /** Euler angles: about Z first, then X, then Y. */
  readonly turn: Vec;
  readonly color: number;
  readonly glow: boolean;
  readonly transparency: number;
}

export interface Look {
  readonly parts: readonly Part[];
  /** The address of a glTF file, or "". */
  readonly model: string;
  /** Applies to the model alone. */
  readonly scale: number;
}

/** An upright box or cylinder. A round one's radius is `halfX`. */
export interface Solid {
  readonly x: number;
  readonly z: number;
  readonly halfX: number;
  readonly halfZ: number;
  readonly yaw: number;
  readonly round: boolean;
  readonly bottom: number;
  readonly top: number;
}

export interface Thing {
  readonly id: string;
  readonly kind: "thing" | "decoration" | "portal" | "pile";
  readonly name: string;
  readonly description: string;
  readonly at: Vec;
  readonly yaw: number;
  readonly look: Look;
  readonly solids: readonly Solid[];
  readonly actions: readonly string[];
  /** For a portal, the name of the scene behind it. */
  readonly leadsTo: string;
}

export interface Hotspot {
  readonly name: string;
  readonly at: Vec;
}

/** A kind of thing to carry. Its look is centred on the origin. */
export interface Item {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly categories: readonly string[];
  readonly look: Look;
  readonly hotspots: readonly Hotspot[];
  readonly actions: readonly string[];
}

/** The part of a scene that stays the same during a visit. The ground is centred on the origin. */
export interface Setting {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly width: number;
  readonly depth: number;
  readonly ground: number;
  readonly sky: string;
}

export interface Profile {
  readonly name: string;
  /** Of the avatar's clothes, in degrees. */
  readonly hue: number;
}

/** A player, as they are to be drawn now. */
export interface Person {
  readonly profile: Profile;
  readonly pose: Readonly<Pose>;
}

/** What a click can land on. */
export type Target =
  | { readonly kind: "thing"; readonly id: string }
  | { readonly kind: "player"; readonly name: string }
  | { readonly kind: "ground"; readonly point: Vec };

export const ORIGIN: Vec = { x: 0, y: 0, z: 0 };
export const NO_LOOK: Look = { parts: [], model: "", scale: 1 };
