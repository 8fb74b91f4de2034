// What the things and items of this world are made of.

import type { Part } from "diorama";

const wood = "#8a5a33";
const steel = "#aeb6bd";

export const stick: Part[] = [{ shape: "cylinder", size: [0.03, 0.6, 0.03], color: wood }];
export const wire: Part[] = [{ shape: "cylinder", size: [0.008, 0.4, 0.008], color: steel }];
export const hook: Part[] = [{ shape: "cone", size: [0.04, 0.12, 0.04], turn: [180, 0, 0], color: steel }];
export const strungStick: Part[] = [...stick, { shape: "cylinder", size: [0.008, 0.4, 0.008], at: [0.05, 0.1, 0], color: steel }];
export const rod: Part[] = [...strungStick, { shape: "cone", size: [0.04, 0.12, 0.04], at: [0.05, -0.16, 0], color: steel }];
export const coin: Part[] = [{ shape: "cylinder", size: [0.14, 0.02, 0.14], turn: [90, 0, 0], color: "gold" }];
export const apple: Part[] = [{ shape: "sphere", size: 0.16, color: "#c8372d" }];
export const fish: Part[] = [{ shape: "sphere", size: [0.4, 0.14, 0.07], color: "#7fa6b8" }];

export const stranger: Part[] = [{ shape: "person", color: "#6b5b95" }];
export const coffer: Part[] = [{ size: [1.2, 0.8, 0.8], color: wood }];
export const pond: Part[] = [{ shape: "cylinder", size: [9, 0.04, 9], color: "#4f9cc4" }];
export const fireflies: Part[] = [{ shape: "sphere", size: 0.2, at: [0, 2.2, 0], color: "#fff3a0", glow: true }];
