import { defaultsFor, type ParamName, PARAMS } from '../../methods/settings';
import type { MessageKey, Translate } from '../../messages/message';
import { formatNumber } from '../../messages/numbers';
import { methodKeys } from '../../workspace/requests';
import type { Settings } from '../../workspace/settings';
import type { RunRecord } from '../../workspace/state';

interface Fact {
  text: string;
  /** What tells it from the other run's, where the text does not. */
  identity: string;
  /** Worth saying even when nothing differs. */
  notable: boolean;
}

function settingText(key: keyof Settings, value: unknown, t: Translate): string {
  const symbol = key === 'k' ? key : PARAMS[key as ParamName]?.symbol;
  if (symbol) return `${symbol} = ${formatNumber(Number(value))}`;
  if (key === 'init' || key === 'metric') return t(`${key}.${String(value)}` as MessageKey);
  const name = t(`setting.${key}` as MessageKey);
  if (typeof value === 'boolean')
    return t('compare.setting', { name, value: t(value ? 'compare.on' : 'compare.off') });
  if (Array.isArray(value)) return t('compare.centersByHand', { count: value.length });
  const shown = typeof value === 'number' ? value : t(`${key}.${String(value)}` as MessageKey);
  return t('compare.setting', { name, value: shown });
}

function factsOf({ settings, result, data }: RunRecord, t: Translate): Map<string, Fact> {
  const resolved = { ...settings, ...result.resolved };
  const facts = new Map<string, Fact>();
  for (const key of methodKeys(settings)) {
    if (key === 'algo') continue;
    const value = resolved[key];
    const notable = key === 'k' || value !== (defaultsFor(settings.algo) as Partial<Settings>)[key];
    facts.set(key, { text: settingText(key, value, t), identity: JSON.stringify(value), notable });
  }
  const { scale, columns, log } = data.resolved;
  const describe = (key: string, text: string, identity = text): void => {
    facts.set(key, { text, identity, notable: false });
  };
  describe('scale', settingText('scale', scale, t));
  describe(
    'reduce',
    settingText('reduce', settings.reduce, t),
    JSON.stringify(data.reduction ?? null),
  );
  describe('columns', t('compare.columns', { count: columns.length }), JSON.stringify(columns));
  describe('log', t('compare.logged', { count: log.length }), JSON.stringify(log));
  describe('rows', t('data.rows', { count: data.rows }));
  return facts;
}

/** The method, then what sets the run apart from `other`, then what else is not the default. */
export function runCaption(run: RunRecord, other: RunRecord | null, t: Translate): string {
  const others = other && factsOf(other, t);
  const differing: string[] = [];
  const notable: string[] = [];
  for (const [key, fact] of factsOf(run, t)) {
    const counterpart = others?.get(key);
    if (counterpart && counterpart.identity !== fact.identity) differing.push(fact.text);
    else if (fact.notable) notable.push(fact.text);
  }
  return [t(`algo.${run.settings.algo}`), ...differing, ...notable].join(' · ');
}
