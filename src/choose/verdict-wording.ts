import { message, type Message } from '../messages/message';
import type { Sweep, Verdict } from './sweep-result';
import type { Finding } from './verdict-rule';

/** A reason for low confidence in any finding. */
export type Doubt = 'skewed' | 'fewRows' | 'unreliable';

/** The criteria on screen that pick another k. */
function dissent({ picks }: Sweep, k: number): Message[] {
  const others = (['elbow', 'gap', 'silhouette'] as const).flatMap((name) => {
    const pick = picks[name];
    return pick === null || pick === k ? [] : [message(`assess.${name}Picks`, { k: pick })];
  });
  return others.length > 0 ? [message('assess.dissent', { picks: others })] : [];
}

function why({ reason, k, groups }: Finding, offered: number, curves: Sweep): Message[] {
  const top = curves.ks.length;
  if (reason === 'none') {
    if (top === 1) return [message('assess.nothingToSplit')];
    // The silhouette always picks some k, but noise has no elbow.
    const hints = curves.picks.elbow === null ? [] : dissent(curves, k);
    return [message('assess.none', { top }), ...hints, message('assess.arbitrary', { k: offered })];
  }
  const sentence = message(`assess.${reason}`, { groups, top });
  if (reason === 'beyond' || reason === 'curved') return [sentence];
  const strays = k > groups ? [message('assess.strays', { count: k - groups })] : [];
  return [sentence, ...strays, ...dissent(curves, k)];
}

/** Why, then what disagrees, then any caveat. */
export function sentencesFor(
  finding: Finding,
  { offered, runnerUp, extendTo }: Omit<Verdict, 'sentences'>,
  curves: Sweep,
  doubts: Doubt[],
): Message[] {
  const sentences = why(finding, offered, curves);
  if (runnerUp !== null) sentences.push(message('assess.nested', { k: runnerUp }));
  if (extendTo !== null) sentences.push(message('assess.extend', { k: extendTo }));
  return [...sentences, ...doubts.map((doubt) => message(`assess.${doubt}`))];
}
