import type { ReactNode } from 'react';
import { type Message, message, type MessageKey } from '../../messages/message';
import { methodOf, type ParamName, PARAMS, paramsInForce } from '../../methods/settings';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import type { Settings } from '../../workspace/settings';
import { Checkbox } from '../controls/Checkbox';
import { ParameterBox } from '../controls/ParameterBox';
import { Select } from '../controls/Select';

export function ParamControl({ name }: { name: ParamName }): ReactNode {
  const { change } = useWorkspace();
  const t = useT();
  const settings = useWork((state) => state.settings);
  const estimate = useWork(({ result }) => result?.resolved[name]);
  const count = useWork(
    ({ data }) => data?.features.filter(({ type }) => type === 'number').length,
  );
  const {
    form,
    conflict,
    default: fallback,
  } = methodOf(settings.algo).params[name] ?? PARAMS[name];
  const label = t(`setting.${name}`);
  const value = settings[name];
  const set = (to: unknown): void =>
    change(
      // Centres placed by hand belong to the start that they were placed for.
      { [name]: to, ...(name === 'init' && { start: [] }) },
      name === 'start' ? 'seeded' : undefined,
    );

  if (typeof value === 'boolean') return <Checkbox label={label} checked={value} onChange={set} />;
  if (form.options) {
    return (
      <Select
        layout="inline"
        label={label}
        value={String(value)}
        options={form.options.map((each) => [each, t(`${name}.${each}` as MessageKey)])}
        onChange={set}
      />
    );
  }
  function objectionTo(typed: Settings): Message | null {
    const given = name === 'start' ? typed.start.at(0)?.length : undefined;
    if (given && count && given !== count) return message('link.startLength', { given, count });
    return conflict?.(typed) ?? null;
  }
  const whenEmpty =
    typeof estimate === 'number' ? t('field.estimated', { value: estimate }) : t('field.auto');
  return (
    <ParameterBox
      label={label}
      parameter={form}
      value={value}
      placeholder={fallback === null ? whenEmpty : form.example}
      objection={(typed) => objectionTo({ ...settings, [name]: typed })}
      onChange={set}
      onClear={fallback === null ? () => set(null) : undefined}
    />
  );
}

const isNumber = (name: ParamName): boolean =>
  PARAMS[name].default === null || typeof PARAMS[name].default === 'number';

/** The controls of the chosen method's plain or advanced params. */
export function ParamControls({ advanced }: { advanced: boolean }): ReactNode {
  const settings = useWork((state) => state.settings);
  // Number boxes that follow one another share a grid.
  const rows: ParamName[][] = [];
  for (const name of paramsInForce(settings)) {
    if (Boolean(PARAMS[name].advanced) !== advanced) continue;
    const last = rows.at(-1);
    if (last && isNumber(last[0]) && isNumber(name)) last.push(name);
    else rows.push([name]);
  }
  return rows.map((names) =>
    isNumber(names[0]) ? (
      <div key={names[0]} className="field-grid">
        {names.map((name) => (
          <ParamControl key={name} name={name} />
        ))}
      </div>
    ) : (
      <ParamControl key={names[0]} name={names[0]} />
    ),
  );
}
