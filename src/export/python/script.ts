import { literal } from '../../core/python-literal';
import type { Refit } from '../../methods/define';
import type { Reading } from '../../table/source';
import { idOf, inputsOf, sourcesOf, totalsOf } from '../inputs';
import type { Model } from '../model';
import { featuresCode } from './features';
import { block, columnsCode, readerCode, readingCode } from './reading';
import { ruleCode } from './rules';

export interface ScriptParts {
  model: Model;
  /** Null for data that came from no file. */
  reading: Reading | null;
  /** The files to read when none is named. The first that exists counts. */
  tables: string[];
  /** The length and Adler-32 checksum of the clustered file, if pandas would misread it. */
  misread: [bytes: number, checksum: number] | null;
  /** In the space that was clustered. */
  centers: number[][];
  sizes: number[];
  /** The rows that were left out by hand, from 1, and what tells the table that they are rows of. */
  omitted: { rows: number[]; tableRows: number; magnitude: number } | null;
  refit: Refit | null;
}

const MODULES = 'argparse base64 contextlib datetime itertools pathlib re sys zlib'.split(' ');

const RENUMBER = `def renumber(found, frozen):
    """Gives each refitted cluster the number of the app's cluster that it overlaps most."""
    from scipy.optimize import linear_sum_assignment

    count = max(found.max(), frozen.max(), 0) + 1
    both = (found >= 0) & (frozen >= 0)
    overlaps = np.zeros((count, count))
    np.add.at(overlaps, (found[both], frozen[both]), 1)
    return np.where(found >= 0, linear_sum_assignment(overlaps, maximize=True)[1][found], -1)`;

const GROUP = `def group(ids, values):
    """One row per ID, in order of appearance. Missing cells are skipped, and so are rows without an ID."""
    codes, names = pd.factorize(ids)
    totals = {}
    for total in TOTALS:
        cells = pd.Series(codes if total["of"] is None else values[total["of"]])[codes >= 0].groupby(codes[codes >= 0])
        if total["as"] == "daysSince":
            found = np.datetime64(total["until"]).astype(int) - cells.max()
        else:
            found = cells.sum(min_count=1) if total["as"] == "sum" else cells.agg(total["as"])
        totals[total["name"]] = found.to_numpy(dtype=float)
    return totals, names`;

function groupingCode(model: Model): string[] {
  const { groups } = model;
  if (!groups) return [];
  const totals = totalsOf(model, groups).map(({ name, as, until, source }) => ({
    name,
    as,
    of: source?.column,
    ...(until && { until }),
  }));
  const constants = `# The table becomes one row per ID, with these totals of these columns.
ID_COLUMN = ${literal(groups.column)}
ID = ${readerCode(idOf(model, groups))}
UNGROUPED = ${columnsCode(sourcesOf(model))}
TOTALS = ${block(totals)}`;
  return [constants, GROUP];
}

function refitCode({ imports, code }: Refit): string {
  const lines = [...imports, '', ...code.split('\n'), 'return found'];
  return `def refit(X):\n${lines.map((line) => line && `    ${line}`).join('\n')}`;
}

const indented = (...lines: string[]): string => lines.map((line) => `\n    ${line}`).join('');

