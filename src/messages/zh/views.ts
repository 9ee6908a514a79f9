import type { views as english } from '../en/views';

export const views: Record<keyof typeof english, string> = {
  'views.keys2d': '按加号和减号缩放，按 Shift 加方向键平移，按 0 重置视图。',
  'views.keys3d': '按加号和减号缩放，按 Shift 加方向键旋转，按 0 重置视图。',
  'views.rows': '行数',
  'views.farRows_one': '{{count}} 个远离的行在图外',
  'views.farRows_other': '{{count}} 个远离的行在图外',
  'views.showAll': '显示全部',
  'views.leaveFarRows': '缩放到数据主体',
  'views.offsetAxis': '{{title}}（刻度为相对 {{origin}} 的偏移）',
  'views.noWebgl':
    '3D 视图需要 WebGL，但此浏览器未启用或不支持它。请使用 2D 视图，或在浏览器设置中开启硬件加速。',
};
