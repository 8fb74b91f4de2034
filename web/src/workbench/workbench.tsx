import { useEffect, useRef, useState } from "preact/hooks";
import { type Client, useClient, useTheatre } from "../ui/client";
import { useHotkeys, useNumberKeys } from "../ui/hooks";
import { Button, Chips } from "../ui/panel";
import type { Models } from "../view/models";
import { specimenOf } from "../view/specimen";
import type { Item } from "../world/scenery";
import { Assembly, SIDES } from "./assembly";
import { Piece } from "./piece";
import { Table } from "./table";

type Items = readonly [Item, Item];

/** Milliseconds for the pieces to be seen meeting, however fast the host answers. */
const SUSPENSE = 450;

const TOOLS = [
  ["move", "drag to move"],
  ["turn", "drag to turn"],
] as const;
const TURNING_KEYS = ["KeyW", "KeyA", "KeyS", "KeyD", "KeyQ", "KeyE"];

export function Workbench({ items }: { items: Items }) {
  const client = useClient();
  const { models } = useTheatre();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [table, setTable] = useState<Table>();
  useEffect(() => {
    if (!canvas.current) return undefined;
    const laying = layTable(canvas.current, items, models, client);
    void laying.then(setTable);
    return () => void laying.then((laid) => laid.dispose());
  }, [client, items, models]);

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

async function layTable(
  canvas: HTMLCanvasElement,
  [first, second]: Items,
  models: Models,
  { commands, mirror }: Client,
) {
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
  const { layout } = useClient();
  const cap = (code: string) => [<kbd key={code}>{layout.label(code)}</kbd>, " "];
  const toggleSpots = () => (spotsShown.value = !spotsShown.value);
  useNumberKeys(SIDES, (side) => (assembly.held.value = side));
  useHotkeys(({ code, key }) => {
    const joins = key === "Enter";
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
        <Chips
          label="Piece in hand"
          options={SIDES.map((side) => [side, items[side].name])}
          chosen={assembly.held.value}
          choose={(side) => (assembly.held.value = side)}
        />
        <Chips label="A drag" options={TOOLS} chosen={tool.value} choose={(each) => (tool.value = each)} />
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
        <kbd>1</kbd> <kbd>2</kbd> pick up · arrows move · {TURNING_KEYS.map(cap)} or right-drag turn · {cap("KeyH")}
        hotspots · <kbd>Enter</kbd> joins
      </p>
    </>
  );
}

function advice({ phase, ready, chosen }: Assembly, items: Items): string {
  if (phase.value === "trying") return "Fitting them together…";
  if (phase.value === "failed") return "They spring apart. Nothing is lost: try another way.";
  if (ready) return "Now bring them together: drag one to the other, or press the button.";
  const open = items.filter(({ hotspots }, side) => hotspots.length > 0 && chosen.value[side] === "");
  return `Choose the spot ${open.map(({ name }) => `on the ${name}`).join(" and ")} where they should meet.`;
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
