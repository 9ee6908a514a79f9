import { type ReactNode, useEffect, useEffectEvent, useId, useState } from 'react';
import { type Message, message } from '../../messages/message';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import type { Settings } from '../../workspace/settings';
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
  /** Says what is in force instead, where the value was taken but could not be met. */
  shortfall?: string;
  hideLabel?: boolean;
}

/** What has been typed. It shows until the value in force is changed from elsewhere. */
interface Draft<Value> {
  text: string;
  /** Undefined if the parameter does not accept the text. */
  typed: Value | null | undefined;
  /** The value in force when it was typed, as the box would write it. */
  over: string;
  /** The box passed it on as it was typed. */
  sent: boolean;
  /** The settings that the box went back to when it refused the text. */
  revertedTo?: Settings;
}

const isOneKeyApart = (a: string, b: string): boolean =>
  Math.abs(a.length - b.length) === 1 && (a.startsWith(b) || b.startsWith(a));

/**
 * Applies each acceptable value as it is typed. Any other is marked as not applied, and takes back
 * the values on the way to it: 300 must not leave 30 in force.
 */
export function ParameterBox<Value>(props: ParameterBoxProps<Value>): ReactNode {
  const { label, parameter, value, onChange, onClear, objection, shortfall } = props;
  const t = useT();
  const id = useId();
  const { getState, beginGesture, endGesture, revertGesture } = useWorkspace();
  const refused = useWork((state) => state.refused);
  const write = (each: Value | null): string => (each === null ? '' : parameter.write(each)[0]);
  const written = write(value);
  const [draft, setDraft] = useState<Draft<Value> | null>(null);

  /** An empty box is null where it may be emptied. */
  function read(text: string): Value | null | undefined {
    return text.trim() === '' && onClear ? null : parseParameter(parameter, [text]);
  }
  function faultOf(typed: Value | null | undefined): Message | null {
    if (typed === undefined) return message('field.enter', { accepts: parameter.accepts });
    return typed === null ? null : (objection?.(typed) ?? null);
  }
  const send = (typed: Value | null): void => (typed === null ? onClear?.() : onChange(typed));

  function type(text: string, unreadable: boolean): void {
    if (!draft || !isOneKeyApart(text, draft.text)) endGesture(id);
    beginGesture(id);
    const typed = unreadable ? undefined : read(text);
    if (typed !== undefined && !faultOf(typed)) {
      setDraft({ text, typed, over: written, sent: true });
      send(typed);
    } else {
      const revertedTo = revertGesture(id) ? getState().settings : draft?.revertedTo;
      setDraft({ text, typed, over: written, sent: false, revertedTo });
    }
  }

  const notApplied =
    draft !== null && (draft.typed === undefined || write(draft.typed) !== written);
  const fault = notApplied ? faultOf(draft.typed) : null;
  if (draft && draft.over !== written) {
    const takenBack = draft.sent ? refused : draft.revertedTo === getState().settings;
    setDraft(!notApplied || takenBack ? { ...draft, over: written } : null);
  }

  // Another setting may change so that the objection falls away.
  const acceptableNow = notApplied && !draft.sent && !fault;
  const sendDraft = useEffectEvent(() => draft?.typed !== undefined && send(draft.typed));
  useEffect(() => {
    if (acceptableNow) sendDraft();
  }, [acceptableNow]);
  useEffect(() => {
    if (refused) revertGesture(id);
  }, [refused, revertGesture, id]);

  const { range } = parameter;
  const marked = notApplied || shortfall !== undefined;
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
          aria-invalid={marked}
          aria-describedby={marked ? `${id}-error` : undefined}
          onChange={({ target }) => type(target.value, target.validity.badInput)}
          onBlur={() => endGesture(id)}
          onKeyDown={({ key }) => key === 'Enter' && endGesture(id)}
        />
      </div>
      {marked && (
        <p id={`${id}-error`} className="field-error" role={notApplied ? 'alert' : undefined}>
          {notApplied ? t('workspace.notApplied') : shortfall} {fault && t(fault)}
        </p>
      )}
    </>
  );
}
