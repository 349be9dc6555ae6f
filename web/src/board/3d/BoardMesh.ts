// The wood and the lines of a board in 3D.

import {
  BackSide,
  BufferGeometry,
  CanvasTexture,
  CylinderGeometry,
  DoubleSide,
  Float32BufferAttribute,
  FrontSide,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  type Object3D,
  Quaternion,
  RepeatWrapping,
  SphereGeometry,
  SRGBColorSpace,
  Vector3,
} from "three";
import { at, range } from "../../lib/lists";
import { newContext } from "../paint/canvas";
import type { Theme } from "../paint/theme";
import { grain } from "../paint/wood";
import { boundingRadiusOf, type Solid } from "../solid/solid";
import { InstanceBatch } from "./InstanceBatch";

const UP = new Vector3(0, 1, 0);

export class BoardMesh {
  private readonly wood = new MeshPhongMaterial({ side: DoubleSide, shininess: 14, specular: 0x1c1a16 });
  private readonly ink = new MeshLambertMaterial();
  private readonly segments: InstanceBatch;
  private readonly stars: InstanceBatch;

  constructor(
    parent: Object3D,
    private readonly solid: Solid,
    private readonly starPoints: readonly number[],
  ) {
    this.segments = new InstanceBatch(
      parent,
      new CylinderGeometry(1, 1, 1, solid.segments.length > 6000 ? 4 : 6, 1, true),
      this.ink,
    );
    this.stars = new InstanceBatch(parent, new SphereGeometry(0.08, 12, 8), this.ink);
    if (!solid.normals) return;
    const skin = carved(skinOf(solid), boundingRadiusOf(solid));
    parent.add(new Mesh(skin, this.wood));
    if (solid.hollow !== "doughnut") return;
    this.wood.side = FrontSide;
    parent.add(new Mesh(skin, new MeshBasicMaterial({ side: BackSide, color: 0x2e1c0a })));
  }

  setTheme(theme: Theme): void {
    const { width, height } = grain();
    const ctx = newContext(width, height);
    ctx.fillStyle = theme.wood;
    ctx.fillRect(0, 0, width, height);
    ctx.drawImage(grain(), 0, 0);
    this.wood.map?.dispose();
    const tiling = { wrapS: RepeatWrapping, wrapT: RepeatWrapping, colorSpace: SRGBColorSpace };
    this.wood.map = Object.assign(new CanvasTexture(ctx.canvas), tiling);
    this.wood.needsUpdate = true;
    if (this.solid.normals) this.ink.color.set(theme.line);
    else this.ink.color.set(theme.wood).multiplyScalar(0.22);
  }

  setHoles(holes: ReadonlySet<number>): void {
    const { segments, positions, normals } = this.solid;
    const [matrix, turn] = [new Matrix4(), new Quaternion()];
    const [middle, along, size] = [new Vector3(), new Vector3(), new Vector3()];
    const radius = Math.max(normals ? 0.016 : 0.012, boundingRadiusOf(this.solid) / 700);
    const kept = segments.filter(({ ends }) => !ends.some((end) => holes.has(end)));
    this.segments.set(kept, ({ from, to }) => {
      along.fromArray(to).sub(middle.fromArray(from));
      middle.addScaledVector(along, 0.5);
      size.set(radius, along.length() + radius / 2, radius);
      return matrix.compose(middle, turn.setFromUnitVectors(UP, along.normalize()), size);
    });
    const stars = normals ? this.starPoints.filter((point) => !holes.has(point)) : [];
    this.stars.set(stars, (point) => matrix.makeTranslation(...at(positions, point)));
  }
}

function skinOf({ ball, facets }: Solid): BufferGeometry {
  if (ball) return new SphereGeometry(ball, 96, 64);
  const corners = facets.flatMap(({ corners: [a, b, c, d] }) => [a, b, c, a, c, d]);
  const attribute = (key: "position" | "normal") =>
    new Float32BufferAttribute(
      corners.flatMap((corner) => corner[key]),
      3,
    );
  return new BufferGeometry()
    .setAttribute("position", attribute("position"))
    .setAttribute("normal", attribute("normal"));
}

/** Lays the grain as if the shape were cut from one block, so that it has no seam. */
function carved(skin: BufferGeometry, reach: number): BufferGeometry {
  const position = skin.getAttribute("position");
  const places = range(position.count).flatMap((index) => {
    const [x, y, z] = [position.getX(index), position.getY(index), position.getZ(index)];
    return [Math.hypot(x + 2 * reach, z + 0.25 * y + reach) / (2.4 * reach), (y + 0.3 * z) / (2 * reach)];
  });
  return skin.setAttribute("uv", new Float32BufferAttribute(places, 2));
}
