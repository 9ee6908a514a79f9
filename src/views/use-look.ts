import { createContext, use } from 'react';
import type { Look } from './plot/look';

export const LookContext = createContext<Look | null>(null);

/** The theme and language that the page has handed to its views. */
export const useLook = (): Look => use(LookContext)!;
