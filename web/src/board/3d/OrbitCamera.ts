// How a board in 3D is turned and zoomed. The eye stays on the z axis, and the board turns before it.

import { Euler, Matrix4, PerspectiveCamera, Quaternion, Ray, Vector3 } from "three";
import type { Geometry } from "../../api/types";
import { at, clamp, minBy, range } from "../../lib/lists";
import { arrowStep } from "../input/arrows";
import type { Direction, Pixel, ViewCamera } from "../model/camera";
import { boundingRadiusOf, type Solid } from "../solid/solid";
import { pickAlong } from "./picking";

/** How far the eye is, in radii of the board. */
const EYE = 4.5;
const NUDGE = Math.PI / 12;
/** A point that is seen more obliquely than this cosine is not in plain sight. */
const PLAIN = 0.45;

/** Directions spread evenly over a sphere. */
const DIRECTIONS = range(120).map((index) =>
  new Vector3().setFromSphericalCoords(1, Math.acos(1 - (index + 0.5) / 60), index * Math.PI * (3 - Math.sqrt(5))),
);

export class OrbitCamera implements ViewCamera {
  readonly eye = new PerspectiveCamera();
  readonly turn = new Quaternion();
  /** Whether the last turn was a jump, which is easier to follow if it is eased. */
  hasJumped = false;
  hasStone: (point: number) => boolean = () => false;
  private readonly pose: Quaternion;
  private readonly reach: number;
  private size: Pixel = [1, 1];
  private magnification = 1;
  /** Which part of the magnified picture is seen: the pixel of its top left corner. */
  private corner: Pixel = [0, 0];

  constructor(
    private readonly geometry: Geometry,
    private readonly solid: Solid,
  ) {
    this.reach = boundingRadiusOf(solid);
    this.pose = new Quaternion().setFromEuler(new Euler(solid.pose.pitch, solid.pose.yaw, 0));
    this.turn.copy(this.pose);
    this.eye.position.z = EYE * this.reach;
    this.eye.near = (EYE - 2) * this.reach;
    this.eye.far = (EYE + 2) * this.reach;
    this.eye.updateMatrixWorld();
  }

  resize(size: Pixel): void {
    this.size = size;
    const half = Math.tan(Math.asin(1 / EYE)) * 1.02 * Math.max(1, size[1] / size[0]);
    this.eye.fov = (Math.atan(half) * 360) / Math.PI;
    this.frame(this.corner);
  }

  pick([x, y]: Pixel): number | undefined {
    const target = new Vector3((2 * x) / this.size[0] - 1, 1 - (2 * y) / this.size[1], 0).unproject(this.eye);
    const back = this.turn.clone().invert();
    const direction = target.sub(this.eye.position).normalize().applyQuaternion(back);
    return pickAlong(this.solid, new Ray(this.eye.position.clone().applyQuaternion(back), direction), this.hasStone);
  }

  locate(point: number, repeat = false): Pixel | undefined {
    return repeat ? undefined : this.pixelOf(point);
  }

  reveal(point: number): void {
    const normal = this.solid.normals && new Vector3(...at(this.solid.normals, point));
    const towardsEye = () => new Vector3(0, 0, 1).applyQuaternion(this.turn.clone().invert());
    const facing = (direction: Vector3) => {
      const cosine = normal ? direction.dot(normal) : 1;
      return this.solid.hollow ? cosine : Math.abs(cosine);
    };
    const isSeen = () => this.pick(this.pixelOf(point)) === point;
    const [start, before] = [towardsEye(), this.turn.clone()];
    if (facing(start) < PLAIN || !isSeen()) {
      const merit = (direction: Vector3) => 2 * facing(direction) + direction.dot(start);
      const turnTo = (direction: Vector3) => {
        if (this.solid.hollow === "tube")
          this.turn.setFromRotationMatrix(new Matrix4().lookAt(direction, new Vector3(), this.eye.up)).invert();
        else this.turn.copy(before).multiply(new Quaternion().setFromUnitVectors(direction, start));
        return isSeen();
      };
      this.hasJumped = [...DIRECTIONS].sort((a, b) => merit(b) - merit(a)).some(turnTo);
      if (!this.hasJumped) this.turn.copy(before);
    }
    const pixel = this.pixelOf(point);
    const excess = (axis: 0 | 1) => pixel[axis] - clamp(pixel[axis], 0.15 * this.size[axis], 0.85 * this.size[axis]);
    this.frame([this.corner[0] + excess(0), this.corner[1] + excess(1)]);
  }

  /** On a surface, the neighbour that lies most nearly that way on the screen. */
  step(point: number, direction: Direction): number {
    if (!this.solid.normals) return arrowStep(this.geometry, point, direction);
    const [x, y] = this.pixelOf(point);
    const astray = (neighbor: number) => {
      const [right, down] = this.pixelOf(neighbor);
      const cosine = ((right - x) * direction[0] - (down - y) * direction[1]) / Math.hypot(right - x, down - y);
      return cosine > 0.2 ? -cosine : Infinity;
    };
    return minBy(at(this.geometry.neighbors, point), astray) ?? point;
  }

  isMoved(): boolean {
    return this.magnification > 1 || !this.turn.equals(this.pose);
  }

  canDrag(): boolean {
    return true;
  }

  wantsWheel(): boolean {
    return true;
  }

  drag([x, y]: Pixel): void {
    const radians = 3 / (Math.min(...this.size) * this.magnification);
    this.rotate(x * radians, y * radians);
    this.hasJumped = false;
  }

  release(): void {
    // It stays as it was left.
  }

  nudge([right, up]: Direction): void {
    this.rotate((right * NUDGE) / this.magnification, (-up * NUDGE) / this.magnification);
    this.hasJumped = true;
  }

  zoom(factor: number, [x, y]: Pixel = [this.size[0] / 2, this.size[1] / 2]): void {
    const before = this.magnification;
    this.magnification = clamp(before * factor, 1, Math.max(2, this.reach / 2));
    const growth = this.magnification / before;
    this.frame([(this.corner[0] + x) * growth - x, (this.corner[1] + y) * growth - y]);
  }

  reset(): void {
    this.turn.copy(this.pose);
    this.hasJumped = true;
    this.zoom(0);
  }

  private pixelOf(point: number): Pixel {
    const { x, y } = new Vector3(...at(this.solid.positions, point)).applyQuaternion(this.turn).project(this.eye);
    return [((x + 1) / 2) * this.size[0], ((1 - y) / 2) * this.size[1]];
  }

  private rotate(right: number, down: number): void {
    const axis = new Vector3(down, right, 0).normalize();
    this.turn.premultiply(new Quaternion().setFromAxisAngle(axis, Math.hypot(right, down))).normalize();
  }

  private frame([x, y]: Pixel): void {
    const [width, height] = this.size;
    const [fullWidth, fullHeight] = [width * this.magnification, height * this.magnification];
    this.corner = [clamp(x, 0, fullWidth - width), clamp(y, 0, fullHeight - height)];
    this.eye.setViewOffset(fullWidth, fullHeight, ...this.corner, width, height);
  }
}
