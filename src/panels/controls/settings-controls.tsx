import type { ReactNode } from 'react';
import type { MessageKey } from '../../messages/message';
import { useT } from '../../workspace/appearance';
import { useWorkspace, useSetting } from '../../workspace/context';
import { PARAMETERS } from '../../workspace/parameters';
import type { Settings } from '../../workspace/settings';
import { Checkbox } from './Checkbox';
import { ParameterBox } from './ParameterBox';
import { Select } from './Select';

// Controls bound to one setting, labelled by the message `setting.<name>`.

type Labelled = {
  [Key in keyof Settings]: `setting.${Key}` extends MessageKey ? Key : never;
}[keyof Settings];
type Holding<Value> = { [Key in Labelled]: Settings[Key] extends Value ? Key : never }[Labelled];

export type NumberSetting = Holding<number>;

export function SettingBox({ name }: { name: NumberSetting }): ReactNode {
  const { change } = useWorkspace();
  const t = useT();
  return (
    <ParameterBox
      label={t(`setting.${name}`)}
      parameter={PARAMETERS[name]}
      value={useSetting(name)}
      onChange={(value) => change({ [name]: value })}
    />
  );
}

export function SettingCheckbox({ name }: { name: Holding<boolean> }): ReactNode {
  const { change } = useWorkspace();
  const t = useT();
  return (
    <Checkbox
      label={t(`setting.${name}`)}
      checked={useSetting(name)}
      onChange={(checked) => change({ [name]: checked })}
    />
  );
}

interface SettingSelectProps<Name extends Holding<string>> {
  name: Name;
  /** Each is labelled by the message `<name>.<value>`. */
  values: readonly (`${Name}.${Settings[Name]}` extends MessageKey ? Settings[Name] : never)[];
  onChange?: (value: Settings[Name]) => void;
}

export function SettingSelect<Name extends Holding<string>>(
  props: SettingSelectProps<Name>,
): ReactNode {
  const { change } = useWorkspace();
  const { name, values, onChange = (value) => change({ [name]: value }) } = props;
  const t = useT();
  return (
    <Select<Settings[Name]>
      layout="inline"
      label={t(`setting.${name}`)}
      value={useSetting(name)}
      options={values.map((value) => [value, t(`${name}.${value}` as MessageKey)])}
      onChange={onChange}
    />
  );
}
