import { useSignal } from "@preact/signals";
import { AVATAR_FORMATS, sizeInWords, uploadAvatar } from "../session/upload";
import type { Wardrobe as Offer } from "../wire/event_pb";
import { useClient } from "./client";
import { Chips } from "./panel";

/** Evenly spaced around the wheel of hues, under the names that the text command `wear` takes. */
const COLOURS = "red orange yellow lime green mint cyan azure blue violet magenta pink".split(" ");
const HUES = COLOURS.map((name, index) => [name, (360 * index) / COLOURS.length] as const);

/** As internal/asset enforces them. The wire carries only the limit on size. */
const DETAIL_LIMITS = "50,000 triangles, with its textures inside and at most 2,048 pixels a side";

/** How the player looks. */
export function Wardrobe() {
  const { mirror, commands } = useClient();
  const offer = mirror.wardrobe.value;
  if (!offer) return null;
  const { hue, avatar } = mirror.me.value;
  const figures = new Map([["", "Usual"], ...offer.avatars.map(({ address, name }) => [address, name] as const)]);
  if (!figures.has(avatar)) figures.set(avatar, "Your own");

  return (
    <>
      <h3>Colour</h3>
      <fieldset class="swatches" aria-label="Colour">
        {HUES.map(([name, each]) => (
          <button
            key={name}
            type="button"
            aria-label={name}
            aria-pressed={each === hue}
            style={{ "--hue": each }}
            onClick={() => commands.dress(each, avatar)}
          />
        ))}
      </fieldset>
      {(figures.size > 1 || offer.upload) && <h3>Avatar</h3>}
      {figures.size > 1 && (
        <Chips label="Avatar" options={[...figures]} chosen={avatar} choose={(each) => commands.dress(hue, each)} />
      )}
      {offer.upload && <Upload offer={offer} />}
    </>
  );
}

function Upload({ offer }: { offer: Offer }) {
  const { mirror, commands } = useClient();
  const sending = useSignal(false);
  const problem = useSignal("");

  const send = async ({ currentTarget: field }: { currentTarget: HTMLInputElement }) => {
    const file = field.files?.[0];
    if (!file) return;
    sending.value = true;
    problem.value = "";
    try {
      const address = await uploadAvatar(file, offer);
      await commands.dress(mirror.me.value.hue, address);
    } catch (error) {
      problem.value = error instanceof Error ? error.message : String(error);
    }
    sending.value = false;
    // Otherwise choosing the same file again, once it is mended, would be no change.
    field.value = "";
  };

  return (
    <>
      <label class="button upload">
        {sending.value ? "Uploading…" : "Upload your own…"}
        <input type="file" accept={AVATAR_FORMATS.join()} disabled={sending.value} onChange={send} />
      </label>
      <p class="aside">
        One {AVATAR_FORMATS.join(" or ")} file of up to {sizeInWords(offer.uploadLimit)} and {DETAIL_LIMITS}. Everyone
        here will see it.
      </p>
      {problem.value && (
        <p class="next refusal" role="alert">
          {problem.value}
        </p>
      )}
    </>
  );
}
