import type { present as english } from "../en/present";

export const present: typeof english = {
  controls: "演示控制",
  back: "后退（Page Up）",
  forward: "继续（Page Down 或空格）",
  blank: "黑屏（.）",
  unblank: "恢复画面",
  keepConsole: "始终显示控制台",
  notes: "讲课备注",
  noNotes: "这一页没有备注。",
  blocked: "浏览器拦截了备注窗口，请允许本站弹出窗口。",
  fullScreen: "全屏",
  end: "退出演示",
  maximise: "最大化",
  restore: "还原布局",
  savePicture: "存为 PNG",
  unsaved: "图片没能生成，请再试一次。",
  answer: "答案：",
  nextUp: "接下来：{{title}}",
};
