// What an editor needs to complete and check a world's script. Diorama itself does not read this file.
// After an upgrade of Diorama, delete it and run `diorama new . --types` for the current one.

declare module "diorama" {
  /** The world that this script defines. */
  export const world: World;

  /** What is defined for the whole world, and what its scenes share. */
  export interface World {
    /** The scenes, by id. */
    readonly scenes: Record<string, Scene>;
    /** The kinds of item, by id. */
    readonly items: Record<string, Item>;
    /** Shared by all scenes. What is put here at the top of the script is what it starts with. */
    get state(): State;
    /** Shared by all scenes. What is put here at the top of the script is what it starts with. */
    set state(values: State);
    /** Names the world, and says where it starts and what it requires. */
    about(about: About): void;
    /** Defines a place with its own ground, things and state. */
    scene(id: string, options?: SceneOptions): Scene;
    /** Defines a kind of item to carry. */
    item(id: string, options?: ItemOptions): void;
    /** Gives every character one more bag or, with the id "main", changes the one that they all have. */
    bag(id: string, options?: BagOptions): void;
    /** Defines a sound, for things to make and for scene.play. */
    sound(id: string, options: SoundOptions): void;
    /** Defines a kind of thing for scene.spawn. */
    kind<Key extends string = never>(id: string, options?: ThingOptions<Key>): void;
    /** Defines a control that players have in every scene. */
    input(id: string, options: InputOptions): void;
    /** Lets two items make a third. Each is "item" or "item:hotspot". It works in a handler too. */
    recipe(first: string, second: string, makes: string): void;
    /** In a handler, removes the recipe for an item and those of all that is made from it. */
    removeRecipe(makes: string): void;
    /** Listens for a deed before it is done, when it can still be cancelled. */
    before<Name extends keyof Deeds | (string & {})>(event: Name, listener: Handler<(Name extends keyof Deeds ? Deeds[Name] : CustomEvent) & Cancellable>): void;
    /** Listens for what has happened, in any scene. */
    on<Name extends keyof Events | (string & {})>(event: Name, listener: Handler<Name extends keyof Events ? Events[Name] : CustomEvent>): void;
    /** Defines a condition that is watched for each player. */
    when(id: string, condition: Condition<PlayerEvent>): void;
    /** Says when a player has finished the world. `diorama solve` searches for a way there. */
    goal(reached: (event: PlayerEvent) => unknown): void;
    /** At load, returns what the host gave with --set NAME=VALUE, or else the fallback. */
    setting(name: string, fallback: number): number;
    /** At load, returns what the host gave with --set NAME=VALUE, or else the fallback. */
    setting(name: string, fallback: string): string;
    /** In a handler, calls a function of the Go program that hosts this world. */
    call(name: string, ...args: Data[]): Data;
  }

  /** A handler can use all of its own scene, but of any other only the definition and emit. */
  export interface Scene {
    /** What it was defined as. */
    readonly id: string;
    /** What players see it called. */
    readonly name: string;
    /** What `look` says of it. */
    readonly description: string;
    /** Defines something that players can act on. */
    thing<Key extends string = never>(id: string, options?: ThingOptions<Key>): Thing;
    /** Defines scenery. It needs an id only if the script is to change it. */
    decoration(appearance: Appearance & Anchor): void;
    /** Defines scenery. It needs an id only if the script is to change it. */
    decoration(id: string, appearance: Appearance & Anchor): Thing;
    /** Defines a way to another scene. */
    portal(id: string, options: PortalOptions): Thing;
    /** Defines an area whose edge players are seen to cross. */
    zone(id: string, options: ZoneOptions): void;
    /** Defines a condition of the scene. For one that holds of each player, see world.when. */
    when(id: string, condition: Condition<SceneEvent>): void;
    /** Defines a control that players have in this scene. For one that they have everywhere, see world.input. */
    input(id: string, options: InputOptions): void;
    /** Defines a kind of cell, for scene.cells. */
    cell(id: string, options?: CellOptions): void;
    /** Defines a handler that runs 20 times a second, or every so many seconds, while anyone is in the scene. */
    tick(run: Handler<TickEvent>, options?: {
      every?: number;
    }): void;
    /** What it remembers. It is saved, and players do not see it. */
    get state(): State;
    /** What it remembers. It is saved, and players do not see it. */
    set state(values: State);
    /** Like state, but never saved, so it is cheap to change on every tick. It lasts while anyone is here. */
    get scratch(): State;
    /** Like state, but never saved, so it is cheap to change on every tick. It lasts while anyone is here. */
    set scratch(values: State);
    /** The scene's square metres. It has them if its movement is "grid" or "rail", or it defines a kind of cell. */
    get cells(): Cells;
    /** What everyone here is shown over the scene. */
    get hud(): Hud;
    /** The rides, crashed or not, as they began. */
    get rides(): Ride[];
    /** Which instance of the scene this is. They count from 1, as earlier ones fill up. */
    get instance(): number;
    /** Those who are here, as they came. */
    get players(): Player[];
    /** Returns the player with that id, if they are here. */
    player(id: string): Player | undefined;
    /** The things that are here, by id. */
    get things(): Record<string, Thing>;
    /** Makes a thing of a kind that world.kind has defined. With for, it exists for that player alone. */
    spawn(kind: string, options?: Appearance & Audience): Thing;
    /** Tells everyone here. */
    tell(text: string): void;
    /** Plays a world.sound once, from a point or from all around. */
    play(sound: string, options?: {
      at?: Point;
    } & Audience): void;
    /** Raises an event in this scene, right after the handler or later. It survives a restart. */
    emit(event: string, data?: Data, timing?: Timing): void;
    /** Drops the waiting event that has this key. */
    cancel(key: string): void;
    /** Returns the points of a walkable route, both ends included, or null. In another scene, things count as they are defined. */
    path(from: Point, to: Point): Point[] | null;
  }

