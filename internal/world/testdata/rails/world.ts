import { world } from "diorama";

const track = world.scene("track", { movement: "rail", size: [40, 40], speed: 5 });
const rival = track.thing("rival");

track.input("joust", {
  press({ player }) {
    player.ride({ at: [0, 0, 10], heading: "north" });
    rival.ride({ at: [0, 0, -10], heading: "south" });
  },
});
track.input("cross", {
  press({ player }) {
    player.ride({ at: [0, 0, 10], heading: "north" });
    rival.ride({ at: [-2, 0, 0], heading: "east", speed: 2 });
  },
});
track.input("boost", {
  press({ player }) {
    if (player.riding) player.riding.speed = 50;
  },
});
track.input("scan", {
  press({ player, scene }) {
    player.tell(`${scene.rides.length} rides; ${scene.cells.get([0, 0, 0])} in the middle.`);
  },
});

world.on("ride.crash", ({ scene, rider, into, by }) => {
  const left = scene.rides.filter((ride) => !ride.crashed).length;
  scene.tell(`${rider.name} hit a ${into}${by ? ` (${by.name})` : ""}, and ${left} ride on.`);
});
