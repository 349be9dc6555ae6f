// Actions on their way to the server, in order. Each is stored until it is answered, and has an id that makes it
// safe to send again. A game's outbox outlives the game's page.

import { signal } from "@preact/signals";
import { randomKey } from "../../device/random";
import { readStored, storedKeys, writeStored } from "../../device/storage";
import { Refused, sendAction } from "../http";
import type { ActionRequest, State } from "../types";
import { backoff } from "./backoff";

export const ANSWER_MS = 10_000;
/** An action that the server keeps failing on is given up, or it would hold up all later ones for ever. */
const MOST_FAULTS = 10;
const PREFIX = "outbox.";

export interface Letter {
  token: string;
  request: ActionRequest;
}

export type Answer = State | Refused;

type Listener = (letter: Letter, answer: Answer) => void;

/** The latest answer that came while its game's page was not shown. */
export const lateAnswer = signal<{ request: ActionRequest; answer: Answer } | null>(null);

const outboxes = new Map<string, Outbox>();

export function outboxOf(game: string): Outbox {
  const outbox = outboxes.get(game) ?? new Outbox(game);
  outboxes.set(game, outbox);
  return outbox;
}

/** Sends whatever is stored for any game, by this tab or by one that has been closed. */
export function sendStored(): void {
  for (const key of storedKeys()) if (key.startsWith(PREFIX)) outboxOf(key.slice(PREFIX.length)).hurry();
}

function isLetter(stored: unknown): stored is Letter {
  const { token, request } = (stored ?? {}) as Partial<Letter>;
  return typeof token === "string" && typeof request?.id === "string";
}

const includes = (letters: readonly Letter[], { request: { id } }: Letter) =>
  letters.some(({ request }) => request.id === id);

export class Outbox {
  readonly letters = signal<readonly Letter[]>([]);
  /** Whether the first letter has had to be sent again. */
  readonly isDelayed = signal(false);
  private readonly senders = new Map<Letter, (answer: Answer) => void>();
  private readonly listeners = new Set<Listener>();
  private isSending = false;
  private wake: (() => void) | undefined;

  constructor(private readonly game: string) {}

  listen(listener: Listener, until: AbortSignal): void {
    this.listeners.add(listener);
    until.addEventListener("abort", () => this.listeners.delete(listener));
  }

  post(token: string, request: ActionRequest): Promise<Answer> {
    const letter = { token, request: { ...request, id: randomKey() } };
    this.store([...this.stored(), letter]);
    this.letters.value = [...this.letters.peek(), letter];
    const answer = new Promise<Answer>((resolve) => this.senders.set(letter, resolve));
    void this.sendAll();
    return answer;
  }

  /** Takes up what other pages have stored, and cuts short the wait before the next attempt. */
  hurry(): void {
    const known = this.letters.peek();
    const found = this.stored().filter((letter) => !includes(known, letter));
    if (found.length > 0) this.letters.value = [...known, ...found];
    this.wake?.();
    void this.sendAll();
  }

  private async sendAll(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    for (let letter; (letter = this.letters.peek()[0]);) {
      const answer = await this.deliver(letter);
      const { id } = letter.request;
      // Another tab may have stored letters of its own meanwhile.
      this.store(this.stored().filter(({ request }) => request.id !== id));
      if (answer) this.announce(letter, answer);
      this.letters.value = this.letters.peek().slice(1);
      this.isDelayed.value = false;
    }
    this.isSending = false;
  }

  private announce(letter: Letter, answer: Answer): void {
    for (const listener of this.listeners) listener(letter, answer);
    if (this.listeners.size === 0) lateAnswer.value = { request: letter.request, answer };
    this.senders.get(letter)?.(answer);
    this.senders.delete(letter);
  }

  /** Null if the letter is another tab's, and that tab has had its answer. */
  private async deliver(letter: Letter): Promise<Answer | null> {
    for (let failures = 0, faults = 0; this.senders.has(letter) || includes(this.stored(), letter); failures++) {
      try {
        return await sendAction(this.game, letter.token, letter.request, AbortSignal.timeout(ANSWER_MS));
      } catch (error) {
        const isRefused = error instanceof Refused;
        if (isRefused && error.status !== 429 && error.status < 500) return error;
        if (isRefused && error.code === "internal" && ++faults === MOST_FAULTS) return error;
      }
      this.isDelayed.value = true;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        setTimeout(resolve, backoff(failures));
      });
    }
    return null;
  }

  private stored(): Letter[] {
    const stored = readStored(PREFIX + this.game);
    return Array.isArray(stored) ? stored.filter(isLetter) : [];
  }

  private store(letters: Letter[]): void {
    writeStored(PREFIX + this.game, letters.length > 0 ? letters : null);
  }
}
