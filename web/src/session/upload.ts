import type { Wardrobe } from "../wire/event_pb";

export const AVATAR_FORMATS = [".glb", ".wrl"];

/** In the units that the host uses for its own limits. */
export function sizeInWords(bytes: number): string {
  const [amount, unit] = bytes < 2 ** 20 ? [bytes / 2 ** 10, "kB"] : [bytes / 2 ** 20, "MB"];
  return `${Number(amount.toFixed(1))} ${unit}`;
}

/** Resolves to the model's address, or rejects with a sentence for the player. */
export async function uploadAvatar(file: File, { upload, uploadLimit }: Wardrobe): Promise<string> {
  if (!AVATAR_FORMATS.some((format) => file.name.toLowerCase().endsWith(format))) {
    throw new Error(`${file.name} is not a ${AVATAR_FORMATS.join(" or ")} file.`);
  }
  if (file.size > uploadLimit) {
    throw new Error(`${file.name} is over the limit of ${sizeInWords(uploadLimit)}.`);
  }
  const response = await fetch(upload, { method: "POST", body: file }).catch(() => {
    throw new Error("The file did not reach the host. Try again.");
  });
  const answer = (await response.text()).trim();
  if (!response.ok) throw new Error(answer || `The host refused the file (${response.status}).`);
  return answer;
}
