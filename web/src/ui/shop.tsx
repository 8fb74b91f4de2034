import type { Shop_Ware, Stack } from "../wire/event_pb";
import { useClient } from "./client";
import { Amount } from "./item";
import { Button, capital, Panel } from "./panel";

export function ShopPanel() {
  const { mirror } = useClient();
  const shop = mirror.shop.value;
  if (!shop) return null;
  return (
    <Panel title={`${capital(shop.name)}’s shop`} onClose={() => (mirror.shop.value = undefined)}>
      <ul class="wares">
        {shop.wares.map((ware) => (
          <Ware key={ware.key} thing={shop.thing} ware={ware} />
        ))}
      </ul>
    </Panel>
  );
}

function Ware({ thing, ware }: { thing: string; ware: Shop_Ware }) {
  const { mirror, commands } = useClient();
  const { carried } = mirror;
  const lacking = ware.pay.find(({ item, count }) => (carried.get(item) ?? 0n) < count);
  const soldOut = ware.stock === 0n;
  return (
    <li>
      <div>
        <Amounts stacks={ware.get} /> <small>for</small> {ware.pay.length ? <Amounts stacks={ware.pay} /> : "nothing"}
        <p class="aside">
          {ware.stock !== undefined && (soldOut ? "Sold out. " : `${ware.stock} left. `)}
          {lacking && `You have ${mirror.item(lacking.item).name} ×${carried.get(lacking.item) ?? 0}.`}
        </p>
      </div>
      <Button primary disabled={soldOut || lacking !== undefined} onClick={() => commands.buy(thing, ware.key)}>
        Buy
      </Button>
    </li>
  );
}

function Amounts({ stacks }: { stacks: readonly Stack[] }) {
  return stacks.map(({ item, count }) => <Amount key={item} id={item} count={count} />);
}
