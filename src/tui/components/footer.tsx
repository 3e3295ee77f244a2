import chalk from "chalk";
import { Box, Text } from "ink";
import { colourCode } from "../draw/syntax.js";
import type { KeyHelp } from "../screens/screen.js";
import { Button } from "./button.js";

/** The keys get at least this much of the line, whatever the syntax would like. */
const LEAST_FOR_KEYS = 30;

interface FooterProps {
  readonly keys: readonly KeyHelp[];
  readonly syntax?: readonly string[];
  readonly columns: number;
}

/** The bottom line. Keys that do not fit wrap to a second line, which is hidden. */
export function Footer({ keys, syntax = [], columns }: FooterProps) {
  const example = syntax.find((each) => each.length <= columns - LEAST_FOR_KEYS);
  return (
    <Box height={1} flexShrink={0} paddingX={1} columnGap={2}>
      <Box flexGrow={1} flexBasis={0} flexWrap="wrap" overflowY="hidden">
        {keys.map((help, index) => (
          <Box key={help[0]} flexShrink={0}>
            {index > 0 && <Text>{chalk.dim(" · ")}</Text>}
            <Button help={help} />
          </Box>
        ))}
      </Box>
      {example && (
        <Box flexShrink={0}>
          <Text>{colourCode(example)}</Text>
        </Box>
      )}
    </Box>
  );
}
