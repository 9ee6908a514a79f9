import { CHANNELS } from '../../table/table';
import type { LessonId } from '../../workspace/lesson-ids';
import { type Settings, TEXTBOOK } from '../../workspace/settings';
import type { Page, View } from './lesson';

type Patch = Partial<Settings>;

const SEEDED: View['at'] = ['last', 'seed'];
const STARTED: View['at'] = ['first', 'seed'];

const five: Patch = { ...TEXTBOOK, data: 'five', k: 2 };
const assigned: View = { settings: five, at: ['first', 'assign'], explain: true, row: 4 };
const hand: Page[] = [
  { id: 'hand.assign', before: { settings: five, at: SEEDED }, right: 'b', after: assigned },
  {
    id: 'hand.update',
    before: assigned,
    right: 'c',
    after: { ...assigned, at: ['first', 'update'] },
  },
  {
    id: 'hand.settle',
    before: { settings: five, at: ['first', 'update'] },
    right: 'a',
    after: { ...assigned, at: ['last', 'assign'], row: 3 },
  },
  {
    id: 'hand.best',
    before: { settings: five, explain: true },
    right: 'c',
    after: {
      settings: { ...five, refine: true },
      at: ['first', 'converged'],
      play: true,
      explain: true,
    },
  },
];

const six: Patch = { n: 300, centers: 6, std: 0.7, dataSeed: 10, refine: false };
const stuck: Patch = { ...six, init: 'first' };
const starts: Page[] = [
  {
    id: 'starts.exact',
    before: { settings: six, at: STARTED },
    right: 'c',
    after: { settings: six, at: SEEDED, play: true },
  },
  {
    id: 'starts.stuck',
    before: { settings: stuck, at: SEEDED },
    right: 'b',
    after: { settings: stuck, at: SEEDED, play: true },
  },
  {
    id: 'starts.spread',
    before: { settings: stuck },
    right: 'a',
    after: { settings: six, at: STARTED, play: true, explain: true },
  },
  {
    id: 'starts.bisect',
    before: { settings: stuck },
    right: 'b',
    after: { settings: { ...six, algo: 'bisecting' }, at: ['first', 'start'], play: true },
  },
  {
    id: 'starts.repair',
    before: { settings: stuck },
    right: 'c',
    after: { settings: { ...stuck, refine: true }, at: ['first', 'converged'], play: true },
  },
];

const four: Patch = { n: 200, centers: 4, std: 0.8, dataSeed: 3, k: 4, kMax: 10, reference: 'box' };
const noGap: Patch = { ...four, sweep: true, refs: 0 };
const even: Patch = { ...four, data: 'uniform', dataSeed: 7 };
const elbow: Page[] = [
  {
    id: 'elbow.falls',
    before: { settings: four },
    right: 'b',
    after: { settings: { ...noGap, k: 10 } },
  },
  {
    id: 'elbow.reference',
    before: { settings: noGap, exhibit: 'reference' },
    right: 'c',
    after: { settings: { ...four, sweep: true }, exhibit: 'referenceFits' },
  },
  {
    id: 'elbow.nothing',
    before: { settings: even },
    right: 'a',
    after: { settings: { ...even, sweep: true } },
  },
];

const penguins: Patch = {
  data: 'penguins',
  column: ['Beak Length (mm)', 'Body Mass (g)'],
  k: 3,
  scale: 'none',
};
const iris: Patch = { data: 'iris', k: 3, scale: 'none' };
const scaling: Page[] = [
  {
    id: 'scaling.raw',
    before: { settings: penguins, at: STARTED },
    right: 'b',
    after: { settings: penguins, exhibit: 'shares' },
  },
  {
    id: 'scaling.standard',
    before: { settings: penguins, exhibit: 'shares' },
    right: 'c',
    after: { settings: { ...penguins, scale: 'standard' }, exhibit: 'shares' },
  },
  {
    id: 'scaling.same',
    before: { settings: iris, exhibit: 'shares' },
    right: 'a',
    after: { settings: { ...iris, scale: 'standard' }, exhibit: 'shares' },
  },
];

const byNumber: View = { settings: iris, exhibit: 'unmatched' };
const matched: View = { settings: iris, exhibit: 'matched' };
const labels: Page[] = [
  { id: 'labels.naive', before: { settings: iris }, right: 'b', after: byNumber },
  {
    id: 'labels.reseed',
    before: byNumber,
    right: 'a',
    after: { ...byNumber, settings: { ...iris, seed: 4 } },
  },
  { id: 'labels.match', before: byNumber, right: 'b', after: { ...matched, tab: 'labels' } },
  {
    id: 'labels.extra',
    before: matched,
    right: 'c',
    after: { ...matched, settings: { ...iris, k: 6 } },
  },
];

