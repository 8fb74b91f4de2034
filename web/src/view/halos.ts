import { Color, Group, Mesh, ShaderMaterial, SphereGeometry } from "three";
import type { Person } from "../world/scenery";
import { BODY_HEIGHT } from "../world/space";

/** The glow around players who have a badge: a bubble that is clear in the middle and bright at its rim. */
export class Halos {
  readonly root = new Group();
  readonly #ball = new SphereGeometry(0.75 * BODY_HEIGHT, 24, 16);
  readonly #pool: { mesh: Mesh; color: Color }[] = [];

  show(people: readonly Person[], stature: number, now: number): void {
    for (const { mesh } of this.#pool) mesh.visible = false;
    people.forEach(({ profile, pose }, index) => {
      this.#pool[index] ??= this.#make();
      const { mesh, color } = this.#pool[index];
      color.setHex(profile.badge?.color ?? 0);
      mesh.visible = true;
      mesh.position.set(pose.x, pose.y + (stature * BODY_HEIGHT) / 2, pose.z);
      mesh.scale.setScalar(stature * (1 + 0.04 * Math.sin(now / 180)));
    });
  }

  #make(): { mesh: Mesh; color: Color } {
    const color = new Color();
    const material = new ShaderMaterial({
      transparent: true,
      depthWrite: false,
      uniforms: { tint: { value: color } },
      vertexShader: `
        varying float rim;
        void main() {
          vec4 seen = modelViewMatrix * vec4(position, 1);
          rim = 1.0 - abs(dot(normalize(normalMatrix * normal), normalize(seen.xyz)));
          gl_Position = projectionMatrix * seen;
        }`,
      fragmentShader: `
        uniform vec3 tint;
        varying float rim;
        void main() {
          gl_FragColor = vec4(tint, 0.1 + 1.2 * rim * rim);
          #include <colorspace_fragment>
        }`,
    });
    const mesh = new Mesh(this.#ball, material);
    this.root.add(mesh);
    return { mesh, color };
  }
}
