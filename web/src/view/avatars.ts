import { Color, Group, Matrix4, type Object3D, Quaternion, SRGBColorSpace, Vector3 } from "three";
import type { Movement } from "../world/game";
import { nearest, raised } from "../world/measure";
import type { Person, Profile, Vec } from "../world/scenery";
import { BODY_HEIGHT, type Space } from "../world/space";
import type { Acts } from "./acts";
import { Costume } from "./costume";
import { HAIR, SKIN } from "./figure";
import { type Dyes, Figures } from "./figures";
import { Halos } from "./halos";
import type { Models } from "./models";
import { Gait } from "./posture";
import type { Prop } from "./prop";
import { feetOf } from "./shapes";
import { turnOf } from "./wing";

const SKINS = [0xf6cfae, 0xe8b48a, 0xc98d61, 0x9a6542, 0x74492f];
const HAIRS = [0x2b2428, 0x5a3d2b, 0x8f5a2e, 0xd9a94e, 0xa8452c, 0x3b2c24, 0xc9c4bd];

/** Metres beyond which everyone is the usual figure. */
const COSTUME_RANGE = 60;
/** Each is a draw call. */
const HALOS = { most: 16, within: Number.POSITIVE_INFINITY };

const LEFT = new Vector3(1, 0, 0);

/** Everyone on foot in one frame. */
export interface Cast {
  readonly me: Person;
  /** False when the camera is inside the player's head. */
  readonly seesMe: boolean;
  readonly others: readonly Person[];
  /** Things on a walk, whose "person" parts are drawn here so that their limbs can swing. */
  readonly walkers: readonly Prop[];
  readonly space: Space;
  readonly movement: Movement;
}

/** Draws players as the usual figure, except for the nearest of those who wear a model. */
export class Avatars {
  readonly root = new Group();
  mostCostumes = 0;

  readonly #figures = new Figures();
  readonly #halos = new Halos();
  readonly #looks = new WeakMap<Profile, { gait: Gait; dyes: Dyes }>();
  readonly #costumes = new Map<Profile, Costume>();
  /** By address; undefined while a model loads, and for good if it is broken. */
  readonly #originals = new Map<string, Object3D | undefined>();
  readonly #feet = new Matrix4();
  readonly #point = new Vector3();
  readonly #stoop = new Quaternion();
  readonly #size = new Vector3();

  constructor(
    private readonly models: Models,
    private readonly acts: Acts,
  ) {
    this.root.add(this.#figures.root, this.#halos.root);
  }

  update({ me, seesMe, others, walkers, space, movement }: Cast, now: number, seconds: number): void {
    const people = seesMe ? [me, ...others] : others;
    this.#dress(people, me.pose);
    const extras = walkers.reduce((sum, { persons }) => sum + 1 + persons.length, 0);
    this.#figures.begin(people.length + extras, seesMe && !this.#costumes.has(me.profile));
    for (const person of people) {
      this.#addPerson(person, space.stature, movement === "fly", now, seconds);
      this.#figures.addShadow(person.pose, space.floor(person.pose));
    }
    const badged = people.filter(({ profile }) => profile.badge);
    this.#halos.show(
      nearest(badged, ({ pose }) => pose, me.pose, HALOS),
      space.stature,
      now,
    );
    for (const walker of walkers) this.#addWalker(walker);
  }

  #addPerson({ profile, pose }: Person, stature: number, flying: boolean, now: number, seconds: number): void {
    const look = this.#looks.get(profile) ?? { gait: new Gait(pose), dyes: dyesOf(profile) };
    this.#looks.set(profile, look);
    const { gait, dyes } = look;
    const act = this.acts.gestures.get(profile.name);
    if (flying) gait.soar(pose, seconds);
    else gait.advance(pose, seconds);
    if (act) gait.perform(act, now);
    const { twist, hop } = gait.posture;
    // A flyer turns about their middle.
    const half = (stature * BODY_HEIGHT) / 2;
    const turn = turnOf({ ...pose, yaw: pose.yaw + twist }).multiply(this.#stoop.setFromAxisAngle(LEFT, gait.stoop));
    const feet = this.#point
      .set(0, -half, 0)
      .applyQuaternion(turn)
      .add(raised(pose, half + hop));
    this.#feet.compose(feet, turn, this.#size.setScalar(stature));
    const costume = this.#costumes.get(profile);
    if (costume) costume.show(this.#feet, gait, act, seconds);
    else this.#figures.addBody(this.#feet, gait.posture, dyes);
  }

  #addWalker({ persons, matrix, gait, root }: Prop): void {
    for (const person of persons) {
      const dyes = { clothes: new Color(person.color), skin: new Color(SKIN), hair: new Color(HAIR) };
      this.#figures.addBody(feetOf(person).premultiply(matrix), gait.posture, dyes);
      this.#figures.addShadow(root.position, root.position.y);
    }
  }

  /** A player who changes clothes has a new profile, so their old costume goes like anyone's who left. */
  #dress(people: readonly Person[], centre: Vec): void {
    const wearers = people.filter(({ profile }) => profile.avatar);
    const quota = { most: this.mostCostumes, within: COSTUME_RANGE };
    const wanted = new Set(nearest(wearers, ({ pose }) => pose, centre, quota).map(({ profile }) => profile));
    for (const [profile, costume] of this.#costumes) {
      if (wanted.delete(profile)) continue;
      costume.dispose();
      this.#costumes.delete(profile);
    }
    for (const profile of wanted) {
      const original = this.#original(profile.avatar);
      if (!original) continue;
      const costume = new Costume(original);
      this.#costumes.set(profile, costume);
      this.root.add(costume.root);
    }
  }

  #original(address: string): Object3D | undefined {
    if (!this.#originals.has(address)) {
      this.#originals.set(address, undefined);
      void this.models.original(address).then((original) => this.#originals.set(address, original));
    }
    return this.#originals.get(address);
  }
}

function dyesOf({ name, hue }: Profile): Dyes {
  // By name alone, so that a change of clothes is no change of face.
  const seed = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return {
    clothes: new Color().setHSL(hue / 360, 0.62, 0.56, SRGBColorSpace),
    skin: new Color(SKINS[seed % SKINS.length]),
    hair: new Color(HAIRS[seed % HAIRS.length]),
  };
}
