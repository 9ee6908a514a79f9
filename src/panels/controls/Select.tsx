import { type ReactNode, useId, useState } from 'react';

export type Option<Value> = [value: Value, text: string];

interface SelectProps<Value> {
  label: string;
  value: Value;
  options?: Option<Value>[];
  /** Options under headings, after the others. */
  groups?: [heading: string, options: Option<Value>[]][];
  onChange: (value: Value) => void;
  /** Where the label goes: above, before, or to screen readers alone. */
  layout?: 'stacked' | 'inline' | 'bare';
}

/** A longer list holds only this many options at each end until it is used, to keep the page light. */
const EACH_END = 150;

export function Select<Value extends string>(props: SelectProps<Value>): ReactNode {
  const { label, value, options = [], groups = [], onChange, layout = 'stacked' } = props;
  const id = useId();
  const [inUse, setInUse] = useState(false);
  const listed = options.filter(
    ([item], index) =>
      inUse || item === value || Math.min(index, options.length - 1 - index) < EACH_END,
  );
  const list = (items: Option<Value>[]): ReactNode =>
    items.map(([item, text]) => (
      <option key={item} value={item}>
        {text}
      </option>
    ));
  return (
    <div className={`field ${layout}`}>
      <label htmlFor={id} className={layout === 'bare' ? 'unseen' : undefined}>
        {label}
      </label>
      <select
        id={id}
        onFocus={() => setInUse(true)}
        onBlur={() => setInUse(false)}
        value={value}
        onChange={(event) => onChange(event.target.value as Value)}
      >
        {list(listed)}
        {groups.map(([heading, items]) => (
          <optgroup key={heading} label={heading}>
            {list(items)}
          </optgroup>
        ))}
      </select>
    </div>
  );
}
