import { useClient } from "./client";
import { Button, Panel } from "./panel";

export function Invitation() {
  const { mirror, commands, desk } = useClient();
  const host = mirror.group.value?.invitedBy;
  if (!host) return null;
  const join = async () => {
    if (await commands.joinGroup()) desk.audience.value = { channel: "group", to: "" };
  };
  return (
    <Panel title="Invitation">
      <p>{host} invites you to a group, which has a chat of its own.</p>
      <div class="row">
        <Button primary onClick={join}>
          Join the group
        </Button>
        <Button onClick={commands.declineGroup}>Decline</Button>
      </div>
    </Panel>
  );
}

export function GroupMembers() {
  const { mirror, commands, desk } = useClient();
  const members = mirror.group.value?.members ?? [];
  if (members.length === 0) return null;
  const leave = async () => {
    if (await commands.leaveGroup()) desk.audience.value = { channel: "nearby", to: "" };
  };
  return (
    <>
      <h3>Your group</h3>
      <p>{members.join(", ")}</p>
      <Button onClick={leave}>Leave the group</Button>
    </>
  );
}
