/** Numbers as X-ray writes them. Those that tick keep their decimals, so that a line doesn't change its length. */
export const inSeconds = (seconds: number): string => `${Math.max(0, seconds).toFixed(1)} s`;
export const inMetres = (metres: number): string => `${metres.toFixed(1)} m`;
export const rounded = (value: number): number => Math.round(value * 100) / 100;
