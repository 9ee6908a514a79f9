import { fitsTask } from './curves/fits';
import { referencesTask } from './curves/references';
import { silhouetteTask } from './silhouette';

export const assessTasks = [fitsTask, referencesTask, silhouetteTask];