  /** A kind of item, as `world.items` tells of it. */
  export interface Item {
    /** What it was defined as. */
    readonly id: string;
    /** What players see it called. */
    readonly name: string;
    /** What `examine` says of it. */
    readonly description: string;
    /** Those that it was given. */
    readonly categories: readonly string[];
  }

  /** Text, numbers, booleans, null, and lists and plain objects of those. It is saved for you. */
  export type State = Record<string, any>;

  /** The options of `world.about`. */
  export interface About {
    /** What players see the world called: by default, the name of its folder. */
    name?: string;
    /** A sentence or two for players who arrive. */
    description?: string;
    /** The scene that new players start in: by default the first. */
    start?: string;
    /** What player.state starts with. */
    playerState?: State;
    /** Models that players can wear, by name. */
    avatars?: Record<string, string>;
    /** Lets players upload an avatar of their own. */
    uploads?: boolean;
    /** What a host must have, or else it refuses the world and says why. */
    requires?: Requirements;
  }

  /** The options of `world.scene`. */
  export interface SceneOptions extends Rules {
    /** What players see it called: by default, its id. */
    name?: string;
    /** What `look` says of it. */
    description?: string;
    /** Width and depth of the ground, which is centred on the origin: 40 by 40. */
    size?: readonly [number, number];
    /** In place of size: a model whose floors, stairs and walls are the scene. */
    level?: string;
    /** In place of size: a text file of 0 for floor and 1 for wall. */
    maze?: string;
    /** Nothing is seen beyond the distance. */
    fog?: {
      distance: number;
      color?: string;
    };
    /** Where new players appear. */
    spawn?: Point;
    /** The ground's colour. */
    ground?: string;
    /** The time of day, and so the light: "day". */
    sky?: "day" | "dawn" | "dusk" | "night";
    /** Of walking, in metres a second: 4. */
    speed?: number;
    /** The most that a client may ask to see: players within 200 m, 1,000 shown, 200 at the full rate. */
    sight?: {
      horizon?: number;
      shown?: number;
      near?: number;
      /** Players see only those of their own `player.team`, or of their own chat group. */
      only?: "team" | "group";
    };
    /** What scene.state starts with. */
    state?: State;
    /** Repeats the scene. Each instance has its own players, things and state. */
    instances?: Instances;
  }

  /** The options of `world.item`. */
  export interface ItemOptions extends Look {
    /** What players see it called: by default, its id. */
    name?: string;
    /** What `examine` says of it. */
    description?: string;
    /** Words of your own, which decide the bags that it goes in. */
    categories?: readonly string[];
    /** How many share a slot of a bag. */
    stack?: number;
    /** Points at which it can be joined to another item, relative to its centre. */
    hotspots?: Record<string, Point>;
    /** What whoever carries it can do with it, by the word that they choose or type. */
    actions?: Record<string, Handler<PlayerEvent & {
      item: string;
    }>>;
  }

