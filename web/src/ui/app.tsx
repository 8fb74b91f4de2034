import { useSignalEffect } from "@preact/signals";
import { useClient } from "./client";
import { Gate, Unfetched } from "./gate";
import { useModule } from "./hooks";
import { inText } from "./mode";
import { TextMode } from "./text";

/** All of three.js is behind this import. */
const loadTheatre = () => import("./theatre");
const loadAuthoring = () => import("./console");

export function App() {
  const allowed = useClient().mirror.console.allowed.value;
  const authoring = useModule(loadAuthoring, allowed);
  return (
    <>
      <Presentation />
      {allowed && authoring && authoring !== "failed" && <authoring.Authoring />}
    </>
  );
}

function Presentation() {
  const { connection, mirror } = useClient();
  useSignalEffect(() => {
    document.title = connection.world.value.title || "Diorama";
  });
  const status = connection.status.value;
  const present = status.is === "playing" || status.is === "reconnecting";
  // Not before the form is sent, since whoever is filling it in may yet choose text.
  const joining = status.is === "asking" && status.busy;
  const theatre = useModule(loadTheatre, !inText.value && (present || joining));

  if (!present) return <Gate />;
  if (inText.value) return <TextMode />;
  if (theatre === "failed") return <Unfetched />;
  return theatre && mirror.setting.value ? <theatre.TheatreMode /> : <Gate />;
}
