import { Component, type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { raiseError } from '../../workspace/alerts';

/** A part that fails to load or draw is reported, and the rest of the page goes on. */
class Contained extends Component<{ children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    raiseError(error);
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
  return (props) => (
    <Contained>
      <Suspense>
        <Part {...props} />
      </Suspense>
    </Contained>
  );
}
