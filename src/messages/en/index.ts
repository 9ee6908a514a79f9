import { app } from './app';
import { table } from './table';
import { features } from './features';
import { kmeans } from './kmeans';
import { density } from './density';
import { assess } from './assess';
import { exporting } from './export';
import { views } from './views';
import { importing } from './importing';
import { explain } from './explain';
import { compare } from './compare';
import { workspace } from './workspace';
import { takeaway } from './takeaway';

/** Every area but `learn`, which is loaded with its panels. */
export const en = {
  ...app,
  ...table,
  ...features,
  ...kmeans,
  ...density,
  ...assess,
  ...exporting,
  ...views,
  ...importing,
  ...explain,
  ...compare,
  ...workspace,
  ...takeaway,
};
