import { type Camera, Vector3 } from "three";
import type { Vec } from "../world/scenery";

export interface Tag {
  readonly kind: "player" | "portal" | "thing" | "bubble";
  readonly text: string;
  readonly at: Vec;
}

/** Labels that float over the scene. They are page elements, so they stay sharp and are only ever text. */
export class Tags {
  readonly #layer = document.createElement("div");
  readonly #elements: { element: HTMLElement; kind?: string; text?: string }[] = [];
  readonly #point = new Vector3();

  constructor(parent: HTMLElement) {
    this.#layer.className = "tags";
    this.#layer.ariaHidden = "true";
    parent.append(this.#layer);
  }

  /** Later tags are drawn over earlier ones. */
  show(tags: readonly Tag[], camera: Camera, width: number, height: number): void {
    let used = 0;
    for (const { kind, text, at } of tags) {
      const { x, y, z } = this.#point.copy(at).project(camera);
      if (Math.abs(x) > 1.1 || Math.abs(y) > 1.1 || Math.abs(z) > 1) continue;
      const slot = this.#slot(used++);
      if (slot.kind !== kind) slot.element.className = `tag ${kind}`;
      if (slot.text !== text) slot.element.textContent = text;
      slot.kind = kind;
      slot.text = text;
      const left = Math.round(((1 + x) * width) / 2);
      const top = Math.round(((1 - y) * height) / 2);
      slot.element.style.transform = `translate(${left}px, ${top}px) translate(-50%, -100%)`;
    }
    for (const { element } of this.#elements.splice(used)) element.remove();
  }

  dispose(): void {
    this.#layer.remove();
  }

  #slot(index: number) {
    this.#elements[index] ??= { element: this.#layer.appendChild(document.createElement("span")) };
    return this.#elements[index];
  }
}
