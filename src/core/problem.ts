import type { Message, MessageKey, MessageParams } from '../messages/message';

/** An error that the user can act on. Any other error is a fault of ours. */
export class Problem extends Error {
  readonly detail: Message;

  constructor(key: MessageKey, params?: MessageParams) {
    super(key);
    this.detail = { key, params };
  }
}

/** Thrown out of work that a newer request has replaced. It is never shown. */
export class Cancelled extends Error {}