const moons: Patch = { data: 'moons' };
const sizes: Patch = { data: 'sizes' };
const shapes: Page[] = [
  {
    id: 'shapes.moons',
    before: { settings: moons, at: STARTED },
    right: 'c',
    after: { settings: moons },
  },
  {
    id: 'shapes.chain',
    before: { settings: moons },
    right: 'a',
    after: { settings: { ...moons, algo: 'dbscan' }, at: ['first', 'start'], play: true },
  },
  {
    id: 'shapes.sizes',
    before: { settings: sizes, at: STARTED },
    right: 'b',
    after: { settings: sizes },
  },
  {
    id: 'shapes.peaks',
    before: { settings: sizes },
    right: 'c',
    after: { settings: { ...sizes, algo: 'meanshift', bandwidth: 2.5 }, at: STARTED, play: true },
  },
  {
    id: 'shapes.densities',
    before: { settings: { data: 'densities' } },
    right: 'a',
    after: { settings: { data: 'densities', algo: 'dbscan', eps: 0.3, minPts: 6 } },
  },
];

const touching: Patch = { n: 200, centers: 2, std: 2.5, dataSeed: 8 };
const shared: Patch = { ...touching, algo: 'mixture', restarts: 1 };
const stretched: Patch = { data: 'stretched', algo: 'mixture' };
const soft: Page[] = [
  {
    id: 'soft.hard',
    before: { settings: touching },
    right: 'c',
    after: { settings: touching, at: ['last', 'update'], explain: true },
  },
  {
    id: 'soft.share',
    before: { settings: shared, at: SEEDED },
    right: 'b',
    after: { settings: shared, explain: true },
  },
  {
    id: 'soft.doubt',
    before: { settings: shared },
    right: 'b',
    after: { settings: shared, tab: 'rows' },
  },
  {
    id: 'soft.stretch',
    before: { settings: { data: 'stretched' } },
    right: 'a',
    after: { settings: stretched, at: SEEDED, play: true },
  },
  {
    id: 'soft.round',
    before: { settings: stretched },
    right: 'c',
    after: { settings: { ...stretched, covariance: 'spherical' } },
  },
];

const fiveMerged: Patch = { data: 'five', algo: 'hierarchical', linkage: 'single', k: 1 };
const fourMerged: Patch = { ...four, dataSeed: 8, algo: 'hierarchical', linkage: 'single', k: 1 };
const wardMoons: Patch = { ...moons, algo: 'hierarchical' };
const wardEven: Patch = { ...even, algo: 'hierarchical', k: 1 };
const withTree = (settings: Patch): View => ({ settings, exhibit: 'tree' });
const tree: Page[] = [
  {
    id: 'tree.height',
    before: withTree(fiveMerged),
    right: 'b',
    after: { ...withTree(fiveMerged), at: ['last', 'merge'], explain: true },
  },
  {
    id: 'tree.cut',
    before: withTree(fiveMerged),
    right: 'a',
    after: withTree({ ...fiveMerged, k: 2 }),
  },
  {
    id: 'tree.gap',
    before: withTree(fourMerged),
    right: 'b',
    after: withTree({ ...fourMerged, k: 4 }),
  },
  {
    id: 'tree.linkage',
    before: withTree(wardMoons),
    right: 'c',
    after: { ...withTree({ ...wardMoons, linkage: 'single' }), at: ['first', 'start'], play: true },
  },
  {
    id: 'tree.nothing',
    before: withTree(wardEven),
    right: 'c',
    after: withTree({ ...wardEven, k: 4 }),
  },
];

/** The race's sizes, and a number of iterations that none of them settles within. */
export const RACE = { sizes: [3000, 30_000, 300_000], maxIter: 15 };

const plain: Patch = { ...TEXTBOOK, n: 10_000, centers: 40, bounds: false };
const bounded: Patch = { ...plain, bounds: true };
const speed: Page[] = [
  {
    id: 'speed.waste',
    before: { settings: plain, at: ['first', 'assign'] },
    right: 'c',
    after: { settings: plain, at: ['first', 'assign'], play: true },
  },
  { id: 'speed.bounds', before: { settings: plain }, right: 'a', after: { settings: bounded } },
  {
    id: 'speed.sizes',
    before: { settings: bounded },
    right: 'b',
    after: { settings: bounded, exhibit: 'race' },
  },
];

const sunset = (k: number): Patch => ({
  data: 'sunset',
  column: CHANNELS,
  scale: 'none',
  missing: 'drop',
  k,
});
const picture: Page[] = [
  {
    id: 'picture.two',
    before: { settings: sunset(2), at: STARTED },
    right: 'b',
    after: { settings: sunset(2), at: SEEDED, play: true },
  },
  {
    id: 'picture.sail',
    before: { settings: sunset(4), at: STARTED },
    right: 'c',
    after: { settings: sunset(4) },
  },
  {
    id: 'picture.bits',
    before: { settings: sunset(4) },
    right: 'a',
    after: { settings: sunset(16) },
  },
];

export const LESSONS: Record<LessonId, Page[]> = {
  hand,
  starts,
  elbow,
  scaling,
  labels,
  shapes,
  soft,
  tree,
  speed,
  picture,
};
