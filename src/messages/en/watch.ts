export const watch = {
  'prompt.drawIn2d': 'Switch to 2D to draw points.',
  'prompt.placeIn2d': 'Switch to 2D to place centres, or type them.',
  'prompt.takeBrush': 'Choose the brush to spray points.',
  'prompt.takeHand': 'Choose the hand tool to place centres.',
  'chooseK.fewerInForce': 'k = {{k}} is in force: these rows give no more clusters.',
  'import.choicesReset':
    'The table now has other columns or rows, so your choices among them were reset. Undo brings them back.',
  'data.sunset': 'Picture of a sunset',
  'data.sunsetCredit': 'Drawn for Clusterlens. Each pixel is a row.',
  'picture.damaged': 'This picture is damaged, or too large for this browser to decode.',
  'picture.scaled': 'The picture of {{from}} pixels was scaled down to {{to}}.',
};
