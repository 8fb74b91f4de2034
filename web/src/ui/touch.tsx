import { CENTRED } from "../input/controls";
import { useTheatre } from "./client";
import { Glyph } from "./glyph";

/** The share of the stick's travel that a resting thumb may use without moving the player. */
const DEAD_ZONE = 0.2;

/** The style sheet shows these on touch screens only. */
export function TouchControls() {
  const { controls } = useTheatre();
  return (
    <div class="thumbs">
      <Stick />
      {/* A second finger makes no click, and the first is usually on the stick. */}
      <button
        type="button"
        class="jump"
        aria-label="Jump"
        onPointerDown={() => controls.jump()}
        onClick={({ detail }) => detail === 0 && controls.jump()}
      >
        <Glyph name="jump" />
      </button>
    </div>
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
