import type { en } from './en';
import type { clusters } from './en/clusters';
import type { learn } from './en/learn';
import type { picture } from './en/picture';

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

/** Areas kept outside this folder, as each method's is, add their English texts to this. */
export interface Areas {
  first: typeof en;
  clusters: typeof clusters;
  learn: typeof learn;
  picture: typeof picture;
}

export type MessageKey = WithoutPlural<{ [Area in keyof Areas]: keyof Areas[Area] }[keyof Areas]>;

/** Strings are users' text and shown as they are. A list is joined in the reader's language. */
export type MessageParam = string | number | Message | (string | number | Message)[];
export type MessageParams = Record<string, MessageParam>;

/** Text as data, so that workers can produce it without knowing the reader's language. */
export interface Message {
  key: MessageKey;
  params?: MessageParams;
}

export type Translate = (text: MessageKey | Message, params?: MessageParams) => string;

export function message(key: MessageKey, params?: MessageParams): Message {
  return { key, params };
}
