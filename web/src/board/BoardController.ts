// What the user is doing with a board: where the pointer and the cursor are, and which touch waits to be confirmed.

import { signal } from "@preact/signals";
import type { Geometry } from "../api/types";
import { at } from "../lib/lists";
import { boardWords as words } from "../words/board";
import { middleOf } from "./input/arrows";
import { type GestureTarget, listenToGestures } from "./input/gestures";
import { TypedName } from "./input/TypedName";
import { pressKey } from "./keys";
import type { Pixel, PointerState, ViewCamera } from "./model/camera";
import { isPlainGrid } from "./model/grid";
import { lastMoveOf, libertiesOf, neighborsOf, type Position, positionOf } from "./model/position";
import { EMPTY_SCENE, type Scene } from "./model/scene";
import { describePoint } from "./speech";
import { Stage } from "./Stage";

export interface BoardOptions {
  scene: Scene;
  /** Missing while no point can be chosen. */
  onPoint?: (point: string) => void;
  confirmTouch: boolean;
  coordinates: boolean;
  liberties: boolean;
}

/** A `preview` is a touch that a second one will play, and a point is `chosen` until the pointer leaves it. */
type ActivePoint = { point: number; by: "mouse" | "touch" | "preview" | "keys" | "chosen" } | undefined;

export class BoardController implements GestureTarget {
  readonly stage: Stage;
  readonly typing: TypedName;
  /** A few words beside the board. */
  readonly caption = signal("");
  readonly speech = signal("");
  readonly showsHelp = signal(false);
  readonly isMoved = signal(false);
  position: Position;
  cursor: number;
  private options: BoardOptions = { scene: EMPTY_SCENE, confirmTouch: true, coordinates: true, liberties: true };
  private active: ActivePoint;
  /** The point that was chosen here since the last move, which needs no showing when it is played. */
  private chosen: number | undefined;
  private readonly isPressed: () => boolean;

  constructor(
    private readonly element: HTMLElement,
    readonly geometry: Geometry,
    ended: AbortSignal,
  ) {
    this.position = positionOf(geometry, EMPTY_SCENE);
    this.cursor = middleOf(geometry);
    this.typing = new TypedName(geometry);
    this.stage = new Stage(element, geometry, () => this.viewChanged(), ended);
    this.isPressed = listenToGestures(element, this, ended);
    this.listenToKeys(ended);
  }

  get camera(): ViewCamera {
    return this.stage.view.camera;
  }

  get showsCursor(): boolean {
    return this.active?.by === "keys";
  }

  update(options: BoardOptions): void {
    const isNew = options.scene !== this.options.scene;
    const last = lastMoveOf(this.position);
    if (isNew) this.position = positionOf(this.geometry, options.scene);
    this.options = options;
    if (this.active?.by === "preview" && !this.ghostOn(this.active.point)) this.active = undefined;
    this.stage.setCoordinates(options.coordinates);
    this.stage.view.setPosition(this.position);
    if (lastMoveOf(this.position) !== last) this.turnToLastMove();
    this.refresh();
  }

  hover(pixel: Pixel | undefined): void {
    const point = pixel && this.camera.pick(pixel);
    const { active } = this;
    if (point === active?.point) return;
    if (point !== undefined) this.setActive({ point, by: "mouse" });
    else if (active?.by === "mouse" || active?.by === "chosen") this.setActive(undefined);
  }

  tap(point: number | undefined, byTouch: boolean): void {
    const { onPoint, confirmTouch, scene } = this.options;
    const isSecond = this.active?.by === "preview" && this.active.point === point;
    // There is nothing to confirm on a banned point, and the referee says at once why it is.
    const isBanned = point !== undefined && this.isBanned(point);
    const mustWait = byTouch && confirmTouch && Boolean(scene.toPlay) && !isSecond && !isBanned;
    this.typing.clear();
    if (point === undefined) this.setActive(undefined);
    else if (mustWait && this.ghostOn(point)) this.setActive({ point, by: "preview" });
    // A finger has no other way to ask for a chain's liberties.
    else if (mustWait || !onPoint) this.setActive({ point, by: byTouch ? "touch" : "mouse" });
    else {
      this.setActive({ point, by: "chosen" });
      this.cursor = point;
      this.choose(point);
    }
  }

  choose(point: number): void {
    this.chosen = point;
    if (this.options.onPoint) this.options.onPoint(at(this.geometry.names, point));
    else this.say(words.notNow);
  }

