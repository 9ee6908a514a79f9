import { type ReactNode, useId } from 'react';
import { useT } from '../../workspace/appearance';

interface MarkersBoxProps {
  label: string;
  markers: string[];
  onChange: (markers: string[]) => void;
  /** For a column's own markers: it has no visible label, and reports when the user is done. */
  inTable?: boolean;
}

// A comma with a blank after it separates markers; without one it is a decimal mark.
const markersIn = (text: string): string[] =>
  text
    .split(/[;；]|, /)
    .map((marker) => marker.trim())
    .filter(Boolean);

export function MarkersBox({ label, markers, onChange, inTable }: MarkersBoxProps): ReactNode {
  const t = useT();
  const id = useId();
  const text = markers.join('; ');
  const report = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const typed = markersIn(currentTarget.value);
    if (typed.join('; ') !== text) onChange(typed);
  };
  if (inTable) {
    return (
      <input
        key={text}
        type="text"
        className="markers-box"
        aria-label={label}
        defaultValue={text}
        onBlur={report}
        onKeyDown={(event) => event.key === 'Enter' && report(event)}
      />
    );
  }
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="text"
        defaultValue={text}
        placeholder={t('import.markersExample')}
        onChange={report}
      />
    </div>
  );
}
