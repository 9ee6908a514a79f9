import type { table as english } from '../en/table';

export const table: Record<keyof typeof english, string> = {
  'table.empty': '文件是空的。请检查它是否已完整保存或下载。',
  'table.noRows': '文件中没有数据行。请检查文件，或另选表头行或工作表。',
  'table.unreachable': '无法打开该文件。它可能是文件夹，或已被移动、修改。请重新选择。',
  'table.binary':
    '该文件不是文本、工作簿或 Parquet。请将表格另存为 CSV；如果它是 UTF-16 文本，请选择该编码。',
  'table.markup': '这是网页、XML 或富文本，不是表格。请下载原始数据，或复制单元格后粘贴到这里。',
  'table.document': '这是 PDF 或办公文档，不是表格。请复制单元格后粘贴到这里，或另存为 CSV。',
  'table.image': '无法读取这种图片或视频。请把图片另存为 PNG、JPEG 或 WebP。',
  'table.archive': '这是压缩包（如 zip）。请先解压，再打开其中的表格。',
  'table.oldExcel':
    '该 Office 文件不是 Excel 97 及以后版本的工作簿，或已损坏、带有密码。请另存为不带密码的 .xlsx 或 CSV。',
  'table.otherSpreadsheet': '无法读取 Numbers 和 .xlsb 文件。请另存为 .xlsx 或 CSV。',
  'table.otherData': '无法读取这种数据库或统计软件格式。请将表格导出为 CSV 或 Parquet。',
  'table.encrypted': '该文件受密码保护。请另存一份不带密码的副本。',
  'table.damagedWorkbook':
    '工作簿或 zip 文件已损坏或不完整。请重新下载，或重新另存为 .xlsx 或 CSV。',
  'table.damagedParquet':
    'Parquet 文件已损坏、不完整，或使用了无法读取的特性。请重新下载，或导出为 CSV。',
  'table.badJson': '该文件不是有效的 JSON（{{reason}}）。请修正或重新导出。',
  'table.badEncoding': '“{{label}}”不是已知的编码。请尝试 utf-8、windows-1252 或 gb18030。',
  'table.badSeparator': '“{{separator}}”不能用作分隔符。请使用引号和换行以外的单个字符。',
  'table.badHeaderRow': '第 {{row}} 行不能作为表头。请选择第 1 至 {{limit}} 行，没有表头则选 0。',
  'table.noSuchSheet': '工作簿中没有名为“{{sheet}}”的工作表。请从以下选择：{{sheets}}。',
  'table.tooLarge': '文件大小为 {{size}} MB，上限为 {{limit}} MB。请减少行数或列数。',
  'table.unpacksTooLarge':
    '工作簿解压后为 {{size}} MB，上限为 {{limit}} MB。请将所需的工作表另存为 CSV。',
  'table.tooManyRows': '表格超过了 {{limit}} 行的上限。请抽取部分行后再打开。',
  'table.tooManyColumns': '表格有 {{columns}} 列，上限为 {{limit}} 列。请减少列数。',
  'table.tooManyCells': '表格超过了 {{limit}} 个单元格的上限。请减少行数或列数。',
  'table.lineTooLong': '有一行超过了 {{limit}} 个字符的上限。请检查文件是否每行一条记录。',
  'table.undecodable':
    '部分字符显示为 �。文件的编码不是 {{encoding}}，或这些字符在保存前已丢失。请尝试其他编码。',
  'table.otherSheets_one': '已读取工作表“{{sheet}}”。工作簿中还有一个工作表可选。',
  'table.otherSheets_other': '已读取工作表“{{sheet}}”。工作簿中还有 {{count}} 个工作表可选。',
  'table.brokenLines_one': '已跳过第 {{row}} 行，它不是有效的 JSON。',
  'table.brokenLines_other': '已跳过 {{count}} 行无效的 JSON，首次出现在第 {{row}} 行。',
  'table.titleRows_one': '已跳过表格上方的标题行：“{{text}}”。',
  'table.titleRows_other': '已跳过表格上方的 {{count}} 个标题行，首行为“{{text}}”。',
  'table.numericHeader': '文件第 {{row}} 行的数字被当作列名。如果它们是数据，请将表头行设为无。',
  'table.commentRows_one': '已跳过文件第 {{row}} 行的注释：“{{text}}”。',
  'table.commentRows_other': '已跳过 {{count}} 行注释，首次出现在文件第 {{row}} 行：“{{text}}”。',
  'table.repeatedHeaders_one': '已跳过文件第 {{row}} 行，它与表头重复。',
  'table.repeatedHeaders_other': '已跳过 {{count}} 行重复的表头，首次出现在文件第 {{row}} 行。',
  'table.footerRows_one': '已跳过文件第 {{row}} 行的合计或脚注：“{{text}}”。',
  'table.footerRows_other':
    '已跳过文件第 {{row}} 行起的 {{count}} 行合计或脚注，首行为“{{text}}”。',
  'table.shortRows_one': '文件第 {{row}} 行的单元格不足，末尾几列按缺失处理。',
  'table.shortRows_other':
    '有 {{count}} 行的单元格不足，首次出现在文件第 {{row}} 行，末尾几列按缺失处理。',
  'table.longRows_one':
    '文件第 {{row}} 行的单元格过多，已合并其中几个。请检查是否有未加引号的分隔符。',
  'table.longRows_other':
    '有 {{count}} 行的单元格过多，已合并其中几个。请从文件第 {{row}} 行起检查是否有未加引号的分隔符。',
  'table.unevenLists_one': '有一个列表的长度与其他不同，部分值按缺失处理：“{{text}}”。',
  'table.unevenLists_other':
    '有 {{count}} 个列表的长度与其他不同，部分值按缺失处理。第一个是“{{text}}”。',
  'table.cell': '第 {{row}} 行的“{{value}}”',
  'table.cellInFile': '第 {{row}} 行（文件第 {{fileRow}} 行）的“{{value}}”',
  'table.typos_one': '“{{column}}”列中，{{cells}}不是可用的数字，按缺失处理。',
  'table.typos_other':
    '“{{column}}”列中有 {{count}} 个单元格不是可用的数字，按缺失处理，例如{{cells}}。',
  'table.markers_one': '“{{column}}”列中，{{cell}}按缺失处理。',
  'table.markers_other': '数值列中有 {{count}} 个单元格标记为缺失，例如“{{column}}”列{{cell}}。',
  'table.mixedColumn': '“{{column}}”列混有数字和“{{value}}”等文本，因此未按数值读取。',
  'table.respelt_one': '“{{column}}”列中，“{{from}}”已按“{{to}}”读取。',
  'table.respelt_other':
    '“{{column}}”列中有 {{count}} 种少见写法已按常见写法读取，例如“{{from}}”按“{{to}}”读取。',
  'table.moreColumns_one': '还有一列存在此类单元格：{{columns}}。',
  'table.moreColumns_other': '还有 {{count}} 列存在此类单元格，包括 {{columns}}。',
  'table.ambiguousPoint':
    '无法从文件判断 {{columns}} 的小数点符号。现按句点读取，即“{{value}}”为 {{withPoint, plain}}。',
  'table.ambiguousComma':
    '无法从文件判断 {{columns}} 的小数点符号。现按逗号读取，即“{{value}}”为 {{withComma, plain}}。',
  'table.unitsRow_one': '已跳过文件第 {{row}} 行，它是对各列的说明：“{{text}}”。',
  'table.unitsRow_other': '已跳过文件第 {{row}} 行起的 {{count}} 行列说明：“{{text}}”。',
  'table.mixedUnits': '“{{column}}”列混用了 {{units}} 等单位，因此未按数值读取。',
  'table.otherUnits_one':
    '“{{column}}”列的单位是 {{unit}}。{{cells}}的单位是 {{units}}，按缺失处理。',
  'table.otherUnits_other':
    '“{{column}}”列的单位是 {{unit}}。有 {{count}} 个单元格的单位是 {{units}} 或不是数字，按缺失处理，例如{{cells}}。',
  'table.unitAssumed_one': '“{{column}}”列中有一个数字没有单位，已与其他数字一样按 {{unit}} 读取。',
  'table.unitAssumed_other':
    '“{{column}}”列中有 {{count}} 个数字没有单位，已与其他数字一样按 {{unit}} 读取。',
  'table.flags_one': '“{{column}}”列中，{{cell}}带有标记，已采用其中的数字。',
  'table.flags_other':
    '有 {{count}} 个数字带有标记，例如“{{column}}”列{{cell}}。已采用其中的数字。',
  'table.limits_one': '“{{column}}”列中，{{cell}}是限值，按 {{number}} 计。',
  'table.limits_other':
    '有 {{count}} 个单元格是限值。低于限值的按限值的一半计，高于限值的按限值计：“{{column}}”列{{cell}}按 {{number}} 计。',
  'table.codes': '“{{column}}”列是“{{value}}”这样的代码，因此未按数值读取。',
  'table.timesOfDay': '“{{column}}”列已按时刻读取，例如“{{value}}”。',
  'table.naKept': '“{{column}}”列中的“NA”已与其他代码一样读取，未按缺失处理。',
  'table.hiddenRows_one': '工作表中有一行被隐藏或筛选掉，已与其他行一样读取。',
  'table.hiddenRows_other':
    '工作表中有 {{count}} 行被隐藏或筛选掉，已与其他行一样读取。如需排除，请复制可见单元格后粘贴到这里。',
  'table.emptyFormulas_one':
    '有一个公式保存时没有计算结果，按缺失处理。请用电子表格软件打开工作簿后重新保存。',
  'table.emptyFormulas_other':
    '有 {{count}} 个公式保存时没有计算结果，按缺失处理。请用电子表格软件打开工作簿后重新保存。',
  'table.cellsOutside_one': '表格右侧有一个单元格未读取。',
  'table.cellsOutside_other': '表格右侧有 {{count}} 个单元格未读取。',
  'table.noRecords': '文件中没有数据行。请检查它是否已完整保存或下载。',
};
