// Actions on their way to the server, in order. Each is stored until it is answered, and has an id that makes it
// safe to send again. A game's outbox outlives the game's page.

import { signal } from "@preact/signals";
import { RefusedError, sendAction } from "../../api/http";
import type { ActionRequest, State } from "../../api/types";
import { randomKey } from "../../device/random";
import { readStored, storedKeys, writeStored } from "../../device/storage";
import { backoff } from "./backoff";

export const ANSWER_MS = 10_000;
/** An action that the server keeps failing on is given up, or it would hold up all later ones for ever. */
const MAX_SERVER_ERRORS = 10;
const PREFIX = "outbox.";

export interface QueuedAction {
  token: string;
  request: ActionRequest;
}

export type ActionOutcome = State | RefusedError;

type OutboxListener = (queued: QueuedAction, answer: ActionOutcome) => void;

/** The latest answer that came while its game's page was not shown. */
export const lateAnswer = signal<{ request: ActionRequest; answer: ActionOutcome } | null>(null);

const outboxes = new Map<string, Outbox>();

export function outboxOf(game: string): Outbox {
  const outbox = outboxes.get(game) ?? new Outbox(game);
  outboxes.set(game, outbox);
  return outbox;
}

/** Sends whatever is stored for any game, by this tab or by one that has been closed. */
export function sendStored(): void {
  for (const key of storedKeys()) if (key.startsWith(PREFIX)) outboxOf(key.slice(PREFIX.length)).flush();
}

function isQueuedAction(stored: unknown): stored is QueuedAction {
  const { token, request } = (stored ?? {}) as Partial<QueuedAction>;
  return typeof token === "string" && typeof request?.id === "string";
}

const includes = (queue: readonly QueuedAction[], { request: { id } }: QueuedAction) =>
  queue.some(({ request }) => request.id === id);

export class Outbox {
  readonly queue = signal<readonly QueuedAction[]>([]);
  /** Whether the first action has had to be sent again. */
  readonly isDelayed = signal(false);
  private readonly senders = new Map<QueuedAction, (answer: ActionOutcome) => void>();
  private readonly listeners = new Set<OutboxListener>();
  private isSending = false;
  private wake: (() => void) | undefined;

  constructor(private readonly game: string) {}

  listen(listener: OutboxListener, until: AbortSignal): void {
    this.listeners.add(listener);
    until.addEventListener("abort", () => this.listeners.delete(listener));
  }

  post(token: string, request: ActionRequest): Promise<ActionOutcome> {
    const queued = { token, request: { ...request, id: randomKey() } };
    this.store([...this.stored(), queued]);
    this.queue.value = [...this.queue.peek(), queued];
    const answer = new Promise<ActionOutcome>((resolve) => this.senders.set(queued, resolve));
    void this.sendAll();
    return answer;
  }

  /** Takes up what other pages have stored, and cuts short the wait before the next attempt. */
  flush(): void {
    const known = this.queue.peek();
    const found = this.stored().filter((queued) => !includes(known, queued));
    if (found.length > 0) this.queue.value = [...known, ...found];
    this.wake?.();
    void this.sendAll();
  }

  private async sendAll(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    for (let queued; (queued = this.queue.peek()[0]);) {
      const answer = await this.deliver(queued);
      const { id } = queued.request;
      // Another tab may have stored actions of its own meanwhile.
      this.store(this.stored().filter(({ request }) => request.id !== id));
      if (answer) this.announce(queued, answer);
      this.queue.value = this.queue.peek().slice(1);
      this.isDelayed.value = false;
    }
    this.isSending = false;
  }

  private announce(queued: QueuedAction, answer: ActionOutcome): void {
    for (const listener of this.listeners) listener(queued, answer);
    if (this.listeners.size === 0) lateAnswer.value = { request: queued.request, answer };
    this.senders.get(queued)?.(answer);
    this.senders.delete(queued);
  }

  /** Null if the action is another tab's, and that tab has had its answer. */
  private async deliver(queued: QueuedAction): Promise<ActionOutcome | null> {
    for (let failures = 0, faults = 0; this.senders.has(queued) || includes(this.stored(), queued); failures++) {
      try {
        return await sendAction(this.game, queued.token, queued.request, AbortSignal.timeout(ANSWER_MS));
      } catch (error) {
        const isRefused = error instanceof RefusedError;
        if (isRefused && error.status !== 429 && error.status < 500) return error;
        if (isRefused && error.code === "internal" && ++faults === MAX_SERVER_ERRORS) return error;
      }
      this.isDelayed.value = true;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        setTimeout(resolve, backoff(failures));
      });
    }
    return null;
  }

  private stored(): QueuedAction[] {
    const stored = readStored(PREFIX + this.game);
    return Array.isArray(stored) ? stored.filter(isQueuedAction) : [];
  }

  private store(queue: QueuedAction[]): void {
    writeStored(PREFIX + this.game, queue.length > 0 ? queue : null);
  }
}
