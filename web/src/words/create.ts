import type { Bidding, Compensation, Counting, Disputes, Ko, Placement, RuleSet, Visibility } from "../api/types";
import type { ClockField, ClockKind } from "../create/clock";
import type { Sitter } from "../create/seating";
import type { Shape } from "../create/shapes";
import { counted, listInWords } from "./common";

/** For each value of a setting, its name and a plain sentence. */
export type Explained<Value extends string> = Record<Value, readonly [name: string, sentence: string]>;

export const create = {
  title: "New game",
  playOn: "Play on from here",
  playOnText: (moves: number) => `The game keeps its board and rules, and goes on after ${counted(moves, "move")}.`,
  intro: "Start it as it is, or change anything.",
  preview: "The game as it is set",
  picture: "The board as the game will begin",
  start: "Start the game",
  sections: { players: "Players", board: "Board", rules: "Rules", clock: "Clock" },
};

export const facts = {
  board: (name: string, points: number) => `${name}, ${counted(points, "point")}`,
  rules: (name: string) => `${name} rules`,
  counting: { area: "Area counting", territory: "Territory counting", stones: "Stone counting" },
  noKomi: "No komi",
  komi: (amounts: string[]) => `Komi ${amounts.join(", ")}`,
  handicap: (stones: number) => `Handicap ${stones}`,
  rising: "Bids may rise",
  step: (step: string) => (step === "0.5" ? "Bids in halves" : `Bids in steps of ${step}`),
  hints: "Hints allowed",
  referee: "A human referee",
  wooden: "At a wooden board",
};

export const boardWords = {
  shape: "Shape",
  size: "Size",
  otherSize: "Other",
  typedSize: "Your own size",
  sizeHint: (example: string) => `Such as ${example}. A board has at most 4,096 points.`,
  shapes: {
    grid: ["Square grid", "Columns by rows, up to 52 each."],
    cube: ["Three dimensions", "Columns by rows by layers. Most points have six neighbours."],
    tesseract: ["Four dimensions", "Four sides. Inner points have eight neighbours."],
    tube: ["Tube", "Columns by rows. The left edge is joined to the right."],
    torus: ["Doughnut", "Columns by rows. All opposite edges are joined."],
    mobius: ["Möbius band", "Columns by rows. Left and right are joined with a twist."],
    klein: ["Klein bottle", "Columns by rows. All edges are joined, left and right with a twist."],
    round: ["Rings and spokes", "Rings by spokes, with no point at the centre."],
    disc: ["Disc", "The points of a square grid that lie in a circle so many lines wide."],
    ball: ["Ball of squares", "A cube with so many points along each edge, blown up to a sphere."],
    goldberg: ["Ball of hexagons", "Hexagons and twelve pentagons. Every point has three neighbours."],
    geodesic: ["Ball of triangles", "A sphere on which every point has five or six neighbours."],
    honeycomb: ["Honeycomb", "So many hexagons along each side. Points have three neighbours."],
    snub: ["Snub squares", "So many points along each side. Inner ones have five neighbours."],
    triangle: ["Triangles", "So many points along each side. Inner ones have six neighbours."],
    file: ["From a file", "Any points and lines, as a graph in JSON."],
  } satisfies Explained<Shape | "file">,
  file: "Board file",
  chooseFile: "Choose a file",
  fileHint: "Such as",
  fileExample: '{"points": ["a", "b", "c"], "edges": [["a", "b"], ["b", "c"]]}',
  noFile: "Choose a board file first.",
  fileTooLarge: (name: string) => `${name} is over 16 MiB, which is too large for a board.`,
  notJson: (name: string, cause: string) => `${name} is not JSON: ${cause}`,
  notGraph: (name: string) => `${name} is not a board: it needs a list of "points" and a list of "edges".`,
  fileRefused: (name: string, cause: string) => `${name}: ${cause}`,
  edit: "Holes and stones",
  editHint: "Punch out points, or set up stones before play begins.",
  edits: (holes: number, stones: number) =>
    listInWords([holes && counted(holes, "hole"), stones && counted(stones, "stone")].filter((part) => part !== 0)),
  tool: "What a click puts on the board",
  hole: "Hole",
  editorHint: "Choose a point again to clear it.",
  editorBoard: "The board to edit",
  clear: "Clear all",
};

