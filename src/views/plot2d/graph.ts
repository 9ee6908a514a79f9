import type { Config, Data, Layout, PlotlyHTMLElement } from 'plotly.js';
import Plotly from 'plotly.js/lib/core';
import type { Position, Viewport } from '../../workspace/scene';
import { abandonDrag, type DrawnArea, drawnArea, isDragging } from '../plotly/library';

/** What the user does through Plotly. */
interface GraphEvents {
  onMove(viewport: Viewport): void;
  onHover(row: number): void;
  onLasso(outline: Position[]): void;
  onDrawn(): void;
}

const CONFIG: Partial<Config> = {
  displayModeBar: false,
  showTips: false,
  showAxisDragHandles: false,
  scrollZoom: true,
  // The plot's own taps reset the view, alike for mouse and touch and in 3D.
  doubleClick: false,
};

/** The Plotly graph of the 2D plot. */
export class Graph {
  private listening = false;
  private moving = false;

  constructor(
    readonly element: HTMLElement,
    private readonly events: GraphEvents,
  ) {}

  /** Redrawing in the middle of a gesture would wipe its outline or shift its origin. */
  get isInUse(): boolean {
    return this.moving || isDragging(this.element);
  }

  get area(): DrawnArea | null {
    return drawnArea(this.element);
  }

  draw(traces: Data[], layout: Partial<Layout>): void {
    // Plotly writes the rows of a lasso into the traces that it is given.
    const copies = traces.map((trace) => ({ ...trace }));
    void Plotly.react(this.element, copies, layout, CONFIG);
    if (!this.listening) this.listen(this.element as PlotlyHTMLElement);
  }

  abandonGesture(): void {
    this.moving = false;
    abandonDrag(this.element);
  }

  close(): void {
    Plotly.purge(this.element);
  }

  private listen(graph: PlotlyHTMLElement): void {
    const { events } = this;
    const follow = (moving: boolean): void => {
      const { x, y } = this.area!;
      this.moving = moving;
      events.onMove({ x, y });
    };
    this.listening = true;
    graph.on('plotly_relayouting', () => follow(true));
    graph.on('plotly_relayout', () => this.moving && follow(false));
    graph.on('plotly_afterplot', () => events.onDrawn());
    graph.on('plotly_hover', ({ points }) => events.onHover(points[0].pointIndex));
    graph.on('plotly_selected', (selected) => {
      const lasso = selected?.lassoPoints;
      if (lasso) events.onLasso(lasso.x.map((x, i) => [x, lasso.y[i]]));
    });
  }
}
