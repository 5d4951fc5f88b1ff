export const CHINESE_UNITS = { seconds: '秒', metres: '米' };
