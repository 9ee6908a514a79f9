import type { ReactNode } from 'react';
import { message } from '../../messages/message';
import type { ClusterRule } from '../../profiles/rules/rules';
import { useT } from '../../workspace/appearance';

/** Such as "income over 70: 38 of its 39 rows, and no others." `size` is the cluster's. */
export function RuleText({ rule, size }: { rule: ClusterRule | null; size: number }): ReactNode {
  const t = useT();
  if (!rule) return <p className="rule hint">{t('clusters.rule.none')}</p>;
  const own =
    rule.own === size
      ? message('clusters.rule.all', { count: size })
      : message('clusters.rule.some', { own: rule.own, size });
  const others =
    rule.others === 0
      ? message('clusters.rule.noOthers')
      : message('clusters.rule.others', { count: rule.others });
  return (
    <p className="rule">
      <strong>{t(rule.text)}</strong>
      {t('clusters.rule.counts', { own, others })}
    </p>
  );
}
