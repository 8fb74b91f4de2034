import { useEffect, useRef, useState } from "preact/hooks";
import { type Client, useClient } from "../ui/client";
import { useHotkeys, useNumberKeys } from "../ui/hooks";
import { Button } from "../ui/panel";
import { specimenOf } from "../view/specimen";
import type { Item } from "../world/scenery";
import { Assembly, SIDES } from "./assembly";
import { Piece } from "./piece";
import { Table } from "./table";

type Items = readonly [Item, Item];

/** Milliseconds for the pieces to be seen meeting, however fast the host answers. */
const SUSPENSE = 450;

export function Workbench({ items }: { items: Items }) {
  const client = useClient();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [table, setTable] = useState<Table>();
  useEffect(() => {
    if (!canvas.current) return undefined;
    const laying = layTable(canvas.current, items, client);
    void laying.then(setTable);
    return () => void laying.then((laid) => laid.dispose());
  }, [client, items]);

  return (
    <>
      <div class="table">
        <canvas ref={canvas} />
        {table && <Hotspots table={table} items={items} />}
      </div>
      {table && (table.assembly.phase.value === "made" ? <Result /> : <Controls table={table} items={items} />)}
    </>
  );
}

async function layTable(canvas: HTMLCanvasElement, [first, second]: Items, { models, commands, mirror }: Client) {
  const [one, other] = await Promise.all([specimenOf(first, models), specimenOf(second, models)]);
  // A hook beside a rod should look smaller, and still be large enough to handle.
  const largest = Math.max(one.ball.radius, other.ball.radius);
  const shown = (radius: number) => 1.1 * Math.max(0.6, (radius / largest) ** 0.3);
  const pieces = [
    new Piece(first, one, shown(one.ball.radius)),
    new Piece(second, other, shown(other.ball.radius)),
  ] as const;

  const assembly = new Assembly(pieces, async ([firstHotspot, secondHotspot]) => {
    mirror.combined.value = "";
    const pause = new Promise((resume) => setTimeout(resume, SUSPENSE));
    const [done] = await Promise.all([commands.combine(first.id, firstHotspot, second.id, secondHotspot), pause]);
    if (!done || !mirror.combined.value) return false;
    const made = mirror.item(mirror.combined.value);
    table.present(new Piece(made, await specimenOf(made, models), 1.4));
    return true;
  });
  const table: Table = new Table(canvas, assembly);
  return table;
}

/** Buttons over the spheres. They stay when the spheres are hidden, for a player who prefers to hunt. */
function Hotspots({ table, items }: { table: Table; items: Items }) {
  const { assembly } = table;
  if (assembly.phase.value === "made") return null;
  return table.markers.value.map(({ side, name, x, y }) => (
    <button
      key={`${side} ${name}`}
      type="button"
      class={`hotspot ${side === 0 ? "first" : "second"} ${table.spotsShown.value ? "" : "unseen"}`}
      style={{ left: `${x}px`, top: `${y}px` }}
      aria-label={`${items[side].name}: ${name}`}
      aria-pressed={assembly.chosen.value[side] === name}
      onClick={() => assembly.choose(side, name)}
    >
      <span>{name}</span>
    </button>
  ));
}

function Controls({ table, items }: { table: Table; items: Items }) {
  const { assembly, tool, spotsShown } = table;
  const toggleSpots = () => (spotsShown.value = !spotsShown.value);
  useNumberKeys(SIDES, (side) => (assembly.held.value = side));
  useHotkeys(({ code, key, target }) => {
    const joins = key === "Enter" && target === document.body;
    if (joins) void assembly.join();
    if (code === "KeyH") toggleSpots();
    return joins || code === "KeyH";
  });

  return (
    <>
      <p class={assembly.phase.value === "failed" ? "next refusal" : "next"} role="status">
        {advice(assembly, items)}
      </p>
      <div class="tools">
        <div class="chips">
          {SIDES.map((side) => (
            <button
              key={side}
              type="button"
              aria-pressed={assembly.held.value === side}
              onClick={() => (assembly.held.value = side)}
            >
              {items[side].name}
            </button>
          ))}
        </div>
        <div class="chips">
          {(["move", "turn"] as const).map((each) => (
            <button key={each} type="button" aria-pressed={tool.value === each} onClick={() => (tool.value = each)}>
              drag to {each}
            </button>
          ))}
        </div>
        <div class="chips">
          <button type="button" aria-pressed={spotsShown.value} onClick={toggleSpots}>
            show hotspots
          </button>
        </div>
        <Button primary={assembly.ready} disabled={assembly.phase.value === "trying"} onClick={() => assembly.join()}>
          Bring together
        </Button>
      </div>
      <p class="aside keys">
        <kbd>1</kbd> <kbd>2</kbd> pick up · arrows move · <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd>{" "}
        <kbd>Q</kbd> <kbd>E</kbd> or right-drag turn · <kbd>H</kbd> hotspots · <kbd>Enter</kbd> joins
      </p>
    </>
  );
}

function advice({ phase, ready, chosen }: Assembly, items: Items): string {
  if (phase.value === "trying") return "Fitting them together…";
  if (phase.value === "failed") return "They spring apart. Nothing is lost: try another way.";
  if (ready) return "Now bring them together: drag one to the other, or press the button.";
  const open = items.filter(({ hotspots }, side) => hotspots.length > 0 && chosen.value[side] === "");
  return `Click the spot ${open.map(({ name }) => `on the ${name}`).join(" and ")} where they should meet.`;
}

function Result() {
  const { mirror, desk } = useClient();
  const item = mirror.item(mirror.combined.value);
  const close = () => (desk.bench.value = undefined);
  useHotkeys(({ key }) => {
    if (key === "Enter") close();
    return key === "Enter";
  });
  return (
    <div class="result" role="status">
      <h4>You made: {item.name}</h4>
      <p class="aside">{item.description}</p>
      <Button primary onClick={close}>
        Done
      </Button>
    </div>
  );
}
