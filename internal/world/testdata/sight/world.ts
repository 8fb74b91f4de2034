import { world } from "diorama";

const wood = world.scene("wood", { sight: { only: "group" } });
wood.thing("cache", { at: [5, 0, 0], team: "scouts" });
wood.input("enlist", {
  press({ player }) {
    player.team = "Scouts";
  },
});
