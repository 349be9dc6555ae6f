// A still picture of a board in 3D, painted from back to front.

import type { Geometry } from "../../api/types";
import { at, clamp, range } from "../../lib/lists";
import { boundsOf, grown, type Vector2 } from "../flat/layout";
import type { Position } from "../model/position";
import { circle, type Context2D, trace, withColorStops } from "../paint/canvas";
import { marksOf, stoneOf } from "../paint/glyphs";
import { Sprites } from "../paint/sprites";
import { mixWithGrey, type Theme } from "../paint/theme";
import { boundingRadiusOf, type Solid, solidOf } from "./solid";
import { between, dot, turned, unit, type Vector } from "./vector";

const LIGHT = unit([-0.45, 0.6, 0.66]);
/** How far the eye is, in radii of the solid. */
const EYE = 6;
const TONES = 96;

/** Something to paint, and how near it is. */
type Drawable = readonly [depth: number, paint: () => void];

interface Projection {
  ctx: Context2D;
  theme: Theme;
  solid: Solid;
  /** Pixels to a unit, at the depth of the origin. */
  scale: number;
  /** The pixel, and the nearness. */
  project: (position: Vector) => readonly [number, number, number];
}

export function drawSolid(ctx: Context2D, geometry: Geometry, position: Position, theme: Theme): void {
  const solid = solidOf(geometry, 0.8);
  const projection = { ctx, theme, solid, ...framed(ctx, solid) };
  ctx.save();
  ctx.lineCap = ctx.lineJoin = "round";
  paintBackground(projection);
  const pieces = [
    ...facetDrawables(projection),
    ...segmentDrawables(projection, position),
    ...pointDrawables(projection, position),
  ];
  for (const [, paint] of pieces.sort((a, b) => a[0] - b[0])) paint();
  ctx.restore();
}

function framed({ canvas: { width, height } }: Context2D, solid: Solid): Pick<Projection, "scale" | "project"> {
  const eye = EYE * boundingRadiusOf(solid);
  const seen = (position: Vector): Vector => {
    const [x, y, z] = turned(position, solid.pose);
    const growth = solid.ball ? 1 : eye / (eye - z);
    return [x * growth, -y * growth, z];
  };
  const outline = [
    ...solid.positions,
    ...solid.facets.flatMap(({ corners }) => [corners[0].position, corners[2].position]),
  ];
  const places = outline.map(seen).map(([x, y]): Vector2 => [x, y]);
  const drawn = solid.ball ? grown(boundsOf([[0, 0]]), solid.ball) : boundsOf(places);
  const { left, top, right, bottom } = grown(drawn, solid.normals ? 0.35 : 0.55);
  const scale = Math.min(width / (right - left), height / (bottom - top));
  const project = (position: Vector) => {
    const [x, y, z] = seen(position);
    return [width / 2 + (x - (left + right) / 2) * scale, height / 2 + (y - (top + bottom) / 2) * scale, z] as const;
  };
  return { scale, project };
}

/** The wood under a light that falls on it fully at 1, and not at all at 0. */
function toneOf(wood: string, light: number): string {
  const [red = 0, green = 0, blue = 0] = (wood.match(/[\d.]+/g) ?? []).map(Number);
  // Shade is warmer than light.
  const channels = [red * (0.62 + 0.44 * light), green * (0.52 + 0.55 * light), blue * (0.4 + 0.72 * light)];
  return `rgb(${channels.map(Math.round).join()})`;
}

function paintBackground({ ctx, theme, solid, scale, project }: Projection): void {
  const [x, y] = project([0, 0, 0]);
  ctx.beginPath();
  if (solid.ball) {
    const radius = solid.ball * scale;
    const shine = ctx.createRadialGradient(
      x - 0.35 * radius,
      y - 0.45 * radius,
      0,
      x - radius / 9,
      y - radius / 7,
      1.2 * radius,
    );
    ctx.fillStyle = withColorStops(
      shine,
      range(6).map((step) => [step / 5, toneOf(theme.wood, 1 - (step / 5) ** 2)]),
    );
    circle(ctx, x, y, radius);
  } else if (!solid.normals) {
    const { width, height } = ctx.canvas;
    const radius = Math.min(width, height) / 2;
    ctx.fillStyle = withColorStops(
      ctx.createRadialGradient(width / 2, height / 2, radius / 2, width / 2, height / 2, radius),
      [
        [0, theme.glow],
        [1, mixWithGrey(theme.glow, 0, 0, 0)],
      ],
    );
    ctx.rect(0, 0, width, height);
  }
  ctx.fill();
}

