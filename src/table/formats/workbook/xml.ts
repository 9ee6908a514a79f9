import { Parser } from 'saxen';

export type Attributes = Partial<Record<string, string>>;

/** Names come without their prefixes, since writers choose their own. */
export interface XmlListener {
  /** Attributes are parsed only when asked for, and their entities are left as they are. */
  open(name: string, attributes: () => Attributes, decode: (text: string) => string): void;
  close?(name: string): void;
  text?(text: string): void;
}

const PIECE_BYTES = 1 << 17;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Parses a piece at each step, and yields the share done. No whole document is ever a string. */
export function* walkXml(bytes: Uint8Array, listener: XmlListener): Generator<number> {
  const parser = new Parser()
    .on('openTag', (name, attributes, decode) => listener.open(localName(name), attributes, decode))
    .on('closeTag', (name) => listener.close?.(localName(name)))
    .on('text', (text, decode) => listener.text?.(decode(text)))
    .on('cdata', (text) => listener.text?.(text));
  const decoder = new TextDecoder();
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    parser.write(decoder.decode(bytes.subarray(start, start + PIECE_BYTES), { stream: true }));
    yield Math.min(1, (start + PIECE_BYTES) / bytes.length);
  }
  parser.end();
}

export function readXml(bytes: Uint8Array | undefined, listener: XmlListener): void {
  if (bytes) Array.from(walkXml(bytes, listener));
}

export interface Element {
  name: string;
  attributes: Attributes;
}

/** Every element of a small document, in order, with its attributes decoded. */
export function elementsIn(bytes: Uint8Array | undefined): Element[] {
  const elements: Element[] = [];
  readXml(bytes, {
    open(name, attributes, decode) {
      const entries = Object.entries(attributes()).map(([key, value = '']) => [
        localName(key),
        decode(value),
      ]);
      elements.push({ name, attributes: Object.fromEntries(entries) });
    },
  });
  return elements;
}

export const attributesOf = (elements: Element[], wanted: string): Attributes[] =>
  elements.filter(({ name }) => name === wanted).map(({ attributes }) => attributes);

export const isTrue = (value: string | undefined): boolean => value === '1' || value === 'true';
