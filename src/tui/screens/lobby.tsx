import { Box, Text } from "ink";
import type { Screen } from "./screen.js";

export const lobbyScreen: Screen = {
  Stage: ({ layout }) => (
    <Box width={layout.columns} alignItems="center" justifyContent="center">
      <Text>Type maps to see what there is, then load one.</Text>
    </Box>
  ),
  wantedRows: () => 0,
  title: () => "",
  keys: () => [
    ["help", ""],
    ["quit", ""],
    ["Tab", "completes"],
  ],
};
