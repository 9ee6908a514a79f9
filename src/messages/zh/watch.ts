export const watch = {
  'prompt.drawIn2d': '切换到 2D 才能画点。',
  'prompt.placeIn2d': '切换到 2D 放置中心，或直接输入。',
  'prompt.takeBrush': '选择画笔即可喷出点。',
  'prompt.takeHand': '选择手形工具即可放置中心。',
  'chooseK.fewerInForce': '实际生效的是 k = {{k}}：这些行分不出更多的簇。',
  'import.choicesReset': '表格的行或列变了，因此你对它们的选择已重置。撤销即可恢复。',
  'data.sunset': '日落图片',
  'data.sunsetCredit': '为 Clusterlens 绘制。每个像素是一行。',
  'picture.damaged': '这张图片已损坏，或者太大，此浏览器无法解码。',
  'picture.scaled': '图片已从 {{from}} 像素缩小到 {{to}}。',
};
