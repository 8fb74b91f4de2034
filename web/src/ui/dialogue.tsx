import { useEffect } from "preact/hooks";
import type { Dialogue_Choice } from "../wire/event_pb";
import { distance } from "../world/measure";
import { useClient } from "./client";
import { useNumberKeys } from "./hooks";
import { Button, Choices, capital, Panel } from "./panel";
import { Recital } from "./recital";

/** Metres that a player can walk before the last words of a conversation are put away. */
const PARTING = 3;

/** Ends the conversation, if there is one. After the last words the host has already done so. */
export function useLeaveDialogue(): () => void {
  const { mirror, commands } = useClient();
  return () => {
    if (mirror.dialogue.value?.choices.length) void commands.endDialogue();
    mirror.dialogue.value = undefined;
  };
}

export function DialoguePanel() {
  const { mirror, commands, desk } = useClient();
  const dialogue = mirror.dialogue.value;
  const leave = useLeaveDialogue();
  const choose = ({ key }: Dialogue_Choice) => void commands.choose(key);
  useNumberKeys(dialogue && !mirror.prompt.value && !desk.hasNumbers ? dialogue.choices : [], choose);
  useEffect(() => {
    if (dialogue?.choices.length !== 0) return undefined;
    const heardAt = { ...mirror.body.pose };
    const timer = setInterval(() => {
      if (distance(heardAt, mirror.body.pose) > PARTING) mirror.dialogue.value = undefined;
    }, 250);
    return () => clearInterval(timer);
  }, [dialogue, mirror]);
  if (!dialogue) return null;

  return (
    <Panel title={capital(dialogue.speaker)} class="dialogue" onClose={leave} closeLabel="End the conversation">
      {dialogue.asked && <p class="aside">You: {dialogue.asked}</p>}
      <div class="row">
        <p class="speech" aria-live="polite">
          {dialogue.says}
        </p>
        <Recital dialogue={dialogue} />
      </div>
      <Choices choices={dialogue.choices} label={({ text }) => text} pick={choose} />
      {dialogue.choices.length === 0 && <Button onClick={leave}>Leave</Button>}
    </Panel>
  );
}