  /** The options of `world.bag`. */
  export interface BagOptions {
    /** What players see it called: by default, its id. */
    name?: string;
    /** How many stacks fit: 500 at most. */
    slots?: number;
    /** The categories of item that it takes. They go here before the main bag. */
    accepts?: readonly string[];
  }

  /** The options of `world.sound`. */
  export interface SoundOptions {
    /** An .ogg, .mp3 or .wav file in the world's folder. */
    file: string;
    /** From 0 to 1. */
    volume?: number;
    /** The distance at which it has faded away: 20 m. */
    range?: number;
  }

  /** The options of `scene.thing` and `world.kind`. */
  export interface ThingOptions<Key extends string = never> extends Appearance, Anchor {
    /** What self.state starts with. */
    state?: State & Partial<Record<Key, Data>>;
    /** What players can do to it, by the word that they choose or type. */
    actions?: Record<string, Handler<ThingEvent<Key>>>;
    /** What happens when an item is used on it, by the item's id. "*" stands for any other item. */
    use?: Record<string, Handler<ThingEvent<Key> & {
      item: string;
    }>>;
    /** Lists of choices, by name. It opens with "start". */
    dialogue?: {
      start: readonly Choice<Key>[];
    } & Record<string, readonly Choice<Key>[]>;
    /** What it says when the dialogue opens. */
    greeting?: string;
    /** What it sells. */
    shop?: readonly Ware[];
    /** Points that it walks to in turn, round and round. */
    patrol?: readonly Point[];
    /** Of its walking, in metres a second: 1.5. */
    speed?: number;
    /** Runs each time that a player comes into contact with it. */
    touch?: Handler<ThingEvent<Key>>;
  }

  /** The options of `world.input` and `scene.input`. */
  export interface InputOptions {
    /** What players are told that it does. */
    label?: string;
    /** Default keys, as in "KeyE", "Space" or "ShiftLeft". Players can change them. */
    keys?: readonly string[];
    /** The same for a second player at the keyboard. */
    secondKeys?: readonly string[];
    /** It lasts until its key is let go, which `player.holding` tells. Giving `release` implies it. */
    held?: boolean;
    /** Only those who came by the owner's link have it. */
    owner?: boolean;
    /** A press counts as an action, for the scene's `cooldown`. */
    action?: boolean;
    /** Seconds after a press in which another is refused. */
    cooldown?: number;
    /** Runs when its key goes down. */
    press?: Handler<PlayerEvent>;
    /** Runs when its key is let go. */
    release?: Handler<PlayerEvent>;
  }

  /** The engine's events that a `before` listener can cancel. */
  export interface Deeds {
    /** An action of a thing or of an item, "talk", "shop" and "take" too. */
    action: PlayerEvent & {
      action: string;
      thing?: Thing;
      item?: string;
    };
    /** An item is used on a thing. */
    use: PlayerEvent & {
      item: string;
      thing: Thing;
    };
    /** A player goes through a portal, to the scene with that id. */
    portal: PlayerEvent & {
      thing: Thing;
      to: string;
    };
    /** The text is the choice's ask. */
    dialogue: PlayerEvent & {
      thing: Thing;
      text: string;
    };
    /** Items enter a player's bag, in any way. */
    "bag.add": BagEvent;
    /** Items leave a player's bag, in any way. */
    "bag.remove": BagEvent;
    /** A purchase at the thing's shop. */
    buy: Exchange & {
      thing: Thing;
    };
    /** The item is what is being made. */
    combine: Exchange & {
      item: string;
    };
    /** The player is the one who asked. */
    trade: Exchange & {
      other: Player;
    };
    /** Private and group chat are not heard. */
    chat: PlayerEvent & {
      text: string;
      channel: "nearby" | "scene";
    };
    /** A step on a grid. The player is in the new cell already. */
    "player.step": PlayerEvent & {
      heading: Heading;
    };
  }

  /** A function that runs in play, as a transaction: if it throws, nothing that it did happens. */
  export type Handler<Event> = (event: Event) => void;

  /** An event of the script's own. The player and the answer are there when it answers a question. */
  export interface CustomEvent extends PlayerEvent {
    /** What `scene.emit` or the question was given. */
    data: Data;
    /** The text, the number or the choice that the player replied with. */
    answer: Data;
  }

