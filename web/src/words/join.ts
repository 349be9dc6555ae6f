export const joinWords = {
  invited: (host: string | undefined) => (host ? `${host} invites you to play` : "You are invited to play"),
  open: "A seat is free",
  purposes: {
    referee: {
      title: "You are invited to referee",
      text: "You will see every stone, and the players are told that you are here.",
      accept: "Join as the referee",
    },
    move: {
      title: "Move your seat to this device",
      text: "The other device lets go of it when you continue.",
      accept: "Continue on this device",
    },
    unknown: {
      title: "Every seat is taken",
      text: "This invitation may have been used already. If it was meant for you, try it.",
      accept: "Continue on this device",
    },
  },
  bidGo: "New to Bid Go? You both bid in secret, and whoever passes instead of playing earns the average of the bids.",
  picture: "The board",
  players: "Players",
  emptySeat: "Not yet taken",
  seat: "Your seat",
  accept: "Join the game",
  watch: "Just watch",
  watchInstead: "Watch the game",
  ownGame: "Start a game of your own",
  own: {
    title: "This is your own invitation",
    text: "Send it to the other player. If you take the seat here, it will not work for them.",
    back: "Back to my game",
    take: "Take this seat as well",
  },
  used: {
    title: "This invitation does not work",
    text:
      "Each one works once. This one has been used, replaced or withdrawn, or the link was cut short. If you joined " +
      "on another device, open “Seats” there to move your seat. Otherwise ask for a new link.",
  },
  full: { title: "No seat is free", text: "Somebody was quicker." },
  over: { title: "This game is over", text: "It ended before you could join it." },
  calledOff: { title: "This game was called off", text: "It is over, and has no result." },
  noCode: {
    title: "This link has no invitation in it",
    text: "The free seat is kept for an invited player. Open the whole link again, with the part after the # sign.",
  },
};
