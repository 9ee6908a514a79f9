import type { workspace as english } from '../en/workspace';

export const workspace: Record<keyof typeof english, string> = {
  'workspace.title': '已保存的工作',
  'workspace.notSaved': '未保存',
  'workspace.undo': '撤销',
  'workspace.redo': '重做',
  'workspace.about': '你的表格、设置和簇名称保存在本机的这个浏览器中，直到你清除它们。',
  'workspace.aboutFile': '工作区文件包含当前的表格、设置和名称，像打开表格一样打开即可。',
  'workspace.none': '这个浏览器中没有保存任何内容。',
  'workspace.onScreen': '当前',
  'workspace.resume': '继续',
  'workspace.resumeNamed': '继续处理“{{name}}”',
  'workspace.forget': '清除',
  'workspace.forgetAll': '全部清除',
  'workspace.forgetQuestion_one': '清除 {{count}} 项工作？',
  'workspace.forgetQuestion_other': '清除 {{count}} 项工作？',
  'workspace.forgetCounts':
    '表格：{{tables}} 个。簇名称：{{names}} 个。此浏览器所有标签页的这些内容都将被清除，且无法撤销。',
  'workspace.forgetConfirm_one': '清除 {{count}} 项',
  'workspace.forgetConfirm_other': '清除 {{count}} 项',
  'workspace.rename': '重命名',
  'workspace.entryName': '这项工作的名称',
  'workspace.saveAgain': '重新保存',
  'workspace.sheet': '工作表“{{sheet}}”',
  'workspace.comeBack': '接着上次的工作',
  'workspace.notApplied': '未应用。',
  'workspace.reload': '重新加载',
  'workspace.scriptMissing':
    '无法获取 Clusterlens 的一部分，很可能是因为它已更新。请重新加载页面，已保存的工作会恢复。',
  'workspace.saveFile': '保存工作区文件',
  'workspace.size': '{{kilobytes}} kB',
  'workspace.forgottenHere': '当前的工作已不再保存，关闭此标签页后就会消失。',
  'workspace.full':
    '浏览器存储已满，你的工作没有被保存。请在“未保存”中清除旧的工作，或保存工作区文件。',
  'workspace.blocked': '浏览器禁止了存储，刷新后你的工作将丢失。你可以在“未保存”中保存工作区文件。',
  'workspace.heldBack':
    '“{{name}}”上次没有打开完，可能导致了标签页崩溃，因此这次没有自动打开。它仍然保存着。',
  'workspace.gone': '这项工作已不在此浏览器中。',
  'workspace.commandGone':
    '这个地址已无法提供该文件。请重新运行 clusterlens 命令，或在这里打开文件。',
  'workspace.damaged': '这个工作区已损坏或不完整，无法打开。',
  'workspace.newer':
    '这个工作区的格式为 {{format, plain}}，而当前版本的 Clusterlens 只能读取格式 {{known, plain}}。请更新 Clusterlens。',
};
