/** In CSS pixels from the element's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface GestureListener {
  press?(at: Point): void;
  /** `alternate` is a drag with Shift, with another button than the first, or with two fingers. */
  drag(dx: number, dy: number, alternate: boolean): void;
  dragEnd?(): void;
  tap?(at: Point): void;
  /** Above 1 to move away. */
  zoom?(factor: number): void;
  /** Where a mouse rests, or undefined once it has left or begun to drag. */
  hover?(at: Point | undefined): void;
}

/** A press that strays no more than this many pixels is a tap. */
const TAP_SLOP = { finger: 12, other: 6 };

/** Turns mouse, pen and touch on an element into taps, drags and zooms, for as long as the element lives. */
export function watchGestures(element: HTMLElement, listener: GestureListener): void {
  const pointers = new Map<number, Point>();
  let dragging = false;

  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  element.addEventListener("pointerdown", (event) => {
    // A button inside the element keeps the pointer, and so gets its click, unless a drag begins.
    if (event.target instanceof Element) event.target.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    dragging = pointers.size > 1;
    if (!dragging) listener.press?.(pointOf(event));
  });

  element.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = pointOf(event);
    if (!from) return listener.hover?.(to);
    dragging ||= gap(from, to) > TAP_SLOP[event.pointerType === "touch" ? "finger" : "other"];
    if (!dragging) return;
    element.setPointerCapture(event.pointerId);
    listener.hover?.(undefined);
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((point) => point !== to);
    if (other && gap(to, other) > 0 && gap(from, other) > 0) listener.zoom?.(gap(from, other) / gap(to, other));
    const alternate = other !== undefined || event.shiftKey || event.buttons > 1;
    listener.drag((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size, alternate);
  });

  const lift = (event: PointerEvent) => {
    if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
    if (dragging) listener.dragEnd?.();
    else if (event.type === "pointerup") listener.tap?.(pointOf(event));
  };
  element.addEventListener("pointerup", lift);
  element.addEventListener("pointercancel", lift);
  element.addEventListener("pointerleave", () => listener.hover?.(undefined));
  element.addEventListener("contextmenu", (event) => event.preventDefault());

  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    listener.zoom?.(Math.exp(pixels / 700));
  };
  element.addEventListener("wheel", wheel, { passive: false });
}

function gap(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