  /** What a `world.before` listener is given besides its event. */
  export interface Cancellable {
    /** Undoes the deed and all that belongs to it, and tells the player why. */
    cancel(reason?: string): void;
  }

  /** All of the engine's events. */
  export interface Events extends Deeds {
    /** Once in a scene's life, when its first player arrives. */
    "scene.start": SceneEvent;
    /** By a portal, or by connecting. */
    "scene.enter": PlayerEvent;
    /** By a portal, or by disconnecting. */
    "scene.leave": PlayerEvent;
    /** A player has come to the empty scene, or the host has started again. Scratch, HUD and rides are blank. */
    "scene.wake": SceneEvent;
    /** After "scene.enter", and also when a player is back after a restart. Their scratch and HUD are blank. */
    "scene.join": PlayerEvent;
    /** Two players have come within the scene's `touch` of each other. It is raised once for the pair. */
    "player.touch": PlayerEvent & {
      other: Player;
    };
    /** A step on a grid was blocked: by another player, a thing or else a cell. */
    "player.bump": PlayerEvent & {
      heading: Heading;
      other?: Player;
      thing?: Thing;
    };
    /** All who crash in one tick have stopped before the first of these is raised. */
    "ride.crash": CrashEvent;
    /** A player has come into the zone with that id. */
    "zone.enter": PlayerEvent & {
      zone: string;
    };
    /** A thing has got to the point that it was walking to, or to one of its patrol. */
    "thing.arrive": SceneEvent & {
      thing: Thing;
    };
    /** A player has gone out of the zone with that id. */
    "zone.leave": PlayerEvent & {
      zone: string;
    };
  }

  /** The options of `world.when` and `scene.when`. */
  export interface Condition<Event> {
    /** It is asked after each change, and cannot change anything. */
    test: Handler<Event>;
    /** Runs each time that the test turns true. */
    run: Handler<Event>;
    /** Only the first time. */
    once?: boolean;
  }

  /** What a handler is given when a player is the cause. */
  export interface PlayerEvent extends SceneEvent {
    /** Who it is about. */
    player: Player;
  }

  /** Whatever JSON can hold. */
  export type Data = any;

  /** A thing, a decoration or a portal. What it tells of itself is how it is for everyone. */
  export interface Thing {
    /** What it was defined as, or the id that it got when it was spawned. */
    readonly id: string;
    /** What players see it called. */
    get name(): string;
    /** Where it stands. */
    get at(): Point;
    /** Degrees about y. At 0 it faces south, and at 90 east. */
    get turn(): number;
    /** Whether it is hidden. */
    get hidden(): boolean;
    /** What it was spawned from, if it was. */
    get kind(): string | undefined;
    /** What it remembers. It is saved, and players do not see it. */
    get state(): State;
    /** What it remembers. It is saved, and players do not see it. */
    set state(values: State);
    /** Like state, but never saved, so it is cheap to change on every tick. It lasts while anyone is in the scene. */
    get scratch(): State;
    /** Like state, but never saved, so it is cheap to change on every tick. It lasts while anyone is in the scene. */
    set scratch(values: State);
    /** Changes any of its looks. A change for everyone overrides earlier ones for single players. */
    change(appearance: Appearance, audience?: Audience): void;
    /** Puts it somewhere else, at once. */
    move(to: Point, audience?: Audience): void;
    /** Takes it out of sight and out of the way, until it is shown. */
    hide(audience?: Audience): void;
    /** Brings it back from hiding. */
    show(audience?: Audience): void;
    /** Unlike hide, this is for good. */
    remove(audience?: Audience): void;
    /** Plays a clip of its model, which holds its last frame unless it loops. With null, it stops. */
    animate(clip: string | null, options?: {
      loop?: boolean;
    } & Audience): void;
    /** Walks to a point, around what is in the way. Things walk only while a player is in the scene. */
    walk(to: Point, gait?: Gait): void;
    /** Walks to each point in turn, round and round. */
    patrol(points: readonly Point[], gait?: Gait): void;
    /** Keeps close to a player whenever they are in the scene. */
    follow(player: Player, gait?: Gait): void;
    /** Ends its walk, patrol or following. */
    stop(): void;
    /** Moves it in a straight line, through anything, cheaply enough for every tick. It takes one tick unless told. */
    glide(to: Point, options?: {
      seconds?: number;
      turn?: number;
    }): void;
    /** On a grid, moves it to the next cell and returns true, unless that is blocked. */
    step(heading: Heading): boolean;
    /** Puts it on the rails, in place of any earlier ride. */
    ride(options?: RideOptions): Ride;
    /** Its ride, crashed or not, if it has one. */
    get riding(): Ride | undefined;
    /** Refills its shop. */
    restock(): void;
  }

