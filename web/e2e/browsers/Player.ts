import { expect } from "@playwright/test";
import type { ProbedElement } from "../../src/board/probe";
import type { RemoteBrowser } from "./remote";

/** Plays with the real mouse and keyboard. Each step waits until the page is ready for it. */
export class Player {
  private lastClicked = "";

  constructor(private readonly browser: RemoteBrowser) {}

  async sees(text: string): Promise<void> {
    await expect.poll(() => this.browser.evaluate(() => document.body.innerText, "")).toContain(text);
  }

  /** Clicks the button or field whose name begins so. */
  press(name: string): Promise<void> {
    return this.clickOn(name, (start) => {
      const control = [...document.querySelectorAll<HTMLElement>("button, input, a")].find((element) =>
        (element.getAttribute("aria-label") ?? element.innerText).trim().startsWith(start),
      );
      if (!control || control.closest("[aria-disabled=true]")) return null;
      control.scrollIntoView({ block: "nearest", behavior: "instant" });
      const { x, y, width, height } = control.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  }

  async bid(amount: string): Promise<void> {
    await this.press("Your bid");
    await this.browser.type(amount);
    await this.press("Seal bid");
  }

  clickPoint(point: string): Promise<void> {
    return this.clickOn(
      point,
      (name) => document.querySelector<ProbedElement>(".board-stage.interactive")?.probe?.locate(name) ?? null,
    );
  }

  /** What the canvas of the stones has on a point of a 5x5 board, whatever the board believes. */
  async seesStone(point: string, color: "black" | "white" | "none"): Promise<void> {
    const painted = (name: string) => {
      const board = document.querySelector<ProbedElement>(".board-stage");
      const [place, canvas] = [board?.probe?.locate(name), board?.querySelectorAll("canvas")[1]];
      if (!place || !canvas) return "no board";
      const { left, top, width } = canvas.getBoundingClientRect();
      // A little beside the point, where no mark is drawn.
      const [x, y] = [((place.x - left) / width + 1 / 20) * canvas.width, ((place.y - top) * canvas.width) / width];
      const [red = 0, , , alpha = 0] = canvas.getContext("2d")?.getImageData(x, y, 1, 1).data ?? [];
      return alpha === 0 ? "none" : red > 128 ? "white" : "black";
    };
    await expect.poll(() => this.browser.evaluate(painted, point), `the stone on ${point}`).toBe(color);
  }

  private async clickOn(name: string, locate: (name: string) => { x: number; y: number } | null): Promise<void> {
    // Two quick clicks in one place would be a double click, which counts once.
    if (name === this.lastClicked) await new Promise((resolve) => setTimeout(resolve, 600));
    this.lastClicked = name;
    await expect(async () => {
      const place = await this.browser.evaluate(locate, name);
      if (!place) throw new Error(`${name} cannot be clicked`);
      await this.browser.click(place);
    }).toPass({ intervals: [50], timeout: 20_000 });
  }
}
