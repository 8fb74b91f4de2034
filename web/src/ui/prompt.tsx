import { Prompt_Kind } from "../wire/event_pb";
import { useClient } from "./client";
import { guardComposition, submitting, useNumberKeys } from "./hooks";
import { Choices, Panel } from "./panel";

/** A question from the script. It never takes the focus, so the player can keep walking. */
export function PromptPanel() {
  const { mirror, commands, desk } = useClient();
  const prompt = mirror.prompt.value;
  const answer = (text: string) => void (prompt && commands.answer(prompt.id, text));
  useNumberKeys(prompt && !desk.hasNumbers ? prompt.choices : [], answer);
  if (!prompt) return null;

  return (
    <Panel title="A question" onClose={() => commands.dismiss(prompt.id)} closeLabel="Dismiss">
      <p class="speech" aria-live="polite">
        {prompt.text}
      </p>
      {prompt.kind === Prompt_Kind.CHOICE ? (
        <Choices choices={prompt.choices} label={(text) => text} pick={answer} />
      ) : (
        <form class="row" onSubmit={submitting((field) => answer(field("answer")))} onKeyDown={guardComposition}>
          {prompt.kind === Prompt_Kind.NUMBER ? (
            <input name="answer" aria-label="Your answer" required type="number" step="any" />
          ) : (
            <input name="answer" aria-label="Your answer" required autocomplete="off" maxLength={300} />
          )}
          <button type="submit" class="button primary">
            Answer
          </button>
        </form>
      )}
    </Panel>
  );
}
