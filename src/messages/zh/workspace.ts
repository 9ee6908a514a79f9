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
  'workspace.saveFile': '保存工作区文件',
  'workspace.size': '{{kilobytes}} kB',
  'workspace.names_one': '{{count}} 个名称',
  'workspace.names_other': '{{count}} 个名称',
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
