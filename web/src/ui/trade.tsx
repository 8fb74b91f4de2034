import type { ComponentChildren } from "preact";
import { type Trade, Trade_Stage } from "../wire/event_pb";
import { useClient } from "./client";
import { Amount, Tile } from "./item";
import { Button, Panel } from "./panel";

export function TradePanel() {
  const { mirror, commands } = useClient();
  const trade = mirror.trade.value;
  if (!trade) return null;
  return (
    <Panel title={`Trade with ${trade.partner}`} class="trade">
      <p class="next" role="status">
        {nextStep(trade)}
      </p>
      {trade.stage === Trade_Stage.OPEN && <Table trade={trade} />}
      <div class="row">
        {trade.stage === Trade_Stage.ASKED && (
          <Button primary onClick={commands.acceptTrade}>
            Accept
          </Button>
        )}
        {trade.stage === Trade_Stage.OPEN && (
          // This is the revision on the screen, so a change that has yet to be drawn is not agreed to.
          <Button
            primary
            disabled={trade.iConfirmed || isBare(trade)}
            onClick={() => commands.confirmTrade(trade.revision)}
          >
            {trade.iConfirmed ? "Confirmed" : "Confirm"}
          </Button>
        )}
        <Button onClick={commands.cancelTrade}>{trade.stage === Trade_Stage.ASKED ? "Decline" : "Cancel"}</Button>
      </div>
    </Panel>
  );
}

function isBare({ mine, theirs }: Trade): boolean {
  return mine.length + theirs.length === 0;
}

function nextStep(trade: Trade): string {
  const { stage, partner, iConfirmed, theyConfirmed } = trade;
  if (stage === Trade_Stage.ASKING) return `Waiting for ${partner} to accept.`;
  if (stage === Trade_Stage.ASKED)
    return `${partner} would like to trade. Nothing changes hands until you both confirm.`;
  if (iConfirmed) return `Waiting for ${partner} to confirm. Any change undoes both confirmations.`;
  if (theyConfirmed) return `${partner} has confirmed. Check both sides, then press Confirm to swap.`;
  if (isBare(trade)) return `Choose what you want to give, or wait for ${partner} to offer something.`;
  return "When both sides look right, press Confirm.";
}

function Table({ trade }: { trade: Trade }) {
  const { mirror, commands } = useClient();
  const spare = [...mirror.carried].map(([id, count]) => ({ id, count, offered: mirror.offered(id) }));
  return (
    <>
      <div class="sides">
        <Side title="You give" confirmed={trade.iConfirmed}>
          {trade.mine.map(({ item, count }) => (
            <li key={item}>
              <Amount id={item} count={count} />
              <input
                type="number"
                min={0}
                max={String(mirror.carried.get(item))}
                value={String(count)}
                aria-label={`How many of ${mirror.item(item).name}`}
                required
                onChange={async ({ currentTarget: field }) => {
                  const offered = field.validity.valid && (await commands.offer(item, BigInt(field.valueAsNumber)));
                  // The field must never show an amount that is not on the table.
                  if (!offered) field.value = String(mirror.offered(item));
                }}
              />
              <button
                type="button"
                class="close"
                aria-label={`Take back ${mirror.item(item).name}`}
                onClick={() => commands.offer(item, 0n)}
              >
                ×
              </button>
            </li>
          ))}
        </Side>
        <Side title="You get" confirmed={trade.theyConfirmed} by={trade.partner}>
          {trade.theirs.map(({ item, count }) => (
            <li key={item}>
              <Amount id={item} count={count} />
            </li>
          ))}
        </Side>
      </div>
      <h3>{spare.length > 0 ? "Your bag: choose what to add" : "Your bag is empty, but you can accept a gift"}</h3>
      <div class="tiles">
        {spare.map(({ id, count, offered }) => (
          <Tile
            key={id}
            id={id}
            count={count}
            verb="Offer"
            note={offered > 0n ? `${offered} locked` : ""}
            disabled={offered >= count}
            onClick={() => commands.offer(id, offered + 1n)}
          />
        ))}
      </div>
    </>
  );
}

function Side(props: { title: string; confirmed: boolean; by?: string; children: ComponentChildren[] }) {
  const { title, confirmed, by, children } = props;
  const who = by ? `${by} has` : "You have";
  return (
    <section class={confirmed ? "side confirmed" : "side"} aria-label={title}>
      <h3>{title}</h3>
      <ul>{children.length > 0 ? children : <li class="aside">Nothing</li>}</ul>
      <small>{confirmed ? `✓ ${who} confirmed` : `${who} not confirmed`}</small>
    </section>
  );
}
