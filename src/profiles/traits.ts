import { type Message, message } from '../messages/message';
import { amountText } from './amounts';
import type { CategoryProfile } from './categories';
import type { NumberProfile } from './numbers';

const MOST_TRAITS = 3;
/** In standard deviations from the other rows. Against all rows, a very large cluster has no traits. */
const NOTABLE = 0.5;
/** In standard deviations from all rows. */
const EXTREME = 1.5;

/** One way in which a cluster stands out. */
export interface Trait {
  column: string;
  /** Such as "high income". */
  phrase: Message;
  /** Such as "86.5 (all rows: 60.6)", in the data's units. */
  figures: Message;
  /** The same where room is short: "86.5 vs 60.6". */
  brief: Message;
  direction: 'high' | 'low' | 'level';
  strength: number;
}

/** Names without a closing unit such as "(k$)", wherever they stay distinct. */
export function shortNames(names: string[]): string[] {
  const short = names.map((name) => name.replace(/\s*[([（][^([（]*[)\]）]$/, '') || name);
  const counts = new Map<string, number>();
  for (const name of short) counts.set(name, (counts.get(name) ?? 0) + 1);
  return short.map((name, at) => (counts.get(name) === 1 ? name : names[at]));
}

/** An ordered column's means are given as the nearest answers, with their ranks if those are alike. */
function meansInWords(
  { means, mean: overall, measure, levels }: NumberProfile,
  place: number,
): { mean: string; overall: string } {
  const answer = (rank: number): string | undefined => levels?.[Math.round(rank) - 1];
  const alike = answer(means[place]) === answer(overall);
  const text = (value: number): string =>
    levels ? answer(value) + (alike ? ` (${value.toFixed(1)})` : '') : amountText(value, measure);
  return { mean: text(means[place]), overall: text(overall) };
}

/** Whether a column sets apart the group at `place`, which holds `share` of the rows. */
export function traitOf(
  profile: NumberProfile | CategoryProfile,
  { name, shortName: column }: { name: string; shortName: string },
  place: number,
  share: number,
): Trait | null {
  const score = profile.scores[place];
  const strength = Math.abs(score);
  if (share === 1 || strength / (1 - share) < NOTABLE) return null;
  if (profile.type === 'number') {
    const direction = score > 0 ? 'high' : 'low';
    const degree = strength >= EXTREME ? 'very' : 'plain';
    const phrase = message(`explain.trait.${direction}.${degree}`, { column });
    const means = meansInWords(profile, place);
    const figures = message(profile.log ? 'features.trait.typical' : 'explain.trait.means', means);
    const brief = message('explain.trait.meansBrief', means);
    return { column: name, phrase, figures, brief, direction, strength };
  }
  const leader = profile.leaders[place];
  if (!leader || score < 0 || leader.share <= 0.5) return null;
  const phrase = message('explain.trait.level', { column, level: leader.level });
  const figures = message('explain.trait.shares', leader);
  const brief = message('explain.trait.sharesBrief', leader);
  return { column: name, phrase, figures, brief, direction: 'level', strength };
}

/** Adds a trait, then drops the weakest if there are too many. The rest keep their order. */
export function keepStrongest(traits: Trait[], trait: Trait): void {
  traits.push(trait);
  if (traits.length <= MOST_TRAITS) return;
  const least = Math.min(...traits.map(({ strength }) => strength));
  traits.splice(
    traits.findLastIndex(({ strength }) => strength === least),
    1,
  );
}

export function describe(traits: Trait[]): Message {
  if (traits.length === 0) return message('explain.average');
  return message('explain.traits', { traits: traits.map(({ phrase }) => phrase) });
}
