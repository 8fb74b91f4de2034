import type { Dialogue_Choice } from "../wire/event_pb";
import { useClient } from "./client";
import { useNumberKeys } from "./hooks";
import { Button, Choices, capital, Panel } from "./panel";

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
  // While a prompt or the workbench is open, the numbers are its.
  useNumberKeys(dialogue && !mirror.prompt.value && !desk.bench.value ? dialogue.choices : [], choose);
  if (!dialogue) return null;

  return (
    <Panel title={capital(dialogue.speaker)} class="dialogue" onClose={leave} closeLabel="End the conversation">
      {dialogue.asked && <p class="aside">You: {dialogue.asked}</p>}
      <p class="speech" aria-live="polite">
        {dialogue.says}
      </p>
      <Choices choices={dialogue.choices} label={({ text }) => text} pick={choose} />
      {dialogue.choices.length === 0 && <Button onClick={leave}>Leave</Button>}
    </Panel>
  );
}
