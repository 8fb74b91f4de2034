// The screens that stand between the player and the world.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { preferences } from "../preferences";
import { useClient } from "./client";
import { guardComposition, submitting } from "./hooks";
import { canDraw } from "./mode";
import { Button, Check } from "./panel";

export function Gate() {
  const { connection } = useClient();
  const status = connection.status.value;
  const { title, description } = connection.world.value;
  switch (status.is) {
    case "asking":
      return (
        <Card title={title}>
          <p>{description}</p>
          <Join busy={status.busy} refusal={status.refusal} />
        </Card>
      );
    case "elsewhere":
      return (
        <Card title={title}>
          <p role="alert">You are playing elsewhere, in another tab or on another device.</p>
          <Button primary onClick={() => connection.resume()}>
            Play here
          </Button>
          <Button onClick={() => connection.leave()}>Join as someone else</Button>
        </Card>
      );
    case "stopped":
      return (
        <Card title="Disconnected">
          <p role="alert">{status.reason || "The host closed the connection."}</p>
          <Button primary onClick={() => location.reload()}>
            Reload
          </Button>
        </Card>
      );
    default:
      return (
        <Card title={title || "Diorama"}>
          <p role="status">
            <span class="spinner" /> {status.is === "playing" ? "Loading…" : "Connecting…"}
          </p>
        </Card>
      );
  }
}

export function Unfetched() {
  return (
    <Card title="No picture">
      <p role="alert">The 3D view could not be fetched.</p>
      <Button primary onClick={() => location.reload()}>
        Reload
      </Button>
      <Button onClick={() => (preferences.text.value = true)}>Play in text</Button>
    </Card>
  );
}

function Card({ title, children }: { title: string; children: ComponentChildren }) {
  const { seat, seats } = useClient();
  const Landmark = seat === 0 ? "main" : "div";
  return (
    <Landmark class="gate">
      <div class="card">
        <div class="emblem" />
        <h1>{title}</h1>
        {children}
        {seat !== 0 && <Button onClick={() => seats.removeSecond()}>Back to one player</Button>}
      </div>
    </Landmark>
  );
}

function Join({ busy, refusal }: { busy: boolean; refusal: string }) {
  const { connection, seat } = useClient();
  const returning = useSignal(false);
  const name = useRef<HTMLInputElement>(null);
  const invitation = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => name.current?.focus(), []);
  useLayoutEffect(() => invitation.current?.focus(), [connection.locked.value]);

  return (
    <form
      onSubmit={submitting((field) => connection.join(field("name").trim(), field("password"), field("invitation")))}
      onKeyDown={guardComposition}
    >
      <label>
        {seat === 0 ? "Your name" : "The second player's name"}
        <input ref={name} name="name" required autocomplete="username" autocapitalize="words" spellcheck={false} />
      </label>
      {returning.value && (
        <label>
          Password
          <input name="password" type="password" required autocomplete="current-password" />
        </label>
      )}
      {connection.locked.value && !returning.value && (
        <label>
          This world's password
          <input ref={invitation} name="invitation" type="password" required autocomplete="off" />
        </label>
      )}
      {seat !== 0 ? null : canDraw.value ? (
        <Check setting={preferences.text}>
          Play in text <small>for screen readers and slow links</small>
        </Check>
      ) : (
        <p class="next">
          This browser cannot draw in 3D, so you will play in text, in the same world as everyone else.
        </p>
      )}
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
      <button type="submit" class="button primary" disabled={busy}>
        {busy ? "Joining…" : returning.value ? "Sign in" : "Join"}
      </button>
      {!busy &&
        connection.characters.map((character) => (
          <Button key={character.seed} onClick={() => connection.resume(character)}>
            Continue as {character.name}
          </Button>
        ))}
      <button type="button" class="link" onClick={() => (returning.value = !returning.value)}>
        {returning.value ? "I am new here" : "I have a password"}
      </button>
    </form>
  );
}
