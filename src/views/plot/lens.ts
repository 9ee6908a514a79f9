import type { Position } from '../../workspace/scene';
import type { Box, Pixel } from './figure';

/** How a view turns the scene's positions into pixels. */
export interface Lens {
  /** The part of the plot that shows data. */
  box: Box;
  pointRadius: number;
  place(position: Position): Pixel;
  placeRow(row: number): Pixel;
  /** Where the frame ends on the way to a row, or null if the row is inside it. */
  edgeToward(row: number): Pixel | null;
  ballPath(center: Position, radius: number, diamond: boolean): string;
  /** Greater is further from the eye, and less than 0 is behind it. */
  depth(position: Position): number;
}