  /** What can be seen of a thing, all of which `change` can change. */
  export interface Appearance extends Look {
    /** What players see it called: by default, its id. */
    name?: string;
    /** What `examine` says of it. */
    description?: string;
    /** Where it stands. */
    at?: Point;
    /** About y. At 0 it faces south, and at 90 east. */
    turn?: number;
    /** Whether players bump into it. True, except for portals. */
    solid?: boolean;
    /** No one sees it or bumps into it until it is shown. */
    hidden?: boolean;
    /** Only the players of this team see it, and bump into it. "" is for everyone. */
    team?: string;
    /** The id of a world.sound that it makes over and over, or "" for none. */
    sound?: string;
    /** A clip of its model that it plays over and over. */
    animation?: string;
  }

  /** Makes a thing of a part of its scene's level. */
  export interface Anchor {
    /** The name of a node, which in Blender is an object. */
    node?: string;
    /** The point that it turns about, such as a door's hinge. By default, the middle of its base. */
    pivot?: Point;
  }

  /** The options of `scene.portal`. */
  export interface PortalOptions extends Appearance, Anchor {
    /** A scene's id. */
    to: string;
    /** Where players come out: by default beside the portal back, or else at the spawn. */
    arrive?: Point;
  }

  /** Give a radius or a size. */
  export interface ZoneOptions {
    /** Its centre. */
    at?: Point;
    /** Makes it round. */
    radius?: number;
    /** Width and depth. */
    size?: readonly [number, number];
    /** Runs when a player comes in. */
    enter?: Handler<PlayerEvent>;
    /** Runs when a player goes out. */
    leave?: Handler<PlayerEvent>;
  }

  /** What every handler is given. */
  export interface SceneEvent {
    /** The scene that the handler runs in. */
    scene: Scene;
  }

  /** The options of `scene.cell`. */
  export interface CellOptions {
    /** A CSS colour name, or "#rrggbb". */
    color?: string;
    /** Whether it blocks steps and rides. It needs grid or rail movement. */
    solid?: boolean;
    /** In metres: 2 if it is solid, and otherwise a flat tile. */
    height?: number;
    /** Gives off its own light. */
    glow?: boolean;
  }

  /** What a `scene.tick` handler is given. */
  export interface TickEvent extends SceneEvent {
    /** Seconds since this handler last ran. */
    dt: number;
  }

  /** A scene's square metres. Any point in a cell stands for it, and a test of one takes constant time. */
  export interface Cells {
    /** The centres of the cells at the north-west and the south-east corner. */
    get corners(): [Point, Point];
    /** Returns "open", "wall", "trail" or the id of a scene.cell. All beyond the edge is "wall". */
    get(at: Point): string;
    /** Makes a cell "open", "wall" or of a kind that scene.cell has defined. */
    set(at: Point, kind: string): void;
    /** Does the same for the rectangle between two cells. */
    fill(from: Point, to: Point, kind: string): void;
    /** Puts every cell back as it is defined. Trails end with their rides. */
    reset(): void;
    /** Whether a solid kind, a trail or, on a grid, a player or a solid thing is there. */
    blocked(at: Point): boolean;
    /** On a grid, returns the player or the solid thing in a cell. */
    occupant(at: Point): Player | Thing | undefined;
    /** Returns the centre of the next cell that way. */
    next(at: Point, heading: Heading): Point;
    /** Returns the steps of a shortest way to a cell, which may be occupied, or null if it takes more than the limit. */
    way(from: Point, to: Point, limit?: number): Heading[] | null;
    /** Whether players can see a cell. Without the scene's `explore`, they see all. */
    seen(at: Point): boolean;
    /** Shows everyone a cell, the rectangle between two, or with neither all of them. */
    reveal(from?: Point, to?: Point | undefined): void;
    /** Hides them again, but for what players see from where they stand. */
    conceal(from?: Point, to?: Point | undefined): void;
  }

