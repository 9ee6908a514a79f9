export type NamedFile = [name: string, content: Blob];

export function fileStem(tableName: string): string {
  return tableName.replace(/\.[^.]*$/, '');
}

/** The Python script looks for the exported rows under this name. */
export function rowsFileName(tableName: string, ending = 'csv'): string {
  return `${fileStem(tableName)}-clusters.${ending}`;
}