export const playerWords = {
  colors: "Colours",
  colorsHint: "They take turns in the order below, and the highest score wins.",
  who: (seat: string) => `Who plays ${seat}`,
  sitters: {
    me: ["Me", "You play at this device."],
    computer: ["The computer", "The computer’s ranks are rough, and for 9×9."],
    invited: ["A friend, by link", "You get a link to send once the game is made."],
    local: ["Someone here", "You share this device, and hand it over for what is secret."],
    open: ["Anyone", "Whoever comes first takes the seat."],
  } satisfies Explained<Sitter["kind"]>,
  name: (seat: string) => `Name of ${seat}`,
  myName: "Your name",
  theirName: "Their name",
  level: (seat: string) => `Level of ${seat}`,
  levels: ["22 kyu", "18 kyu", "13 kyu", "11 kyu", "9 kyu", "7 kyu", "5 kyu", "strongest"].map(
    (rank, index) => `Level ${index + 1} · ${rank}`,
  ),
  addPartner: (color: string) => `Add a partner for ${color}`,
  dropPartner: (seat: string) => `Remove ${seat}`,
  partnersHint: "The button beside a seat gives it a partner.",
  teamsHint: "Partners take their colour’s turns in rotation, and may not confer.",
  switches: {
    byLot: ["Draw colours by lot", "Chance decides who gets which colour."],
    listed: ["List it publicly", "Everyone on this server sees it under “Open games”. Otherwise they need your link."],
    hints: ["Allow hints", "Every player may ask the computer for a move and an estimate of the score."],
    referee: ["Invite a human referee", "One more link, whose holder sees every stone. The players are told."],
  } satisfies Explained<string>,
};

export const clockWords = {
  kind: "Time control",
  kinds: {
    none: ["No clock", "Take as long as you like."],
    fischer: ["Fischer", "Each move or bid adds a few seconds to your time."],
    "byo-yomi": ["Byo-yomi", "After the main time, a move that takes a whole period uses that period up."],
    canadian: ["Canadian", "After the main time, you must make so many moves in each period."],
    absolute: ["Absolute", "One allowance for the whole game, and you lose when it is gone."],
    days: ["Days a move", "For slow games: come back when it is your turn."],
  } satisfies Explained<ClockKind>,
  fields: {
    main: "Main time, minutes",
    increment: "Seconds a move",
    period: "Seconds a period",
    periods: "Periods",
    block: "Minutes a period",
    stones: "Moves a period",
    days: "Days",
  } satisfies Record<ClockField, string>,
  notMinutes: "Give minutes, such as 10 or 2.5.",
  notWhole: "Give a whole number.",
};

