import type { MessageKey } from '../messages/message';

export const GENERATORS = [
  'blobs',
  'moons',
  'rings',
  'spirals',
  'stretched',
  'sizes',
  'densities',
  'noisy',
  'uniform',
  'links',
  'five',
  'drawn',
] as const;
export type GeneratorName = (typeof GENERATORS)[number];

export const SAMPLES = ['iris', 'penguins', 'weather', 'sunset'] as const;
export type SampleName = (typeof SAMPLES)[number];

export type DatasetName = GeneratorName | SampleName;

export interface GeneratorSettings {
  n: number;
  d: number;
  centers: number;
  /** The standard deviation of blobs; for other shapes, a multiple of their usual noise. */
  std: number;
  dataSeed: number;
  /** The rows of `drawn`, each [x, y]. */
  points: number[][];
}

export interface Dataset {
  /** The settings that change it. */
  params: Exclude<keyof GeneratorSettings, 'points'>[];
  /** The number of clusters that it was made with, if any. */
  clusters(settings: GeneratorSettings): number | null;
  credit?: MessageKey;
}

const shape = (clusters: number): Dataset => ({
  params: ['n', 'std', 'dataSeed'],
  clusters: () => clusters,
});

const sample = (credit: MessageKey): Dataset => ({ params: [], clusters: () => null, credit });

export const DATASETS: Record<DatasetName, Dataset> = {
  blobs: { params: ['n', 'd', 'centers', 'std', 'dataSeed'], clusters: ({ centers }) => centers },
  moons: shape(2),
  rings: shape(2),
  spirals: shape(2),
  stretched: shape(3),
  sizes: shape(3),
  densities: shape(3),
  noisy: { params: ['n', 'centers', 'std', 'dataSeed'], clusters: ({ centers }) => centers },
  uniform: { params: ['n', 'd', 'dataSeed'], clusters: () => null },
  links: shape(2),
  five: { params: [], clusters: () => 2 },
  drawn: { params: [], clusters: () => null },
  iris: sample('data.irisCredit'),
  penguins: sample('data.penguinsCredit'),
  weather: sample('data.weatherCredit'),
  sunset: sample('data.sunsetCredit'),
};
