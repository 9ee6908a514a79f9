import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useId } from 'react';

interface SegmentedProps<Value> {
  label: string;
  value: Value;
  /** An option with an icon shows only that. */
  options: [value: Value, text: string, icon?: LucideIcon][];
  onChange: (value: Value) => void;
}

export function Segmented<Value extends string>(props: SegmentedProps<Value>): ReactNode {
  const name = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={props.label}>
      {props.options.map(([value, text, Icon]) => (
        <label key={value} title={Icon && text}>
          <input
            type="radio"
            name={name}
            aria-label={text}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {Icon ? <Icon aria-hidden /> : text}
        </label>
      ))}
    </div>
  );
}
