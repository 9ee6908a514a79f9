import { type ReactNode, useId, useState } from 'react';
import type { Message } from '../../messages/message';
import { useT } from '../../workspace/appearance';
import { type Parameter, parseParameter } from '../../core/parameter';

interface ParameterBoxProps<Value> {
  label: string;
  parameter: Parameter<Value>;
  value: Value | null;
  onChange: (value: Value) => void;
  /** Lets the box be emptied. */
  onClear?: () => void;
  placeholder?: string;
  /** Why a value that the parameter accepts makes no sense beside the other settings. */
  objection?: (value: Value) => Message | null;
  hideLabel?: boolean;
}

/** Applies each acceptable value as it is typed, and explains any other in place. */
export function ParameterBox<Value>(props: ParameterBoxProps<Value>): ReactNode {
  const { label, parameter, value, onChange, onClear, objection } = props;
  const t = useT();
  const id = useId();
  const written = value === null ? '' : parameter.write(value)[0];
  // What is typed shows until the setting becomes something else.
  const [draft, setDraft] = useState<{ text: string; over: string; error: string | null } | null>(
    null,
  );
  if (draft && draft.over !== written) setDraft(null);

  function type(text: string, unreadable: boolean): void {
    if (text.trim() === '' && !unreadable && onClear) {
      setDraft({ text, over: '', error: null });
      return onClear();
    }
    const parsed = parseParameter(parameter, [text]);
    if (parsed === undefined) {
      return setDraft({
        text,
        over: written,
        error: t('field.enter', { accepts: parameter.accepts }),
      });
    }
    const refusal = objection?.(parsed);
    if (refusal) return setDraft({ text, over: written, error: t(refusal) });
    setDraft({ text, over: parameter.write(parsed)[0], error: null });
    onChange(parsed);
  }

  const { range } = parameter;
  return (
    <>
      <div className="field">
        <label htmlFor={id} className={props.hideLabel ? 'unseen' : undefined}>
          {label}
        </label>
        <input
          id={id}
          type={range ? 'number' : 'text'}
          min={range?.min}
          max={range?.max}
          step={range && (range.whole ? 1 : 'any')}
          autoComplete="off"
          value={draft?.text ?? written}
          placeholder={props.placeholder}
          aria-invalid={Boolean(draft?.error)}
          aria-describedby={draft?.error ? `${id}-error` : undefined}
          onChange={({ target }) => type(target.value, target.validity.badInput)}
        />
      </div>
      {draft?.error && (
        <p id={`${id}-error`} className="field-error" role="alert">
          {draft.error}
        </p>
      )}
    </>
  );
}
