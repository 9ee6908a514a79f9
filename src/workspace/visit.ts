import { createStore, type StoreApi } from 'zustand/vanilla';
import type { LessonId } from './lesson-ids';
import type { Workspace } from './workspace';

interface VisitState {
  /** The workspace on screen: the user's own, or the lesson's. */
  workspace: Workspace;
  lesson: LessonId | null;
}

/** The user's workspace, and the lesson that may be standing in front of it. */
export interface Visit extends Omit<StoreApi<VisitState>, 'setState'> {
  own: Workspace;
  /** Only the plot and playback, for slides. */
  embed: boolean;
  startLesson: (lesson: LessonId) => void;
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
    startLesson(lesson) {
      const { workspace } = readable.getState();
      own.goToStep(own.getState().step);
      setState({ lesson, workspace: workspace === own ? lessonWorkspace() : workspace });
    },
    leaveLesson,
  };
}
