import type { Item } from "../world/scenery";
import { useClient } from "./client";
import { useModule } from "./hooks";
import { Panel } from "./panel";

const loadWorkbench = () => import("../workbench/workbench");

/** The workbench's frame. What goes in it is fetched on first use. */
export function Bench({ items }: { items: readonly [Item, Item] }) {
  const { desk } = useClient();
  const loaded = useModule(loadWorkbench);

  return (
    <div class="bench">
      <Panel title="Workbench" takesFocus onClose={() => (desk.bench.value = undefined)}>
        {loaded === undefined && <span class="spinner" />}
        {loaded === "failed" && <p role="alert">The workbench could not be fetched. Reload the page to try again.</p>}
        {typeof loaded === "object" && <loaded.Workbench items={items} />}
      </Panel>
    </div>
  );
}
