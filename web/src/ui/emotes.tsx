import { useClient } from "./client";
import { useNumberKeys } from "./hooks";
import { Choices, capital, Panel } from "./panel";

const GESTURES = ["wave", "bow", "cheer", "dance", "nod", "shrug"];

export function Emotes() {
  const { commands, desk } = useClient();
  const close = () => desk.toggle("emotes");
  const emote = (gesture: string) => {
    close();
    void commands.emote(gesture);
  };
  useNumberKeys(desk.menu.value ? [] : GESTURES, emote);
  return (
    <Panel title="Emote" class="emotes" takesFocus onClose={close}>
      <Choices choices={GESTURES} label={capital} pick={emote} />
    </Panel>
  );
}
