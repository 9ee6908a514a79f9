import { Pause, Play, StepBack, StepForward } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { SPEEDS } from '../../workspace/playback';
import { StepCurve } from '../../views/charts/StepCurve';
import { IconButton } from '../controls/Button';
import { Select } from '../controls/Select';

export function Timeline(): ReactNode {
  const { goToStep, stepBy, togglePlaying, setSpeed } = useWorkspace();
  const t = useT();
  const steps = useWork(({ result, preview }) => (preview ? undefined : result?.steps));
  const step = useWork((state) => state.step);
  const playing = useWork((state) => state.playing);
  const speed = useWork((state) => state.speed);
  const last = (steps?.length ?? 1) - 1;
  const shown = Math.min(step, last);
  const sse = useMemo(() => steps?.map((each) => each.sse ?? null) ?? [], [steps]);
  const sseNow = sse[shown] ?? null;
  return (
    <section
      className={shown === last ? 'timeline finished' : 'timeline'}
      aria-label={t('timeline.label')}
    >
      <div className="timeline-controls">
        <div className="transport">
          <IconButton
            icon={StepBack}
            label={t('timeline.back')}
            disabled={!steps}
            onClick={() => stepBy(-1)}
          />
          <IconButton
            look="primary"
            className="play"
            icon={playing ? Pause : Play}
            label={t(playing ? 'timeline.pause' : 'timeline.play')}
            disabled={!steps}
            onClick={togglePlaying}
          />
          <IconButton
            icon={StepForward}
            label={t('timeline.forward')}
            disabled={!steps}
            onClick={() => stepBy(1)}
          />
        </div>
        <div className="scrubber">
          <StepCurve label={t('timeline.sseCurve')} values={sse} current={shown} />
          <input
            type="range"
            aria-label={t('timeline.step')}
            aria-valuetext={t('timeline.position', { step: shown, last })}
            min={0}
            max={last}
            value={shown}
            disabled={!steps}
            onChange={({ target }) => goToStep(target.valueAsNumber)}
          />
        </div>
        <div className="timeline-figures">
          <span>{steps && t('timeline.position', { step: shown, last })}</span>
          <span>{sseNow !== null && t('timeline.sse', { sse: sseNow })}</span>
        </div>
        <Select
          layout="bare"
          label={t('timeline.speed')}
          value={String(speed)}
          options={SPEEDS.map((value) => [String(value), `${value}×`])}
          onChange={(value) => setSpeed(Number(value))}
        />
      </div>
      <StepSentence />
    </section>
  );
}

function StepSentence(): ReactNode {
  const t = useT();
  const step = useWork((state) => state.step);
  const previewing = useWork(({ preview }) => preview !== null);
  const sentence = useWork(({ result }) => result?.steps[step]?.sentence);
  return (
    <p className="sentence" role="status">
      {previewing ? t('timeline.preview') : sentence && t(sentence)}
    </p>
  );
}