  moveCamera(change: (camera: ViewCamera) => void): void {
    change(this.camera);
    this.refresh();
  }

  /** Zooms about the point that is selected, if there is one. */
  zoom(factor: number): void {
    const point = this.active?.point;
    this.moveCamera((camera) => {
      camera.zoom(factor, point === undefined ? undefined : camera.locate(point));
      if (point !== undefined) camera.reveal(point);
    });
  }

  moveCursor(point: number): void {
    this.cursor = point;
    this.camera.reveal(point);
    this.setActive({ point, by: "keys" });
    // A count hides nothing, though its liberties are not lit.
    const seesAll = this.options.liberties || this.options.scene.territory !== undefined;
    this.say(describePoint(this.geometry, this.position, point, seesAll));
  }

  say(text: string): void {
    // A live region that does not change is silent.
    this.speech.value = text === this.speech.peek() ? `${text}\u00a0` : text;
  }

  refresh(): void {
    const pointer = this.pointer();
    this.stage.view.setPointer(pointer);
    this.isMoved.value = this.camera.isMoved();
    this.caption.value = this.captionText();
    this.element.classList.toggle("draggable", this.camera.canDrag());
    this.element.classList.toggle("interactive", this.options.onPoint !== undefined);
    this.element.classList.toggle("on-point", pointer !== undefined);
  }

  private setActive(active: ActivePoint): void {
    this.active = active;
    this.refresh();
  }

  /** A solid hides half of its points. It is not turned under a hand that holds it. */
  private turnToLastMove(): void {
    const last = lastMoveOf(this.position);
    const isNews = last !== undefined && last !== this.chosen;
    this.chosen = undefined;
    if (isNews && this.stage.mode.peek() === "3d" && !this.isPressed()) this.camera.reveal(last);
  }

  private isBanned(point: number): boolean {
    return at(this.position.contents, point).mark === "banned";
  }

  private ghostOn(point: number): PointerState["ghost"] {
    const { stone, mark } = at(this.position.contents, point);
    const isFree = this.options.onPoint && !stone && mark !== "hole" && mark !== "banned";
    return isFree ? (this.options.scene.toPlay ?? undefined) : undefined;
  }

  private pointer(): PointerState | undefined {
    if (!this.active || this.active.by === "chosen") return undefined;
    const { geometry, position } = this;
    const { point, by } = this.active;
    return {
      point,
      ghost: this.ghostOn(point),
      framed: by === "keys" || by === "preview",
      neighbors: neighborsOf(geometry, position.contents, point),
      liberties: (this.options.liberties ? libertiesOf(geometry, position, point) : undefined) ?? [],
    };
  }

  private captionText(): string {
    const { active, geometry, typing } = this;
    if (typing.text && typing.point === undefined)
      return typing.matchesNothing ? words.noSuchPoint(typing.text) : typing.text;
    if (!active || active.by === "chosen") return "";
    const name = at(geometry.names, active.point);
    if (active.by === "preview") {
      return at(this.position.contents, active.point).mark === "refused" ? words.refused(name) : words.tapAgain(name);
    }
    const isPlain = isPlainGrid(geometry) && !this.camera.isMoved();
    return active.by === "mouse" && (isPlain || !this.options.coordinates) ? "" : name;
  }

  private viewChanged(): void {
    this.stage.view.setPosition(this.position);
    if (this.showsCursor) this.camera.reveal(this.cursor);
    else this.turnToLastMove();
    this.say(this.stage.mode.peek() === "3d" ? words.nowIn3D : words.nowFlat);
    this.refresh();
  }

  private listenToKeys(signal: AbortSignal): void {
    const { element } = this;
    const onKey = (event: KeyboardEvent) => {
      if (!pressKey(this, event)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    const onFocus = () => {
      if (element.matches(":focus-visible")) this.moveCursor(this.cursor);
    };
    const onBlur = () => {
      this.typing.clear();
      this.setActive(this.showsCursor ? undefined : this.active);
    };
    // A click on a board that is only looked at leaves the arrows to the page, which may step through a game by them.
    const onMouseDown = (event: MouseEvent) => {
      if (!this.options.onPoint) event.preventDefault();
    };
    element.addEventListener("keydown", onKey, { signal });
    element.addEventListener("focus", onFocus, { signal });
    element.addEventListener("blur", onBlur, { signal });
    element.addEventListener("mousedown", onMouseDown, { signal });
  }
}
