import { Box, Text } from "ink";
import { memo } from "react";

const Line = memo(({ text }: { text: string }) => <Text wrap="truncate-end">{text || " "}</Text>);

/** Ready-made rows, each cut to the width there is. With `rows`, exactly that many. */
export function Lines({ lines, rows = lines.length }: { lines: readonly string[]; rows?: number }) {
  const shown = Array.from({ length: rows }, (_, row) => ({ row, text: lines[row] ?? "" }));
  return (
    <Box flexDirection="column" flexShrink={0}>
      {shown.map(({ row, text }) => (
        <Line key={row} text={text} />
      ))}
    </Box>
  );
}
