import { Check, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { type Choice, CHOICES } from '../../workspace/lesson-ids';
import { Button } from '../controls/Button';
import { useJob } from '../controls/use-job';
import { ExhibitOf } from './exhibits/ExhibitOf';
import { figuresOf, type Seen } from './figures';
import { takeFocus } from './focus';
import type { Page } from './lesson';
import { isShowing, show } from './session';
import { useArrival } from './use-arrival';

export interface Answer {
  choice: Choice;
  /** What the user saw while predicting, which the feedback compares with. */
  before: Seen;
}

interface QuestionProps {
  page: Page;
  heading: string;
  answer: Answer | undefined;
  onAnswer: (answer: Answer) => void;
}

function Marked({ page, choice }: { page: Page; choice: Choice }): ReactNode {
  const t = useT();
  return (
    <ul className="lesson-marked">
      {[...new Set([choice, page.right])].map((each) => {
        const right = each === page.right;
        const Icon = right ? Check : X;
        return (
          <li key={each} className={right ? 'right' : 'wrong'}>
            <Icon role="img" aria-label={t(right ? 'learn.theAnswer' : 'learn.yourAnswer')} />
            {t(`lesson.${page.id}.${each}`)}
          </li>
        );
      })}
    </ul>
  );
}

/** One page: it sets the app up, takes a prediction, and then has the app show what happens. */
export function Question({ page, heading, answer, onAnswer }: QuestionProps): ReactNode {
  const t = useT();
  const workspace = useWorkspace();
  const view = answer ? page.after : page.before;
  const [restores, setRestores] = useState(0);
  const { value, stale } = useJob(`${answer ? 'after' : 'before'} ${restores}`, (signal) =>
    show(workspace, view, signal),
  );
  const strayed = useWork((state) => !isShowing(view, state)) || value === null;
  const seen = stale ? null : value;
  useArrival(seen !== null, answer?.choice, (choice) => onAnswer({ choice, before: seen! }));
  const before = answer?.before ?? seen;
  const asked = before && figuresOf(page.before, before, before);
  return (
    <div className="lesson-page stack" aria-busy={stale}>
      <h3 ref={takeFocus} tabIndex={-1} className="hint">
        {heading}
      </h3>
      {asked && <p className="lesson-text">{t(`lesson.${page.id}.text`, asked)}</p>}
      {!answer && seen && <ExhibitOf view={view} seen={seen} />}
      {asked && (
        <p id="lesson-question" className="lesson-question">
          {t(`lesson.${page.id}.question`, asked)}
        </p>
      )}
      {!answer && seen && (
        <div className="lesson-choices" role="group" aria-labelledby="lesson-question">
          {CHOICES.map((choice) => (
            <Button key={choice} onClick={() => onAnswer({ choice, before: seen })}>
              {t(`lesson.${page.id}.${choice}`)}
            </Button>
          ))}
        </div>
      )}
      {answer && <Marked page={page} choice={answer.choice} />}
      {answer && seen && (
        <>
          <p ref={takeFocus} tabIndex={-1} className="lesson-feedback">
            <strong>{t(answer.choice === page.right ? 'learn.right' : 'learn.wrong')}</strong>{' '}
            {t(`lesson.${page.id}.why`, figuresOf(view, seen, answer.before))}
          </p>
          <ExhibitOf view={view} seen={seen} />
        </>
      )}
      {stale && <p className="hint">{t('learn.loading')}</p>}
      {!stale && strayed && (
        <p className="hint">
          {t('learn.strayed')}{' '}
          <Button look="link" onClick={() => setRestores(restores + 1)}>
            {t('learn.restore')}
          </Button>
        </p>
      )}
    </div>
  );
}
