import type { ReactNode } from 'react';
import type { AxisLabel } from '../../embeddings/axis';
import { useT } from '../../workspace/appearance';
import { Dialog } from '../controls/Dialog';
import './loadings.css';

function Loadings({ axis: { name, variance, loadings = [] } }: { axis: AxisLabel }): ReactNode {
  const t = useT();
  const heaviest = Math.abs(loadings[0]?.weight) || 1;
  return (
    <table className="data-table loadings">
      <caption>{t('axis.component', { name, variance: variance ?? 0 })}</caption>
      <tbody>
        {loadings.map(({ name: feature, weight }, index) => (
          <tr key={index}>
            <th scope="row" title={feature}>
              {feature}
            </th>
            <td className="loading-bar" aria-hidden>
              <span
                data-falls={weight < 0}
                style={{ width: `${(50 * Math.abs(weight)) / heaviest}%` }}
              />
            </td>
            <td>{weight.toFixed(2).replace('-', '−')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function LoadingsDialog(props: { axes: AxisLabel[]; onClose: () => void }): ReactNode {
  const t = useT();
  return (
    <Dialog title={t('layout.loadings')} onClose={props.onClose}>
      <p className="hint">{t('layout.loadingsHint')}</p>
      {props.axes.map((axis) => (
        <Loadings key={axis.name} axis={axis} />
      ))}
    </Dialog>
  );
}
