import { world } from "diorama";

world.scene("field", { size: [100, 100] });
