# The full-colour theme. A theme of your own needs only the keys that it changes.
solid: true             # Fill large areas with ink.
ink: "#20262b"          # Text.
muted: "#5d666d"        # Notes and small labels.
rule: "#b9bdb8"         # The lines of tables.
panel: "#f3f0e4"        # Behind boxes and table rows.
accent: "#2c3e3a"       # Heading bands,
on_accent: "#ffffff"    # and the words on them.
gold: "#f2c14e"         # Money and highlights.
cut: "#6d7378"          # Lines to cut along.
grid: "#7c8163"         # Lines between squares and tiles.
location: "#74787c"     # The border of a location.

# main: lines and words on white. fill: a token's ground. ink: drawn on it. tint: a pale wash.
# Sides with no colour of their own take these in order. Each fill prints as a different grey.
red:  {main: "#b3261e", fill: "#a8221b", ink: "#ffffff", tint: "#f7dcd3"}
blue: {main: "#1f68b5", fill: "#b5d8f7", ink: "#0d3563", tint: "#dcebf8"}
green: {main: "#2a7d3c", fill: "#44984f", ink: "#ffffff", tint: "#d3ebd0"}
amber: {main: "#a86a00", fill: "#e69a1a", ink: "#382200", tint: "#fbe8bd"}

# fill: the ground. mid and dark: what stands on it. Hex fields use open, and water uses lake.
terrain:
  open:      {fill: "#e9ebc6", mid: "#dde3b3", dark: "#a9b678"}
  forest:    {fill: "#a9c783", mid: "#5f9a52", dark: "#2c5e3a"}
  lake:      {fill: "#a3d3e8", mid: "#7dbcdd", dark: "#35789f"}
  tunnel:    {fill: "#b3aba0", mid: "#8b8279", dark: "#3b3632"}
  wasteland: {fill: "#e3c9a0", mid: "#c9a877", dark: "#85653f"}
  airstrip:  {fill: "#d6d6c8", mid: "#8d9399", dark: "#4a5056"}
  hills:     {fill: "#dcd09a", mid: "#bba968", dark: "#75652f"}
  village:   {fill: "#f0dfc4", mid: "#cf7f58", dark: "#6b4430"}
  sky:       {fill: "#e0f0fb", mid: "#b4d8f1", dark: "#5590bd"}
  road:      {fill: "#e9ebc6", mid: "#e2c999", dark: "#85653f"}
  swamp:     {fill: "#b3bf94", mid: "#7fa599", dark: "#44573a"}
  snow:      {fill: "#f8fbfe", mid: "#cfe0ef", dark: "#6b93b8"}
  rocks:     {fill: "#c9c5bc", mid: "#969189", dark: "#45413c"}
