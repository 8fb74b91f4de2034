import { useEffect, useState } from "preact/hooks";
import type { Item } from "../world/scenery";
import { useClient } from "./client";
import { Panel } from "./panel";

/** The workbench's frame. What goes in it is fetched on first use. */
export function Bench({ items }: { items: readonly [Item, Item] }) {
  const { desk } = useClient();
  const [loaded, setLoaded] = useState<typeof import("../workbench/workbench") | "failed">();
  useEffect(() => {
    import("../workbench/workbench").then(setLoaded, () => setLoaded("failed"));
  }, []);

  return (
    <div class="bench">
      <Panel title="Workbench" onClose={() => (desk.bench.value = undefined)}>
        {loaded === undefined && <span class="spinner" />}
        {loaded === "failed" && <p role="alert">The workbench could not be fetched. Reload the page to try again.</p>}
        {typeof loaded === "object" && <loaded.Workbench items={items} />}
      </Panel>
    </div>
  );
}
