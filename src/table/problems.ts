import type { Message, MessageKey } from '../messages/message';

const OF_OPTIONS: MessageKey[] = [
  'table.binary',
  'table.noRows',
  'table.badEncoding',
  'table.badSeparator',
  'table.badHeaderRow',
  'table.noSuchSheet',
];

/** Whether a file that was refused for this cause might open with other import options. */
export const optionsMayHelp = ({ key }: Message): boolean => OF_OPTIONS.includes(key);
