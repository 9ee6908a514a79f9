import { Component, type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { useWorkspace } from '../../workspace/context';

/** A part that fails to load or draw is reported, and the rest of the page goes on. */
class Contained extends Component<{ children: ReactNode; onError: (error: unknown) => void }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return !this.state.failed && this.props.children;
  }
}

/** A component that downloads when first rendered, and shows nothing until then. */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  const Part = lazy(async () => ({ default: await load() }));
  return function LazyPart(props) {
    return (
      <Contained onError={useWorkspace().raiseError}>
        <Suspense>
          <Part {...props} />
        </Suspense>
      </Contained>
    );
  };
}
