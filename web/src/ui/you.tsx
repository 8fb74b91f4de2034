import { useClient } from "./client";
import { guardComposition, submitting } from "./hooks";
import { Button, Panel } from "./panel";
import { Wardrobe } from "./wardrobe";

export function You() {
  const { connection, mirror, desk } = useClient();
  return (
    <Panel title={mirror.me.value.name} takesFocus onClose={() => desk.toggle("you")}>
      {mirror.owner.value && <p class="aside">You own this world.</p>}
      <Wardrobe />
      <Password />
      <Button onClick={() => connection.leave()}>Join as someone else</Button>
    </Panel>
  );
}

function Password() {
  const { mirror, commands } = useClient();
  const save = submitting(async (field, form) => {
    if (await commands.setPassword(field("password"))) form.reset();
  });
  return (
    <form onSubmit={save} onKeyDown={guardComposition}>
      <h3>Play on another device</h3>
      <p class="aside">
        {mirror.hasPassword.value
          ? "You have a password. With it and your name, you can sign in anywhere."
          : "Only this browser knows you. Set a password to sign in elsewhere."}
      </p>
      <div class="row">
        <input
          name="password"
          type="password"
          required
          aria-label="New password"
          placeholder="New password"
          autocomplete="new-password"
        />
        <button type="submit" class="button">
          Set
        </button>
      </div>
    </form>
  );
}
