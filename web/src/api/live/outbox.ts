// Actions on their way to the server, in order. Each is stored until it is answered, and has an id that makes it
// safe to send again.

import { signal } from "@preact/signals";
import { randomKey } from "../../device/random";
import { readStored, writeStored } from "../../device/storage";
import { Refused, sendAction } from "../http";
import type { ActionRequest, State } from "../types";
import { backoff } from "./backoff";

export const ANSWER_MS = 10_000;
/** An action that the server keeps failing on is given up, or it would hold up all later ones for ever. */
const MOST_FAULTS = 10;

export interface Letter {
  token: string;
  request: ActionRequest;
}

export type Answer = State | Refused;

function isLetter(stored: unknown): stored is Letter {
  const { token, request } = (stored ?? {}) as Partial<Letter>;
  return typeof token === "string" && typeof request?.id === "string";
}

export class Outbox {
  readonly letters = signal<readonly Letter[]>([]);
  /** Whether the first letter has had to be sent again. */
  readonly isDelayed = signal(false);
  private readonly senders = new Map<Letter, (answer: Answer) => void>();
  private isSending = false;
  private isClosed = false;
  private wake: (() => void) | undefined;

  constructor(
    private readonly game: string,
    private readonly onAnswer: (letter: Letter, answer: Answer) => void,
  ) {
    this.letters.value = this.stored();
    void this.sendAll();
  }

  post(token: string, request: ActionRequest): Promise<Answer> {
    const letter = { token, request: { ...request, id: randomKey() } };
    this.store([...this.stored(), letter]);
    this.letters.value = [...this.letters.peek(), letter];
    const answer = new Promise<Answer>((resolve) => this.senders.set(letter, resolve));
    void this.sendAll();
    return answer;
  }

  /** Cuts short the wait before the next attempt. */
  hurry(): void {
    this.wake?.();
  }

  /** What has not been answered stays stored, and is sent when the game is next opened. */
  close(): void {
    this.isClosed = true;
    this.hurry();
  }

  private async sendAll(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    for (let letter; (letter = this.letters.peek()[0]);) {
      const answer = await this.deliver(letter);
      if (!answer) return;
      const { id } = letter.request;
      // Another tab may have stored letters of its own meanwhile.
      this.store(this.stored().filter(({ request }) => request.id !== id));
      this.onAnswer(letter, answer);
      this.letters.value = this.letters.peek().slice(1);
      this.isDelayed.value = false;
      this.senders.get(letter)?.(answer);
      this.senders.delete(letter);
    }
    this.isSending = false;
  }

  private async deliver({ token, request }: Letter): Promise<Answer | null> {
    for (let failures = 0, faults = 0; !this.isClosed; failures++) {
      try {
        return await sendAction(this.game, token, request, AbortSignal.timeout(ANSWER_MS));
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
    const stored = readStored(`outbox.${this.game}`);
    return Array.isArray(stored) ? stored.filter(isLetter) : [];
  }

  private store(letters: Letter[]): void {
    writeStored(`outbox.${this.game}`, letters.length > 0 ? letters : null);
  }
}
