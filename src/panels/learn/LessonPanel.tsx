import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { useT } from '../../workspace/appearance';
import { useVisit } from '../../workspace/context';
import { LESSON_IDS, type LessonId } from '../../workspace/lesson-ids';
import { Button, IconButton } from '../controls/Button';
import { ignoreSecondClick } from './double-click';
import { takeFocus } from './focus';
import { LESSONS } from './lessons';
import { type Answer, Question } from './Question';
import './texts';
import './lesson.css';

/** The panel is about to go, so focus returns to the menu that opened it. */
function focusLearnMenu(): void {
  document
    .querySelector<HTMLElement>('.header [aria-haspopup="menu"]:has(.lucide-graduation-cap)')
    ?.focus();
}

function Summary({ id, right }: { id: LessonId; right: number }): ReactNode {
  const t = useT();
  return (
    <div className="lesson-page stack">
      <h3 ref={takeFocus} tabIndex={-1}>
        {t('learn.remember')}
      </h3>
      <p>{t(`lesson.${id}.summary`)}</p>
      <p className="hint">
        {t('learn.score', { right, total: LESSONS[id].length })} {t('learn.finishNote')}
      </p>
    </div>
  );
}

function Lesson({ id }: { id: LessonId }): ReactNode {
  const t = useT();
  const pages = LESSONS[id];
  const visit = useVisit();
  const { startLesson, leaveLesson, moveInLesson } = visit;
  function leave(): void {
    leaveLesson();
    focusLearnMenu();
  }
  const index = useStore(visit, ({ question }) => Math.min(question, pages.length));
  const [answers, setAnswers] = useState<Partial<Record<number, Answer>>>({});
  const setIndex = (question: number): void =>
    moveInLesson({ question, answer: answers[question]?.choice ?? null, arrival: null });
  function record(answer: Answer): void {
    setAnswers({ ...answers, [index]: answer });
    moveInLesson({ answer: answer.choice });
  }
  const number = LESSON_IDS.indexOf(id) + 1;
  const nextLesson = LESSON_IDS.at(number);
  const page = pages.at(index);
  const right = pages.filter((each, i) => answers[i]?.choice === each.right).length;
  const curves = pages.some(({ after }) => after.settings.sweep);
  return (
    <section
      className={curves ? 'lesson' : 'lesson without-curves'}
      aria-labelledby="lesson-title"
      onClickCapture={ignoreSecondClick}
    >
      <header>
        <div>
          <p className="hint">{t('learn.lessonOf', { number, total: LESSON_IDS.length })}</p>
          <h2 id="lesson-title">{t(`lesson.${id}.title`)}</h2>
        </div>
        <IconButton icon={X} label={t('learn.leave')} onClick={leave} />
      </header>
      <div className="lesson-progress" aria-hidden>
        {pages.map((each, i) => (
          <span key={each.id} className={i <= index ? 'reached' : undefined} />
        ))}
      </div>
      {page ? (
        <Question
          key={page.id}
          page={page}
          heading={t('learn.questionOf', { number: index + 1, total: pages.length })}
          answer={answers[index]}
          onAnswer={record}
        />
      ) : (
        <Summary id={id} right={right} />
      )}
      <footer className="row">
        <Button look="quiet" disabled={index === 0} onClick={() => setIndex(index - 1)}>
          {t('learn.previous')}
        </Button>
        <span className="spacer" />
        {page ? (
          <Button look={answers[index] ? 'primary' : 'quiet'} onClick={() => setIndex(index + 1)}>
            {t(answers[index] ? 'learn.next' : 'learn.skip')}
          </Button>
        ) : (
          <Button look={nextLesson ? 'plain' : 'primary'} onClick={leave}>
            {t('learn.finish')}
          </Button>
        )}
        {!page && nextLesson && (
          <Button look="primary" onClick={() => startLesson(nextLesson)}>
            {t('learn.nextLesson')}
          </Button>
        )}
      </footer>
    </section>
  );
}

export function LessonPanel(): ReactNode {
  const id = useStore(useVisit(), ({ lesson }) => lesson);
  return id && <Lesson key={id} id={id} />;
}
