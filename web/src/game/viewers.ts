// Whose view a device shows, of the tokens that it holds.

import { getState, Refused } from "../api/http";
import { SPECTATOR, type Viewer } from "../api/live";
import type { Seat, Setup, State } from "../api/types";
import { forgetToken, keysOf, rememberToken, type GameKeys } from "../device/keys";
import { hasSeat, isSameSeat, seatOf } from "./seats";

export interface HeldSeat extends Seat {
  token: string;
}

export interface Choice {
  viewer: Viewer;
  /** The seat that is to take the device, before it is shown anything of its own. */
  curtain: HeldSeat | null;
  /** The seat that has taken the device, while that still holds. */
  holder: Seat | null;
}

export function heldSeats({ tokens }: GameKeys): HeldSeat[] {
  return tokens.flatMap(({ you, token }) => {
    const seat = seatOf(you);
    return seat ? [{ ...seat, token }] : [];
  });
}

/** Whether a seat sees stones that the others may not. Before the first state that must be assumed. */
export function hasSecretStones({ settings }: Setup, state: State | undefined): boolean {
  return settings.visibility === "phantom" && (!state || state.announced !== undefined);
}

const asViewer = ({ color, player, token }: HeldSeat): Viewer => ({ token, role: { role: "seat", color, player } });

export function chooseViewer(keys: GameKeys, setup: Setup, state: State | undefined, holder: Seat | null): Choice {
  const seats = heldSeats(keys);
  const [first] = seats;
  const open = (viewer: Viewer): Choice => ({ viewer, curtain: null, holder: null });
  if (!first) return open(onlooker(keys));
  if (seats.length === 1) return open(asViewer(first));

  const find = (seat: Seat | null) => seats.find((held) => isSameSeat(held, seat));
  const waited = (state?.waiting_for ?? []).flatMap((seat) => find(seat) ?? []);
  const [next = null] = waited;
  const isSecret = hasSecretStones(setup, state);
  const holding = find(holder);
  // Under clocks the seats bid in turn order, since that is the order in which their clocks run.
  const mayHold = setup.clock && state?.phase === "bidding" ? waited.slice(0, 1) : waited;
  if (holding && (hasSeat(mayHold, holding) || (isSecret && !next))) {
    return { viewer: asViewer(holding), curtain: null, holder };
  }
  if (isSecret) return { viewer: SPECTATOR, curtain: next, holder: null };
  const viewer = asViewer(next ?? find(state ? seatOf(state.you) : null) ?? first);
  return { viewer, curtain: state?.phase === "bidding" ? next : null, holder: null };
}

function onlooker({ tokens: [referee], host }: GameKeys): Viewer {
  if (referee) return { token: referee.token, role: referee.you };
  return host === undefined ? SPECTATOR : { token: host, role: { role: "host" } };
}

/** Asks which token has which seat, since a rematch moves the colours on. A single token learns it from its view. */
export async function checkRoles(id: string): Promise<true> {
  const { tokens } = keysOf(id);
  const check = async (token: string) => {
    try {
      rememberToken(id, { you: (await getState(id, token)).you, token });
    } catch (error) {
      if (error instanceof Refused && error.code === "token") forgetToken(id, token);
    }
  };
  if (tokens.length > 1) await Promise.all(tokens.map(({ token }) => check(token)));
  return true;
}
