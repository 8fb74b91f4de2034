import { GroupStep_Verb, TradeStep_Verb } from "../wire/request_pb";
import type { Vec } from "../world/scenery";
import type { Channel } from "./log";
import { CHANNELS, type Mirror } from "./mirror";
import type { Order } from "./outbox";

export type Commands = ReturnType<typeof commandsOver>;

/** All that a player can ask of the host. Each resolves to whether it was done; a notice tells why not. */
export function commandsOver(send: (order: Order) => Promise<boolean>, mirror: Mirror) {
  const trade = (verb: TradeStep_Verb, rest = {}) => send({ case: "trade", value: { verb, ...rest } });
  const group = (verb: GroupStep_Verb, player = "") => send({ case: "group", value: { verb, player } });

  return {
    line: (text: string) => send({ case: "line", value: { text, tradeRevision: mirror.trade.value?.revision ?? 0 } }),
    say: (channel: Channel, text: string, to: string) =>
      send({ case: "say", value: { channel: CHANNELS.indexOf(channel), text, to } }),

    goToPoint: ({ x, y, z }: Vec) => send({ case: "go", value: { target: { case: "point", value: { x, y, z } } } }),
    goToThing: (id: string) => send({ case: "go", value: { target: { case: "thing", value: id } } }),
    goToPlayer: (name: string) => send({ case: "go", value: { target: { case: "player", value: name } } }),
    act: (thing: string, action: string) => send({ case: "act", value: { thing, action } }),

    use: (item: string, thing: string) => send({ case: "use", value: { item, thing } }),
    handle: (item: string, action: string) => send({ case: "handle", value: { item, action } }),
    drop: (item: string, count: bigint) => send({ case: "drop", value: { item, count } }),
    stow: (item: string, count: bigint, bag: string) => send({ case: "stow", value: { item, count, bag } }),
    combine: (first: string, firstHotspot: string, second: string, secondHotspot: string) =>
      send({ case: "combine", value: { first, firstHotspot, second, secondHotspot } }),

    choose: (key: string) => send({ case: "choose", value: { key } }),
    endDialogue: () => send({ case: "choose", value: { key: "" } }),
    buy: (thing: string, key: string) => send({ case: "buy", value: { thing, key } }),
    answer: (prompt: bigint, text: string) => send({ case: "answer", value: { prompt, text } }),
    dismiss: (prompt: bigint) => send({ case: "answer", value: { prompt, dismiss: true } }),

    requestTrade: (player: string) => trade(TradeStep_Verb.REQUEST, { player }),
    acceptTrade: () => trade(TradeStep_Verb.ACCEPT),
    /** Sets how many of an item are on the table; zero takes it off. */
    offer: (item: string, count: bigint) =>
      trade(count > 0n ? TradeStep_Verb.OFFER : TradeStep_Verb.WITHDRAW, { item, count }),
    confirmTrade: (revision: number) => trade(TradeStep_Verb.CONFIRM, { revision }),
    cancelTrade: () => trade(TradeStep_Verb.CANCEL),

    invite: (player: string) => group(GroupStep_Verb.INVITE, player),
    joinGroup: () => group(GroupStep_Verb.JOIN),
    declineGroup: () => group(GroupStep_Verb.DECLINE),
    leaveGroup: () => group(GroupStep_Verb.LEAVE),

    block: (player: string, lift: boolean) => send({ case: "block", value: { player, lift } }),

    emote: (gesture: string) => send({ case: "emote", value: { gesture } }),
    dress: (hue: number, avatar: string) => send({ case: "dress", value: { hue, avatar } }),

    async setPassword(password: string) {
      const done = await send({ case: "setPassword", value: { password } });
      if (done) mirror.hasPassword.value = true;
      return done;
    },
  };
}