function mainCode({ model, misread, sizes, omitted, refit }: ScriptParts): string {
  const replacing = misread
    ? indented(
        `if path.stat().st_size == ${misread[0]} and zlib.adler32(path.read_bytes()) == ${misread[1]}:`,
        '    clean = next((each for each in saved if each != path), None)',
        '    remedy = f"so {clean} is read in its place" if clean else f"and {TABLES[0]} is not here"',
        '    print(f"pandas may not read {path} as Clusterlens did, {remedy}.", file=sys.stderr)',
        '    path = clean or path',
      )
    : '';
  const omitting = omitted
    ? indented(
        '# These rows were left out by hand. They are left out of the clustered table alone.',
        `rest = ~np.isin(rows + 1, ${literal(omitted.rows)})`,
        `if count == ${omitted.tableRows} and np.isclose(np.abs(X[rest]).sum(), ${literal(omitted.magnitude)}, rtol=1e-9, atol=0):`,
        '    X, rows = X[rest], rows[rest]',
      )
    : '';
  const refitting = refit
    ? indented(
        '    frozen = result["cluster"]',
        '    result = {"cluster": renumber(refit(X), frozen)}',
        `    print(f"The new fit moves {(result['cluster'] != frozen).sum()} of {len(X)} rows.", file=sys.stderr)`,
      )
    : indented(
        '    sys.exit("scikit-learn has nothing that repeats this fit. Leave out --refit to apply its result.")',
      );
  const { groups } = model;
  const readValues =
    'values = {name: read(name, cells[name], exported, **form) for name, (read, form) in columns.items()}';
  const reading = groups
    ? indented(
        '# The tables that Clusterlens exports already have one row per ID.',
        'cells, columns = find_cells(frames, *([COLUMNS] if exported else []), UNGROUPED)',
        readValues,
        'names = None',
        'if columns is UNGROUPED:',
        '    values, names = group(ID[0](None, cells[ID_COLUMN], exported, **ID[1]), values)',
      )
    : indented('cells, columns = find_cells(frames, COLUMNS)', readValues);
  const naming = groups ? indented('if names is not None:', '    labels["id"] = names') : '';
  return `def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("table", nargs="?", type=pathlib.Path, help="CSV, Excel, Parquet or JSON")
    parser.add_argument("--sheet", help="the sheet of a workbook")
    parser.add_argument("--refit", action="store_true", help="repeat the fit in scikit-learn")
    arguments = parser.parse_args()
    folders = pathlib.Path(), pathlib.Path(__file__).parent
    saved = [folder / name for name in TABLES for folder in folders if (folder / name).is_file()]
    path = arguments.table or next(iter(saved), pathlib.Path(TABLES[0]))
    if not path.is_file():
        sys.exit(f"There is no file {path}. Name the table to read.")${replacing}

    exported = is_exported(path)
    frames = [read_exported(path)] if exported else readings(path, arguments.sheet)${reading}
    count = len(next(iter(values.values())))
    X, rows = prepare(values)${omitting}
    if len(X) == 0:
        sys.exit(f"No row of {path} has the values that the model needs.")

    result = assign(X)
    if arguments.refit:${refitting}
    labels = pd.DataFrame(result, index=rows + 1).astype({"cluster": "Int64"}).reindex(range(1, count + 1))${naming}
    labels.to_csv(sys.stdout, index_label="row", lineterminator="\\n")
    sizes = np.bincount(result["cluster"][result["cluster"] >= 0], minlength=${sizes.length}).tolist()
    agreement = "as in" if sizes == ${literal(sizes)} else "which differ from those in"
    print(f"Cluster sizes {sizes}, {agreement} Clusterlens.", file=sys.stderr)`;
}

/** A script that prints the cluster of each row of a table. Users' text appears only in strings. */
export function pythonScript(parts: ScriptParts): string {
  const { model, reading, tables, centers, refit } = parts;
  const inputs = inputsOf(model);
  const constants = `# What to read when no table is named: the first of these that is here.
TABLES = ${literal(tables)}
ADVICE = 'Open it with "Assign another file" in Clusterlens, and pass the rows that this exports.'
# The clusters' centres, in the space that was clustered.
centers = np.array(${block(centers)}, dtype=float)`;
  const body = [
    constants,
    ...readingCode([...inputs, ...sourcesOf(model)], reading),
    `# The columns that the features are made from, and how to read each.\nCOLUMNS = ${columnsCode(inputs)}`,
    ...groupingCode(model),
    ...featuresCode(model, inputs),
    ...(refit ? [refitCode(refit), RENUMBER] : []),
    mainCode(parts),
    ...ruleCode(model.rule),
    'if __name__ == "__main__":\n    main()',
  ].join('\n\n\n');
  const modules = MODULES.filter((name) => new RegExp(`\\b${name}\\.\\w`).test(body));
  const holdsRows = model.rule.kind === 'neighbors';
  return `"""Gives the rows of a table the clusters of a Clusterlens result.

Usage: python this_script.py [table] [--refit] > labels.csv

Prints each row's number, from 1, and its cluster: -1 for noise, nothing for a row left out.
The rows that Clusterlens exports ("Rows with clusters") always serve as the table.${holdsRows ? '\n\nThis method has no centres, so the script holds the rows that were clustered. Share it as you would them.' : ''}
"""

${modules.map((name) => `import ${name}`).join('\n')}

import numpy as np
import pandas as pd

${body}
`;
}
