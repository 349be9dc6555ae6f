// `anygo gtp` and our records, as the libraries of the Sabaki editor see them. No browser is needed.
import { execFileSync } from "node:child_process";
import { test as base, expect } from "@playwright/test";
import { type Command, Controller, ControllerStateTracker } from "@sabaki/gtp";
import sgf, { type Node } from "@sabaki/sgf";
import { PROGRAM } from "./server";

/** An engine that Sabaki's own tracker keeps in step with a game. */
class Engine {
  readonly controller = new Controller(PROGRAM, ["gtp", "--visits", "20", "--threads", "1", "--no-resign"]);
  readonly tracker = new ControllerStateTracker(this.controller);

  /** Goes to this history on 7x7, and gives the names of the commands that the tracker chose for that. */
  async sync(history: Command[]): Promise<string[]> {
    const sent: string[] = [];
    this.controller.on("command-sent", ({ command }) => sent.push(command.name));
    await this.tracker.sync({ komi: 0.5, boardsize: [7, 7], history });
    return sent.filter((name) => name !== "list_commands");
  }

  async ask(name: string, ...args: string[]): Promise<string> {
    const { content, error } = await this.controller.sendCommand({ name, args });
    expect(error, `${name}: ${content}`).toBe(false);
    return content;
  }

  /** The first report. Like Sabaki, it ends the analysis by asking for the protocol's version. */
  async analyze(...args: string[]): Promise<string> {
    let analysis: Promise<unknown> | undefined;
    const report = await new Promise<string>((found, fail) => {
      analysis = this.controller
        .sendCommand({ name: "kata-analyze", args }, ({ line }) => {
          if (line.startsWith("info ")) found(line);
        })
        .then(({ content }) => fail(new Error(`the analysis ended with no report: ${content}`)), fail);
    });
    expect(await this.ask("protocol_version")).toBe("2");
    await analysis;
    return report;
  }
}

const test = base.extend<{ engine: Engine }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures needed from this pattern
  engine: async ({}, use) => {
    const engine = new Engine();
    await use(engine);
    await engine.controller.stop();
  },
});

const play = (color: string, point: string): Command => ({ name: "play", args: [color, point] });
const column = (letter: string) => [1, 2, 3, 4, 5, 6, 7].map((row) => `${letter}${row}`);
/** Two walls, as Sabaki sends a root with `AB` and `AW`. Black has 28 points, and White 21. */
const WALLS = [{ name: "set_free_handicap", args: column("D") }, ...column("E").map((point) => play("W", point))];

function mainLine(text: string): Node["data"][] {
  const roots = sgf.parse(text);
  expect(roots).toHaveLength(1);
  const line = [];
  for (let node = roots[0]; node; node = node.children[0]) line.push(node.data);
  return line;
}

test("Sabaki sets up a position, takes a move back, and has it analysed", async ({ engine }) => {
  await engine.sync([...WALLS, play("B", "B4"), play("W", "F4")]);
  expect(await engine.ask("final_score")).toBe("B+6.5");

  expect(await engine.sync([...WALLS, play("B", "B4")])).toEqual(["undo"]);
  const { stones } = JSON.parse(await engine.ask("anygo-state")) as { stones: Record<string, string[]> };
  expect(stones.white).toEqual(column("E"));
  expect(stones.black).toContain("B4");

  const report = await engine.analyze("W", "5", "allow", "W", "F2,F6", "1", "rootInfo", "true");
  const moves = [...report.matchAll(/info move (\S+)/g)].map(([, move]) => move);
  expect(["F2", "F6"]).toEqual(expect.arrayContaining(moves));
  // With seven points for a handicap, White would be ahead.
  expect(Number(/rootInfo .*scoreLead (\S+)/.exec(report)?.[1])).toBeLessThan(-2);

  const [, move] = /^play (\S+)$/m.exec(await engine.ask("kata-genmove_analyze", "W", "5")) ?? [];
  expect(engine.tracker.state.history.at(-1)).toEqual(play("W", String(move).toUpperCase()));
  const [root] = mainLine(await engine.ask("printsgf"));
  expect(root).toMatchObject({ SZ: ["7"], KM: ["0.5"], AB: ["dg", "df", "de", "dd", "dc", "db", "da"] });
  expect(root?.HA).toBeUndefined();
});

test("Sabaki reads our record of a handicap game, and we read what it writes back", async ({ engine }) => {
  const handicap = { name: "set_free_handicap", args: ["C3", "E5"] };
  await engine.sync([handicap, play("W", "C5"), play("B", "E3"), play("W", "pass")]);
  await engine.ask("play", "B", "resign");
  const record = await engine.ask("printsgf");

  const [root, ...nodes] = mainLine(record);
  expect(root).toMatchObject({ GM: ["1"], FF: ["4"], HA: ["2"], AB: ["ce", "ec"], RU: ["Chinese"], RE: ["W+R"] });
  expect(nodes.filter(({ B, W }) => B ?? W)).toEqual([{ W: ["cc"] }, { B: ["ee"] }, { W: [""] }]);

  const score = (input: string) => execFileSync(PROGRAM, ["score", "-", "--json"], { input, encoding: "utf8" });
  expect(score(sgf.stringify(sgf.parse(record)))).toBe(score(record));
});
