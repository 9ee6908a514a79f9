import { shardTask } from './engine/part';

export const kmeansTasks = [shardTask];
