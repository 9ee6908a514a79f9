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
  'workspace.forgetQuestion_one': 'Forget {{count}} entry?',
  'workspace.forgetQuestion_other': 'Forget {{count}} entries?',
  'workspace.forgetCounts':
    'Tables: {{tables}}. Cluster names: {{names}}. They go from every tab of this browser, and this cannot be undone.',
  'workspace.forgetConfirm_one': 'Forget {{count}} entry',
  'workspace.forgetConfirm_other': 'Forget {{count}} entries',
  'workspace.rename': 'Rename',
  'workspace.entryName': 'Name of this entry',
  'workspace.saveAgain': 'Save it again',
  'workspace.sheet': 'Sheet “{{sheet}}”',
  'workspace.comeBack': 'Pick up where you left off',
  'workspace.notApplied': 'Not applied.',
  'workspace.reload': 'Reload',
  'workspace.scriptMissing':
    'A part of Clusterlens could not be fetched, most likely because it has been updated. Reload the page: saved work comes back.',
  'workspace.saveFile': 'Save workspace file',
  'workspace.size': '{{kilobytes}} kB',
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