  /** What is shown over a scene, in 3D and in text. Setting a gauge to what it shows already sends nothing. */
  export interface Hud {
    /** Shows a few words or a number. */
    text(id: string, text: string | number, options?: GaugeOptions): void;
    /** Shows a bar that is filled to value out of max. */
    bar(id: string, value: number, max: number, options?: GaugeOptions): void;
    /** Shows a clock that counts down from so many seconds. */
    timer(id: string, seconds: number, options?: GaugeOptions): void;
    /** Shows a scoreboard, in the order given. */
    scores(id: string, rows: readonly ScoreRow[], options?: GaugeOptions): void;
    /** Takes away a text, a bar, a timer or a scoreboard. */
    remove(id: string): void;
    /** Shows large words for a moment, in place of any before. */
    banner(text: string, options?: BannerOptions): void;
  }

  /** A player or a thing on the rails, and its trail. It is never saved. */
  export interface Ride {
    /** Who or what is riding. */
    get rider(): Player | Thing;
    /** The way that it is going. */
    get heading(): Heading;
    /** Metres a second. */
    get speed(): number;
    /** Metres a second. */
    set speed(speed: number);
    /** A crashed ride stays where it is, with its trail, until it is ended. */
    get crashed(): boolean;
    /** Counts the free cells in a line, up to a limit, from the cell where it can next turn. */
    free(way?: Heading | "ahead" | "left" | "right", limit?: number): number;
    /** Counts the free cells that it could get to after going that way, up to a limit. */
    room(way?: Heading | "ahead" | "left" | "right", limit?: number): number;
    /** Turns it at the next centre of a cell. It cannot turn back. */
    steer(way: Heading | "left" | "right"): void;
    /** Takes the rider off the rails, and the trail away. */
    end(): void;
  }

  /** Someone who is in the handler's scene. */
  export interface Player {
    /** The same for the life of the character. */
    readonly id: string;
    /** What others see them called. */
    get name(): string;
    /** Where their feet are. */
    get at(): Point;
    /** Whether they came by the owner's link. */
    get owner(): boolean;
    /** The name of their team, or null. It is saved, and holds in every scene. */
    get team(): string | null;
    /** The name of their team, or null. It is saved, and holds in every scene. */
    set team(team: string | null);
    /** Metres a second. Set it to null for the speed of whichever scene they are in. */
    get speed(): number;
    /** Metres a second. Set it to null for the speed of whichever scene they are in. */
    set speed(speed: number | null);
    /** What is remembered of them, in every scene. It is saved, and they do not see it. */
    get state(): State;
    /** What is remembered of them, in every scene. It is saved, and they do not see it. */
    set state(values: State);
    /** Like state, but never saved, so it is cheap to change on every tick. It lasts while they are in the scene. */
    get scratch(): State;
    /** Like state, but never saved, so it is cheap to change on every tick. It lasts while they are in the scene. */
    set scratch(values: State);
    /** The colour of their clothes, as "#rrggbb". */
    get color(): string;
    /** The nearest to the way that they face. */
    get heading(): Heading;
    /** The way that they face, one metre long. A flyer's points up and down too. */
    get forward(): Point;
    /** Turns them, upright, toward a point. After a teleport, it is from where they will be. */
    face(point: Point): void;
    /** What they alone are shown over the scene. */
    get hud(): Hud;
    /** Whether they see through the scene's `explore` and `sight.only`. It lasts as scratch does. */
    get allSeeing(): boolean;
    /** Whether they see through the scene's `explore` and `sight.only`. It lasts as scratch does. */
    set allSeeing(on: boolean);
    /** Singles them out for everyone to see, or with null no longer. It lasts as scratch does. */
    badge(badge: Badge | null): void;
    /** Switches their camera, or with null gives them back their own choice. */
    camera(camera: Camera | null): void;
    /** Whether they are holding down an input that is `held`. */
    holding(input: string): boolean;
    /** Returns the other players within so many metres, the nearest first. */
    near(metres: number): Player[];
    /** Puts them on the rails, in place of any earlier ride. */
    ride(options?: RideOptions): Ride;
    /** Their ride, crashed or not, if they have one. */
    get riding(): Ride | undefined;
    /** All that they carry, in whichever bag. */
    get bag(): Bag;
    /** Single bags, by id: "main" and those of world.bag. */
    get bags(): Record<string, Bag>;
    /** Ends their trade, if they have one. Until then, `bag.remove` is refused the items that they have offered. */
    cancelTrade(): void;
    /** Says something to them alone. */
    tell(text: string): void;
    /** Asks a question. The answer arrives as the named event, unless the player dismisses it. */
    ask(event: string, question: Question): void;
    /** Sends them to a point here, or to a scene: to a point in it, or its spawn. */
    teleport(to: Point | Scene | string, at?: Point): void;
  }

