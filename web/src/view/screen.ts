import { type Camera, type Scene, WebGLRenderer } from "three";

/** The canvas that the world is drawn on, kept at the size of its container. Throws if there is no WebGL. */
export class Screen {
  /** In CSS pixels. */
  width = 1;
  height = 1;

  readonly #renderer: WebGLRenderer;
  readonly #software = drawsInSoftware();
  #resized = true;

  constructor(container: HTMLElement) {
    this.#renderer = new WebGLRenderer({ antialias: !this.#software });
    // Only scenery casts shadows, so they are drawn when it changes and not on every frame.
    this.#renderer.shadowMap.enabled = true;
    this.#renderer.shadowMap.autoUpdate = false;
    container.append(this.canvas);
    this.canvas.addEventListener("webglcontextrestored", () => this.redrawShadows());
    new ResizeObserver(() => {
      this.width = container.clientWidth || 1;
      this.height = container.clientHeight || 1;
      this.#resized = true;
    }).observe(container);
  }

  get canvas(): HTMLCanvasElement {
    return this.#renderer.domElement;
  }

  redrawShadows(): void {
    this.#renderer.shadowMap.needsUpdate = true;
  }

  draw(scene: Scene, camera: Camera): void {
    // Resizing clears the canvas, so it waits for a frame that fills it again.
    if (this.#resized) {
      const density = Math.min(devicePixelRatio, this.#software ? 1 : 2);
      this.#renderer.setDrawingBufferSize(this.width, this.height, density);
      this.#resized = false;
    }
    this.#renderer.render(scene, camera);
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
