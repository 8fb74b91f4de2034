import { useEffect, useState } from "preact/hooks";
import type { Item } from "../world/scenery";
import { useClient, useTheatre } from "./client";

export function Icon({ item }: { item: Item }) {
  const { icons } = useTheatre();
  const [picture, setPicture] = useState<string>();
  useEffect(() => {
    let wanted = true;
    void icons.of(item).then((drawn) => wanted && setPicture(drawn));
    return () => {
      wanted = false;
    };
  }, [icons, item]);
  return picture ? <img class="icon" src={picture} alt="" draggable={false} /> : <span class="icon" />;
}

interface TileProps {
  id: string;
  count: bigint;
  onClick: () => unknown;
  /** What a click does, when that is not just choosing the item. */
  verb?: string;
  chosen?: boolean;
  disabled?: boolean;
  note?: string;
}

/** A stack as a square button. */
export function Tile({ id, count, onClick, verb = "", chosen = false, disabled = false, note = "" }: TileProps) {
  const item = useClient().mirror.item(id);
  const label = `${verb} ${item.name} ×${count}${note && `, ${note}`}`.trim();
  return (
    <button
      type="button"
      class={chosen ? "tile chosen" : "tile"}
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon item={item} />
      <span class="name">{item.name}</span>
      {count > 1n && <span class="count">{String(count)}</span>}
      {note && <span class="note">{note}</span>}
    </button>
  );
}

/** A stack within a line of text. */
export function Amount({ id, count }: { id: string; count: bigint }) {
  const item = useClient().mirror.item(id);
  return (
    <span class="amount">
      <Icon item={item} />
      {item.name} ×{String(count)}
    </span>
  );
}
