// Reads answers such as "Strongly agree", "Rarely" or "比较满意" as places on a scale.

/** Scores only put the answers of one family in order. Their distances mean nothing. */
export interface Answer {
  /** Null for an answer that fits any scale, such as "Neutral". */
  family: string | null;
  score: number;
}

/** Each pair of opposites is a family, low before high. */
const OPPOSITES = [
  ['disagree|不同意|不赞同|不赞成|不认同|反对', 'agree|同意|赞同|赞成|认同'],
  ['oppose|不支持', 'support|favou?r|支持'],
  ['dissatisfied|unsatisfied|不满意?', 'satisfied|满意'],
  ['inaccurate|untrue|false|不符合', 'accurate|true|符合'],
  ['dislike|不喜欢|讨厌', 'like|喜欢'],
  ['bad|poor|差|不好', 'good|好|良|良好'],
  ['worse', 'better'],
  ['low|低', 'high|高'],
  ['small|小', 'large|big|大'],
  ['less|少', 'more|多'],
  ['weak|弱', 'strong|强'],
  ['negative|消极', 'positive|积极'],
  ['difficult|hard|困难|难', 'easy|容易'],
  ...[
    'likely|可能|愿意',
    'important|重要',
    'happy|幸福|开心',
    'interested|感兴趣',
    'useful|helpful|有用|有帮助',
    'familiar|熟悉|了解',
    'confident|有信心',
    'concerned|worried|担心',
    'comfortable|舒适',
    'effective|有效',
    'acceptable',
    'safe|安全',
  ].map((words) => [`(?:un|in|不)(?:${words})`, words]),
].map((pair) => pair.map((words) => new RegExp(`^(?:${words})$`)));

/** From "not at all" to "extremely". The adjective alone scores `PLAIN`. */
const DEGREES: [words: string, score: number][] = [
  ['not at all|一点也不|一点都不|根本不|完全没有', -9],
  ['not|没有', -5],
  ['not (?:very|so|too|really)|不太|不大|不怎么', -1],
  ['slightly|mildly|a little|a bit|有点|有一点|有些|略|稍|稍微|偏', 1],
  ['somewhat|partly|partially|tend to|rather|部分|基本', 2],
  ['moderately|fairly|比较|较', 3],
  ['mostly|quite|quite a bit|pretty', 4],
  ['very|much|very much|a lot|highly|很|挺', 6],
  ['strongly|a great deal|非常|十分|特别|强烈', 7],
  ['very strongly|extremely|极其?|极度', 8],
  ['completely|totally|entirely|definitely|完全', 9],
];
const PLAIN = 5;

/** Scales whose answers are not made of a degree and an adjective, from low to high. */
const LADDERS = [
  [
    'never|从不|从来不|从未|从来没有|从没',
    'almost never|hardly ever|very rarely|几乎不|几乎没有|极少',
    'rarely|seldom|很少',
    'occasionally|once in a while|偶尔',
    'sometimes|some of the time|有时候?',
    'about half the time|fairly often',
    'often|frequently|经常|常常|时常',
    'usually|very often|very frequently|most of the time|通常',
    'almost always|几乎总是',
    'always|all (?:of )?the time|总是|一直|始终',
  ],
  ['never', 'yearly|annually', 'quarterly', 'monthly', 'fortnightly', 'weekly', 'daily'],
  ['从不', '每年', '每季度', '每月', '每周', '每天'],
  ['not at all', 'several days', 'more than half the days', 'nearly every day'],
  ['none|无', 'mild|轻度|轻微', 'moderate|中度', 'severe|重度|严重', 'very severe|extreme'],
  ['none|无', 'very low', 'low|低', 'medium|moderate|中', 'high|高', 'very high', 'critical'],
  [
    'terrible|awful|极差|非常差',
    'very poor|very bad|很差',
    'poor|bad|差|不及格|不合格',
    'below average|较差',
    'fair|及格|合格',
    'average|ok|okay|neutral|中|中等|一般',
    'above average|较好',
    'good|良|良好|好',
    'very good|很好',
    'excellent|优|优秀|非常好',
    'outstanding',
  ],
  ['xx ?s', 'x ?s', 's', 'm', 'l', 'x ?l', 'xx ?l|2xl'],
].map((steps) => steps.map((words) => new RegExp(`^(?:${words})$`)));

const MIDDLE =
  /^(?:neutral|neither\b.*|undecided|unsure|not sure|uncertain|medium|med|mid|middle|moderate|average|normal|fair|ok|okay|(?:about the )?same|一般|中立|中性|中|中等|普通|适中|正常|不确定|说不清|无所谓|既不.*也不.*)$/;
const NO_ANSWER =
  /^(?:(?:i )?do(?:n t| not) know|not applicable|n a|no (?:opinion|answer)|prefer not to \w+|refused|unknown|不知道|不清楚|不适用|拒绝回答|跳过|空)$/;

const DEGREE_FORMS = DEGREES.map(([words, score]) => ({
  before: new RegExp(`^(?:${words}) ?(.*)$`),
  after: new RegExp(`^(.+) (?:${words})$`),
  score,
}));

/** Survey tools number and letter their answers: "4 - Agree", "Agree (4)", "B.同意". */
function plainly(level: string): string {
  return level
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^\(?(?:\d+\W*|[a-g][.、)]\s*)(?=\p{L})|\s*\(\d+\)$/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

function ofAdjective(word: string, degree: number): Answer | null {
  if (word === '') return { family: null, score: degree };
  for (const [family, [low, high]] of OPPOSITES.entries()) {
    if (low.test(word)) return { family: `opposites ${family}`, score: -degree };
    if (high.test(word)) return { family: `opposites ${family}`, score: degree };
  }
  return null;
}

function byDegree(text: string): Answer | null {
  if (MIDDLE.test(text)) return { family: null, score: 0 };
  for (const { before, after, score } of DEGREE_FORMS) {
    for (const match of [before.exec(text), after.exec(text)]) {
      const answer = match && ofAdjective(match[1], score);
      if (answer) return answer;
    }
  }
  return text === '' ? null : ofAdjective(text, PLAIN);
}

const READERS = [
  byDegree,
  ...LADDERS.map((steps, family) => (text: string): Answer | null => {
    const score = steps.findIndex((step) => step.test(text));
    return score < 0 ? null : { family: `ladder ${family}`, score };
  }),
];

export interface Scale {
  family: string;
  /** Answers such as "Don't know" are left out. */
  scores: Map<string, number>;
}

/** The scale that every one of a column's values is on, if there is one. */
export function scaleOf(levels: string[]): Scale | null {
  const answered = levels.filter((level) => !NO_ANSWER.test(plainly(level)));
  const texts = answered.map(plainly);
  for (const read of READERS) {
    if (!texts.every(read)) continue;
    const answers = texts.map((text) => read(text)!);
    const [family = 'degrees', other] = new Set(answers.flatMap((answer) => answer.family ?? []));
    if (other !== undefined || new Set(answers.map(({ score }) => score)).size < 2) continue;
    return { family, scores: new Map(answered.map((level, at) => [level, answers[at].score])) };
  }
  return null;
}
