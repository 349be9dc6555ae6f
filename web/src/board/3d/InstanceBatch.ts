import { type BufferGeometry, InstancedMesh, type Material, type Matrix4, type Object3D } from "three";

/** Copies of one thing, drawn in one call. It grows as needed. */
export class InstanceBatch {
  private mesh: InstancedMesh | undefined;

  constructor(
    private readonly parent: Object3D,
    private readonly geometry: BufferGeometry,
    private readonly material: Material,
    private readonly order = 0,
  ) {}

  /** `place` may return the same matrix each time. */
  set<Item>(items: readonly Item[], place: (item: Item) => Matrix4): void {
    if (!this.mesh || this.mesh.instanceMatrix.count < items.length) {
      this.clear();
      this.mesh = new InstancedMesh(this.geometry, this.material, 2 * items.length + 16);
      this.mesh.frustumCulled = false;
      this.mesh.renderOrder = this.order;
      this.parent.add(this.mesh);
    }
    const { mesh } = this;
    items.forEach((item, index) => mesh.setMatrixAt(index, place(item)));
    mesh.count = items.length;
    mesh.visible = items.length > 0;
    mesh.instanceMatrix.needsUpdate = true;
  }

  clear(): void {
    this.mesh?.removeFromParent().dispose();
    this.mesh = undefined;
  }
}
