export const table = {
  'table.empty': 'The file is empty. Check that it was saved or downloaded in full.',
  'table.noRows':
    'The file has no rows of data. Check the file, or choose another header row or sheet.',
  'table.unreachable':
    'The file could not be opened. It may be a folder, or have been moved or changed. Choose it again.',
  'table.binary':
    'This file is not text, a workbook or Parquet. Save the table as CSV. If it is UTF-16 text, choose that encoding.',
  'table.markup':
    'This is a web page, XML or rich text, not a table. Download the raw data, or copy the cells and paste them here.',
  'table.document':
    'This is a PDF or an office document, not a table. Copy the cells and paste them here, or save them as CSV.',
  'table.image': 'This kind of image or video cannot be read. Save a picture as PNG, JPEG or WebP.',
  'table.archive':
    'This is a compressed archive, such as a zip. Unpack it and open the table inside.',
  'table.oldExcel':
    'This Office file is not a workbook from Excel 97 or later, or it is damaged or has a password. Save it as .xlsx or CSV, without a password.',
  'table.otherSpreadsheet': 'Numbers and .xlsb files cannot be read. Save it as .xlsx or CSV.',
  'table.otherData':
    'This database or statistics format cannot be read. Export the table as CSV or Parquet.',
  'table.encrypted': 'The file is protected by a password. Save a copy without one.',
  'table.damagedWorkbook':
    'The workbook or zip is damaged or incomplete. Download it again, or save it again as .xlsx or CSV.',
  'table.damagedParquet':
    'The Parquet file is damaged or incomplete, or uses a feature that cannot be read. Download it again, or export it as CSV.',
  'table.badJson': 'The file is not valid JSON ({{reason}}). Correct it, or export it again.',
  'table.badEncoding': '“{{label}}” is not a known encoding. Try utf-8, windows-1252 or gb18030.',
  'table.badSeparator':
    '“{{separator}}” cannot be the separator. Use one character other than a quote or a line break.',
  'table.badHeaderRow':
    'Row {{row}} cannot be the header. Choose a row from 1 to {{limit}}, or 0 for none.',
  'table.noSuchSheet': 'The workbook has no sheet called “{{sheet}}”. Choose one of: {{sheets}}.',
  'table.tooLarge':
    'The file is {{size}} MB, and the limit is {{limit}} MB. Keep fewer rows or columns.',
  'table.unpacksTooLarge':
    'The workbook unpacks to {{size}} MB, and the limit is {{limit}} MB. Save the sheet you need as CSV.',
  'table.tooManyRows': 'The table is past the limit of {{limit}} rows. Open a sample of its rows.',
  'table.tooManyColumns':
    'The table has {{columns}} columns, and the limit is {{limit}}. Keep fewer columns.',
  'table.tooManyCells':
    'The table is past the limit of {{limit}} cells. Keep fewer rows or columns.',
  'table.lineTooLong':
    'A row is past the limit of {{limit}} characters. Check that the file has one row on each line.',
  'table.undecodable':
    'Some characters show as �. The file’s encoding is not {{encoding}}, or they were lost before it was saved. Try another encoding.',
  'table.otherSheets_one':
    'Read the sheet “{{sheet}}”. The workbook has one other sheet to choose from.',
  'table.otherSheets_other':
    'Read the sheet “{{sheet}}”. The workbook has {{count}} other sheets to choose from.',
  'table.brokenLines_one': 'Skipped line {{row}}, which is not valid JSON.',
  'table.brokenLines_other':
    'Skipped {{count}} lines that are not valid JSON, the first at line {{row}}.',
  'table.titleRows_one': 'Skipped a title row above the table: “{{text}}”.',
  'table.titleRows_other':
    'Skipped {{count}} title rows above the table, starting with “{{text}}”.',
  'table.numericHeader':
    'The numbers in row {{row}} of the file were read as column names. If they are data, set the header row to none.',
  'table.commentRows_one': 'Skipped a comment in row {{row}} of the file: “{{text}}”.',
  'table.commentRows_other':
    'Skipped {{count}} comments, the first in row {{row}} of the file: “{{text}}”.',
  'table.repeatedHeaders_one': 'Skipped row {{row}} of the file, which repeats the header.',
  'table.repeatedHeaders_other':
    'Skipped {{count}} repeats of the header, the first in row {{row}} of the file.',
  'table.footerRows_one': 'Skipped a total or footnote in row {{row}} of the file: “{{text}}”.',
  'table.footerRows_other':
    'Skipped {{count}} totals or footnotes from row {{row}} of the file on, starting with “{{text}}”.',
  'table.shortRows_one':
    'Row {{row}} of the file has too few cells. Its last columns count as missing.',
  'table.shortRows_other':
    '{{count}} rows have too few cells, the first being row {{row}} of the file. Their last columns count as missing.',
  'table.longRows_one':
    'Row {{row}} of the file has too many cells, so some were joined. Check it for a separator outside quotes.',
  'table.longRows_other':
    '{{count}} rows have too many cells, so some were joined. Check for a separator outside quotes, first in row {{row}} of the file.',
  'table.unevenLists_one':
    'A list has a different length from the others, so some of its values are missing: “{{text}}”.',
  'table.unevenLists_other':
    '{{count}} lists have a different length from the others, so some of their values are missing. The first is “{{text}}”.',
  'table.cell': '“{{value}}” in row {{row}}',
  'table.cellInFile': '“{{value}}” in row {{row}} (row {{fileRow}} of the file)',
  'table.typos_one': 'In “{{column}}”, {{cells}} is not a usable number and counts as missing.',
  'table.typos_other':
    'In “{{column}}”, {{count}} cells are not usable numbers and count as missing, such as {{cells}}.',
  'table.markers_one': 'In “{{column}}”, {{cell}} counts as missing.',
  'table.markers_other':
    '{{count}} cells in number columns are marked as missing, such as {{cell}} in “{{column}}”.',
  'table.mixedColumn':
    '“{{column}}” mixes numbers with text such as “{{value}}”, so it was not read as numbers.',
  'table.respelt_one': 'In “{{column}}”, “{{from}}” was read as “{{to}}”.',
  'table.respelt_other':
    'In “{{column}}”, {{count}} rare spellings were read as the usual ones, such as “{{from}}” as “{{to}}”.',
  'table.moreColumns_one': 'One more column has such cells: {{columns}}.',
  'table.moreColumns_other': '{{count}} more columns have such cells, including {{columns}}.',
  'table.ambiguousPoint':
    'Nothing in the file settles the decimal mark of {{columns}}. It was read as a point, so “{{value}}” is {{withPoint, plain}}.',
  'table.ambiguousComma':
    'Nothing in the file settles the decimal mark of {{columns}}. It was read as a comma, so “{{value}}” is {{withComma, plain}}.',
  'table.unitsRow_one': 'Skipped row {{row}} of the file, which describes the columns: “{{text}}”.',
  'table.unitsRow_other':
    'Skipped {{count}} rows that describe the columns, from row {{row}} of the file on: “{{text}}”.',
  'table.mixedUnits': '“{{column}}” mixes the units {{units}}, so it was not read as numbers.',
  'table.otherUnits_one':
    '“{{column}}” is in {{unit}}. {{cells}} is in {{units}}, and counts as missing.',
  'table.otherUnits_other':
    '“{{column}}” is in {{unit}}. {{count}} cells that are in {{units}} or are no numbers count as missing, such as {{cells}}.',
  'table.unitAssumed_one':
    'In “{{column}}”, one number has no unit. It was read as {{unit}}, like the others.',
  'table.unitAssumed_other':
    'In “{{column}}”, {{count}} numbers have no unit. They were read as {{unit}}, like the others.',
  'table.flags_one': 'In “{{column}}”, {{cell}} has a flag. Its number was used.',
  'table.flags_other':
    '{{count}} numbers have flags, such as {{cell}} in “{{column}}”. The numbers were used.',
  'table.limits_one': 'In “{{column}}”, {{cell}} is a limit, and counts as {{number}}.',
  'table.limits_other':
    '{{count}} cells are limits. Below a limit counts as half of it, and above as the limit itself: {{cell}} in “{{column}}” is {{number}}.',
  'table.codes': '“{{column}}” holds codes such as “{{value}}”, so it was not read as numbers.',
  'table.timesOfDay': '“{{column}}” was read as times of day, such as “{{value}}”.',
  'table.naKept': 'In “{{column}}”, “NA” was read as a code like the others, and not as missing.',
  'table.hiddenRows_one':
    'One row is hidden or filtered out in the sheet. It was read like the others.',
  'table.hiddenRows_other':
    '{{count}} rows are hidden or filtered out in the sheet. They were read like the others; to leave them out, copy the visible cells and paste them here.',
  'table.emptyFormulas_one':
    'One formula was saved without its value, and counts as missing. Open the workbook in a spreadsheet and save it again.',
  'table.emptyFormulas_other':
    '{{count}} formulas were saved without their values, and count as missing. Open the workbook in a spreadsheet and save it again.',
  'table.cellsOutside_one': 'One cell to the right of the table was not read.',
  'table.cellsOutside_other': '{{count}} cells to the right of the table were not read.',
  'table.noRecords': 'The file has no rows of data. Check that it was saved or downloaded in full.',
};
