import type { Task } from '../../core/pool';
import { bicTask } from './bic';
import { shareTask } from './passes';
import { startTask } from './starts';

export const TASKS: Task<never, unknown>[] = [shareTask, startTask, bicTask];
