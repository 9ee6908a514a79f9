export const workspace = {
  'workspace.title': 'Saved work',
  'workspace.notSaved': 'Not saved',
  'workspace.undo': 'Undo',
  'workspace.redo': 'Redo',
  'workspace.about':
    'Your tables, settings and cluster names are kept in this browser, on this device, until you forget them.',
  'workspace.aboutFile':
    'A workspace file holds the table, settings and names on screen. Open it as you would a table.',
  'workspace.none': 'Nothing is saved in this browser.',
  'workspace.onScreen': 'On screen',
  'workspace.resume': 'Resume',
  'workspace.resumeNamed': 'Resume “{{name}}”',
  'workspace.forget': 'Forget',
  'workspace.forgetAll': 'Forget everything',
  'workspace.saveFile': 'Save workspace file',
  'workspace.size': '{{kilobytes}} kB',
  'workspace.names_one': '{{count}} name',
  'workspace.names_other': '{{count}} names',
  'workspace.forgottenHere':
    'The work on screen is no longer saved, and will be gone when this tab closes.',
  'workspace.full':
    'This browser’s storage is full, so your work is not being saved. Forget older work, or save a workspace file, under “Not saved”.',
  'workspace.blocked':
    'This browser is blocking storage, so your work will not survive a reload. You can save a workspace file under “Not saved”.',
  'workspace.heldBack':
    '“{{name}}” did not finish opening last time and may have crashed the tab, so it was not reopened. It is still saved.',
  'workspace.gone': 'That work is no longer saved in this browser.',
  'workspace.commandGone':
    'The file is no longer available at this address. Run the clusterlens command again, or open the file here.',
  'workspace.damaged': 'This workspace is damaged or incomplete, so it cannot be opened.',
  'workspace.newer':
    'This workspace has format {{format, plain}}, and this version of Clusterlens reads format {{known, plain}}. Update Clusterlens to open it.',
};
