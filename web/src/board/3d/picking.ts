// The point that a ray meets first. Wood hides all that is behind it.

import { Ray, Sphere, Vector3 } from "three";
import { at, minBy } from "../../lib/lists";
import { STONE_RADIUS } from "../paint/stones";
import type { Solid } from "../solid/solid";
import { difference, distance, dot, length, scaled, sum, type Vector } from "../solid/vector";

/** A stone's height over its width, on a surface. */
export const FLATNESS = 0.5;
/** The radius of the bead on an empty point of a lattice. */
export const BEAD = 0.075;

interface Hit {
  point: number | undefined;
  depth: number;
}

export function pickAlong(solid: Solid, ray: Ray, hasStone: (point: number) => boolean): number | undefined {
  const [origin, direction] = [ray.origin.toArray(), ray.direction.toArray()];
  const hits = solid.positions.flatMap((position, point): Hit[] => {
    if (solid.normals && !hasStone(point)) return [];
    const radius = hasStone(point) ? STONE_RADIUS * at(solid.sizes, point) : BEAD;
    return [{ point, depth: depthOfLens(difference(origin, position), direction, radius, solid.normals?.[point]) }];
  });
  const first = minBy([...hits, ...woodHits(solid, ray)], ({ depth }) => depth);
  if (first || solid.normals) return first?.point;
  // Beads are small, so a near miss will do.
  const place = new Vector3();
  return minBy(solid.positions.keys(), (point) => {
    const miss = ray.distanceToPoint(place.fromArray(at(solid.positions, point)));
    return miss < 0.3 ? miss : Infinity;
  });
}

/** How far along a ray a stone at the origin begins. Stretched along its normal, a lens is a ball. */
function depthOfLens(origin: Vector, direction: Vector, radius: number, normal: Vector | undefined): number {
  const stretched = (vector: Vector) =>
    normal ? sum(vector, scaled(normal, dot(vector, normal) * (1 / FLATNESS - 1))) : vector;
  const [from, along] = [stretched(origin), stretched(direction)];
  const nearest = -dot(from, along) / dot(along, along);
  const miss = length(sum(from, scaled(along, nearest)));
  return miss > radius ? Infinity : nearest - Math.sqrt(radius ** 2 - miss ** 2) / length(along);
}

function woodHits(solid: Solid, ray: Ray): Hit[] {
  const [a, b, c, met] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  if (solid.ball) {
    if (!ray.intersectSphere(new Sphere(new Vector3(), solid.ball), met)) return [];
    const place = met.toArray();
    const point = minBy(solid.positions.keys(), (other) => {
      const away = distance(at(solid.positions, other), place);
      return away < 0.7 ? away : Infinity;
    });
    return [{ point, depth: met.distanceTo(ray.origin) }];
  }
  // A ray along the border of two facets might slip between them, and so this one is aimed a hair off.
  const askew = new Ray(ray.origin.clone().add(a.set(1.3e-5, 0.7e-5, 1.1e-5)), ray.direction);
  return solid.facets.flatMap(({ point, corners }) => {
    a.fromArray(corners[0].position);
    c.fromArray(corners[2].position);
    const meets = (side: 1 | 3) => askew.intersectTriangle(a, b.fromArray(corners[side].position), c, false, met);
    if (!(meets(1) ?? meets(3))) return [];
    const isWithin = solid.hollow === "doughnut" && ray.direction.dot(b.fromArray(corners[0].normal)) > 0.2;
    return [{ point: isWithin ? undefined : point, depth: met.distanceTo(ray.origin) }];
  });
}
