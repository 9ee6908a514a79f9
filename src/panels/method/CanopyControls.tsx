import type { ReactNode } from 'react';
import { type Message, message } from '../../messages/message';
import { useSetting } from '../../workspace/inputs';
import { EstimateBox } from '../controls/settings-controls';

function orderObjection(t1: number | null, t2: number | null): Message | null {
  return t1 !== null && t2 !== null && t2 >= t1
    ? message('field.thresholdOrder', { t1, t2 })
    : null;
}

export function CanopyControls(): ReactNode {
  const t1 = useSetting('t1');
  const t2 = useSetting('t2');
  return (
    <div className="field-grid">
      <EstimateBox name="t1" objection={(value) => orderObjection(value, t2)} />
      <EstimateBox name="t2" objection={(value) => orderObjection(t1, value)} />
    </div>
  );
}
