import { rowsFileName } from '../../export/file-names';
import type { RowsFormat } from '../../export/rows';
import { useAppearance } from '../../workspace/appearance';
import { resolvedLink } from '../../workspace/resolved-link';
import { clusterNames, fileNameFor, namedRun } from './current';
import type { Exporter } from './task';

// The exports that the data worker writes.

export const reportJson: Exporter = async (analysis, task, { ask }) => {
  const request = {
    dataId: analysis.data!.id,
    projectionId: analysis.projection?.id ?? null,
    runId: analysis.result?.id ?? null,
    link: resolvedLink(analysis),
    sweep: analysis.sweep,
    names: clusterNames(analysis),
    language: useAppearance.getState().language,
  };
  return ['report.json', await ask('export', 'report', request, task)];
};

const rowsAs =
  (format: RowsFormat): Exporter =>
  async (analysis, task, { ask }) => [
    rowsFileName(analysis.table!.name, format),
    await ask('export', 'rows', { ...namedRun(analysis), format }, task),
  ];

export const rows = rowsAs('csv');
export const workbook = rowsAs('xlsx');

const ofRun =
  (job: 'centers' | 'model', ending: string): Exporter =>
  async (analysis, task, { ask }) => [
    fileNameFor(analysis, ending),
    await ask('export', job, namedRun(analysis), task),
  ];

export const centers = ofRun('centers', 'centres.csv');
export const model = ofRun('model', 'model.json');

export const python: Exporter = (analysis, task, { ask }) =>
  ask('export', 'python', namedRun(analysis), task);
