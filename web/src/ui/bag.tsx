import { useSignal } from "@preact/signals";
import type { Bag } from "../wire/event_pb";
import type { Item } from "../world/scenery";
import { useClient } from "./client";
import { Icon, Tile } from "./item";
import { Button, Chips, capital, Panel } from "./panel";

export function BagPanel() {
  const { mirror, desk } = useClient();
  const chosen = useSignal<{ bag: string; item: string }>();
  const combining = useSignal(false);
  const filter = useSignal("");

  const bags = mirror.bags.value;
  const categories = [...new Set([...mirror.carried.keys()].flatMap((id) => mirror.item(id).categories))].sort();
  const category = categories.includes(filter.value) ? filter.value : "";
  const bag = bags.find(({ id }) => id === chosen.value?.bag);
  const stack = bag?.stacks.find(({ item }) => item === chosen.value?.item);
  const first = stack && combining.value ? mirror.item(stack.item) : undefined;

  const choose = (bag: string, item: string) => {
    if (first) desk.bench.value = [first, mirror.item(item)];
    else chosen.value = { bag, item };
    combining.value = false;
  };

  return (
    <Panel title="Bag" class="bag" takesFocus onClose={() => desk.toggle("bag")}>
      {categories.length > 1 && (
        <Chips
          label="Category"
          options={["", ...categories].map((each) => [each, each || "all"])}
          chosen={category}
          choose={(each) => (filter.value = each)}
        />
      )}
      {bags.map(({ id, name, stacks, slots, accepts }) => (
        <div key={id}>
          <h3>
            {bags.length > 1 ? name : "Carried"} {accepts.length > 0 && <small>for {accepts.join(", ")}</small>}
            {slots > 0 && <small class="range">{`${stacks.length} of ${slots}`}</small>}
          </h3>
          {stacks.length === 0 && <p class="aside">Nothing yet.</p>}
          <div class="tiles">
            {stacks
              .filter(({ item }) => !category || mirror.item(item).categories.includes(category))
              .map(({ item, count }) => (
                <Tile
                  key={item}
                  id={item}
                  count={count}
                  chosen={id === bag?.id && item === stack?.item}
                  disabled={item === first?.id && mirror.carried.get(item) === 1n}
                  note={mirror.offered(item) > 0n ? `${mirror.offered(item)} locked` : ""}
                  onClick={() => choose(id, item)}
                />
              ))}
          </div>
        </div>
      ))}
      {first && (
        <div class="examined">
          <p class="next">Choose what to combine the {first.name} with.</p>
          <Button onClick={() => (combining.value = false)}>Never mind</Button>
        </div>
      )}
      {!first && bag && stack && (
        <Examined
          item={mirror.item(stack.item)}
          count={stack.count}
          bag={bag}
          combine={() => (combining.value = true)}
        />
      )}
    </Panel>
  );
}

function Examined({ item, count, bag, combine }: { item: Item; count: bigint; bag: Bag; combine: () => void }) {
  const { mirror, commands, desk } = useClient();
  const takesIt = ({ accepts }: Bag) => accepts.length === 0 || accepts.some((each) => item.categories.includes(each));
  const otherBags = mirror.bags.value.filter((other) => other.id !== bag.id && takesIt(other));
  const use = () => {
    desk.using.value = item.id;
    desk.drawer.value = undefined;
  };

  return (
    <div class="examined">
      <div class="row">
        <Icon item={item} />
        <div>
          <h4>{capital(item.name)}</h4>
          <p>{item.description}</p>
          <p class="aside">{item.categories.join(" · ")}</p>
        </div>
      </div>
      <div class="actions">
        {item.actions.map((action) => (
          <Button key={action} primary onClick={() => commands.handle(item.id, action)}>
            {capital(action)}
          </Button>
        ))}
        <Button onClick={combine}>Combine with…</Button>
        <Button onClick={use}>Use on…</Button>
        {otherBags.map(({ id, name }) => (
          <Button key={id} onClick={() => commands.stow(item.id, count, id)}>
            Put in {name}
          </Button>
        ))}
        <Button onClick={() => commands.drop(item.id, 1n)}>{count > 1n ? "Drop one" : "Drop"}</Button>
        {count > 1n && <Button onClick={() => commands.drop(item.id, count)}>Drop all</Button>}
      </div>
    </div>
  );
}
