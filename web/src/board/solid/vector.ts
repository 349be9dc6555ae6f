// As much of 3D geometry as a still picture needs, which must do without three.js.

export type Vector = readonly [number, number, number];

export const sum = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const difference = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scaled = ([x, y, z]: Vector, factor: number): Vector => [x * factor, y * factor, z * factor];
export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (vector: Vector) => Math.sqrt(dot(vector, vector));
export const distance = (a: Vector, b: Vector) => length(difference(a, b));
export const unit = (vector: Vector) => scaled(vector, 1 / (length(vector) || 1));
export const between = (a: Vector, b: Vector, part: number) => sum(a, scaled(difference(b, a), part));

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** Turned by `yaw` about the upright axis, and then tipped towards the viewer by `pitch`. */
export function turned([x, y, z]: Vector, { yaw, pitch }: { yaw: number; pitch: number }): Vector {
  const near = z * Math.cos(yaw) - x * Math.sin(yaw);
  const [sin, cos] = [Math.sin(pitch), Math.cos(pitch)];
  return [x * Math.cos(yaw) + z * Math.sin(yaw), y * cos - near * sin, y * sin + near * cos];
}
