import { useEffect } from 'react';
import { useVisit } from '../../workspace/context';
import type { Choice } from '../../workspace/lesson-ids';
import { arrangeAs, paintAs } from '../../workspace/restaging';

/** Once a question is `shown`, gives the answer in the link that opened it, then shows its picture. */
export function useArrival(
  shown: boolean,
  answered: Choice | undefined,
  answer: (choice: Choice) => void,
): void {
  const { getState, moveInLesson } = useVisit();
  useEffect(() => {
    const { arrival, workspace } = getState();
    if (!shown || !arrival) return;
    if (arrival.answer && !answered) return answer(arrival.answer);
    const { step, staging } = arrival;
    // A link without a step leaves the picture to the lesson.
    if (step !== null) {
      workspace.goToStep(step === 'end' ? Infinity : step);
      arrangeAs(workspace, staging);
    }
    moveInLesson({ arrival: null });
    void paintAs(workspace, staging);
  });
}
