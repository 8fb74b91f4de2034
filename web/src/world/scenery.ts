// What a scene is made of. Metres and radians, Y up, right-handed; colours are 0xRRGGBB in sRGB.
// These values are never changed in place, so a new object means a new version.

export interface Vec {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** At yaw θ a body faces (sin θ, 0, cos θ). A flyer then pitches its nose down, and then rolls to its right. */
export interface Angles {
  yaw: number;
  pitch?: number;
  roll?: number;
}

/** Where someone's feet are, and how they are turned. */
export interface Pose extends Angles {
  x: number;
  y: number;
  z: number;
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
  /** Words, or the address of a picture, that fill the face toward +Z. Either may be "". */
  readonly text: string;
  readonly picture: string;
}

/** Shines from a point in all directions. */
export interface Light {
  readonly at: Vec;
  readonly color: number;
  /** 1 is a lamp. */
  readonly brightness: number;
  readonly range: number;
}

export interface Sound {
  readonly address: string;
  /** From 0 to 1. */
  readonly volume: number;
  /** The distance at which it has faded away. */
  readonly range: number;
}

/** A clip of a model. One that does not loop holds its last frame. */
export interface Animation {
  readonly name: string;
  readonly loop: boolean;
  /** Changes each time that it is started. */
  readonly run: number;
}

/** The way that a thing is going from where it is. */
export interface Walk {
  readonly route: readonly Vec[];
  readonly speed: number;
  /** When it set out, by `performance.now`. */
  readonly start: number;
}

export interface Look {
  readonly parts: readonly Part[];
  /** The address of a glTF or VRML file, or "". */
  readonly model: string;
  /** Applies to the model alone. */
  readonly scale: number;
  /** The name of a node of the level, or "". It is drawn moved so that `pivot` is at the origin. */
  readonly node: string;
  readonly pivot: Vec;
  readonly light: Light | undefined;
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
  /** Plays over and over. */
  readonly sound?: Sound | undefined;
  readonly animation?: Animation | undefined;
  readonly walk: Walk | undefined;
  /** Seconds that it takes to get to `at`, in a straight line from wherever it is shown. */
  readonly glide?: number;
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

export interface Fog {
  /** At which nothing more can be seen. */
  readonly distance: number;
  /** Without one, it matches the sky. */
  readonly color?: number | undefined;
}

/** The part of a scene that stays the same during a visit. With no terrain, the ground is centred on the origin. */
export interface Setting {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly width: number;
  readonly depth: number;
  readonly ground: number;
  readonly sky: string;
  readonly fog?: Fog | undefined;
  /** Addresses, or "". A terrain with no level is a maze. */
  readonly terrain: string;
  readonly level: string;
  /** The level's nodes that are drawn only as things. */
  readonly takenNodes: readonly string[];
}

export interface Profile {
  readonly name: string;
  /** Of the avatar's clothes, in degrees. */
  readonly hue: number;
  /** The address of a model to wear in place of the usual figure, or "". */
  readonly avatar: string;
  /** Singles the player out, with words over their head and a glow around them. */
  readonly badge?: { readonly text: string; readonly color: number } | undefined;
}

/** A player, as they are to be drawn now. */
export interface Person {
  readonly profile: Profile;
  readonly pose: Readonly<Pose>;
}

/** Something to see or hear for a moment, which leaves no state behind. */
export type Cue =
  | { readonly kind: "speech"; readonly player: string; readonly text: string }
  | { readonly kind: "gesture"; readonly player: string; readonly gesture: string }
  /** With no point, it comes from all around. */
  | { readonly kind: "noise"; readonly sound: Sound; readonly at: Vec | undefined };

/** What a click can land on. */
export type Target =
  | { readonly kind: "thing"; readonly id: string }
  | { readonly kind: "player"; readonly name: string }
  | { readonly kind: "ground"; readonly point: Vec };

export const ORIGIN: Vec = { x: 0, y: 0, z: 0 };
export const NO_LOOK: Look = { parts: [], model: "", scale: 1, node: "", pivot: ORIGIN, light: undefined };
