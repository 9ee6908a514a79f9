export const picture = {
  'picture.label': '图片',
  'picture.repainted': '重绘',
  'picture.original': '原图',
  'picture.save': '保存图片',
  'picture.own': '{{width}} × {{height}} 像素，原色',
  'picture.colors_one': '{{width}} × {{height}} 像素，{{count}} 种颜色',
  'picture.colors_other': '{{width}} × {{height}} 像素，{{count}} 种颜色',
};
