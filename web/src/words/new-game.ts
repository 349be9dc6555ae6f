import { listInWords, plural } from "./common";

/** For each value of a setting, its name and a plain sentence. */
export type Explained<Value extends string> = Record<Value, readonly [name: string, sentence: string]>;

export const newGameWords = {
  title: "New game",
  playOn: "Play on from here",
  playOnText: (moves: number) => `The game keeps its board and rules, and goes on after ${plural(moves, "move")}.`,
  next: {
    handicap: (who: string) => `${who} has handicap stones to place.`,
    bidding: () => "Bids come first, and decide whose turn it is.",
    playing: (who: string) => `It is ${who}’s turn.`,
    counting: () => "Play has stopped here, so the count comes first. To play on, choose a move before the passes.",
  },
  intro: "Start it as it is, or change anything.",
  preview: "The game as it is set",
  picture: "The board as the game will begin",
  start: "Start the game",
  copyLink: "Copy a link to these settings",
  copied: "Copied. Whoever opens it gets this form, filled in as it is now.",
  copyByHand: "This browser does not let anygo copy. Copy it from the address bar.",
  linkFaults: (names: string[]) => `Part of this link was not understood, and is left out: ${listInWords(names)}.`,
  sections: { players: "Players", board: "Board", rules: "Rules", clock: "Clock" },
};

export const summaryWords = {
  board: (name: string, points: number) => `${name}, ${plural(points, "point")}`,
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

export const boardFieldWords = {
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
  } satisfies Explained<string>,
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
    listInWords([holes && plural(holes, "hole"), stones && plural(stones, "stone")].filter((part) => part !== 0)),
  tool: "What a click puts on the board",
  hole: "Hole",
  editorHint: "Choose a point again to clear it.",
  editorBoard: "The board to edit",
  clear: "Clear all",
};

export const seatFieldWords = {
  colors: "Colours",
  colorsHint: "They take turns in the order below, and the highest score wins.",
  who: (seat: string) => `Who plays ${seat}`,
  seatKinds: {
    me: ["Me", "You play at this device."],
    computer: ["The computer", "The computer’s ranks are rough, and for 9×9."],
    invited: ["A friend, by link", "You get a link to send once the game is made."],
    local: ["Someone here", "You share this device, and hand it over for what is secret."],
    open: ["Anyone", "Whoever comes first takes the seat."],
  } satisfies Explained<string>,
  name: (seat: string) => `Name of ${seat}`,
  myName: "Your name",
  theirName: "Their name",
  level: (seat: string) => `Level of ${seat}`,
  levels: ["22 kyu", "18 kyu", "13 kyu", "11 kyu", "7 kyu", "4 kyu", "1 dan", "strongest"].map(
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

export const clockFieldWords = {
  kind: "Time control",
  kinds: {
    none: ["No clock", "Take as long as you like."],
    fischer: ["Fischer", "Each move or bid adds a few seconds to your time, up to the cap if there is one."],
    "byo-yomi": ["Byo-yomi", "After the main time, a move that takes a whole period uses that period up."],
    canadian: ["Canadian", "After the main time, you must make so many moves in each period."],
    absolute: ["Absolute", "One allowance for the whole game, and you lose when it is gone."],
    days: ["Days a move", "For slow games: come back when it is your turn."],
  } satisfies Explained<string>,
  fields: {
    main: "Main time, minutes",
    increment: "Seconds a move",
    cap: "Cap, minutes (optional)",
    period: "Seconds a period",
    periods: "Periods",
    block: "Minutes a period",
    stones: "Moves a period",
    days: "Days",
  },
  notMinutes: "Give minutes, such as 10 or 2.5.",
  notWhole: "Give a whole number.",
};