function facetDrawables({ ctx, theme, solid, project }: Projection): Drawable[] {
  const tones = range(TONES + 1).map((tone) => toneOf(theme.wood, tone / TONES));
  return solid.facets.map(({ corners }) => {
    const normal = turned(unit(between(corners[0].normal, corners[2].normal, 0.5)), solid.pose);
    const isWithin = solid.hollow === "doughnut" && normal[2] < -0.3;
    const light = isWithin ? 0 : clamp(0.2 + 0.8 * dot(normal, LIGHT) * Math.sign(normal[2]), 0, 1);
    const seen = corners.map(({ position }) => project(position));
    const paint = () => {
      ctx.beginPath();
      trace(ctx, seen);
      ctx.closePath();
      // The outline closes the cracks between facets.
      ctx.fillStyle = ctx.strokeStyle = at(tones, Math.round(light * TONES));
      ctx.lineWidth = 1;
      ctx.fill();
      ctx.stroke();
    };
    // By its farthest corner, so that the lines along its edges come after it.
    return [Math.min(...seen.map(([, , z]) => z)), paint];
  });
}

function segmentDrawables({ ctx, theme, solid, scale, project }: Projection, { contents }: Position): Drawable[] {
  const color = solid.normals ? mixWithGrey(theme.line, 150, 0.22) : toneOf(theme.wood, 0.45);
  const reach = boundingRadiusOf(solid);
  return solid.segments.flatMap(({ ends, from, to }): Drawable[] => {
    const [start, end] = [project(from), project(to)];
    const [far, near] = [Math.min(start[2], end[2]), Math.max(start[2], end[2])];
    if ((solid.ball && far < 0) || ends.some((point) => at(contents, point).mark === "hole")) return [];
    const paint = () => {
      ctx.beginPath();
      trace(ctx, [start, end]);
      ctx.strokeStyle = color;
      ctx.lineWidth = Math.max(scale * 0.035, 0.7);
      // The far side of a lattice fades, or it would be a thicket.
      ctx.globalAlpha = solid.normals ? 1 : clamp(0.6 + (0.6 * near) / reach, 0.3, 1);
      ctx.stroke();
      ctx.globalAlpha = 1;
    };
    return [[solid.normals ? near + 0.12 : far, paint]];
  });
}

function pointDrawables({ ctx, theme, solid, scale, project }: Projection, { contents, shaped }: Position): Drawable[] {
  const largest = Math.max(...solid.sizes);
  const sprites = new Sprites(theme, scale * largest);
  return solid.positions.flatMap((position, point): Drawable[] => {
    const content = at(contents, point);
    const stone = stoneOf(content, point);
    const size = at(solid.sizes, point) / largest;
    const [x, y, z] = project(position);
    const normal = solid.normals && turned(at(solid.normals, point), solid.pose);
    if (solid.ball && z < 0) return [];
    const paint = () => {
      ctx.save();
      ctx.translate(x, y);
      if (normal) {
        // A stone is a lens, and looks thinner from the side.
        const bearing = Math.atan2(-normal[1], normal[0]);
        ctx.rotate(bearing);
        ctx.scale(Math.hypot(normal[2], 0.5 * Math.hypot(normal[0], normal[1])), 1);
        ctx.rotate(-bearing);
        if (stone) sprites.stamp(ctx, { kind: "shadow" }, 0, 0, size);
      } else if (!stone && content.mark !== "hole") {
        ctx.beginPath();
        circle(ctx, 0, 0, scale * 0.065);
        ctx.fillStyle = toneOf(theme.wood, 0.2);
        ctx.fill();
      }
      for (const glyph of [...(stone ? [stone] : []), ...marksOf(content, shaped)])
        sprites.stamp(ctx, glyph, 0, 0, size);
      ctx.restore();
    };
    const slant = normal ? Math.hypot(normal[0], normal[1]) : 0;
    return [[z + (normal ? 0.3 + 0.55 * slant : 0.01), paint]];
  });
}
