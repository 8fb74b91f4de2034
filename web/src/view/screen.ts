import { type Camera, type Scene, Texture, WebGLRenderer } from "three";
import type { Quality } from "./quality";

/** The canvas that the world is drawn on, kept at the size of its container. Throws if there is no WebGL. */
export class Screen {
  /** In CSS pixels. */
  width = 1;
  height = 1;

  /** Whether there is no graphics card to draw with. */
  readonly software = drawsInSoftware();

  readonly #renderer: WebGLRenderer;
  readonly #observer: ResizeObserver;
  #quality: Quality | undefined;
  #resized = true;

  constructor(container: HTMLElement) {
    this.#renderer = new WebGLRenderer({ antialias: !this.software });
    // Keeps walls and signs sharp at a slant, which a graphics card does for next to nothing.
    Texture.DEFAULT_ANISOTROPY = this.software ? 1 : 8;
    // Only scenery casts shadows, so they are drawn when it changes and not on every frame.
    this.#renderer.shadowMap.enabled = true;
    this.#renderer.shadowMap.autoUpdate = false;
    container.append(this.canvas);
    this.canvas.addEventListener("webglcontextrestored", () => this.redrawShadows());
    this.#observer = new ResizeObserver(() => {
      this.width = container.clientWidth || 1;
      this.height = container.clientHeight || 1;
      this.#resized = true;
    });
    this.#observer.observe(container);
  }

  get canvas(): HTMLCanvasElement {
    return this.#renderer.domElement;
  }

  /** What the last frame took. */
  get work(): { drawCalls: number; triangles: number } {
    const { calls, triangles } = this.#renderer.info.render;
    return { drawCalls: calls, triangles };
  }

  redrawShadows(): void {
    this.#renderer.shadowMap.needsUpdate = true;
  }

  draw(scene: Scene, camera: Camera, quality: Quality): void {
    // Resizing clears the canvas, so it waits for a frame that fills it again.
    if (this.#resized || quality !== this.#quality) {
      const density = Math.min(devicePixelRatio, quality.density, this.software ? 1 : 2);
      this.#renderer.setDrawingBufferSize(this.width, this.height, density);
      if (quality !== this.#quality) this.redrawShadows();
      this.#resized = false;
      this.#quality = quality;
    }
    this.#renderer.render(scene, camera);
  }

  /** Losing the context frees all that was sent to it. */
  dispose(): void {
    this.#observer.disconnect();
    this.canvas.remove();
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }
}

/** Without a graphics card every pixel is dear. This must be known before the real context is made. */
function drawsInSoftware(): boolean {
  const probe = document.createElement("canvas").getContext("webgl2");
  const info = probe?.getExtension("WEBGL_debug_renderer_info");
  const name = info ? String(probe?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : "";
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}
