import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Choice, LessonId } from './lesson-ids';
import type { Link } from './link';
import type { Workspace } from './workspace';

interface VisitState {
  /** The workspace on screen: the user's own, or the lesson's. */
  workspace: Workspace;
  lesson: LessonId | null;
  /** The lesson's question on screen, from 0, and the answer given to it. */
  question: number;
  answer: Choice | null;
  /** The link that opened the lesson, until the lesson has shown what it asks for. */
  arrival: Link | null;
}

type Place = Pick<VisitState, 'question' | 'answer' | 'arrival'>;

const FIRST_PLACE: Place = { question: 0, answer: null, arrival: null };

/** The user's workspace, and the lesson that may be standing in front of it. */
export interface Visit extends Omit<StoreApi<VisitState>, 'setState'> {
  own: Workspace;
  /** Only the plot and playback, for slides. */
  embed: boolean;
  startLesson: (lesson: LessonId, link?: Link) => void;
  moveInLesson: (place: Partial<Place>) => void;
  leaveLesson: () => void;
}

export function createVisit(
  own: Workspace,
  createForLesson: () => Workspace,
  embed: boolean,
): Visit {
  const { setState, ...readable } = createStore<VisitState>(() => ({
    workspace: own,
    lesson: null,
    ...FIRST_PLACE,
  }));

  function leaveLesson(): void {
    const { workspace } = readable.getState();
    if (workspace === own) return;
    setState({ workspace: own, lesson: null });
    workspace.close();
  }

  /** Nothing is saved in a lesson, so turning to data of one's own ends it. */
  function lessonWorkspace(): Workspace {
    const workspace = createForLesson();
    if (own.getState().screen === 'present') workspace.chooseScreen('present');
    const back = (): Workspace => {
      leaveLesson();
      return own;
    };
    return {
      ...workspace,
      openFile: (source, patch) => back().openFile(source, patch),
      openFiles: (files) => (files.length > 0 ? back().openFiles(files) : undefined),
      resume: (id) => back().resume(id),
      chooseSource: (data) => (data === 'drawn' ? back() : workspace).chooseSource(data),
    };
  }

  return {
    ...readable,
    own,
    embed,
    startLesson(lesson, link) {
      const { workspace } = readable.getState();
      own.goToStep(own.getState().step);
      setState({
        lesson,
        workspace: workspace === own ? lessonWorkspace() : workspace,
        ...FIRST_PLACE,
        ...(link && { question: link.question, arrival: link }),
      });
    },
    moveInLesson: (place) => setState(place),
    leaveLesson,
  };
}
