export const picture = {
  'picture.label': 'Picture',
  'picture.repainted': 'Repainted',
  'picture.original': 'Original',
  'picture.save': 'Save picture',
  'picture.own': '{{width}} × {{height}} pixels in their own colours',
  'picture.colors_one': '{{width}} × {{height}} pixels in {{count}} colour',
  'picture.colors_other': '{{width}} × {{height}} pixels in {{count}} colours',
};
