export const channelsOf = (rgb: number) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255] as const;

/** The colour that is `share` of the way from one colour to another. */
export function mixed(from: number, to: number, share: number): number {
  const wanted = channelsOf(to);
  const [red, green, blue] = channelsOf(from).map((own, index) => Math.round(own + (wanted[index] - own) * share));
  return (red << 16) | (green << 8) | blue;
}