export const ruleWords = {
  rules: "Rule set",
  ruleSets: {
    bid: "Spight’s game: territory counts, there is no komi, and a pass earns the temperature.",
    chinese: "Stones and territory count, and no position may be repeated.",
    japanese: "Territory and prisoners count, and eyes in seki do not.",
    korean: "As in Japan: territory and prisoners count, and eyes in seki do not.",
    "aga-territory": "Territory and prisoners count, and a pass costs a stone.",
    "aga-area": "Stones and territory count, with the same result as the AGA’s other way.",
    "new-zealand": "Stones and territory count, and suicide is allowed.",
    ing: "Stones and territory count, suicide is allowed, and Black wins a tie.",
    "tromp-taylor": "The shortest rules: every stone on the board at the end is alive.",
    tibetan: "White starts, and you may not play where a stone was just taken.",
    "mig-mang": "Stones count, so each group gives up its two eyes.",
  } satisfies Record<RuleSet, string>,
  bidding: "Bidding",
  biddings: {
    none: ["None", "Ordinary Go, in which a pass earns nothing."],
    spight: ["Bid Go", "Sealed bids set what a pass earns, and each round’s bids are lower than the last price."],
    rising: ["Rising", "As in Bid Go, but the price may go up again."],
    auction: ["Auction", "Each single play goes to the highest bidder, and the others are paid."],
  } satisfies Explained<Bidding>,
  bidStep: "Bids in steps of",
  bidStepHint: "Such as 1, 0.5 or 1/3.",
  visibility: "What players see",
  visibilities: {
    open: ["All", "Everybody sees every stone."],
    phantom: ["Phantom", "You see only your own stones, and hear of captures and atari."],
    blind: ["Blind", "You see no stones, but every play is announced."],
    "one-color": ["One colour", "You see every stone, but they all look alike."],
  } satisfies Explained<Visibility>,
  handicap: "Handicap",
  handicapHint: "Stones that Black starts with. One means only a smaller komi.",
  handicaps: (stones: number) => (stones === 0 ? "None" : counted(stones, "stone")),
  placement: "Handicap stones",
  placements: {
    fixed: ["On the star points", "They go on the usual points, if this board has them."],
    free: ["Placed freely", "Black puts them down one by one."],
  } satisfies Explained<Placement>,
  komi: "Komi",
  komiOf: (color: string) => `Komi of ${color}`,
  komiHint: "Points for White, to make up for playing second.",
  komiOfAllHint: "Points added to each colour’s score, to make up for playing later.",
};

export const houseWords = {
  title: "House rules",
  changed: (count: number) => `${count} changed`,
  usual: (value: string | undefined) => (value ? `As usual: ${value}` : "As usual"),
  labels: {
    count: "Counting",
    ko: "Repetition",
    suicide: "Suicide",
    pass_stones: "Pass stones",
    seki_points: "Eyes in seki",
    disputes: "Disputes",
    compensation: "Handicap compensation",
  },
  values: {
    count: {
      area: ["Area", "You score your stones and your territory."],
      territory: ["Territory", "You score your territory, less the stones that you lost."],
      stones: ["Stones", "You score your stones and territory, less two points for each group."],
    } satisfies Explained<Counting>,
    ko: {
      basic: ["Basic ko", "You may not take back at once. A longer cycle ends with no result."],
      positional: ["Positional superko", "You may not recreate any earlier position."],
      situational: ["Situational superko", "You may not recreate a position with the same colour to play."],
      spight: ["Spight’s", "You may not recreate a position that has stood since the last pass."],
      tibetan: ["Tibetan", "No position twice, and no play where a stone was just taken."],
    } satisfies Explained<Ko>,
    suicide: {
      false: ["Forbidden", "You may not take your own chain’s last liberty."],
      true: ["Allowed", "You may give up a chain of two or more stones."],
    } satisfies Explained<`${boolean}`>,
    pass_stones: {
      false: ["None", "A pass costs no stone."],
      true: ["One a pass", "A pass costs a stone, and the last colour passes last."],
    } satisfies Explained<`${boolean}`>,
    seki_points: {
      true: ["Counted", "The eyes of groups in seki are territory."],
      false: ["Not counted", "The eyes of groups in seki are nobody’s."],
    } satisfies Explained<`${boolean}`>,
    disputes: {
      play: ["Play on", "If you disagree about dead stones, the game resumes."],
      confirm: ["Settle on a copy", "If you disagree, life and death are played out on a copy of the board."],
      none: ["Every stone stands", "Nothing is marked dead, so capture it before you pass."],
    } satisfies Explained<Disputes>,
    compensation: {
      none: ["None", "The others get no points for Black’s handicap stones."],
      n: ["A point a stone", "The others get a point for each handicap stone."],
      "n-1": ["One point fewer", "The others get a point for each handicap stone but the first."],
    } satisfies Explained<Compensation>,
  },
};