  /** Limits a change to what one player sees. */
  export interface Audience {
    /** That player. Without it, the change is for everyone. */
    for?: Player;
  }

  /** x, y, z. North is -z and east is +x. */
  export type Point = readonly [number, number, number];

  /** When an event of `scene.emit` comes. */
  export interface Timing {
    /** Seconds from now. */
    after?: number;
    /** Seconds between repeats, until scene.cancel. Its key is by default the event's name. */
    every?: number;
    /** Replaces a waiting event with the same key, and lets scene.cancel find this one. */
    key?: string;
  }

  /** What a world needs of its host. */
  export interface Requirements {
    /** The earliest version of Diorama that it works with, such as "0.1". */
    diorama?: string;
    /** The names of the Go functions that it reaches with `world.call`. */
    functions?: readonly string[];
  }

  /** How a scene is played. */
  export interface Rules {
    /** Walking; flight about the flyer's own axes; steps from cell to cell; or rides that turn at cell centres. */
    movement?: "walk" | "fly" | "grid" | "rail";
    /** Those that players can switch among, starting with the first. The default suits the movement. */
    cameras?: readonly Camera[];
    /** How many players can share one keyboard and screen: 1 or 2. */
    seats?: number;
    /** How high players can fly: 40 m. */
    ceiling?: number;
    /** Seconds from a player's step or action to their next. One that comes sooner waits. */
    cooldown?: number;
    /** How close players come, in metres, to raise "player.touch": 1. */
    touch?: number;
    /** On a grid, hides each cell and all in it until any player has been within the radius, in cells: 1. */
    explore?: boolean | {
      radius?: number;
    };
    /** Whether what handlers write in cells is saved. It is, except with rail movement. */
    saveCells?: boolean;
  }

  /** Who shares an instance of a scene. */
  export interface Instances {
    /** The most players in one. Whoever finds it full goes to the next. */
    capacity?: number;
    /** One for each `player.team`, for each chat group or lone player, or for each player. */
    per?: "team" | "group" | "player";
  }

  /** Give one of shape, parts and model. */
  export interface Look extends Primitive {
    /** Shapes that together make one figure. */
    parts?: readonly Part[];
    /** A .glb, .gltf or .wrl file in the world's folder. */
    model?: string;
    /** Makes it so many times as large: 1. */
    scale?: number;
    /** Makes it a lamp. */
    light?: boolean | Light;
  }

  /** What a thing's handlers are given. */
  export interface ThingEvent<Key extends string = never> extends PlayerEvent {
    /** The thing that this handler belongs to. An editor offers the keys that its state starts with. */
    self: Thing & {
      state: Partial<Record<Key, Data>>;
    };
  }

  /** A line that a player can say in a dialogue. */
  export interface Choice<Key extends string = never> {
    /** What the player says. */
    ask: string;
    /** What the thing says back. */
    answer?: string;
    /** The list of choices that follows. Without it, the dialogue ends. */
    next?: string;
    /** Each player can pick it once. */
    once?: boolean;
    /** The choice is offered only while this is true. It cannot change anything. */
    when?: Handler<ThingEvent<Key>>;
    /** Runs when it is picked. */
    run?: Handler<ThingEvent<Key>>;
  }

  /** One offer of a shop. */
  export interface Ware {
    /** What it costs. Without it, it is free. */
    pay?: Items;
    /** What the buyer gets. */
    get: Items;
    /** How many times it can be bought, by all players together. */
    stock?: number;
  }

  /** Items that enter or leave a bag. */
  export interface BagEvent extends PlayerEvent {
    /** The item's id. */
    item: string;
    /** How many. */
    count: number;
    /** How it comes about. */
    source: "script" | "shop" | "trade" | "recipe" | "pick-up" | "drop";
    /** The thing whose handler or shop is at work, if any. */
    thing?: Thing;
  }

  /** Items that go one way, for items that go the other. */
  export interface Exchange extends PlayerEvent {
    /** What the player parts with. */
    give: Items;
    /** What the player gets. */
    get: Items;
  }

  /** North is -z and east is +x. */
  export type Heading = "north" | "east" | "south" | "west";

