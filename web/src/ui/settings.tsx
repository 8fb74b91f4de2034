import { preferences } from "../preferences";
import { useClient } from "./client";
import { KeyBindings } from "./keybindings";
import { Button, Check, Chips, Panel } from "./panel";
import { useVoice } from "./recital";
import { CAMERA_NAMES } from "./whereabouts";

const QUALITIES = [
  ["auto", "Automatic"],
  ["low", "Low"],
  ["high", "High"],
] as const;

export function Settings() {
  const { desk, mirror } = useClient();
  const { quality, volume, speech, statistics, text } = preferences;
  const cameras = mirror.rules.value.cameras.map((camera) => [camera, CAMERA_NAMES[camera]] as const);
  const voice = useVoice();
  return (
    <Panel title="Settings" class="settings" takesFocus onClose={() => desk.toggle("settings")}>
      <div class="setting">
        Camera
        <Chips label="Camera" options={cameras} chosen={desk.camera.value} choose={(each) => desk.chooseCamera(each)} />
      </div>
      <div class="setting">
        Quality
        <Chips label="Quality" options={QUALITIES} chosen={quality.value} choose={(each) => (quality.value = each)} />
      </div>
      <label class="setting">
        Volume
        <input
          type="range"
          min={0}
          max={100}
          step={5}
          value={Math.round(100 * volume.value)}
          onInput={({ currentTarget }) => (volume.value = currentTarget.valueAsNumber / 100)}
        />
      </label>
      <Check setting={speech} disabled={!voice}>
        Read dialogue aloud {!voice && <small>This device has no voice of its own.</small>}
      </Check>
      <Check setting={statistics}>Show statistics</Check>
      <Button onClick={() => (text.value = true)}>Play in text</Button>
      <KeyBindings />
    </Panel>
  );
}
