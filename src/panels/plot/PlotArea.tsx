import type { ReactNode } from 'react';
import { useT } from '../../workspace/appearance';
import { useWork, useVisit } from '../../workspace/context';
import { isWaitingForFile } from '../../workspace/inputs';
import { lazyPart } from '../controls/lazy-part';
import { LayoutNote } from './LayoutNote';
import { Legend } from './Legend';
import { MainPlot } from './MainPlot';
import { Notices } from './Notices';
import { PlotStatus, WaitingForFile } from './PlotStatus';
import { PlotToolbar } from './PlotToolbar';
import { Timeline } from './Timeline';

const PlotBeside = lazyPart(async () => (await import('../compare/PlotBeside')).PlotBeside);
const NothingToCluster = lazyPart(
  async () => (await import('../importing/NothingToCluster')).NothingToCluster,
);
const PicturePane = lazyPart(async () => (await import('../picture/PicturePane')).PicturePane);
const Explainer = lazyPart(async () => (await import('../learn/Explainer')).Explainer);

/** The plot, with its tools above and its timeline below. */
export function PlotArea(): ReactNode {
  const t = useT();
  const waiting = useWork(isWaitingForFile);
  const featureless = useWork(({ data }) => data?.whyEmpty !== undefined);
  const pictured = useWork(({ projection }) => projection?.pixels !== undefined);
  const { embed } = useVisit();
  const comparing = useWork(({ tab }) => tab === 'labels' || tab === 'compare');
  const explaining = useWork((state) => state.explaining);
  return (
    <section className="stage" aria-label={t('panel.plot')}>
      {!embed && <PlotToolbar />}
      <div className="plots">
        <div className="plot-pane">
          {!embed && <Legend />}
          <div className="plot-box">
            {waiting ? <WaitingForFile /> : featureless ? <NothingToCluster /> : <MainPlot />}
            <PlotStatus />
          </div>
          <LayoutNote />
        </div>
        {comparing ? <PlotBeside /> : pictured && <PicturePane />}
      </div>
      {explaining && !comparing && <Explainer />}
      <Timeline />
      {!embed && <Notices />}
    </section>
  );
}