  /** A ride that has run into something. */
  export interface CrashEvent extends SceneEvent {
    /** Who or what was riding. */
    rider: Player | Thing;
    /** "rider" is a head-on crash, which both of them have. */
    into: "wall" | "trail" | "rider";
    /** Whose trail it was, or the other rider. */
    by?: Player | Thing;
  }

  /** How a thing walks. */
  export interface Gait {
    /** Metres a second. */
    speed?: number;
  }

  /** The options of `player.ride` and `thing.ride`. */
  export interface RideOptions {
    /** A point in the cell to start from: by default, where the rider is. */
    at?: Point;
    /** The way that it sets out. */
    heading?: Heading;
    /** Metres a second: by default, the scene's. At 0 it waits. */
    speed?: number;
    /** Of the trail and the vehicle: by default, the rider's own. */
    color?: string;
    /** The height of the wall that it leaves: 3 m. At 0 it leaves none. */
    trail?: number;
    /** A world.kind whose look is drawn in place of the rider's. Parts with no colour take the ride's. */
    vehicle?: string;
  }

  /** How a part of a HUD is shown. */
  export interface GaugeOptions {
    /** A word or two that say what it is. */
    label?: string;
    /** A CSS colour name, or "#rrggbb". */
    color?: string;
  }

  /** A line of a scoreboard. */
  export interface ScoreRow {
    /** Whose score it is. */
    name: string;
    /** The number beside the name. */
    score: number;
    /** A CSS colour name, or "#rrggbb". */
    color?: string;
    /** A word or two beside the name. */
    note?: string;
  }

  /** The options of `hud.banner`. */
  export interface BannerOptions {
    /** Smaller words below. */
    detail?: string;
    /** How long it stays: 3. */
    seconds?: number;
    /** A CSS colour name, or "#rrggbb". */
    color?: string;
  }

  /** What singles a player out. */
  export interface Badge {
    /** Shown over their head. */
    text?: string;
    /** Of the glow around them. */
    color?: string;
  }

  /** Behind and free to turn; behind and turning with the player; their eyes; over them; over the whole scene. */
  export type Camera = "orbit" | "chase" | "eyes" | "above" | "overview";

  /** If an addition or a removal cannot be made, the player is told why and the whole handler is undone. */
  export interface Bag {
    /** Puts in so many of an item: 1. */
    add(item: string, count?: number): void;
    /** Takes out so many of an item: 1. */
    remove(item: string, count?: number): void;
    /** Returns how many of an item there are. */
    count(item: string): number;
  }

  /** What `player.ask` puts to a player. */
  export interface Question {
    /** The question itself. */
    text: string;
    /** The answer is one of these. */
    choices?: readonly string[];
    /** The answer is a number. With neither this nor choices, it is text. */
    number?: boolean;
    /** Comes back with the answer. */
    data?: Data;
  }

  /** A coloured shape. */
  export interface Primitive {
    /** Which one: "box". */
    shape?: "box" | "sphere" | "cylinder" | "cone" | "ring" | "person";
    /** Width, height and depth, or one number for all three. */
    size?: Point | number;
    /** A CSS colour name, or "#rrggbb". */
    color?: string;
    /** Gives off its own light. */
    glow?: boolean;
    /** From 0 to 1. At 0 it is unseen, but still solid. */
    opacity?: number;
    /** Words on its front. A thing that has these and no shape is a signpost. */
    text?: string;
    /** A .png, .jpg or .webp file to show on its front. */
    picture?: string;
  }

  /** One of the shapes that a figure is made of. */
  export interface Part extends Primitive {
    /** The part's centre. Without it, the part stands on the thing's own position. */
    at?: Point;
    /** About x, y and z. The turn about z is made first and the one about y last. */
    turn?: Point;
    /** With false, players pass through this part. */
    solid?: boolean;
  }

  /** A lamp. */
  export interface Light {
    /** By default, just above the thing. */
    at?: Point;
    /** A CSS colour name, or "#rrggbb": a warm white. */
    color?: string;
    /** 1 is a lamp. */
    brightness?: number;
    /** In metres: 10. */
    range?: number;
  }

  /** So many of each item, by id. */
  export type Items = Record<string, number>;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

/** Writes to the host's log. Players do not see it. */
declare const console: Record<"log" | "info" | "warn" | "error" | "debug", (...values: unknown[]) => void>;
