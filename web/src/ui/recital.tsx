// Dialogue, spoken by the browser.

import { useEffect, useState } from "preact/hooks";
import { preferences } from "../preferences";
import type { Dialogue } from "../wire/event_pb";
import { Glyph } from "./glyph";

/** A voice that runs on this device, if there is one. The others would send the words to a server. */
export function useVoice(): SpeechSynthesisVoice | undefined {
  const [voice, setVoice] = useState<SpeechSynthesisVoice>();
  useEffect(() => {
    if (!("speechSynthesis" in globalThis)) return undefined;
    const choose = () => {
      const local = speechSynthesis.getVoices().filter(({ localService }) => localService);
      setVoice(local.find((each) => each.default) ?? local.find(({ lang }) => lang === navigator.language) ?? local[0]);
    };
    choose();
    speechSynthesis.addEventListener("voiceschanged", choose);
    return () => speechSynthesis.removeEventListener("voiceschanged", choose);
  }, []);
  return voice;
}

/** A button that speaks the line. If the player prefers, each line is spoken as it comes. */
export function Recital({ dialogue }: { dialogue: Dialogue }) {
  const voice = useVoice();
  useEffect(() => {
    if (!voice) return undefined;
    if (preferences.speech.value) speak(dialogue.says, voice);
    return () => speechSynthesis.cancel();
  }, [dialogue, voice]);
  if (!voice || !dialogue.says) return null;
  return (
    <button
      type="button"
      class="close range"
      aria-label="Read aloud"
      title="Read aloud"
      onClick={() => speak(dialogue.says, voice)}
    >
      <Glyph name="speak" />
    </button>
  );
}

function speak(text: string, voice: SpeechSynthesisVoice): void {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.volume = preferences.volume.value;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
