import { group } from 'd3-array';
import type { ReactNode } from 'react';
import { PAIR_MARGINS, PairChart } from '../../views/charts/PairChart';
import { useSize } from '../../views/charts/use-size';
import { useT } from '../../workspace/appearance';
import { useClusterName, useWork, useWorkspace } from '../../workspace/context';
import { OfResult, type Result, useClusterColor, useFinding, Working } from './result';
import './profiles.css';

/** In a box that is this many times as wide as it is high, the pairs stand in one row. */
const STRIP_FROM = 2.4;
const MOST_IN_STRIP = 3;

function Pairs({ result }: { result: Result }): ReactNode {
  const { ask } = useWorkspace();
  const t = useT();
  const nameOf = useClusterName();
  const colorOf = useClusterColor();
  const used = useWork(({ data }) => data?.rows);
  const sample = useFinding(result, (run, signal) => ask('explain', 'scatter', run, { signal }));
  const [box, { width, height }] = useSize();
  if (!sample) return <Working />;
  if (sample.columns.length < 2) return <p className="hint">{t('clusters.scatter.few')}</p>;

  const { labels } = sample;
  const groups = [...group(labels.keys(), (row) => labels[row])]
    .map(([cluster, rows]) => ({ name: nameOf(cluster), color: colorOf(cluster), rows }))
    .sort((a, b) => b.rows.length - a.rows.length);
  const strip = width > STRIP_FROM * height;
  const columns = sample.columns.slice(0, strip ? MOST_IN_STRIP : undefined);
  const sides = columns.length - 1;
  // The margins have tracks of their own, so that every cell's plot has one size.
  const gridTemplate = `repeat(${sides}, 1fr) ${PAIR_MARGINS.bottom}rem / ${PAIR_MARGINS.left}rem repeat(${sides}, 1fr)`;
  const areaOf = (down: number, across: number): string =>
    `${down + 1} / ${across === 0 ? 1 : across + 2} / ${down === sides - 1 ? -1 : down + 2} / ${across + 3}`;
  return (
    <>
      <div ref={box} className="scatter-matrix" style={strip ? undefined : { gridTemplate }}>
        {columns.slice(1).flatMap((y, down) =>
          columns.slice(0, down + 1).map((x, across) => (
            <div
              key={`${down} ${across}`}
              className="fill"
              style={strip ? undefined : { gridArea: areaOf(down, across) }}
            >
              <PairChart
                label={t('clusters.scatter.label', { x: x.name, y: y.name })}
                titled={{ x: strip || down === sides - 1, y: strip || across === 0 }}
                {...{ x, y, groups }}
              />
            </div>
          )),
        )}
      </div>
      <p className="explain-foot hint">
        {t(labels.length === used ? 'clusters.scatter.all' : 'clusters.scatter.sampled', {
          count: columns.length,
          rows: labels.length,
        })}
      </p>
    </>
  );
}

/** Each pair of the columns that separate best, as the lower triangle of a matrix. */
export function ScatterMatrix(): ReactNode {
  return <OfResult>{(result) => <Pairs result={result} />}</OfResult>;
}
