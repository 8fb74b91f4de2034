import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { CENTRED } from "../input/controls";
import { jobNameOf, MOVES } from "../input/jobs";
import type { Movement } from "../world/game";
import { useClient, useTheatre } from "./client";
import { Glyph } from "./glyph";

/** The share of the stick's travel that a resting thumb may use without moving the player. */
const DEAD_ZONE = 0.2;

type Pad = readonly (readonly [job: string, sign: ComponentChildren])[];

/** For each way of moving, the buttons under the left thumb, where there is no stick, and under the right. */
const PADS: Readonly<Record<Movement, { left?: Pad; right: Pad }>> = {
  walk: { right: [["jump", <Glyph key="jump" name="jump" />]] },
  fly: {
    right: [
      ["fly.rollLeft", "↺"],
      ["fly.rollRight", "↻"],
      ["fly.sink", "↓"],
      ["fly.rise", "↑"],
    ],
  },
  grid: {
    left: [
      ["grid.up", "↑"],
      ["grid.left", "←"],
      ["grid.right", "→"],
      ["grid.down", "↓"],
    ],
    right: [],
  },
  rail: { left: [["rail.left", "←"]], right: [["rail.right", "→"]] },
};

/** The style sheet shows these on touch screens only, and there puts `children` above the right thumb. */
export function TouchControls({ children }: { children: ComponentChildren }) {
  const { movement, inputs } = useClient().mirror.rules.value;
  const { left, right } = PADS[movement];
  const buttons = (pad: Pad) =>
    pad.map(([job, sign]) => (
      <Thumb key={job} job={job} label={MOVES[movement].find(({ name }) => name === job)?.label}>
        {sign}
      </Thumb>
    ));
  return (
    <div class={`thumbs ${movement}`}>
      {left ? <div class="pad left">{buttons(left)}</div> : <Stick />}
      <div class="right-hand">
        {children}
        <div class="inputs">
          {inputs.map((input) => (
            <Thumb key={input.id} job={jobNameOf(input)}>
              {input.label}
            </Thumb>
          ))}
        </div>
        <div class="pad">{buttons(right)}</div>
      </div>
    </div>
  );
}

/** Holds a job down for as long as it is touched. A second finger makes no click, so it goes by pointer events. */
function Thumb({ job, label, children }: { job: string; label?: string | undefined; children: ComponentChildren }) {
  const { controls } = useTheatre();
  useLayoutEffect(() => () => controls.touch(job, false), [controls, job]);
  return (
    <button
      type="button"
      class="thumb"
      aria-label={label}
      onPointerDown={({ currentTarget, pointerId }) => {
        currentTarget.setPointerCapture(pointerId);
        controls.touch(job, true);
      }}
      onLostPointerCapture={() => controls.touch(job, false)}
      onClick={({ detail }) => {
        if (detail === 0) for (const down of [true, false]) controls.touch(job, down);
      }}
    >
      {children}
    </button>
  );
}

function Stick() {
  const { stick } = useTheatre().controls;
  const centre = () => (stick.value = CENTRED);
  const push = ({ currentTarget, pointerId, clientX, clientY }: PointerEvent & { currentTarget: HTMLElement }) => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const travel = width / 3;
    const right = (clientX - left - width / 2) / travel;
    const ahead = (top + width / 2 - clientY) / travel;
    const reach = Math.hypot(right, ahead);
    stick.value =
      reach < DEAD_ZONE ? CENTRED : { ahead: ahead / Math.max(1, reach), right: right / Math.max(1, reach) };
  };

  const { ahead, right } = stick.value;
  return (
    <div
      class="stick"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        push(event);
      }}
      onPointerMove={push}
      onLostPointerCapture={centre}
    >
      <div class="knob" style={{ translate: `${70 * right}% ${-70 * ahead}%` }} />
    </div>
  );
}
