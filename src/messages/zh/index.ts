import { app } from './app';
import { table } from './table';
import { prepare } from './prepare';
import { density } from './density';
import { choose } from './choose';
import { exporting } from './export';
import { layouts } from './layouts';
import { views } from './views';
import { importing } from './importing';
import { explain } from './explain';
import { compare } from './compare';
import { hierarchy } from './hierarchy';
import { watch } from './watch';
import { workspace } from './workspace';

/** Every area but `learn`, which is loaded with its panels. */
export const zh = {
  ...app,
  ...table,
  ...prepare,
  ...density,
  ...choose,
  ...exporting,
  ...layouts,
  ...views,
  ...importing,
  ...explain,
  ...compare,
  ...hierarchy,
  ...watch,
  ...workspace,
};
