import type { Object3D } from "three";
import type { Setting } from "../world/scenery";
import { Terrain } from "../world/terrain";
import { download, type Progress } from "./download";
import type { Models } from "./models";

/** Milliseconds between tries for a terrain. */
const RETRY = 3000;
/** A download of unknown size is shown as half done after this many bytes. */
const TYPICAL = 1_000_000;
/** The terrain's part of the wait, when there is a level too. */
const TERRAIN_SHARE = 0.25;

/** A setting, and the files without which it cannot be entered. A level that is broken is left out. */
export interface Site {
  readonly setting: Setting;
  readonly terrain?: Terrain | undefined;
  readonly level?: Object3D | undefined;
}

/** Keeps trying for the terrain until `signal` ends the wait. `report` gets a fraction. */
export async function loadSite(
  setting: Setting,
  models: Models,
  report: (share: number) => void,
  signal: AbortSignal,
): Promise<Site> {
  const shares = { terrain: 0, level: 0 };
  const weight = setting.level ? TERRAIN_SHARE : 1;
  const watch =
    (file: keyof typeof shares): Progress =>
    (received, expected) => {
      shares[file] = received / (expected ?? received + TYPICAL);
      if (!signal.aborted) report(weight * shares.terrain + (1 - weight) * shares.level);
    };
  const [terrain, level] = await Promise.all([
    loadTerrain(setting.terrain, watch("terrain"), signal),
    setting.level ? models.original(setting.level, watch("level")) : undefined,
  ]);
  return { setting, terrain, level };
}

async function loadTerrain(address: string, progress: Progress, signal: AbortSignal): Promise<Terrain | undefined> {
  while (!signal.aborted) {
    try {
      return Terrain.parse(new Uint8Array(await download(address, progress)));
    } catch (error) {
      console.warn("The scene's terrain could not be loaded, and will be asked for again:", error);
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
  return undefined;
}
