# Line art on white paper. The keys are explained in color.yaml.
solid: false
ink: "#20262b"
muted: "#5d666d"
rule: "#b9bdc0"
panel: "#ffffff"
accent: "#ffffff"
on_accent: "#20262b"
gold: "#ffffff"
cut: "#6d7378"
grid: "#8b9094"
location: "#8b8f93"

red:  {main: "#a8221b", fill: "#ffffff", ink: "#a8221b", tint: "#ffffff"}
blue: {main: "#2b78c8", fill: "#ffffff", ink: "#1a5a9e", tint: "#ffffff"}
green: {main: "#2a7d3c", fill: "#ffffff", ink: "#246e34", tint: "#ffffff"}
amber: {main: "#b87400", fill: "#ffffff", ink: "#8f5a00", tint: "#ffffff"}

terrain:
  open:      {fill: "#ffffff", mid: "#ffffff", dark: "#b4bca0"}
  forest:    {fill: "#ffffff", mid: "#e6f1df", dark: "#3c7a48"}
  lake:      {fill: "#ffffff", mid: "#f0f8fc", dark: "#3d86b3"}
  tunnel:    {fill: "#ffffff", mid: "#ecebe9", dark: "#57514b"}
  wasteland: {fill: "#ffffff", mid: "#f7efe2", dark: "#96744a"}
  airstrip:  {fill: "#ffffff", mid: "#f1f2f3", dark: "#5d646b"}
  hills:     {fill: "#ffffff", mid: "#f6f2df", dark: "#85743a"}
  village:   {fill: "#ffffff", mid: "#f9e9e0", dark: "#85573e"}
  sky:       {fill: "#ffffff", mid: "#eff7fd", dark: "#5590bd"}
  road:      {fill: "#ffffff", mid: "#fbf5e9", dark: "#96744a"}
  swamp:     {fill: "#ffffff", mid: "#eaf2ee", dark: "#52683f"}
  snow:      {fill: "#ffffff", mid: "#f1f6fb", dark: "#6b93b8"}
  rocks:     {fill: "#ffffff", mid: "#ecebe9", dark: "#57514b"}
