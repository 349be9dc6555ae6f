// The lesson. The learner is Black, and amounts come ready to be shown.

export const lessonWords = {
  title: "Learn Bid Go",
  board: "The lesson’s board",
  progress: "What you have tried",
  ideas: { bid: "Bid", play: "Play", pass: "Pass", stop: "Stop", lower: "Cool", count: "Count" },
  done: "done",
  income: "Pass income",
  intro: {
    title: "What is a move worth?",
    text: [
      "In Go it is usually good to be the one who moves. In Bill Spight’s Bid Go you bid for that right, and " +
        "whoever passes is paid instead.",
      "This little game is nearly over: only the points x and y are left to fight for. You are Black.",
    ],
    start: "Start the lesson",
  },
  go: {
    title: "New to Go? It takes a minute",
    rules: [
      "Black and White take turns to put a stone on an empty crossing. Stones never move. You may pass instead.",
      "Stones of one colour that touch along the lines form a chain. The empty points beside it are its liberties.",
      "Fill a chain’s last liberty and you capture it. The three white stones at the top have one left, at x.",
      "You may not leave your own chain without a liberty, or retake a single stone straight away. That is a ko.",
      "Empty points that only you surround are your territory: here the left side. Each is worth a point, and each " +
        "stone that you lose costs one. The higher score wins.",
    ],
  },
  bid: {
    first: "Bid for the first move",
    again: "Now bid lower",
    prize: {
      x:
        "Play at x and you gain 6: three captured stones, and the three points under them. Let White play there and " +
        "you gain nothing. Halfway between is 3, and that is what the move is worth.",
      y: "At y, White can capture your lone stone and gain 2, or you can save it. So that move is worth 1.",
    },
    nothing: "No play gains anything now, so a move is worth nothing. Bid 0: at 0 or less, the round is the last.",
    sealed: "White’s bid is sealed. The higher bid starts, and the average is the temperature: what a pass earns.",
    lower: (last: string) => `The game only cools, so each bid must be under the last temperature, ${last}.`,
  },
  turn: {
    mustPlay: "You start, so you must play",
    whiteStarts: "White starts",
    whiteMustPlay: "A starter must play a stone, unless the temperature is 0 or less.",
    choose: "Play or pass?",
    white: "White’s turn",
    take: (label: string, point: string) => `Put a stone on the point ${label}, at ${point}.`,
    overbid: (temperature: string) =>
      `That was a high bid: White can now earn ${temperature} by passing, which is more than your play is worth.`,
    forced: "Nothing is left to gain, but you bid as if there were. Put a stone on any empty point.",
    better: (label: string, worth: string, temperature: string) =>
      `The play at ${label} is worth ${worth}, and a pass only ${temperature}. Better play.`,
    equal: (label: string, worth: string) =>
      `The play at ${label} is worth ${worth}, and so is a pass. Take your pick.`,
    worse: (label: string, worth: string, temperature: string) =>
      `The play at ${label} is worth ${worth}, but a pass earns ${temperature}. Better pass.`,
    nothing: "No play gains anything now, so pass.",
    costly: "Below 0 a pass costs a little. A useless stone would cost you a whole point, so pass all the same.",
    wouldStop: "It would be your second pass in this position, which stops the round.",
    wasted: "That stone gained nothing, and cost you a point.",
    pass: (amount: string) => `Pass (${amount})`,
  },
  stop: {
    title: (round: number) => `Round ${round} is over`,
    earned: (own: string, white: string) => `In this round your passes came to ${own}, and White’s to ${white}.`,
    again: "The temperature was above 0, so there is another round.",
    last: "The temperature was not above 0, so that was the last round.",
    toBids: "On to the next bids",
    toCount: "On to the count",
  },
  count: {
    title: "Count",
    text: "Each side has its territory, less the stones that it lost, plus all that it earned by passing.",
    dead: "Your stones in White’s territory cannot live, so they count as lost.",
    accept: "Accept the count",
  },
  end: {
    won: "Well bid.",
    wrongBid: "White bids 2 whatever a play is worth. Bid its true worth, and you can win.",
    useless: (point: string) => `Your stone at ${point} gained nothing, and cost you a point.`,
    smaller: (label: string, worth: string, best: string, bestWorth: string) =>
      `You played at ${label}, which is worth ${worth}, and left ${best}, which is worth ${bestWorth}.`,
    passed: (label: string, worth: string, temperature: string) =>
      `You passed for ${temperature} while the play at ${label} was worth ${worth}.`,
    played: (label: string, worth: string, temperature: string) =>
      `You played at ${label}, which is worth ${worth}, while a pass would have earned ${temperature}.`,
    playBetter: "Your bidding up to then was sound. It was that turn that went wrong.",
    moral:
      "That is the whole game: bid what the best play is worth, play while plays are worth more than the " +
      "temperature, and pass when they are not.",
    play: "Play the computer",
    again: "Try again",
    sheet: "The rules on one page",
  },
  restart: "Start again",
};
