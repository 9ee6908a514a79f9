import type { ReactNode } from 'react';

interface StepCurveProps {
  label: string;
  values: (number | null)[];
  current: number;
}

/** A sparkline that lies along the timeline, dark up to the current step. */
export function StepCurve({ label, values, current }: StepCurveProps): ReactNode {
  const known = values.filter((value) => value !== null);
  if (known.length < 2) return <div className="step-curve" />;
  const x = (step: number): number => (100 * step) / (values.length - 1);
  const least = known.reduce((a, b) => Math.min(a, b));
  const most = known.reduce((a, b) => Math.max(a, b));
  // The first step often dwarfs the rest; a square root keeps the later gains visible.
  const y = (value: number): number =>
    most > least ? 96 - 92 * Math.sqrt((value - least) / (most - least)) : 50;
  const upTo = (last: number): string =>
    values
      .slice(0, last + 1)
      .flatMap((value, step) => (value === null ? [] : `${x(step)},${y(value)}`))
      .join(' ');
  return (
    <svg
      className="step-curve"
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
    >
      <polyline className="ahead" points={upTo(values.length)} />
      <polyline points={upTo(current)} />
    </svg>
  );
}
