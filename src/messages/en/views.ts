export const views = {
  'views.keys2d': 'Plus and minus zoom. Shift with an arrow key pans. 0 resets the view.',
  'views.keys3d': 'Plus and minus zoom. Shift with an arrow key turns the view. 0 resets it.',
  'views.rows': 'Rows',
  'views.farRows_one': '{{count}} far row lies outside',
  'views.farRows_other': '{{count}} far rows lie outside',
  'views.showAll': 'Show all',
  'views.leaveFarRows': 'Zoom to the main body of rows',
  'views.offsetAxis': '{{title}} (ticks are offsets from {{origin}})',
  'views.noWebgl':
    'The 3D view needs WebGL, which is turned off or missing in this browser. Use the 2D view, or turn on hardware acceleration in the browser’s settings.',
};
